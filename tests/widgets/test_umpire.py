import asyncio

import pytest

from pophop_widgets import HoppinCheckers, PopHop, card_bot, contest, random_bot
from pophop_widgets.widgets.umpire import Umpire
from tests.hands import labels, press, words

POISON, HIDE = "poison a rival", "hide on a blank"
SMALL = PopHop(per_kind=2, lives=1)


def test_the_umpire_plays_each_contest_as_contest_would():
    umpire, heard = Umpire(), []
    pairs = [(card_bot(POISON), random_bot), (card_bot(HIDE), random_bot)]
    umpire.run([(SMALL, pair) for pair in pairs], 50, heard.append, seed=4)
    assert heard[-1] == [contest(SMALL, *pairs[i], games=50, seed=4 + i) for i in range(2)]
    assert "Played 100 of 100 games" in words(umpire)
    assert labels(umpire) == []


def test_stop_keeps_the_games_so_far():
    async def story():
        umpire, heard = Umpire(), []
        umpire.run([(SMALL, [random_bot] * 2)], 10_000_000, heard.append)
        while not heard:
            await asyncio.sleep(0.001)
        assert "Playing" in words(umpire)
        press(umpire, "Stop")
        (kept,) = heard[-1]
        async with asyncio.timeout(30):
            await asyncio.gather(
                *asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True
            )
        assert heard[-1] == [kept]
        assert not umpire.busy
        assert f"Stopped after {kept.games:,} of 10,000,000 games" in words(umpire)

    asyncio.run(story())


def test_a_bad_contest_is_refused_and_a_bad_bot_ends_the_run():
    umpire = Umpire()
    with pytest.raises(ValueError, match="only Pop Hop"):
        umpire.run([(HoppinCheckers(), [card_bot()] * 2)], 10, print)
    umpire.run([(SMALL, [lambda game: "nowhere"] * 2)], 10, print)
    assert "nowhere" in words(umpire)
    assert "Stopped after 0 of 10 games" in words(umpire)
    assert labels(umpire) == []
