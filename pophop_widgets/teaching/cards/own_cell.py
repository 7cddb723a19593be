"""Whose code an exercise's cell holds. Pupils who take turns at a device share its notebooks."""

from collections.abc import Callable

from ...widgets.cell_editor import CellEditor
from ..journals.journal import Entry
from ..journals.merging import code_in, with_writing
from ..lesson import SHOW_IMPORT, Exercise, exercise_cell
from .card import Card


class OwnCell:
    """`code` is what the cell held when it ran: the function's `source`, and the whole `cell`."""

    def __init__(self, card: Card[Exercise], code: Entry, on_swap: Callable[[], object]) -> None:
        self._on_swap = on_swap
        self._card, self._workspace, self._code = card, card.workspace, code
        self._name = f"{card.lesson.name}/{card.part.key}"
        self._keep_for: str | None = None
        self.editor = CellEditor(card, self._replaced)

    @property
    def holder(self) -> str | None:
        """The folder of the pupil whose code the cell holds, as far as this kernel knows."""
        return self._workspace.cell_holders.get(self._name)

    def claim(self) -> None:
        me = self._workspace.cell_holders[self._name] = str(self._workspace.folder)
        if self._workspace.others():
            self._keep(me, {})  # an empty entry tells a later kernel that they opened this lesson

    def writers(self) -> list[str]:
        """The folders of those who may have written what ran, the likeliest first."""
        me = str(self._workspace.folder)
        saved = {other.folder: self._entry(other.folder) for other in self._workspace.others()}
        same = [folder for folder, entry in saved.items() if self._is_in(entry)]
        if self._is_in(self._card.saved):
            return [me]
        if self.holder == me:  # they may have typed the same, or the notebook was not saved
            return [*same, me]
        # Anyone may have typed it without running it, but likeliest someone who opened this lesson.
        began = [f for f in saved if self._workspace.journal(self._card.lesson.name, f).entries()]
        earlier = [self.holder] if self.holder is not None else []
        return same or [*earlier, *began, *saved, me]

    def hand_over(self, writer: str) -> None:
        """Keep the cell's code for its writer, and give the cell to whoever is working."""
        self._workspace.cell_holders[self._name] = writer
        self._keep(writer, self._code)
        self.put_back(writer)

    def put_back(self, keep_for: str) -> None:
        """Fill the cell with the pupil's own code, or with the starter if they have none."""
        self._keep_for, saved = keep_for, self._card.saved
        self.editor.wanted = saved.get("cell") or self._cell_with(code_in(saved))

    def _replaced(self, text: str) -> None:
        """Save the cell's old text for its writer, who may have typed in it since it ran."""
        typed = text.removeprefix(SHOW_IMPORT).strip()  # a released notebook's starter begins so
        if (
            self._keep_for is not None
            and typed != self._cell_with("").removeprefix(SHOW_IMPORT).strip()
        ):
            self._keep(self._keep_for, {"cell": text})
        self._keep_for = None
        self.claim()
        self._workspace.refresh()
        self._on_swap()

    def _keep(self, folder: str, code: Entry) -> None:
        key, journal = self._card.part.key, self._workspace.journal(self._card.lesson.name, folder)
        journal.change(lambda entries: {key: with_writing(entries.get(key, {}), code)})

    def _entry(self, folder: str) -> Entry:
        return self._workspace.journal(self._card.lesson.name, folder).get(self._card.part.key)

    def _is_in(self, entry: Entry) -> bool:
        name = "cell" if entry.get("cell") and self._code.get("cell") else "source"
        return (
            bool(entry.get(name)) and str(entry[name]).strip() == self._code.get(name, "").strip()
        )

    def _cell_with(self, function: str) -> str:
        return exercise_cell(self._card.lesson, self._card.part, function)
