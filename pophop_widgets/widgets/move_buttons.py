"""A button for each move that is not made by pressing squares."""

from collections.abc import Callable, Sequence
from functools import partial

from ..pictures.marks import Marks, number_text
from .basics import Row, Text, replace_children, set_class, set_shown
from .controls import Button
from .panel import Panel

MOST_BUTTONS = 500


class MoveButtons(Row):
    def __init__(self, panel: Panel, on_press: Callable[[str], object]) -> None:
        super().__init__(style="row moves follow hidden")
        self._panel, self._on_press = panel, on_press
        self._buttons: dict[str, Button] = {}

    def offer(self, moves: Sequence[str], marks: Marks) -> None:
        """A button never changes its move, since a press may still be on its way."""
        shown = moves[:MOST_BUTTONS]
        self._buttons = {
            move: self._buttons.get(move)
            or Button(self._panel, str(move), partial(self._on_press, move), "main")
            for move in shown
        }
        too_many = f"Only the first {MOST_BUTTONS} of {len(moves):,} moves have a button."
        children = [*self._buttons.values(), *([Text(too_many)] if len(shown) < len(moves) else [])]
        replace_children(self, children)
        for index, (move, button) in enumerate(self._buttons.items()):
            name = str(move)
            heat = number_text(marks.heat[name]) if name in marks.heat else ""
            button.description = " · ".join(filter(None, (name, marks.notes.get(name, heat))))
            button.disabled = False
            set_class(button, "on", name in marks.highlights)
            set_class(button, "next", index == 0)
        set_shown(self, bool(moves))

    def wait(self) -> None:
        """Grey the buttons out and leave them in place, so that nothing jumps about."""
        for button in self._buttons.values():
            button.disabled = True
            set_class(button, "next", False)
