"""Hoppin' Checkers in words: what to do now, what a move did, and the rule card."""

from collections.abc import Sequence

from ...engine.narration import Status
from ...engine.squares import square_place
from ...pictures.rule_card import Rule
from ...pictures.scenery import PAD
from .art import POND_FROG, piece, rock
from .rules import CheckersPosition


def instruction(game: CheckersPosition) -> str:
    what = "a glowing piece or frog" if game.frogs else "a glowing piece"
    return f"Pick {what}. Race to the {_far_side(game)} rocks!"


def _far_side(game: CheckersPosition) -> str:
    """Where the player's far rocks lie. A map may put them on any side, or scatter them."""
    far, home = ([*map(square_place, game.goals(seat))] for seat in (game.player, 1 - game.player))
    for side, axis, way in (("top", 1, 1), ("bottom", 1, -1), ("right", 0, 1), ("left", 0, -1)):
        if min(way * rock[axis] for rock in far) > max(way * rock[axis] for rock in home):
            return side
    return "far"


def status(game: CheckersPosition, seat: int) -> Status:
    pieces = game.pieces(seat)
    across = len(set(pieces) & set(game.goals(seat)))
    return Status(f"{across} of {len(pieces)} across", is_absent=not pieces)


def describe(before: CheckersPosition, move: str, names: Sequence[str]) -> str:
    after = before.play(move)
    start, end = move.split("-")
    jumped = abs(square_place(start)[1] - square_place(end)[1]) == 2
    verb = "slid a frog" if start in before.frogs else "jumped" if jumped else "slid"
    words = f"{names[before.player]} {verb} from {start} to {end}."
    other = 1 - before.player
    if after.player != other and after.moves() and before.pieces(other):
        words += f" {names[other]} could not move, and passed."
    return words


def rule_card(game: CheckersPosition) -> list[Rule]:
    rules = [
        (rock(0), "**Fill the far rocks** with all your pieces to win. Red starts."),
        (PAD, "**Slide** one space diagonally, any way, to an empty pad or rock."),
        (piece(0), "**Or jump** one piece of either colour to the space behind. Nothing is taken."),
    ]
    if game.frogs:
        words = "**Or slide a frog** one space, but not straight back. Frogs cannot be jumped."
        rules.append((POND_FROG, words))
    if game.no_camping:
        words = "**No camping:** you also win if the far rocks are full and one piece is yours."
        rules.append((piece(1), words))
    return rules
