"""Bring in a sheet of real rolls. Nothing is counted until the pupil has seen how it was read."""

from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from ...engine.dice import Die
from ...pictures.charts import Axis, Chart, bar_chart
from ...pictures.dice import face_words
from ...pictures.markup import table
from ...reading.sheets import AmbiguousSheet, Layout, Rolls
from ...reading.sheets.cells import Cells
from ...reading.sheets.reader import open_sheet, read_cells
from ...reading.sheets.results import MOST_BYTES
from ...reading.sheets.table import Ticks
from ...support.refusal import Refusal
from ...support.words import counted, listed, quote
from ...teaching.cards.card import Activity
from ...teaching.hand_in.real_rolls import DICE, kept_counts, outcomes, with_tally
from ...widgets.basics import Column, Row, Text, Widget, set_shown
from ...widgets.controls import Button, Choice, Lines, Upload
from ...widgets.dice import Dice
from ...widgets.figure import Plot
from .own_rolls import cards_shown
from .sheet_view import SheetView

LONGEST_DRAFT = 20_000  # a longer paste is read all the same, but only its counts are kept
LARGEST_KEPT_FILE = 100_000  # likewise for a larger file
MOST_ROLLS = 10**9
MOST_LISTED = 200
BOX, ON_SCREEN = "the box", "the simulated die"
READ_AGAIN = (
    "Your code did not hold your counts. If your rolls are in the box, pick their die and press "
    "“Read the box”. If not, bring them in again."
)


def counts_chart(die: Die, counts: Mapping[Any, int]) -> Chart:
    total = sum(counts.values())
    shares = {face_words(face): count / total for face, count in counts.items()}
    fair = {face_words(face): die.count(face) / len(die) for face in counts}
    chart = bar_chart(shares, "Face", Axis("Share of rolls", 0.6), fair, ("Yours", "Fair"))
    for row, count in zip(chart.table, ["Count", *map(str, counts.values())], strict=True):
        row.insert(1, count)
    return chart


class RealDice(Activity):
    """Its entry holds the `tally` in use and its `origin`, the `picked` die and the box's `draft`.

    Until rolls are accepted it also holds their `offer`: where they are `from`, any `file`, the
    pupil's `layout` and `ticks`, or what the simulated die has `rolled`.
    """

    to_finish = "bring in some rolls, and accept how they were read"
    noun, x_title = "roll", "Face"
    has_several_dice = True

    def exact(self) -> dict[str, Fraction]:
        return {
            outcome: Fraction(die.count(face), len(die))
            for name, die in DICE.items()
            for face, outcome in outcomes(name).items()
        }

    def widgets(self) -> Sequence[Widget]:
        cards_shown[self.workspace] = self.lesson.name, self.part.key
        self._picked = picked = (
            self.saved.get("picked") or (kept_counts(self.saved) or ["Number die"])[0]
        )
        self._die = Choice(self, "Which die?", {n: n for n in DICE}, self._pick_die, picked)
        label = "Type or paste the rolls, or cells copied from a spreadsheet"
        self._box = Lines(self, label, self._typed, self.saved.get("draft", ""), rows=4)
        self._stand_in, self._sheet, self._answers = Column(), Column(), Column()
        self._reading, self._doubts = Text(style="live"), Text(style="live")
        self._counts, self._left_out = Text(style="scroll"), Text(style="scroll")
        self._kept, self._plot = Text(style="live"), Plot(self)
        self._offer: dict[str, Any] = self.saved.get("offer", {})
        self._data: bytes | str = b64decode(self._offer.get("file", "")) or self._box.value
        self._lend_die()
        self._open_offer()
        self._draw()
        ways = Row(
            Button(self, "Read the box", self._read_box, "main"),
            Upload(self, "Upload a file", self._read_file, MOST_BYTES),
        )
        sources = Row(Column(self._box, ways), self._stand_in, style="beside")
        counts = Row(self._counts, self._left_out, style="beside")
        # The words go under the sheet, or it would jump under the finger as they change.
        reading = self._sheet, self._reading, self._doubts, counts, self._answers
        return [self._die, sources, *reading, Column(self._kept, self._plot, style="last")]

    def _change_offer(self, offer: dict[str, Any], **changes: Any) -> None:
        self._offer = offer
        self.save(offer={} if offer.get("is_too_long") else offer, **changes)

    def _start(self, offer: dict[str, Any], **changes: Any) -> None:
        self._change_offer(offer, **changes)
        self._open_offer()

    def _pick_die(self, name: str) -> None:
        if name == self._picked:
            return
        self._picked = name
        unread = {n: v for n, v in self._offer.items() if n not in ("layout", "ticks")}
        self._start({} if "rolled" in unread else unread, picked=name)
        self._lend_die()

    def _typed(self, text: str) -> None:
        self._start({}, draft=text if len(text) <= LONGEST_DRAFT else "")

    def _read_box(self) -> None:
        self._data = self._box.value
        if not self._data.strip():
            raise Refusal("The box is empty. Type the rolls in it, with a space between each.")
        self._start({"from": BOX, "is_too_long": len(self._data) > LONGEST_DRAFT})

    def _read_file(self, files: list[tuple[str, bytes]]) -> None:
        name, data = files[0]
        self._data = data
        if not data:
            raise Refusal(f"{quote(name)} is empty. Pick another file.")
        if len(data) > LARGEST_KEPT_FILE:
            self._start({"from": quote(name), "is_too_long": True})
        else:
            self._start({"from": quote(name), "file": b64encode(data).decode()})

    def _open_offer(self) -> None:
        self._clear_reading()
        self._sheet.fill()
        die = DICE[str(self._die.value)]
        if rolled := self._offer.get("rolled"):
            counts = dict(zip(dict.fromkeys(die), rolled, strict=True))
            self._show(Rolls(counts, (), f"{counted(sum(rolled), 'roll')} so far.", "rolls"))
        elif self._offer:
            self._cells = Cells(die)
            try:
                self._worksheets = open_sheet(self._data, self._cells)
            except Refusal as refusal:
                self._refuse(refusal)
            else:
                if self._worksheets:
                    self._view = SheetView(self, self._worksheets, self._tick)
                    self._sheet.fill(self._view)
                self._read()

    def _tick(self, worksheet: str, is_column: bool, place: int, on: bool) -> None:
        line = [worksheet, is_column, place]
        others = [tick for tick in self._offer.get("ticks", []) if tick[:3] != line]
        self._change_offer(self._offer | {"ticks": [*others, [*line, on]]})
        if self._read() and on and not self._view.counts(worksheet, is_column, place):
            self.notice.say(
                f"That {'column' if is_column else 'row'} has no rolls to count.", "info"
            )

    def _choose(self, layout: Layout) -> None:
        self._change_offer(self._offer | {"layout": layout})
        self._read()

    def _read(self) -> bool:
        """Read the sheet and show the result. Gives whether it held any rolls."""
        self._clear_reading()
        ticks = {name: Ticks() for name in self._worksheets}
        for name, is_column, place, on in self._offer.get("ticks", []):
            (ticks[name].columns if is_column else ticks[name].rows)[place] = on
        try:
            rolls, tables = read_cells(
                self._worksheets, self._cells, self._offer.get("layout"), ticks
            )
        except Refusal as refusal:
            self._refuse(refusal)
            if self._worksheets:
                self._view.mark([], [])
            return False
        self._view.mark(tables, rolls.skipped)
        if doubts := " ".join(doubt.words for table in tables for doubt in table.doubts):
            self._doubts.quote(f"{doubts} What is marked ? stays out, unless you tick it.", "warn")
        self._show(rolls)
        return True

    def _refuse(self, refusal: Refusal) -> None:
        ways = []
        if isinstance(refusal, AmbiguousSheet):
            self._reading.quote(f"{refusal.cause} What shall I do?", "warn")
            for layout, does in refusal.choices.items():
                ways.append(Button(self, does[0].upper() + does[1:], partial(self._choose, layout)))
        else:
            safe = " The rolls that you had are kept." * bool(kept_counts(self.saved))
            self._reading.quote(f"{refusal}{safe}", "warn")
        self._answers.fill(Row(*ways, Button(self, "Leave it", partial(self._start, {}))))

    def _show(self, rolls: Rolls) -> None:
        skipped, total = rolls.skipped, sum(rolls.counts.values())
        if total > MOST_ROLLS:
            self._refuse(Refusal(f"That is over {MOST_ROLLS:,} rolls. Check the counts."))
            return
        words = f"From {self._offer['from']}: {rolls.understood}"
        if skipped:
            words += f" I left out {counted(len(skipped), 'cell')}, listed below."
        if self._offer.get("is_too_long"):
            words += " The sheet is too long to save, so accept it before you close this page."
        self._reading.quote(words, "info")
        counts = [("Face", "Count")]
        counts += [(face_words(face), f"{count:,}") for face, count in rolls.counts.items()]
        rows = [("Left out", "It says", "Why")]
        rows += [(cell, quote(text), why) for cell, text, why in skipped[:MOST_LISTED]]
        self._counts.show_html(table(counts))
        self._left_out.show_html(table(rows) if skipped else "")
        label = "That is right: use these" + " instead" * bool(kept_counts(self.saved))
        buttons = [Button(self, label, partial(self._keep, rolls.counts), "main")] if total else []
        if len(skipped) > MOST_LISTED:
            lines = (f"Cell {cell} says {quote(text)}: {why}\n" for cell, text, why in skipped)
            save = partial(self.download, "left-out.txt", "".join(lines))
            buttons.append(Button(self, f"Download all {len(skipped):,} left out", save))
        self._answers.fill(Row(*buttons, Button(self, "Leave it", partial(self._start, {}))))

    def _lend_die(self) -> None:
        self._dice = Dice(DICE[str(self._die.value)], on_press=self.guard(partial(self._roll, 1)))
        self._dice.layout.width = "64px"
        once = Button(self, "Roll", partial(self._roll, 1), "repeat")
        self._stand_in.fill(
            Text("No real dice? Borrow this simulated one.", "small"),
            Row(self._dice, once, Button(self, "Roll 30", partial(self._roll, 30))),
        )

    def _roll(self, times: int) -> None:
        """Roll the simulated die, adding to its earlier rolls even if they were accepted."""
        (die,) = self._dice.dice
        name, kept = kept_counts(self.saved) or ("", {})
        is_own = name == self._die.value and with_tally(self.saved).get("origin") == ON_SCREEN
        before = self._offer.get("rolled", kept.values() if is_own else [])
        faces = self.luck.choices(die, k=times)
        counts = Counter(dict(zip(dict.fromkeys(die), before, strict=False))) + Counter(faces)
        self._dice.land_on(faces[-1:])
        self._start({"from": ON_SCREEN, "rolled": [counts[face] for face in dict.fromkeys(die)]})

    def _keep(self, counts: Mapping[Any, int]) -> None:
        tally = {name: counts[face] for face, name in outcomes(str(self._die.value)).items()}
        self._start({}, tally=tally, origin=self._offer["from"], done=True)
        self._draw()

    def _clear_reading(self) -> None:
        for text in (self._reading, self._doubts, self._counts, self._left_out):
            text.say("")
        self._answers.fill()

    def _draw(self) -> None:
        kept = kept_counts(self.saved)
        set_shown(self._plot, kept is not None)
        if kept:
            name, counts = kept
            rolls = f"{counted(sum(counts.values()), 'roll')} of the {name.lower()}"
            origin = with_tally(self.saved).get("origin") or "your code"
            each = listed((f"{count:,}" for count in counts.values()), "and")
            self._kept.quote(f"Kept: {rolls}, from {origin}. Counts: {each}.", "good")
            self._plot.draw(counts_chart(DICE[name], counts))
        elif self.saved.get("done"):  # a code from version 0.1.0 has no counts
            self._kept.quote(READ_AGAIN, "warn")
