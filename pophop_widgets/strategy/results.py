"""What a contest found, and how it shows itself."""

from array import array
from dataclasses import dataclass, field

from ..engine.statistics import split_by_luck
from ..support.refusal import Refusal
from ..support.words import counted
from .ranking import Ranking, Standing, ranked, verdict


@dataclass(frozen=True, repr=False)
class Results:
    """The games of a contest. `names` and `wins` are in the order that the bots were given."""

    names: tuple[str, ...]
    wins: tuple[int, ...]
    seat_wins: tuple[int, ...]
    turns: tuple[int, ...]  # for each game its rolls, or its moves if it has no dice
    stopped: bool = False
    # Older pickles lack these two, and fall back on the defaults.
    _winners: bytes = field(default=b"", compare=False)  # each game's winning seat, or -1
    _cut_off_at: int | None = field(default=None, compare=False)  # a limit that every game reached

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
        if self.games and self._cut_off_at is not None:
            return (
                "Nobody has won a game: every one was still going at the limit of "
                f"{counted(self._cut_off_at, 'step')}. If you wrote this game, check that winner "
                "names a seat and that moves() is empty once it is over. If not, try stronger "
                "bots or a higher limit."
            )
        if not any(self.wins):
            return "Nobody has won a game."
        if len(self.wins) == 1:
            return "There is no other bot to compare with."
        first, second, *_ = ranked(self._standings())
        return verdict(first, second, self.luck)

    def rows(self) -> list[dict[str, str | int | None]]:
        """A dict for each game: who sat where, who won and the turns. It suits pandas.DataFrame.

        The keys are `game`, `seat_0`, `seat_1` and so on, `winner`, `winning_seat` and `turns`.
        """
        if len(self._winners) != self.games:
            raise Refusal(
                "These results hold only the totals, not who won each game. "
                "Run the contest again to get its rows."
            )
        seats, rows = len(self.names), []
        for game, seat in enumerate(array("b", self._winners)):
            row: dict[str, str | int | None] = {"game": game}
            row |= {f"seat_{s}": self.names[(s + game) % seats] for s in range(seats)}
            row["winner"] = None if seat < 0 else row[f"seat_{seat}"]
            row["winning_seat"] = None if seat < 0 else seat
            row["turns"] = self.turns[game]
            rows.append(row)
        return rows

    def _standings(self) -> list[Standing]:
        pairs = zip(self.names, self.wins, strict=True)
        return [Standing(name, wins, self.games, (wins,)) for name, wins in pairs]

    def _ranking(self) -> Ranking:
        caption = f"{'Stopped after ' if self.stopped else ''}{counted(self.games, 'game')}"
        if self.draws:
            unwon = (
                f"{self.draws:,} not won" if len(self.wins) == 1 else counted(self.draws, "draw")
            )
            caption += f", with {unwon}"
        return Ranking(caption, ("Wins", "Win rate"), self._standings(), [self.verdict])

    def __repr__(self) -> str:
        return self._ranking().text()

    def _repr_html_(self) -> str:
        return self._ranking().html()
