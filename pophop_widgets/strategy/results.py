"""What a contest found, and how it shows itself."""

from dataclasses import dataclass

from ..engine.words import counted
from .ranking import Ranking, Standing, ranked, verdict
from .statistics import split_by_luck


@dataclass(frozen=True, repr=False)
class Results:
    """The games of a contest. `names` and `wins` are in the order that the bots were given."""

    names: tuple[str, ...]
    wins: tuple[int, ...]
    seat_wins: tuple[int, ...]
    turns: tuple[int, ...]  # for each game its rolls, or its moves if it has no dice
    stopped: bool = False

    @property
    def games(self) -> int:
        return len(self.turns)

    @property
    def draws(self) -> int:
        return self.games - sum(self.wins)

    @property
    def luck(self) -> float:
        """The chance that two equal bots would split the top two's wins at least so unevenly."""
        return split_by_luck(*sorted([0, *self.wins])[-2:])

    @property
    def verdict(self) -> str:
        """Whether the lead could be luck, in words."""
        if not any(self.wins):
            return "Nobody has won a game."
        if len(self.wins) == 1:
            return "There is no other bot to compare with."
        first, second, *_ = ranked(self._standings())
        return verdict(first, second, self.luck)

    def _standings(self) -> list[Standing]:
        pairs = zip(self.names, self.wins, strict=True)
        return [Standing(name, wins, self.games, (wins,)) for name, wins in pairs]

    def _ranking(self) -> Ranking:
        caption = f"{'Stopped after ' if self.stopped else ''}{counted(self.games, 'game')}"
        if self.draws:
            caption += f", with {counted(self.draws, 'draw')}"
        return Ranking(caption, ("Wins", "Win rate"), self._standings(), [self.verdict])

    def __repr__(self) -> str:
        return self._ranking().text()

    def _repr_html_(self) -> str:
        return self._ranking().html()
