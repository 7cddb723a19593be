"""Lesson 8: what luck alone can do, shown by bots that are all the same."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from statistics import fmean

from ...pictures.charts import percent
from ...pictures.frogs import FROGS
from ...pictures.markup import table as as_table
from ...strategy.results import Results
from ...support.words import listed
from ...widgets.basics import Column, Row, Text, Widget, set_shown
from ...widgets.controls import Button
from ...widgets.figure import Figure, Plot, illustrated
from ...widgets.umpire import Umpire
from .activities import BIG_TEST, BotActivity
from .model import BOARD, GAMES_EACH, LEAGUE_BOTS, LEAGUE_GAMES, Score
from .pictures import error_bars
from .scenes import eight_copies

MATCHES = 20
MATCH_SIZES = (10, 100, 400, 1_600)
NAMES = [frog.name for frog in FROGS[:LEAGUE_BOTS]]
PAIRS = list(combinations(NAMES, 2))
CHAMPIONS_SHOWN = 6


class Twin(BotActivity):
    """Its entry holds the latest `matches`, and the mean margin that each size of match gave."""

    to_finish = f"play a set of {MATCHES} matches"

    def widgets(self) -> Sequence[Widget]:
        self._umpire, self._plot = Umpire(), Plot(self, scale=1.05)
        self._told, self._margins = Text(style="live"), Text(style="small")
        buttons = [
            Button(self, f"{size:,} games", partial(self._run, size), "main" * (size == 10))
            for size in MATCH_SIZES
        ]
        self._draw()
        return [Row(*buttons), illustrated(self._plot, self._told, self._margins, self._umpire)]

    def _run(self, games: int) -> None:
        def count(contests: list[Results]) -> None:
            margins = self.saved.get("margins", {})
            if len(contests) == MATCHES:
                scores = [Score("", results.wins[0], results.games) for results in contests]
                margins = margins | {str(games): fmean(score.margin for score in scores)}
            matches = [(results.wins[0], results.games) for results in contests]
            self.save(matches=matches, margins=margins, done=bool(margins))
            self._draw()

        fixtures = [(BOARD, [self.bot] * 2)] * MATCHES
        self._umpire.run(fixtures, games, count, self.luck.getrandbits(32))

    def _draw(self) -> None:
        matches = self.saved.get("matches", [])
        scores = [Score(str(number), *match) for number, match in enumerate(matches, 1)]
        self._plot.draw(error_bars(scores, MATCHES, "Match", left=34, step=11))
        margins = self.saved.get("margins", {})
        found = [
            (f"{n:,}", f"{100 * margins[str(n)]:.1f}") for n in MATCH_SIZES if str(n) in margins
        ]
        self._margins.show_html(as_table([("Games", "Margin, in points"), *found]) if found else "")
        if len(scores) == MATCHES:
            wins = [score.wins for score in scores]
            self._told.say(
                f"Your bot won from **{min(wins):,}** to **{max(wins):,}** games of "
                f"{scores[0].games:,}, against its own twin.\n\nBars that miss the true 50%: "
                f"**{sum(score.misses_half for score in scores)} of {MATCHES}**.",
                "info",
            )
        else:
            self._told.say("")


class TwinLeague(BotActivity):
    """Its entry holds the `table` of names, wins and games, the `champions`, and the `rematch`."""

    to_finish = "play a season"

    def tests_the_guess(self) -> bool:
        return True

    def widgets(self) -> Sequence[Widget]:
        self._umpire, self._plot = Umpire(), Plot(self)
        self._told, self._past, self._rematch = (Text(style=s) for s in ("live", "small", "live"))
        season = Button(self, "Play a season", self._play_season, "main")
        self._line_up = Figure(self, eight_copies(), scale=0.85)
        self._check = Button(self, f"Top v bottom, {BIG_TEST:,} games", self._play_rematch)
        self._draw()
        beside = Column(self._line_up, self._told, self._rematch, self._past, self._umpire)
        return [Row(season, self._check), Row(self._plot, beside, style="beside")]

    def _play_season(self) -> None:
        def count(contests: list[Results]) -> None:
            wins, games = dict.fromkeys(NAMES, 0), dict.fromkeys(NAMES, 0)
            for pair, results in zip(PAIRS, contests, strict=False):
                for name, won in zip(pair, results.wins, strict=True):
                    wins[name] += won
                    games[name] += results.games
            table = [(name, wins[name], games[name]) for name in NAMES if games[name]]
            champions = self.saved.get("champions", [])
            if len(contests) == len(PAIRS):
                table.sort(key=lambda row: -row[1])
                top = listed((name for name, won, _ in table if won == table[0][1]), "and")
                champions = [*champions, f"{top} ({table[0][1]})"][-CHAMPIONS_SHOWN:]
            self.save(table=table, champions=champions, rematch=[], done=bool(champions))
            self._draw()

        fixtures = [(BOARD, [self.bot] * 2)] * len(PAIRS)
        self._umpire.run(fixtures, LEAGUE_GAMES, count, self.luck.getrandbits(32))

    def _play_rematch(self) -> None:
        def count(contests: list[Results]) -> None:
            self.save(rematch=[contests[0].wins[0], contests[0].games])
            self._draw()

        self._umpire.run([(BOARD, [self.bot] * 2)], BIG_TEST, count, self.luck.getrandbits(32))

    def _draw(self) -> None:
        scores = [Score(*row) for row in self.saved.get("table", [])]
        over = sum(score.games for score in scores) == GAMES_EACH * len(NAMES)
        scores = [score._replace(crowned=over and score.wins == scores[0].wins) for score in scores]
        self._plot.draw(error_bars(scores, len(NAMES), "Bot", left=64, step=23))
        self._check.disabled = not over
        set_shown(self._line_up, not over)
        champions = self.saved.get("champions", [])
        self._past.say(f"Champions, with their wins: {'; '.join(champions)}." * bool(champions))
        self._told.say("")
        self._rematch.say("")
        if over:
            top, bottom = scores[0], scores[-1]
            self._told.say(
                f"**{_level_with(top, scores)} top, with {top.wins} wins of {GAMES_EACH}!** "
                f"{_level_with(bottom, scores)} bottom, with {bottom.wins}. "
                "Is a top bot really better?",
                "good",
            )
            if self.saved.get("rematch"):
                wins, games = self.saved["rematch"]
                self._rematch.say(
                    f"In {games:,} new games against {bottom.name}, {top.name} won "
                    f"**{percent(wins / games)}**. They have the same cards, after all.",
                    "info",
                )


def _level_with(score: Score, table: Sequence[Score]) -> str:
    """The bots that have this score, with their verb: 'Red is' or 'Red and Blue are'."""
    names = [other.name for other in table if other.wins == score.wins]
    return f"{listed(names, 'and')} {'are' if names[1:] else 'is'}"
