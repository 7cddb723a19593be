"""Both games on paper: boards, pieces, dice and rule cards."""

from collections.abc import Sequence

from ...engine.dice import ACTION_DIE, NUMBER_DIE
from ...games.checkers.art import piece
from ...games.checkers.game import HoppinCheckers
from ...games.pophop.art import balloon, star
from ...games.pophop.game import PopHop
from ...games.pophop.signs import SIGNS
from ...pictures.boards import board_picture
from ...pictures.dice import die
from ...pictures.frogs import FROGS, frog
from ...pictures.layouts import SQUARE, Grid
from ...pictures.markup import prose
from ...pictures.rule_card import Rule, rules_of
from ...pictures.shapes import INK, WHITE, Box, Label, Path, Picture, Shape, Sprite, through
from ...support.words import counted
from .nets import net
from .page import WIDTH_MM, document, drawing, tag

Art = tuple[Shape, ...]

BOARD_INCHES = 9.5, 11.7
TOKEN_MM = 15
SMALL = 4
STARS = len(PopHop().balloons)
_HEART = next(kind.outline for kind in FROGS if kind.mark == "heart")
LIFE: Art = Sprite((Path(_HEART, WHITE, INK, 0.7),), 0, 4, 4), Label(0, 3, "life", 24)


def pop_hop_pages() -> str:
    game = PopHop()
    lives = game.rules.lives
    tokens = [star(0)] * STARS + [LIFE] * (lives * len(FROGS))
    rules = [
        (
            balloon(1),
            f"**Set up:** 2 to {len(FROGS)} players each take a frog and "
            f"{counted(lives, 'life token')}. In turn, put your frog on any free balloon. "
            "A balloon is **free** if it has no star and no frog. Play goes clockwise.",
        ),
        *rules_of(game),
        (
            LIFE,
            "**Poisoned?** The star goes under your frog, and you give up a life. You cannot be "
            "poisoned again while you sit on it. With no lives left, take your frog off.",
        ),
        (
            die(2),
            "A hop can go any distance. You must hop if you can, and place as many of your "
            "stars as fit. UNPOP and BLANK ignore the number.",
        ),
    ]
    return document(
        "Pop Hop to cut out",
        "cutouts",
        _sheet(drawing(pop_hop_board(), WIDTH_MM)),
        _sheet(
            "<h1>Pop Hop pieces</h1><p>Cut on the solid lines. Fold each frog on the dashes, "
            "and tuck its feet under. Colour the frogs if you like.</p>",
            _to_size(_standing_frogs()),
            _to_size(_tokens(tokens, 12, "Stars and life tokens")),
        ),
        _sheet(
            "<h1>Pop Hop dice</h1><p>Cut on the solid lines, fold on the dashes, and glue the tabs "
            "inside. A paper die is only roughly fair.</p>",
            *(tag("figure", "", drawing(net(faces), 132)) for faces in (ACTION_DIE, NUMBER_DIE)),
        ),
        _sheet(
            _card("How to play Pop Hop", rules),
            f"<h2>A small board, for a short game</h2><p>{SMALL} balloons of each kind. "
            "With one life each it is shorter still.</p>",
            tag("figure", "", drawing(_balloons(PopHop(per_kind=SMALL)), 96)),
        ),
    )


def checkers_pages() -> str:
    game = HoppinCheckers(frogs=True)
    tokens = [piece(seat) for seat in (0, 1) for _ in game.pieces(seat)]
    set_up = (
        "**Set up:** Red has spots, and starts on the rocks of row 1. Blue has stripes, and "
        "starts on the far rocks. Take turns to make one move."
    )
    plain = rules_of(HoppinCheckers())
    advanced = "**Advanced game:** start with a frog on each pad that has a flower. "
    rules = [
        (piece(1), set_up),
        *plain,
        *((sign, advanced + words) for sign, words in rules_of(game)[len(plain) :]),
    ]
    return document(
        "Hoppin' Checkers to cut out",
        "cutouts",
        _sheet(
            drawing(checkers_board(), WIDTH_MM),
            _to_size(_tokens(tokens + [frog(4)] * len(game.frogs), 7, "Pieces and frogs")),
            _card("How to play Hoppin' Checkers", rules),
        ),
    )


def pop_hop_board() -> Picture:
    grid = _balloons(PopHop())
    width = grid.width + 35
    height = width * BOARD_INCHES[1] / BOARD_INCHES[0]
    top = (height - grid.height) / 2
    shapes: list[Shape] = [
        Box(1.5, 1.5, width - 3, height - 3, "", INK, 3, 24),
        Label(width / 2, top / 2 + 4, "Pop Hop", 84),
        *(Sprite(frog(i), width / 2 + x, top / 2 + 8) for i, x in enumerate((-260, 260))),
        Sprite(grid.shapes, 8, top),
    ]
    for index, face in enumerate(ACTION_DIE):
        reminder = Sprite(SIGNS[face], -45, 0, 0.7), Label(-2, 0, face.upper(), 24, anchor="start")
        shapes.append(Sprite(reminder, 125 + 196 * index, height - top / 2))
    return Picture(width, height, tuple(shapes), "The Pop Hop board")


def _balloons(game: PopHop) -> Picture:
    grid = Grid(game.balloons)
    squares = (
        grid.put((Box(-50, -50, SQUARE, SQUARE, "", "#cccccc", 1), *balloon(number)), square)
        for square, number in game.balloons.items()
    )
    return Picture(grid.width, grid.height, (*grid.names(), *squares), "Balloons to play on")


def checkers_board() -> Picture:
    picture = board_picture(HoppinCheckers())
    pieces = piece(0), piece(1)
    empty = (s for s in picture.shapes if not (isinstance(s, Sprite) and s.shapes in pieces))
    border = Box(1.5, 1.5, picture.width - 3, picture.height - 3, "", INK, 3)
    return picture._replace(shapes=(*empty, border), words="The Hoppin' Checkers board")


def _tokens(tokens: Sequence[Art], across: int, words: str) -> Picture:
    """Squares that share their edges, so that a few long cuts free them all."""
    shapes = tuple(
        Sprite(
            (Box(-50, -50, 100, 100, "", INK, 1.2), Sprite(art, scale=0.9)),
            51 + 100 * (index % across),
            51 + 100 * (index // across),
        )
        for index, art in enumerate(tokens)
    )
    return Picture(100 * across + 2, shapes[-1].y + 51, shapes, words)


def _standing_frogs() -> Picture:
    """Each folds into a tent, with the frog on both sides and two feet that overlap beneath."""
    shapes: list[Shape] = []
    for index, kind in enumerate(FROGS):
        side = Sprite(frog(index), 0, 56), Label(0, 145, kind.name, 22, bold=False)
        folds = (Path(through((-50, y), (50, y)), "", INK, 1.2, 6) for y in (-110, 0, 110))
        tent: Art = Box(-50, -180, 100, 360, "", INK, 1.2), *folds, *side, Sprite(side, degrees=180)
        shapes.append(Sprite(tent, 51 + 100 * index, 181))
    return Picture(100 * len(FROGS) + 2, 362, tuple(shapes), "Frogs that stand up")


def _to_size(pieces: Picture) -> str:
    return tag("figure", "", drawing(pieces, pieces.width * TOKEN_MM / 100))


def _card(title: str, rules: Sequence[Rule]) -> str:
    rows = (
        tag("div", "rule", drawing(Picture(110, 116, (Sprite(sign, 55, 64),), ""), 9), prose(text))
        for sign, text in rules
    )
    return tag("section", "card", tag("h2", "", title), *rows)


def _sheet(*blocks: str) -> str:
    return tag("div", "sheet", *blocks)
