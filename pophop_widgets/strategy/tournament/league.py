"""A tournament's matches, and the league table that they make."""

import math
from collections import Counter
from dataclasses import dataclass

from ...support.refusal import Refusal
from ...support.words import counted, listed, quote
from ..ranking import Ranking, Standing, ranked, verdict
from .pairing import Pairing


@dataclass(frozen=True, repr=False)
class League:
    """`names` is in the order of the entries, which matches know by their place in it."""

    names: tuple[str, ...]
    matches: tuple[Pairing, ...]

    @property
    def complete(self) -> bool:
        return len(self.matches) == math.comb(len(self.names), 2)

    @property
    def standings(self) -> list[Standing]:
        """Best first. A win is a point and a draw a half; the counts are won, drawn and lost."""
        tallies = [[0, 0, 0] for _ in self.names]
        for match in self.matches:
            for entry, wins in zip(match.pair, match.wins, strict=True):
                tally = tallies[entry]
                tally[0] += wins
                tally[1] += match.draws
                tally[2] += match.games - wins - match.draws
        return ranked(
            Standing(name, won + drawn / 2, won + drawn + lost, (won, drawn, lost))
            for name, (won, drawn, lost) in zip(self.names, tallies, strict=True)
        )

    @property
    def forfeits(self) -> list[str]:
        """A sentence for each bot that forfeited, with its commonest reason."""
        reasons: dict[int, Counter[str]] = {}
        for match in self.matches:
            for forfeit in match.forfeits:
                reasons.setdefault(forfeit.entry, Counter())[forfeit.reason] += forfeit.games
        return [
            f"{self.names[entry]} forfeited {counted(tally.total(), 'game')}"
            f"{', for example' if len(tally) > 1 else ''}: {tally.most_common(1)[0][0]}"
            for entry, tally in sorted(reasons.items())
        ]

    @property
    def verdict(self) -> str:
        """Whether the lead could be luck, in words."""
        if not self.complete:
            return "Not every match has been played, so the bots have met different opponents."
        first, second, *_ = self.standings
        # A game adds at most 1/4 to the gap's variance, or 1 if it is between these two.
        variance = self.matches[0].games * ((len(self.names) - 2) / 2 + 1)
        step = 2 if len(self.names) == 2 else 1  # for the continuity correction
        gap = max(0.0, first.points - second.points - step / 2)
        return verdict(first, second, math.erfc(gap / math.sqrt(2 * variance)))

    def match(self, one: str, other: str) -> Pairing:
        """The match between two bots, with its replays."""
        for match in self.matches:
            if {self.names[entry] for entry in match.pair} == {one, other}:
                return match
        raise Refusal(
            f"{quote(one)} has not played {quote(other)}. "
            f"The bots are {listed(map(repr, self.names), 'and')}."
        )

    def _ranking(self) -> Ranking:
        games = counted(sum(match.games for match in self.matches), "game")
        caption = f"League of {len(self.names)} bots: {games}{'' if self.complete else ' so far'}"
        headings = "Won", "Drawn", "Lost", "Score"
        return Ranking(caption, headings, self.standings, [self.verdict, *self.forfeits])

    def __repr__(self) -> str:
        return self._ranking().text()

    def _repr_html_(self) -> str:
        return self._ranking().html()
