"""The coach's guesses for any game, from random playouts and the game's `bot_score`, if any.

There is time for only a few playouts. So that they can still tell two moves apart, every move meets
the same luck: what a seat rolls and picks depends only on the playout and on which turn it is.
"""

import random
from collections.abc import Sequence
from functools import cache

from ..engine.game import Game, is_over
from .general_bots import SHORT_SEARCH, best_by_score, own_score
from .lookahead import as_number

Chances = tuple[float, ...]  # each seat's expected score

STEPS_A_POSITION = 8_000  # shared among its moves
STEPS_A_MOVE = 4_000
FEWEST_PLAYOUTS, MOST_PLAYOUTS = 6, 120
MOST_REPLIES = 2_500  # in a position, to look through for one that wins at once
FADE = 0.9995  # for each turn, a result counts a little less, so a quick win beats a slow one
LUCK_SIZE = 32_749  # a prime, so that strides through the table do not fall into step
PLAYOUT_STRIDE, TURN_STRIDE = 7_919, 23


def result(game: Game) -> Chances:
    """The scores of a finished game. A draw is shared out, but alone it is no win."""
    if game.winner is None and game.players > 1:
        return (1 / game.players,) * game.players
    return tuple(float(seat == game.winner) for seat in range(game.players))


def hints(game: Game) -> Sequence[str]:
    """A search by the score is a surer guide than playouts, so it chooses where it can."""
    score = own_score(game)
    return [best_by_score(game, game.moves(), score, SHORT_SEARCH)] if score else game.moves()


def before_roll(game: Game) -> Chances:
    return _playouts(game, game, STEPS_A_MOVE)


def after_move(game: Game, move: str) -> Chances:
    after = game.play(move)
    if is_over(after):
        return result(after)
    if len(game.moves()) == 1 and after.rolls():
        return before_roll(after)  # the same playouts, or the meter would move for no reason
    if won := _won_by_reply(game, after):
        return _faded(result(won[0]), 1)
    return _playouts(game, after, min(STEPS_A_MOVE, STEPS_A_POSITION // len(game.moves())))


def reason(game: Game, move: str) -> str:
    def loses(step: str) -> bool:
        return any(end.winner != game.player for end in _won_by_reply(game, game.play(step)))

    if not loses(move) and any(map(loses, game.moves())):
        return "It stops the next player from winning at once."
    return "Looking ahead, no other move does better."


def _won_by_reply(game: Game, after: Game) -> list[Game]:
    """The positions in which the next move has won. Random play would often miss them."""
    replies = after.moves()
    if len(replies) * len(game.moves()) > MOST_REPLIES:
        return []
    return [end for end in map(after.play, replies) if end.winner == after.player]


def _playouts(game: Game, start: Game, steps: int) -> Chances:
    """The mean result from `start`. Their number depends on `game`, so each move gets as many."""
    seats, longest = game.players, max(1, steps // FEWEST_PLAYOUTS)
    usual = sum(_playout(game, game.player, number, longest)[2] for number in range(2)) // 2 + 1
    rounds = max(1, min(MOST_PLAYOUTS, steps // usual) // seats)
    results = []
    for number in range(rounds * seats):
        end, turns, _ = _playout(start, game.player, number, longest)
        results.append(_faded(result(end) if is_over(end) else _leader(end), turns + 1))
    return tuple(sum(column) / len(results) for column in zip(*results, strict=True))


def _playout(game: Game, seat: int, number: int, longest: int) -> tuple[Game, int, int]:
    """Where it ended, and its turns and steps. It begins in the turn of `seat`."""
    luck, seats = _luck(), game.players
    # Within a round of playouts each seat gets each run of luck once, which favours nobody.
    first = number - number % seats
    places = [(first + (number + each) % seats) * PLAYOUT_STRIDE for each in range(seats)]
    place, turns = places[seat] - TURN_STRIDE, 0
    for steps in range(longest):
        choices = game.rolls() or game.moves()
        if not choices:
            return game, turns, steps
        if game.player != seat:
            seat, turns = game.player, turns + 1
            place = places[seat]
            places[seat] += TURN_STRIDE
        game = game.play(choices[int(luck[place % LUCK_SIZE] * len(choices))])
        place += 1
    return game, turns, longest


def _leader(game: Game) -> Chances:
    """An unfinished playout goes to the seats with the top score, or with no score to all."""
    score, seats = own_score(game), range(game.players)
    if game.players == 1:
        return (0.5,)
    points = [as_number(score(game, seat), score) if score else 0 for seat in seats]
    return tuple((mine == max(points)) / points.count(max(points)) for mine in points)


def _faded(chances: Chances, turns: int) -> Chances:
    even = 1 / max(2, len(chances))
    return tuple(even + (chance - even) * FADE**turns for chance in chances)


@cache
def _luck() -> list[float]:
    dice = random.Random(0)
    return [dice.random() for _ in range(LUCK_SIZE)]
