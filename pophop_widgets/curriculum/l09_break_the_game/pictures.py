"""The boards that lesson 9's questions are about."""

from ...games.checkers.game import HoppinCheckers
from ...pictures.boards import board_picture
from ...pictures.shapes import Picture, resized
from ..shared.ponds import POND
from .model import HUDDLE


def pond_board() -> Picture:
    return resized(board_picture(HoppinCheckers(POND)), 200)


def huddle_board() -> Picture:
    return resized(board_picture(HUDDLE), 300)
