"""A checkers position as text, and back. Pieces are r and b, a frog is f, an empty rock is ^."""

import re
from dataclasses import dataclass

from ...support.refusal import Refusal
from ...support.words import quote, true_or_false
from ..text_form import check_shape, read_form, write_form
from .pond import RIVER_MAP, Pond, pond_for
from .rules import CheckersPosition

TITLE = "Hoppin' Checkers"
COLOURS = ("red", "blue")
EMPTY = {"rock": "^", "pad": "o", "river": "~", "beach": "."}


@dataclass(frozen=True)
class Scene:
    pond: Pond
    no_camping: bool
    pieces: tuple[int, int]
    frogs: int
    player: int
    won: bool
    barred: str | None


def write_position(game: CheckersPosition) -> str:
    marks = {name: EMPTY[ground] for name, ground in game.squares.items()}
    for mark, squares in (("r", game.pieces(0)), ("b", game.pieces(1)), ("f", game.frogs)):
        marks |= dict.fromkeys(squares, mark)
    cells, width = list(marks.values()), len(game.board.split()[0])
    rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    lines = {
        "map": "/".join(game.board.split()),
        "turn": COLOURS[game.player] + (" won" if game.winner is not None else ""),
    }
    if game.barred:
        lines["barred"] = game.barred
    options = {"frogs": bool(game.frogs), "no_camping": game.no_camping}
    return write_form(TITLE, options, rows, lines, width=2)


def read_scene(text: str) -> Scene:
    form = read_form(text, TITLE, {"frogs": False, "no_camping": False}, ("map", "turn", "barred"))
    with_frogs, no_camping = (true_or_false(*option) for option in form.options.items())
    pond = pond_for(form.lines.get("map", RIVER_MAP).replace("/", "\n"))
    red, blue, frogs = _read_squares(form.rows, pond)
    team = pond.homes[0].bit_count()
    if red.bit_count() != team or blue.bit_count() not in (team, 0):  # no blue is a solitaire
        raise Refusal(
            f"This map takes {team} r and {team} b, not {red.bit_count()} and {blue.bit_count()}."
        )
    wanted = pond.marked("F").bit_count() if with_frogs else 0
    if frogs.bit_count() != wanted:
        raise Refusal(
            f"With frogs={with_frogs} this map takes {wanted} f, not {frogs.bit_count()}."
        )
    line = form.lines.get("turn", "")
    turn = re.fullmatch(r"(red|blue)(\s+won)?", line)
    if not turn:
        raise Refusal(f"Write 'turn: red' or 'turn: blue', not {quote(line)}.")
    barred = form.lines.get("barred")
    if barred is not None and barred not in pond.moves(frogs, 0, pond.dry ^ red ^ blue ^ frogs):
        raise Refusal(f"{quote(barred)} is not a frog's slide. Leave out the barred line.")
    player = COLOURS.index(turn[1])
    return Scene(pond, no_camping, (red, blue), frogs, player, bool(turn[2]), barred)


def _read_squares(rows: list[list[str]], pond: Pond) -> tuple[int, int, int]:
    check_shape(rows, [pond.width] * pond.height)
    found = {"r": 0, "b": 0, "f": 0}
    cells = (cell for row in rows for cell in row)
    for (name, ground), cell in zip(pond.ground.items(), cells, strict=True):
        if cell in found and name in pond.bit:
            found[cell] |= pond.bit[name]
        elif cell != EMPTY[ground]:
            others = ", r, b or f" if name in pond.bit else ""
            raise Refusal(
                f"The map has {ground} on {name}, so write {EMPTY[ground]}{others} there, "
                f"not {quote(cell)}."
            )
    return found["r"], found["b"], found["f"]
