"""Lesson 14: chance that flows over the board, and one more ladder or snake."""

from collections.abc import Sequence

from ...pictures.charts import percent
from ...pictures.marks import Marks
from ...support.refusal import Refusal
from ...teaching.cards.card import Activity
from ...widgets.basics import Column, Row, Text, Widget
from ...widgets.board import Board
from ...widgets.controls import Stepper
from ..shared.checklist import Checklist as Checklist  # for lesson.md
from .model import JUMPS, chain_of, finish, new_foot, new_top, rolls_left
from .pictures import LoneFrog


class Flow(Activity):
    """Its entry holds the number of `rolls` on show."""

    to_finish = "go on until half of the frogs are home"

    def widgets(self) -> Sequence[Widget]:
        rolls = self.saved.get("rolls", 0)
        self._board, self._home = Board(LoneFrog(shows_frog=False)), Text(style="ask live")
        self._draw(rolls)
        stepper = Stepper(self, "Rolls", range(21), rolls, self._keep)
        return [Row(self._board, Column(stepper, self._home), style="beside")]

    def _keep(self, rolls: int) -> None:
        self.save(rolls=rolls, done=self._draw(rolls) >= 0.5)

    def _draw(self, rolls: int) -> float:
        """Gives the chance that is on the finish."""
        spread, chances = self.function("spread"), {0: 1.0}
        for _ in range(rolls):
            chances = spread(chances, chain_of(JUMPS))
        self._board.heat = chances
        self._board.notes = {at: f"{share:.3f}" for at, share in chances.items()}
        home = chances.get(finish, 0)
        self._home.say(f"Home so far: **{percent(home)}**")
        return home


class ExtraJump(Activity):
    """Its entry holds the `extra` jump, any square `held` for the next, and what was `tried`."""

    to_finish = f"try the ladder from {new_foot} to {new_top}, and any snake"
    free = tuple(str(at) for at in range(1, finish) if at not in (*JUMPS, *JUMPS.values()))

    def widgets(self) -> Sequence[Widget]:
        self._board, self._verdict = Board(LoneFrog()), Text(style="live")
        self._board.on_pick(self.guard(self._pick))
        self._draw()
        return [Row(self._board, Column(self._verdict), style="beside")]

    def _pick(self, square: str) -> None:
        if square not in self.free:
            raise Refusal("Pick a lily pad where no ladder or snake starts or ends.")
        if (held := self.saved.get("held")) in (None, square):
            self.save(held=None if held else square)
        else:
            start, end = int(held), int(square)
            ladder = self.saved.get("ladder", False) or (start, end) == (new_foot, new_top)
            snake = self.saved.get("snake", False) or end < start
            self.save(
                held=None, extra=[start, end], ladder=ladder, snake=snake, done=ladder and snake
            )
        self._draw()

    def _draw(self) -> None:
        held, extra = self.saved.get("held"), self.saved.get("extra")
        game = LoneFrog(tuple(extra) if extra and not held else None)
        self._board.set_position(game, Marks(targets=(), highlights=(held,) if held else ()))
        before, after = rolls_left(JUMPS), rolls_left(game.jumps)
        words = f"With no extra jump, a lone frog needs **{before:.2f}** rolls on average.\n\n"
        if game.extra:
            start, end = game.extra
            words += (
                f"With a {'ladder' if end > start else 'snake'} from {start} to {end}, it needs "
                f"**{after:.2f}**. Games are **{'longer' if after > before else 'shorter'}**."
            )
        else:
            words += f"From {held} to where?" if held else "Where does your jump start?"
        self._verdict.say(words, "info")
