"""Either game's board as a picture."""

from ..games.checkers.game import HoppinCheckers
from ..games.checkers.picture import checkers_picture
from ..games.pophop.game import PopHop
from ..games.pophop.picture import pophop_picture
from ..support.refusal import Refusal
from ..support.words import quote
from .marks import Marks
from .shapes import Picture
from .svg import svg

BoardGame = PopHop | HoppinCheckers
NO_MARKS = Marks(targets=())


def check_board_game(game: object) -> BoardGame:
    if not isinstance(game, BoardGame):
        raise Refusal(
            f"There is no board for {quote(game)}. "
            "Give PopHop() or HoppinCheckers(), with the brackets."
        )
    return game


def same_board(game: object, other: object) -> bool:
    """Whether one position could be played into the other."""
    if isinstance(game, PopHop) and isinstance(other, PopHop):
        return game.rules == other.rules
    if isinstance(game, HoppinCheckers) and isinstance(other, HoppinCheckers):
        return game.board == other.board
    return False


def board_picture(
    game: BoardGame, marks: Marks = NO_MARKS, before: object = None, done: float = 1
) -> Picture:
    """The board; or, given the position `before`, a frame of the change from that."""
    if isinstance(game, PopHop):
        return pophop_picture(game, marks, before if isinstance(before, PopHop) else game, done)
    earlier = before if isinstance(before, HoppinCheckers) else game
    return checkers_picture(game, marks, earlier, done)


def board_svg(game: object) -> str:
    picture = board_picture(check_board_game(game))
    return svg(picture, min(480, 0.6 * picture.width))
