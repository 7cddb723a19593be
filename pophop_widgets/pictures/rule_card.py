"""The rules on one short card, each with a little picture. House rules change the words."""

from ..games.checkers.art import PAD, piece, rock
from ..games.checkers.game import HoppinCheckers
from ..games.pophop.game import PopHop
from ..support.words import counted
from .boards import BoardGame
from .dice import SIGNS
from .frogs import frog
from .markup import prose
from .shapes import Picture, Shape, Sprite
from .svg import svg

Rule = tuple[tuple[Shape, ...], str]


def rule_card(game: BoardGame, sign_pixels: int = 36) -> str:
    """HTML, with a row of the class "ph-rule" for each rule."""
    return "".join(
        f'<div class="ph-rule"><span aria-hidden="true">'
        f"{svg(Picture(110, 116, (Sprite(sign, 55, 64),), ''), sign_pixels)}</span>"
        f"{prose(words)}</div>"
        for sign, words in rules_of(game)
    )


def rules_of(game: BoardGame) -> list[Rule]:
    return _pophop_rules(game) if isinstance(game, PopHop) else _checkers_rules(game)


def _pophop_rules(game: PopHop) -> list[Rule]:
    rules = game.rules
    actions = {
        "move": "Hop to a free balloon with your number. None left? You are out!",
        "pop": "Put a star on that many free balloons.",
        "poison": "Like POP, but you may hit other frogs, and each loses a life. "
        + ("A frog on a blank is safe." if rules.safe_blanks else "Even a blank is not safe."),
        "unpop": "Nothing happens: stars stay." if rules.permanent_stars else "Lift any one star.",
        "blank": "Hop to any free balloon.",
    }
    goal = (
        f"**The last frog wins.** Roll both dice. You have {counted(rules.lives, 'life', 'lives')}."
    )
    return [
        (frog(0, "crowned"), goal),
        *(
            (SIGNS[face], f"**{face.upper()}:** {words}")
            for face, words in actions.items()
            if face in rules.action_faces
        ),
    ]


def _checkers_rules(game: HoppinCheckers) -> list[Rule]:
    rules = [
        (rock(0), "**Fill the far rocks** with all your pieces to win. Red starts."),
        (PAD, "**Slide** one space diagonally, any way, to an empty pad or rock."),
        (piece(0), "**Or jump** one piece of either colour to the space behind. Nothing is taken."),
    ]
    if game.frogs:
        words = "**Or slide a frog** one space, but not straight back. Frogs cannot be jumped."
        rules.append((frog(4), words))
    if game.no_camping:
        words = "**No camping:** you also win if the far rocks are full and one piece is yours."
        rules.append((piece(1), words))
    return rules
