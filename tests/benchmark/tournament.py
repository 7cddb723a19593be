"""A class's tournament on the printed board, by the clock on the wall, on all cores.

Thirty seeded decks of two to six cards go from pasted codes to a league table, with the default
1,000 games for each of the 435 pairs. Finding codes is timed on 300 of them, each of 200 bytes,
wrapped at 76 columns among lines of chat.
"""

import random
import textwrap
import time
from collections.abc import Iterator

from pophop_widgets import PopHop
from pophop_widgets.games.pophop.bot_codes import bot_code, find_entries
from pophop_widgets.games.pophop.cards import CARDS
from pophop_widgets.strategy.tournament.round_robin import Tournament, usable_cores
from pophop_widgets.support.codes import find_codes, pack
from tests.benchmark.figures import Figure


def measure() -> Iterator[Figure]:
    dice = random.Random(1)
    decks = [dice.sample(list(CARDS), dice.randint(2, 6)) for _ in range(30)]
    codes = "\n".join(bot_code(f"Seat {seat}", *deck) for seat, deck in enumerate(decks, 1))
    start = time.perf_counter()
    tournament = Tournament(PopHop(), find_entries(codes)[0], seed=1)
    while tournament.running:
        time.sleep(0.05)
    complete = tournament.league().complete
    seconds = time.perf_counter() - start
    yield Figure(
        f"Thirty card bots, {tournament.played:,} games on {usable_cores()} cores",
        f"{seconds:.1f} s",
        "",
        "60 s",
        complete and seconds <= 60,
    )

    heap = "\n".join(
        textwrap.fill(f"10:42 Seat {seat}: here is mine {pack('HAND', 1, dice.randbytes(200))}", 76)
        for seat in range(300)
    )
    start = time.perf_counter()
    whole = sum(not code.broken for code in find_codes(heap, "HAND"))
    seconds = time.perf_counter() - start
    yield Figure("Find 300 codes", f"{seconds:.2f} s", "", "1 s", whole == 300 and seconds <= 1)
