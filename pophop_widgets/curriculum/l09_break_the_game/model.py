"""Lesson 9's bots, the many games that test them, the ways to shut a rock off, and the proof."""

import random
from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from ...games.checkers.game import HoppinCheckers
from ...games.checkers.pond import pond_for
from ...support.words import listed
from ..shared.ponds import CHECKERS_MOVES, POND

CAMP = "a5"  # blue's corner rock on the pond
RIVER_CAMP = "a7"
ROCKS_TO_FILL = len(HoppinCheckers(POND).goals(0)) - 1  # the camper holds the last
FAR_CORNERS = ("a1", "e1")  # where a careless camper's other pieces can be penned in
PLUG = ("a1-b2", "b2-c3", "b4-a3", "a3-b2", "b2-a1", "c1-b2")  # red's moves to shut a frog in
LONGEST_GAME = 60  # moves, and then a test game is a draw

Habit = Callable[[HoppinCheckers], list[str]]  # the moves that a bot picks evenly among


def racing(game: HoppinCheckers) -> list[str]:
    moves, is_red = game.moves(), game.player == 0
    return [move for move in moves if (move[4] > move[1]) == is_red] or moves


def camping(game: HoppinCheckers) -> list[str]:
    moves = game.moves()
    return [move for move in moves if move[:2] != CAMP] or moves


def careful_camping(game: HoppinCheckers) -> list[str]:
    """It seems to race, but it leaves one piece at home and keeps the others out of corners."""
    spare = camping(game)
    safe = [move for move in spare if move[3:] not in FAR_CORNERS] or spare
    return [move for move in safe if move[4] < move[1]] or safe


def mystery_bot(game: HoppinCheckers) -> str:
    return random.choice(careful_camping(game))


mystery_bot.__name__ = "Mystery bot"


class _Place:
    """A position and its moves. Once a move is played, the next `_Place` replaces it in `ways`."""

    __slots__ = ("game", "ways")

    def __init__(self, game: HoppinCheckers, blue: Habit) -> None:
        self.game = game
        self.ways: list[str | _Place] = [*(blue if game.player else racing)(game)]


class Ending(NamedTuple):
    winner: int | None
    positions: list[HoppinCheckers]


class Matchup:
    """A red racer against a blue habit. It remembers its moves, so that many games are quick."""

    def __init__(self, blue: Habit, no_camping: bool) -> None:
        self._blue = blue
        self._start = _Place(HoppinCheckers(POND, no_camping=no_camping), blue)
        self._places: dict[HoppinCheckers, _Place] = {}

    def play(self, luck: random.Random) -> Ending:
        place, roll = self._start, luck.random
        positions = [place.game]
        for _ in range(LONGEST_GAME):
            ways = place.ways
            if not ways:
                break
            way = ways[at := int(roll() * len(ways))]
            if isinstance(way, str):
                game = place.game.play(way)
                way = ways[at] = self._places.get(game) or self._add(game)
            place = way
            positions.append(place.game)
        return Ending(place.game.winner, positions)

    def _add(self, game: HoppinCheckers) -> _Place:
        place = self._places[game] = _Place(game, self._blue)
        return place


def last_in_camp(positions: list[HoppinCheckers]) -> HoppinCheckers:
    """The moment before the camper first left its rock."""
    return next(game for game, then in pairwise(positions) if CAMP not in then.pieces(1))


def escapes(game: HoppinCheckers, squares: list[str], jumps: bool = True) -> set[str]:
    """The squares that must all be filled to stop the pieces on `squares` from moving."""
    pond = pond_for(game.board)
    ways = [way for square in squares for way in pond.ways[pond.bit[square]]]
    ends = {end for near, _, far, _ in ways for end in (near, far * jumps) if end}
    return {pond.name[end] for end in ends} - set(squares)


def sealed_rocks(game: HoppinCheckers, with_frog: bool) -> dict[str, list[str]]:
    """Red's home rocks that hold no piece and that blue cannot reach, each with its red guards."""
    red = game.pieces(0)
    guards = {
        rock: escapes(game, [rock], jumps=not with_frog)  # a frog only slides
        for rock in game.goals(1)
        if rock not in red + game.pieces(1) and (rock in game.frogs) == with_frog
    }
    return {rock: sorted(ring) for rock, ring in guards.items() if ring < set(red)}


HUDDLE = HoppinCheckers.parse(
    """Hoppin' Checkers
    7 b . r . r . r . r
    6 ~ o ~ o ~ o ~ r ~
    5 o ~ o ~ o ~ o ~ o
    4 ~ o ~ o ~ o ~ o ~
    3 b ~ o ~ o ~ o ~ o
    2 ~ b ~ o ~ o ~ o ~
    1 b . b . ^ . ^ . ^
      a b c d e f g h i
    turn: red"""
)
SPARES = [square for square in HUDDLE.pieces(1) if square not in HUDDLE.goals(0)]


# Each step of the proof: its sentences, with what is wrong with each. The right one has no fault.
PROOF = {
    "Start with a rule.": {
        "My rival has never beaten me.": "That is about past games. A proof must cover every game.",
        "To win, my rival must fill all my home rocks.": "",
        "The player who moves first usually wins.": "“Usually” leaves room for the other times.",
    },
    "Now say why that cannot happen.": {
        "My rival will probably give up.": "A patient rival might not. A proof leaves no hope.",
        "It did not happen in 1,000 games.": "The careless camper could often say that, too.",
        "My piece stays on one, and nothing can capture it.": "",
    },
    "A doubter says, “But you must move on every turn!”": {
        "I keep another piece free, and move that one.": "",
        "I can pass whenever I like.": "You pass only when you have no move at all.",
        "That hardly ever matters.": "Hardly ever is not never. That is how the careless bot lost.",
    },
}


def proof_lines() -> list[str]:
    return [line for cards in PROOF.values() for line, fault in cards.items() if not fault]


# Placeholders for lesson.md. Teachers' copies use these names, so they never change.
how_to_move = CHECKERS_MOVES
camp, longest_game = CAMP, LONGEST_GAME
far_corners = listed(FAR_CORNERS, "and")
pen_squares = listed(sorted(escapes(HoppinCheckers(POND), [*FAR_CORNERS])), "and")
rocks = len(HoppinCheckers().goals(0))
rocks_left = rocks - 1
losses_in_10000 = 10_000 * Fraction(1, 2_500)
slides_to_block = len(escapes(HUDDLE, SPARES, jumps=False))
squares_to_block = len(escapes(HUDDLE, SPARES))
whole_proof = " ".join(proof_lines())
