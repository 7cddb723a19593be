"""What lesson 9's guess and questions show, and the moment that explains the guess."""

import random
from dataclasses import replace
from itertools import cycle

from ...games.checkers.game import HoppinCheckers
from ...pictures.boards import board_picture
from ...pictures.frogs import frog
from ...pictures.marks import Marks
from ...pictures.shapes import Picture, resized
from ..shared.cast import robot, saying
from ..shared.ponds import POND
from .model import CAMP, HUDDLE, PLUG, RIVER_CAMP, ROCKS_TO_FILL, careful_camping, racing

SEED = 1  # a short game


def pond_board() -> Picture:
    return resized(board_picture(HoppinCheckers(POND)), 200)


def huddle_board() -> Picture:
    return resized(board_picture(HUDDLE), 300)


def big_river() -> Picture:
    return resized(board_picture(HoppinCheckers()), 300)


def river_camper() -> Picture:
    return resized(board_picture(HoppinCheckers(), Marks((), highlights=(RIVER_CAMP,))), 300)


def camper_revealed() -> list[Picture]:
    """A racer meets the mystery bot, with a ring round the piece that never moves."""
    luck, game = random.Random(SEED), HoppinCheckers(POND)
    marks = Marks((), highlights=(CAMP,))
    frames = [board_picture(game, marks)]
    while len({*game.goals(0)} & {*game.pieces(0)}) < ROCKS_TO_FILL:
        for habit in (racing, careful_camping):
            game = game.play(luck.choice(habit(game)))
        frames.append(board_picture(game, marks))
    frames.append(board_picture(game, replace(marks, notes={CAMP: "Mine!"})))
    told = f"Red has crossed, but one blue piece has never left {CAMP}"
    return [resized(frame, 320)._replace(words=told) for frame in frames]


def plugged_game() -> HoppinCheckers:
    game = HoppinCheckers(frogs=True, no_camping=True)
    for move, reply in zip(PLUG, cycle(("i7-h6", "h6-i7"))):
        game = game.play(move).play(reply)
    return game


def plugged_rock() -> Picture:
    return resized(board_picture(plugged_game(), Marks((), highlights=("a1", "b2"))), 300)


def rare_loser() -> Picture:
    return saying(robot(3), "A bot", "I lose just one", "game in 2,500.")


def unbeaten_bot() -> Picture:
    return saying(robot(5, "crowned"), "A bot", "Played: 1,000", "Lost: 0")


def sam_boasts() -> Picture:
    return saying(frog(3), "Sam", "My plan", "NEVER loses!")
