"""Lesson 3: colouring the boxes of a grid of throws."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from ...engine.dice import ACTION_DIE, NUMBER_DIE, Die
from ...pictures.dice import face_words
from ...support.words import counted
from ...teaching.cards.card import Activity
from ...widgets.basics import Row, Text, Widget, set_shown
from ...widgets.controls import Button
from ...widgets.dice import Dice
from ...widgets.figure import Figure, illustrated
from .model import PUZZLES, Event, Throw, throws
from .pictures import GridBox, roll_grid, spot_name


class Colouring(Activity):
    """A subclass gives two dice, and the events whose boxes are to be coloured in turn."""

    dice: tuple[Die, Die]
    events: ClassVar[Mapping[str, Event]]
    to_finish = "solve every puzzle"

    def text_in(self, throw: Throw) -> str:
        return ""

    def widgets(self) -> Sequence[Widget]:
        self._throws = {spot_name(throw): throw for throw in throws(*self.dice)}
        self._goal, self._reply = Text(style="ask live"), Text(style="live")
        self._grid = Figure(self, on_pick=self._colour, scale=1.2)
        self._dice = Dice(*self.dice, on_press=self._roll)
        self._check = Button(self, "Check my boxes", self._mark, "main")
        self._next = Button(self, "Next puzzle", self._move_on, "main")
        self._draw()
        buttons = Row(self._check, self._next, Button(self, "Roll", self._roll, "repeat"))
        return [self._goal, illustrated(self._grid, self._dice, buttons, self._reply)]

    def _puzzle(self) -> int:
        """Older journals may hold a number past the end, from a double press on Next puzzle."""
        return min(int(self.saved.get("puzzle", 0)), len(self.events) - 1)

    def _event(self) -> tuple[str, Event]:
        return list(self.events.items())[self._puzzle()]

    def _is_last(self) -> bool:
        return self._puzzle() == len(self.events) - 1

    def _colour(self, spot: str) -> None:
        if not self.saved.get("solved"):
            self.save(ticked=sorted({*self.saved.get("ticked", [])} ^ {spot}))
            self._draw()

    def _roll(self) -> None:
        landed = self.luck.choice(self.dice[0]), self.luck.choice(self.dice[1])
        self._dice.land_on(landed)
        self._draw(landed)
        box = "a coloured" if spot_name(landed) in self.saved.get("ticked", []) else "a plain"
        self._reply.say(f"{_in_words(landed)}. The frog lands on {box} box.", "info")

    def _mark(self) -> None:
        wanted = {name for name, throw in self._throws.items() if self._event()[1](*throw)}
        ticked = set(self.saved.get("ticked", []))
        self._draw()
        if extra := sorted(ticked - wanted):
            box = _in_words(self._throws[extra[0]])
            self._reply.say(f"Look at {box}. Does it fit? Tap a box again to clear it.", "warn")
        elif missing := len(wanted - ticked):
            self._reply.say(f"Tap {counted(missing, 'more box', 'more boxes')}.", "warn")
        else:
            self.save(solved=True, done=self._is_last())
            self._draw()

    def _move_on(self) -> None:
        self.save(puzzle=self._puzzle() + 1, ticked=[], solved=False)
        self._draw()

    def _draw(self, landed: Throw | None = None) -> None:
        ticked, solved = self.saved.get("ticked", []), bool(self.saved.get("solved"))
        cells = {
            throw: GridBox(self.text_in(throw), "ticked" * (name in ticked))
            for name, throw in self._throws.items()
        }
        self._grid.draw(roll_grid(cells, landed))
        place = f"Puzzle {self._puzzle() + 1} of {len(self.events)}"
        self._goal.say(f"{place}. Colour every box where {self._event()[0]}.")
        set_shown(self._check, not solved)
        set_shown(self._next, solved and not self._is_last())
        count = f"{len(ticked)} of the {len(cells)} boxes"
        if solved:
            share = f"{len(ticked)}/{len(cells)}"
            self._reply.say(f"**Yes!** That is {count}, so the chance is **{share}**.", "good")
        else:
            self._reply.say(f"You have coloured {count}.")


def _in_words(throw: Throw) -> str:
    return " and ".join(map(face_words, throw))


class ColourTheTurn(Colouring):
    dice = ACTION_DIE, NUMBER_DIE
    events: ClassVar[Mapping[str, Event]] = PUZZLES
