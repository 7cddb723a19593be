import re
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

from pophop_widgets import card_bot, interval, medium_bot
from pophop_widgets.curriculum import read_own_lesson
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.curriculum.l08_better_bot import twins
from pophop_widgets.curriculum.l08_better_bot.model import top_wins
from pophop_widgets.curriculum.l08_better_bot.scenes import two_seasons
from pophop_widgets.games.pophop.bot_codes import CardEntry, find_entries
from pophop_widgets.widgets.clipboard import CopyBox
from tests.curriculum.pupil import after_restart, answers, opened
from tests.hands import labels, pick, play_to_the_end, press, type_in, visible, words

POISON, HIDE = "poison a rival", "hide on a blank"


def with_bot(key, *cards):
    card, deck = opened(8, key), opened(8, "build")
    card.luck.seed(1)
    for name in cards:
        press(deck, name)
    return card


def test_the_answers_agree_with_bit_counting_and_the_square_root_law():
    def margin(games):
        return 1.96 * (0.25 / games) ** 0.5

    tests = {"Ash": (7, 10), "Bo": (57, 100), "Cy": (5300, 10_000)}
    (clear,) = (name for name, (wins, n) in tests.items() if wins / n - 0.5 > margin(n))
    assert answers(8) == {
        "evidence": clear,
        "seven": Fraction(sum(way.bit_count() >= 7 for way in range(1024)), 1024),
        "least": "1,000 games",
        "halve": 2**2,
        "misses": 200 // 20,
        "again": 35,
        "exit": "We cannot tell yet",
    }
    assert [round(100 * (interval(n // 2, n)[1] - 0.5)) for n in (100, 200, 400)] == [10, 7, 5]
    assert [round(100 * end) for end in interval(54, 100)] == [44, 63]


def test_the_champion_of_equal_bots_wins_what_the_lesson_says():
    luck, wins = np.random.default_rng(1), np.zeros((8, 20_000))
    for home, away in combinations(range(8), 2):
        won = luck.binomial(10, 0.5, 20_000)
        wins[home] += won
        wins[away] += 10 - won
    assert round(wins.max(axis=0).mean()) == top_wins


def test_the_bot_at_the_table_follows_its_cards_also_after_a_restart():
    card = with_bot("meet", HIDE)
    pick(card, "a1")
    card = after_restart(card)
    assert f"Your bot's cards: {HIDE}." in words(card)
    bot, placing = card.table.match.seats[1].bot, card.table.match.positions[1]
    assert {placing.balloons[bot(placing)] for _ in range(20)} == {0}
    play_to_the_end(card.table, medium_bot)
    assert card.saved["done"]


def test_a_big_test_tells_what_a_small_one_cannot():
    card = with_bot("trial", POISON, HIDE)
    press(card, "Once")
    assert "this test cannot tell" in words(card)
    press(card, "10,000 times")
    assert "your bot is better than Hunter" in words(card)
    press(card, "Trapper")
    assert "your bot is better" not in words(card)
    press(card, "Hunter")
    press(opened(8, "build"), POISON)
    assert "your old cards" in words(card) and "your bot is better" not in words(card)
    press(card, "10,000 times")
    assert "your bot is worse" in words(after_restart(card))
    assert [test[3] for test in card.saved["tests"]] == [1, 10_000, 10_000]


def test_four_times_the_games_halve_the_twins_margin(monkeypatch):
    monkeypatch.setattr(twins, "MATCHES", 3)
    card = with_bot("twin", POISON)
    press(card, "100 games")
    press(card, "400 games")
    assert card.saved["margins"] == pytest.approx({"100": 0.096, "400": 0.049}, abs=0.002)
    misses = sum(abs(wins - 200) >= 20 for wins, _ in card.saved["matches"])
    assert f"miss the true 50%: {misses} of 3" in words(card)


def test_the_league_crowns_a_champion_who_is_no_better():
    card = with_bot("league", POISON)
    assert labels(card) == ["Play a season", "Show the numbers"]
    press(card, "Play a season")
    _, wins, games = zip(*card.saved["table"], strict=True)
    assert (sum(wins), set(games)) == (280, {70})
    assert f"top, with {max(wins)} wins of 70" in words(card)
    press(card, "Top v bottom, 10,000 games")
    assert card.saved["rematch"][0] == pytest.approx(5000, abs=200)


def test_a_tie_in_the_league_names_everyone_in_it():
    wins = dict(zip(twins.NAMES, [40, 40, 35, 35, 35, 35, 30, 30], strict=True))
    card = opened(8, "league")
    card.save(table=[(name, won, 70) for name, won in wins.items()])
    told = words(after_restart(card))
    assert "{} and {} are top".format(*twins.NAMES[:2]) in told
    assert "{} and {} are bottom".format(*twins.NAMES[-2:]) in told


def test_each_card_is_tested_by_leaving_it_out():
    card = with_bot("cards")
    press(card, "Test every card")
    assert "no cards yet" in words(card)
    card = with_bot("cards", POISON, "unpop the rarest number")
    press(card, "Test every card")
    assert [wins for _, wins, _ in card.saved["scores"]] == pytest.approx([6400, 5000], abs=250)
    assert "seem to help" in words(card)
    press(opened(8, "build"), POISON)
    assert "seem to help" not in words(card)


def test_the_code_enters_the_bot_as_it_is_now():
    card = with_bot("entry", HIDE)
    for nickname in ("", "x" * 21):
        type_in(card, nickname)
        press(card, "Make my code")
        assert "nickname" in card.notice.value
        assert not visible(card, CopyBox)[0].text
    type_in(card, "<Zoë>")
    press(card, "Make my code")
    press(opened(8, "build"), POISON)
    for shown in (card, after_restart(card)):
        code = visible(shown, CopyBox)[0].text
        assert find_entries(code) == ([CardEntry("<Zoë>", card_bot(HIDE, POISON))], [])


def borrowing(*parts):
    head = "```{lesson} mine\n:title: Mine\nIs it better?\n```"
    blocks = (f"```{{activity}} my-{key}\n:from: 8 {key}\n```" for key in parts)
    return read_own_lesson("\n\n".join([head, *blocks]), "mine.md")


def test_a_borrowed_activity_follows_a_renamed_builder_or_has_a_bot_of_its_own():
    assert card_for(borrowing("cards"), "my-cards").bot.cards
    lesson = borrowing("build", "cards")
    press(card_for(lesson, "my-build"), HIDE)
    assert card_for(lesson, "my-cards").bot.cards == (HIDE,)


def test_the_moment_crowns_a_usual_champion_and_then_another():
    top, later, next_top = map(int, re.findall(r"\d+", two_seasons()[-1].words))
    assert top == top_wins
    assert later < next_top
