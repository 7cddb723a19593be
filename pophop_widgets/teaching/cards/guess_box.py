"""The box that asks for a prediction, on its own card or on one that waits for it."""

from typing import Any

from ...reading.answers import read_answer
from ...support.refusal import Refusal
from ...widgets.basics import Column, Row, Text, Widget
from ...widgets.controls import Button, Choice, Line, MarkedChoice
from ...widgets.figure import Figure, filling, illustrated
from ..lesson import Because, Prediction, Question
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
    controls: list[Widget]
    if prediction.options:
        options = {prediction.marked_label(option): option for option in prediction.options}
        field = MarkedChoice(card, "", options, lambda _: None)
        controls = [field, Row(button)]
    else:
        field = Line(card, "Your guess", lock)
        controls = [Row(field, button)]
    return Column(*asked(card, prediction, *controls))


def asked(
    card: JournalPanel[Any], part: Prediction | Question | Because, *rest: Widget
) -> list[Widget]:
    """What the part asks, and then its picture beside the rest."""
    if not part.picture:
        return [Text(part.ask, "ask"), *rest]
    picture = part.picture()
    figure = Figure(card, picture, scale=filling(picture, 480, 300))
    return [Text(part.ask, "ask"), illustrated(figure, *rest)]
