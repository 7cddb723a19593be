"""Positions for tests: built by hand, or met along a seeded random game."""

import random

from pophop_widgets import HoppinCheckers, PopHop
from pophop_widgets.games.checkers.pond import RIVER_MAP
from pophop_widgets.games.checkers.text import EMPTY
from pophop_widgets.games.pophop.game import arrange
from pophop_widgets.games.pophop.text import Scene

# A small pond on which games end, and passes and stalemates happen.
PUDDLE = "B.B.o\n~F~o~\no~F~o\n~o~o~\nR.R.o"

STARTS = {
    "printed": PopHop(),
    "eight frogs": PopHop(8, per_kind=5),
    "crowded": PopHop(4, per_kind=1),
    "one life": PopHop(3, per_kind=3, lives=1),
    "unsafe blanks": PopHop(3, per_kind=2, lives=2, safe_blanks=False),
    "permanent stars": PopHop(per_kind=4, permanent_stars=True),
    "own die": PopHop(3, per_kind=3, lives=9, action_faces=["poison", "poison", "unpop", "blank"]),
    "beginner": HoppinCheckers(),
    "frogs": HoppinCheckers(frogs=True),
    "puddle": HoppinCheckers(PUDDLE),
    "puddle with frogs": HoppinCheckers(PUDDLE, frogs=True),
    "no camping": HoppinCheckers(PUDDLE, frogs=True, no_camping=True),
    "narrow": HoppinCheckers("B~B\n~F~\no~o\n~o~\nR~R", frogs=True),
}


def wander(start, positions, seed=0):
    """This many positions from random play, starting again whenever a game ends."""
    chooser, game = random.Random(seed), start
    for _ in range(positions):
        yield game
        steps = game.rolls() or game.moves()
        game = game.play(chooser.choice(steps)) if steps else start


def after(game, *steps):
    for step in steps:
        game = game.play(step)
    return game


def balloons(frogs, stars="", left=None, player=0, **rules):
    """Pop Hop with a roll due, and "-" for a frog that is out. Unless per_kind is given, on:

    3   1 -
    2   1 2 3
    1   - 2 3
        a b c
    """
    seats = [None if frog == "-" else frog for frog in frogs.split()]
    house = PopHop(len(seats), **{"per_kind": 2, **rules}).rules
    lives = left or tuple(house.lives if frog else 0 for frog in seats)
    return arrange(Scene(house, stars.split(), seats, lives, player))


def pond(red, blue, frogs="", turn="red", board=RIVER_MAP, no_camping=False):
    """Checkers with the pieces on these squares."""
    rows = {}
    for name, ground in HoppinCheckers(board).squares.items():
        standing = [m for m, at in (("r", red), ("b", blue), ("f", frogs)) if name in at.split()]
        rows.setdefault(name[1:], []).extend(standing or EMPTY[ground])
    lines = [
        f"Hoppin' Checkers frogs={bool(frogs)} no_camping={no_camping}",
        *(" ".join([number, *cells]) for number, cells in reversed(rows.items())),
        f"map: {'/'.join(board.split())}",
        f"turn: {turn}",
    ]
    return HoppinCheckers.parse("\n".join(lines))
