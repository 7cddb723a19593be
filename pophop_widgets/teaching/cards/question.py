"""The question box: an answer, feedback that names the mistake, hints and the worked answer."""

from collections.abc import Sequence
from typing import Any

from ...pictures.markup import inline, literal, prose
from ...support.refusal import Refusal
from ...widgets.basics import Row, Text, Widget, set_shown
from ...widgets.controls import Button, Choice, Line, MarkedChoice
from ...widgets.figure import illustrated
from ..lesson import Question
from ..marking import exactly, is_chance_too_big, mark, worked_answer
from .card import Card
from .guess_box import asked
from .hints import Hints
from .tapping import Tapping

MOST_TRIES = 50  # the first ones are kept, and the latest
LONGEST_DRAFT = 200


def keep_typing(card: Card[Any], line: Line, name: str) -> None:
    """Save what is in the box under this name, at every key."""
    line.observe(card.guard(lambda typed: card.save(**{name: typed.new[:LONGEST_DRAFT]})), "value")


class QuestionCard(Card[Question]):
    """Its entry holds `tries`, `hints`, `done`, the `draft` in the box, and any `tapped`."""

    def build(self) -> Sequence[Widget]:
        question = self.part
        self._feedback = Text(style="live")
        self._check = Button(self, "Check", self._try, "main")
        self._help = Hints(
            self,
            question.hints,
            lambda: prose(worked_answer(question)),
            lambda: bool(self.saved.get("tries")),
        )
        self._field: Choice[str] | Line
        self._tapping: Tapping | None = None
        draft = self.saved.get("draft", "")
        if question.options:
            options = {question.marked_label(option): option for option in question.options}
            self._field = MarkedChoice(self, "", options, lambda pick: self.save(draft=pick), draft)
            controls = [self._field, Row(self._check, self._help.button)]
        else:
            self._field = Line(self, "Your answer", self._try, draft)
            keep_typing(self, self._field, "draft")
            controls = [Row(self._field, self._check, self._help.button)]
            if question.tap:
                self._tapping = Tapping(self, question.tap(), self._field, question.right)
        self._refresh()
        title = Text(self.lesson.title_of(question), "kind")
        body: list[Widget]
        if self._tapping:
            beside = self._tapping.fraction, *controls, self._feedback
            body = [Text(question.ask, "ask"), illustrated(self._tapping, *beside)]
        else:
            body = asked(self, question, *controls, self._feedback)
        return [title, *body, self._help.text]

    def _try(self) -> None:
        answer = (self._field.value or "").strip()
        self._feedback.say("")  # or the last reply would stand beside a refusal
        if not answer:
            verb = "Pick" if self.part.options else "Tap or type" if self._tapping else "Type"
            raise Refusal(f"{verb} an answer first.")
        right = mark(self.part, answer).right
        if right and self._tapping:
            self._tapping.refuse_a_fluke()
        saved = self.journal.get(self.part.key)
        tries = saved.get("tries", [])
        if tries[-1:] != [answer]:
            tries = [*tries[: MOST_TRIES - 1], answer]
        if not saved.get("done"):
            self.save(tries=tries, done=right, draft=answer)
        self._refresh()

    def _refresh(self) -> None:
        solved = bool(self.saved.get("done"))
        set_shown(self._check, not solved)
        self._help.refresh(solved)
        if self._tapping:
            self._tapping.draw()
        if isinstance(self._field, Choice):
            self._field.lock(solved)
        else:
            self._field.disabled = solved
        for answer in self.saved.get("tries", [])[-1:]:
            if solved:
                worked = exactly(self.part, answer) + worked_answer(self.part)
                self._feedback.show_html(prose(worked, "Yes!"), "good")
            else:
                tried = f"<p><b>{inline(self.part.marked_label(answer))}</b>: not yet.</p>"
                reply = self._reply(answer)
                self._feedback.show_html(reply and tried + prose(reply), "warn")

    def _reply(self, answer: str) -> str:
        """The reply to a saved wrong try; "" if the question has changed so that it is right."""
        if self.part.options and answer not in self.part.options:
            return "The choices have changed since then. Have another go."
        try:
            right, mistake = mark(self.part, answer)
        except Refusal as refusal:
            return literal(str(refusal))
        if right or mistake:
            return mistake.reply if mistake else ""
        if is_chance_too_big(self.part, answer):
            return "A chance is never more than 1. Write a fraction, or add a % sign."
        return "Have another go, or ask for a hint."
