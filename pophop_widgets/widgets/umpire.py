"""Contests run from a widget, with a progress bar and a Stop button."""

from collections.abc import Callable, Sequence

from ..engine.game import Bot, Game
from ..strategy.contest import contest_slices
from ..strategy.results import Results
from ..support.words import counted
from .basics import Row, Text
from .coaching import meter
from .controls import Button
from .panel import Panel, Script

Fixture = tuple[Game, Sequence[Bot]]


class Umpire(Panel):
    """Plays contests one after another, while the rest of the page stays alive."""

    def __init__(self) -> None:
        super().__init__("umpire")
        self._meter, self._told = Text(style="meter small"), Text(style="live unseen")
        self._stop = Button(self, "Stop", self._stopped)
        self.hold(Row(self._meter, self._stop), self._told)
        self.clear()

    def run(
        self,
        fixtures: Sequence[Fixture],
        games: int,
        on_results: Callable[[list[Results]], object],
        seed: int | None = None,
    ) -> None:
        """Play `games` for each game and its bots, in place of any run that is under way.

        `on_results` hears of each contest begun whenever more games are in, so Stop loses none.
        """
        contests = [
            contest_slices(game, *bots, games=games, seed=None if seed is None else seed + index)
            for index, (game, bots) in enumerate(fixtures)
        ]

        def playing() -> Script:
            self._played, self._due = 0, games * len(contests)
            self._show("Playing", running=True)
            finished: list[Results] = []
            try:
                for slices in contests:
                    for results in slices:
                        if (played := games * len(finished) + results.games) > self._played:
                            self._played = played
                            on_results([*finished, results])
                            self._show("Playing", running=True)
                        yield 0
                    finished.append(results)
            except Exception:
                self._show("Stopped after")
                raise
            self._show("Played")

        self.start(playing())

    def clear(self) -> None:
        self.stop()
        self._played = self._due = 0
        self._stop.disabled = True
        self._meter.show_html(meter("Ready to play.", 0))

    def _stopped(self) -> None:
        self.stop()
        self._show("Stopped after")

    def _show(self, state: str, running: bool = False) -> None:
        label = f"{state} {self._played:,} of {counted(self._due, 'game')}"
        self._stop.disabled = not running
        self._meter.show_html(meter(label, self._played / max(1, self._due)))
        self._told.quote("" if running else label)
