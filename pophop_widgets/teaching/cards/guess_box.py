"""The box that asks for a prediction, on its own card or on one that waits for it."""

from typing import Any

from ...reading.answers import read_answer
from ...support.refusal import Refusal
from ...widgets.basics import Column, Row, Text
from ...widgets.controls import Button, Choice, Line, MarkedChoice
from ..lesson import Prediction
from .journal_panel import JournalPanel


def guess_box(card: JournalPanel[Any], prediction: Prediction) -> Column:
    def lock() -> None:
        guess = (field.value or "").strip()
        if not guess:
            raise Refusal(f"{'Pick' if prediction.options else 'Type'} your guess first.")
        if not prediction.options:
            read_answer(guess)
        key = prediction.key  # another window may have locked a guess first, and that one stays
        card.workspace.save(card.journal, lambda kept: {key: {"guess": guess} | kept.get(key, {})})
        card.workspace.refresh()

    button = Button(card, "Lock in my guess", lock, "main")
    field: Choice[str] | Line
    if prediction.options:
        options = {prediction.marked_label(option): option for option in prediction.options}
        field = MarkedChoice(card, "", options, lambda _: None)
        return Column(Text(prediction.ask, "ask"), field, Row(button))
    field = Line(card, "Your guess", lock)
    return Column(Text(prediction.ask, "ask"), Row(field, button))
