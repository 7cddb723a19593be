"""How strong, how sporting and how quick the ready bots are.

Games are seeded 0, 1, 2 and so on, and the seats rotate. A win scores 1 and a draw a half. A
target counts as met only if the whole 95% Wilson interval reaches it. Against perfect play the
score is also worked out with the luck removed, as a half less the winning chance that the bot's
moves gave away. The children are models with one idea each (tests/strategy/sparring.py). The
slowest answer is the longest CPU time for one move, over small and huge games of every kind.
"""

import statistics
import time
from itertools import combinations_with_replacement

from pophop_widgets import (
    HoppinCheckers,
    PopHop,
    easy_bot,
    hard_bot,
    interval,
    medium_bot,
    random_bot,
    run,
    solve,
)
from tests.benchmark.figures import Figure
from tests.strategy import sparring

SLOW = True
BOTS = [easy_bot, medium_bot, hard_bot]


def strength(title, game, bot, rival, games, target):
    share = sparring.share(game, bot, rival, games)
    low, high = interval(int(share * games), games)
    ours = f"{share:.1%} ({low:.1%} to {high:.1%}) of {games:,}"
    wanted = f"{target:.0%}" if target else "none"
    return Figure(f"{title}: {bot.__name__}", ours, f"v {rival.__name__}", wanted, low >= target)


def ladder():
    for bot, rival in zip(BOTS, [random_bot, *BOTS], strict=False):
        yield strength("Pop Hop", PopHop(), bot, rival, 2_000, 0.6)
        yield strength("Checkers", HoppinCheckers(), bot, rival, 200, 0.75)
    for rival, target in (easy_bot, 0.5), (medium_bot, 0):
        yield strength("Pop Hop", PopHop(), sparring.poisoner, rival, 2_000, target)
        yield strength("Checkers", HoppinCheckers(), sparring.jumper, rival, 200, target)


def against_perfect_play():
    for per_kind in 4, 7:
        game, title = PopHop(per_kind=per_kind), f"Pop Hop, per_kind={per_kind}"
        solution = solve(game)
        yield strength(title, game, hard_bot, solution.bot, 4_000, 0.47)
        share = sparring.share_by_regret(game, hard_bot, solution, 300)
        work = f"{title}: hard_bot, luck removed"
        yield Figure(work, f"{share:.1%} of 300", "v perfect_bot", "47%", share >= 0.47)


def sportsmanship(games=80):
    for bot, rival in combinations_with_replacement(BOTS, 2):
        records = [record for record, _ in sparring.match(HoppinCheckers(), bot, rival, games)]
        won = sum(record.end.winner is not None for record in records)
        different = len({record.steps for record in records})
        idle = sum(map(sparring.idle_moves, records)) / sum(len(r.steps) for r in records)
        yield Figure(
            f"Checkers games with a winner: {bot.__name__}",
            f"{won} of {games}; {different} different; {idle:.1%} of moves idle",
            f"v {rival.__name__}",
            "95%",
            interval(won, games)[0] >= 0.95,
        )


def answer_times(bot, game, limit):
    times = []

    def timed(position):
        start = time.process_time()
        move = bot(position)
        times.append(1000 * (time.process_time() - start))
        return move

    run(game, *[timed] * game.players, seed=1_000, limit=limit)
    return times


def quickness():
    for bot in BOTS:
        games = sparring.SMALL_GAMES | sparring.HUGE_GAMES
        times = {name: answer_times(bot, game, 150) for name, game in games.items()}
        slowest, name = max((max(times[name]), name) for name in times)
        pophop, checkers = (statistics.mean(times[name]) for name in ("printed", "beginners"))
        yield Figure(
            f"Slowest answer: {bot.__name__}",
            f"{slowest:.0f} ms ({name}); means: Pop Hop {pophop:.2f}, checkers {checkers:.1f}",
            "",
            "500 ms",
            slowest <= 500,
        )


def measure():
    yield from quickness()  # first, while nothing is cached
    yield from ladder()
    yield from against_perfect_play()
    yield from sportsmanship()
