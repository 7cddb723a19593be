"""Matches, model children and awkward games, for the bots' tests and their benchmark."""

import random
from itertools import pairwise

from pophop_widgets import HoppinCheckers, PopHop, easy_bot, hard_bot, medium_bot, run
from pophop_widgets.engine.squares import square_place
from pophop_widgets.games.checkers.bots import moves_left
from pophop_widgets.strategy.coach import Coach

BOTS = [easy_bot, medium_bot, hard_bot]


def answers(bot, game, tries=20):
    random.seed(0)
    return {bot(game) for _ in range(tries)}


def prepared(start):
    coach = Coach(start)
    assert all(0 <= done <= 1 for done in coach.prepare())
    return coach


def match(start, bot, rival, games):
    """Each game's record and the bot's seat. The rival takes every other seat."""
    for seed in range(games):
        bots, seat = [rival] * start.players, seed % start.players
        bots[seat] = bot
        yield run(start, *bots, seed=seed), seat


def share(start, bot, rival, games):
    """The bot's score: 1 for a win and a half for a draw."""
    results = [(record.end.winner, seat) for record, seat in match(start, bot, rival, games)]
    return sum(0.5 if winner is None else winner == seat for winner, seat in results) / games


def share_by_regret(start, bot, solution, games):
    """The bot's expected score against perfect play: a half, less all that its moves gave away.

    The dice cancel out, so this needs far fewer games than counting wins does.
    """
    played = match(start, bot, solution.bot, games)
    return 0.5 - sum(given_away(record, seat, solution) for record, seat in played) / games


def given_away(record, seat, solution):
    """The chance of winning that the seat's own moves cost it."""
    return sum(
        abs(solution.value(game) - solution.value(after))
        for game, after in pairwise(record.positions())
        if game.player == seat and not game.rolls()
    )


def idle_moves(record):
    """How many moves of a checkers game took the mover no nearer to winning."""
    return sum(
        moves_left(after, game.player) >= moves_left(game, game.player)
        for game, after in pairwise(record.positions())
    )


def poisoner(game):
    """A child whose one idea is to poison whenever they can."""
    moves = game.moves()
    return random.choice([move for move in moves if move in game.rivals] or moves)


def jumper(game):
    """A child who heads for the empty rocks, and whose one idea is to jump whenever they can."""
    seat = game.player
    pieces, goals = game.pieces(seat), game.goals(seat)
    # From left to right, each piece is meant for one rock.
    rock_for = dict(zip(sorted(pieces), sorted(goals), strict=True))

    def gain(move):
        start, end = move.split("-")
        return _apart(start, rock_for[start]) - _apart(end, rock_for[start])

    return max(random.sample(game.moves(), len(game.moves())), key=gain)


def _apart(one, other):
    return max(abs(a - b) for a, b in zip(square_place(one), square_place(other), strict=True))


def pond(width, height, banks=1, middle="o"):
    """A map that is all dry land, with `banks` rows of rocks on each side."""
    rows = ["B"] * banks + [middle] + ["o"] * (height - 2 * banks - 1) + ["R"] * banks
    return "\n".join(mark * width for mark in rows)


WIDE = "\n".join(["B." * 13, *["~o" * 13, "o~" * 13] * 11, "~o" * 13, "R." * 13])
SMALL_GAMES = {
    "printed": PopHop(),
    "eight frogs": PopHop(8, per_kind=4),
    "no room": PopHop(4, per_kind=1),
    "one life": PopHop(3, per_kind=2, lives=1),
    "unsafe blanks": PopHop(per_kind=4, lives=9, safe_blanks=False),
    "permanent stars": PopHop(5, per_kind=3, permanent_stars=True),
    "only poison": PopHop(6, per_kind=3, action_faces=["poison"]),
    "endless": PopHop(per_kind=2, action_faces=["blank", "unpop", "pop"]),
    "beginners": HoppinCheckers(),
    "frogs": HoppinCheckers(frogs=True),
    "no camping": HoppinCheckers(frogs=True, no_camping=True),
    "alone": HoppinCheckers().alone(),
    "one lane": HoppinCheckers("B~~~\n~o~~\n~~o~\n~~~R"),
    "no way across": HoppinCheckers("B.B\n~o~\n~~~\n~o~\nR.R"),
    "deep banks": HoppinCheckers(pond(4, 7, banks=2)),
    "crowd": HoppinCheckers(pond(14, 5)),
}
HUGE_GAMES = {
    "eight frogs, printed": PopHop(8, safe_blanks=False, action_faces=["poison", "move"]),
    "26 by 25, 13 pieces": HoppinCheckers(WIDE),
    "26 by 26, 26 pieces, 26 frogs": HoppinCheckers(pond(26, 26, middle="F"), frogs=True),
    "26 by 26, 260 pieces": HoppinCheckers(pond(26, 26, banks=10)),
    "26 by 26, scattered": HoppinCheckers("\n".join(["RB" * 13, "o" * 26] * 13)),
    "26 by 26, 1 piece, 312 frogs": HoppinCheckers(
        "\n".join(["B" + "o" * 25, *["F" * 26, "o" * 26] * 12, "o" * 25 + "R"]), frogs=True
    ),
}
