"""Contests of Pop Hop on the printed board, in CPU time.

The batch plays 100,000 games. Its peer is the same `contest` with each bot wrapped in a plain
function, which makes it play step by step; that plays 300. Each rate is the best of three rounds.
For scaling, a new process plays 100,000 or 1,000,000 games. Its memory is the peak that tracemalloc
sees (NumPy reports to it) in a second, untimed run. The results themselves take 8 bytes a game, and
the two arrays that they are built from take 5 more.
"""

import subprocess
import sys
import time
import tracemalloc
from collections.abc import Iterator

from pophop_widgets import PopHop, card_bot, random_bot
from pophop_widgets.strategy.contest import contest_slices
from tests.benchmark.figures import Figure, best_rates

GAMES = 100_000
MATCHES = {
    "random bots": (random_bot, random_bot),
    "card bots": (
        card_bot("poison a rival", "hide on a blank", "unpop a rival"),
        card_bot("poison a rival", "set a trap", "pop a blank", "hide on a blank"),
    ),
}


def play(bots, games: int) -> int:
    """`contest`, without its progress bar."""
    for results in contest_slices(PopHop(), *bots, games=games, seed=1):
        played = results.games
    return played


def measure() -> Iterator[Figure]:
    for name, bots in MATCHES.items():
        stepping = [lambda game, bot=bot: bot(game) for bot in bots]
        batch, steps = best_rates(
            lambda bots=bots: play(bots, GAMES), lambda bots=stepping: play(bots, 300), rounds=3
        )
        yield Figure(
            f"Contest of {name}, games a second",
            f"{batch:,.0f} ({batch / steps:.0f} times)",
            f"step by step {steps:,.0f}",
            "100 times",
            batch >= 100 * steps,
        )
        seconds = GAMES / batch
        yield Figure(
            f"100,000 games of {name}", f"{seconds:.2f} s", "", "about 1 s", seconds <= 1.25
        )

    (short, small), (long, large) = cost(GAMES), cost(10 * GAMES)
    yield Figure(
        "Ten times the games: time",
        f"{long:.1f} s ({long / short:.1f} times)",
        f"100,000 games {short:.2f} s",
        "about 10 times",
        long <= 12 * short,
    )
    each = (large - small) / (9 * GAMES)
    yield Figure(
        "Ten times the games: memory",
        f"{large / 1e6:.0f} MB ({each:.0f} bytes a game more)",
        f"100,000 games {small / 1e6:.0f} MB",
        "13 bytes a game",
        each <= 13,
    )


def cost(games: int) -> tuple[float, float]:
    command = [sys.executable, "-m", __name__, str(games)]
    seconds, peak = subprocess.check_output(command, stderr=subprocess.DEVNULL).split()
    return float(seconds), float(peak)


if __name__ == "__main__":
    from pophop_widgets import contest

    def work(games: int) -> None:
        contest(PopHop(), random_bot, random_bot, games=games, seed=1)

    work(1)  # imports NumPy
    start = time.process_time()
    work(int(sys.argv[1]))
    print(time.process_time() - start)
    tracemalloc.start()
    work(int(sys.argv[1]))
    print(tracemalloc.get_traced_memory()[1])
