"""The words beside the board, as HTML: whose turn it is, the seats, and the latest turns."""

from functools import cache
from html import escape

from ..games.checkers.art import piece
from ..games.checkers.game import HoppinCheckers
from ..games.checkers.text import COLOURS
from ..games.pophop.game import PopHop
from ..pictures.frogs import FROGS, frog, portrait
from ..pictures.svg import svg
from ..support.words import counted
from .commentary import instruction, last_turns, turn_words
from .match import Match


def prompt(match: Match, held: str | None, stuck: bool) -> str:
    game, name = match.game, match.seat.name
    if game.winner is not None and is_solitaire(match):
        title, words = "All across!", f"That took {counted(len(match.steps), 'move')}."
    elif game.winner is not None:
        title, words = f"{name} won!", "Press New game to play again."
    elif match.over:
        cause = f"Nobody won in {counted(len(match.steps), 'step')}."
        title, words = "It is a draw.", cause if match.at_limit else "Nobody can move."
    else:
        title = "Your turn" if name == "You" else f"{name}’s turn"
        just_rolled = not match.steps or bool(match.positions[-2].rolls())
        waiting = "It is stuck." if stuck else "Thinking…"
        words = waiting if match.seat.bot else instruction(game, held, just_rolled)
    face = _face(match, game.player, 60)
    return f"{face}<div><b>{escape(title)}</b>{escape(words)}</div>"


def seats(match: Match) -> str:
    game = match.game
    items = []
    for index, seat in enumerate(match.seats):
        style = "ph-turn" if index == game.player and not match.over else ""
        if isinstance(game, PopHop):
            lives = game.lives[index]
            hearts = "♥" * lives + "♡" * (game.rules.lives - lives)
            told = counted(lives, "life", "lives")
            state = f'<span class="ph-hearts" role="img" aria-label="{told}">{hearts}</span>'
            style, state = (style, state) if lives else ("ph-out", "out")
        elif pieces := game.pieces(index):
            state = f"{len(set(pieces) & set(game.goals(index)))} of {len(pieces)} across"
        else:
            continue
        name = f"<div><b>{escape(seat.name)}</b>{state}</div>"
        items.append(f'<li class="{style}">{_face(match, index, 34)}{name}</li>')
    return f'<ul class="ph-seats">{"".join(items)}</ul>'


def latest(match: Match) -> list[str]:
    """A sentence for each turn of the last round."""
    names = [seat.name for seat in match.seats]
    turns = last_turns(match.positions, max(3, len(names)))
    return [turn_words(match.positions, match.steps, turn, names) for turn in turns]


def last_moves(match: Match) -> tuple[str, ...]:
    """The moves of the latest turn that had any."""
    for turn in reversed(last_turns(match.positions, 2)):
        if moves := tuple(match.steps[i] for i in turn if not match.positions[i].rolls()):
            return moves
    return ()


def is_solitaire(match: Match) -> bool:
    return isinstance(match.game, HoppinCheckers) and not match.game.pieces(1)


def _face(match: Match, seat: int, pixels: int) -> str:
    is_frog = isinstance(match.game, PopHop)
    index = match.seats[seat].frog if is_frog else seat
    return _portrait(is_frog, index, seat == match.game.winner, pixels)


@cache
def _portrait(is_frog: bool, index: int, won: bool, pixels: int) -> str:
    if is_frog:
        shapes, words = frog(index, "crowned" if won else "happy"), f"{FROGS[index].name} frog"
    else:
        shapes, words = piece(index, won), f"{COLOURS[index]} piece"
    return svg(portrait(shapes, words), pixels)
