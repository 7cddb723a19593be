"""Lesson 8's sums: what luck alone can do, and how far a test can be trusted."""

from fractions import Fraction
from math import comb
from typing import NamedTuple

from ...engine.statistics import interval
from ...games.pophop.game import PopHop
from ...pictures.charts import percent
from ...support.words import listed

BOARD = PopHop(per_kind=5)  # where the cards matter most
LEAGUE_BOTS = 8
LEAGUE_GAMES = 10  # for each pair
GAMES_EACH = LEAGUE_GAMES * (LEAGUE_BOTS - 1)


class Score(NamedTuple):
    name: str
    wins: int
    games: int
    crowned: bool = False

    @property
    def bar(self) -> tuple[float, float]:
        return interval(self.wins, self.games)

    @property
    def misses_half(self) -> bool:
        low, high = self.bar
        return not low <= 0.5 <= high

    @property
    def margin(self) -> float:
        low, high = self.bar
        return (high - low) / 2


THREE_PUPILS = (Score("Ash", 7, 10), Score("Bo", 57, 100), Score("Cy", 5_300, 10_000))
NEW_CARD = Score("New bot", 54, 100)
PAPER_TESTS = (Score("", 7, 10), Score("", 65, 100), Score("", 260, 400))


def at_least(wins: int, games: int, rate: Fraction = Fraction(1, 2)) -> Fraction:
    """The chance that a bot with this true win rate does so well."""
    scores = range(wins, games + 1)
    return sum((comb(games, n) * rate**n * (1 - rate) ** (games - n) for n in scores), Fraction())


def even_margin(games: int) -> float:
    return Score("", games // 2, games).margin


# Placeholders for lesson.md. Teachers' copies use these names, so they never change.
league_bots, games_each = LEAGUE_BOTS, GAMES_EACH
even_share = GAMES_EACH // 2
top_wins = 41  # the champion's mean, which a test checks by simulation
paper_bars = "; ".join(f"{t.bar[0]:.0%} to {t.bar[1]:.0%} for {t.games} games" for t in PAPER_TESTS)
paper_margins = listed((round(100 * test.margin) for test in PAPER_TESTS), "and")
pupil_with_evidence = next(score.name for score in THREE_PUPILS if score.misses_half)
seven_or_more = at_least(7, 10)
seven_or_more_percent, six_or_more_percent = percent(seven_or_more), percent(at_least(6, 10))
better_bot_not_ahead_percent = percent(1 - at_least(6, 10, Fraction(3, 5)))
times_to_halve = min(range(1, 10), key=lambda n: abs(even_margin(100 * n) - even_margin(100) / 2))
misses_in_200 = 200 * (1 - Fraction(95, 100))
new_card_verdict = "The new card helps" if NEW_CARD.misses_half else "We cannot tell yet"


def steadiest_match() -> str:
    return f"{min((10, 100, 1_000), key=lambda games: at_least(games * 6 // 10, games)):,} games"
