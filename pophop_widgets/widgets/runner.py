"""Once, 10, 100, 10,000 times: the buttons of every simulation, and the loop behind them."""

import math
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Generic, TypeVar

from .basics import Row, Text, set_shown
from .controls import Button
from .panel import Panel, Script

T = TypeVar("T")

SIZES = {"Once": 1, "10 times": 10, "100 times": 100, "10,000 times": 10_000}
FRAMES = 8  # a run that settles arrives in this many batches, so that the bars are seen to move
BATCH_SECONDS = 0.2  # after this long a batch ends early, so that presses are answered
LONG_SECONDS = 1.0  # a run with this long still to go offers Stop


def trial_buttons(panel: Panel, run: Callable[[int], object], clear: Callable[[], object]) -> Row:
    """The buttons alone, for work that is done many trials at a time, such as a contest."""
    buttons = [
        Button(panel, label, partial(run, size), "main repeat" if size == 1 else "")
        for label, size in SIZES.items()
    ]
    return Row(*buttons, Button(panel, "Start again", clear))


class Runner(Row, Generic[T]):
    """The buttons, which call `trial` over and over and hand each batch of outcomes to `keep`.

    An error or Stop ends the run, and `keep` still gets every trial that was finished.
    """

    def __init__(
        self,
        panel: Panel,
        trial: Callable[[], T],
        keep: Callable[[list[T]], object],
        clear: Callable[[], object],
        settles: bool = False,
        supervise: Callable[[Callable[[], None]], object] = lambda batch: batch(),
    ) -> None:
        """`supervise` is given each batch to call, so that it can put a time limit on it."""
        self._panel, self._trial, self._keep, self._clear = panel, trial, keep, clear
        self._settles, self._supervise = settles, supervise
        self.to_go = 0
        self._stop, self._left = Button(panel, "Stop", self.stop, "hidden"), Text(style="small")
        buttons = trial_buttons(panel, self.run, self.start_again)
        super().__init__(*buttons.children, self._stop, self._left)
        buttons.close()

    def run(self, trials: int) -> None:
        self.to_go += trials  # a press in mid-run adds to that run
        self._panel.start(self._running())

    def stop(self) -> None:
        self._panel.stop()
        self.to_go = 0
        self._offer_stop(False)

    def start_again(self) -> None:
        self.stop()
        self._clear()

    def _running(self) -> Script:
        frames, pause = (FRAMES, 0.04) if self._settles and self._panel.animate else (1, 0.01)
        size = math.ceil(self.to_go / frames)
        while self.to_go:
            try:
                self._run_batch(min(size, self.to_go))
            except Exception:
                self.to_go = 0
                self._offer_stop(False)
                raise
            yield pause

    def _run_batch(self, size: int) -> None:
        outcomes: list[T] = []
        began = monotonic()

        def batch() -> None:
            for _ in range(size):
                outcomes.append(self._trial())
                if monotonic() - began > BATCH_SECONDS:
                    break

        try:
            self._supervise(batch)
        finally:
            self.to_go -= len(outcomes)
            seconds = monotonic() - began
            if outcomes:
                self._keep(outcomes)
        is_long = self._left.value or self.to_go * seconds / len(outcomes) > LONG_SECONDS
        self._offer_stop(bool(is_long and self.to_go))

    def _offer_stop(self, offered: bool) -> None:
        set_shown(self._stop, offered)
        self._left.say(f"{self.to_go:,} to go" if offered else "")
