"""A lesson's plan, on one page."""

from collections import Counter
from html import escape

from ...curriculum.l00_start.course_map import LEVELS
from ...pictures.markup import inline, prose
from ...teaching.lesson import Lesson, Plan, Question, Stage
from .page import document, tag
from .worksheet import full_title, heading, name_of, right_answer, wrong_answer


def plan_page(lesson: Lesson, plan: Plan) -> str:
    label = f"<b>Plan</b><br>{LEVELS[lesson.level]}"
    facts = {
        "Goals": " ".join(plan.goals),
        "Standards": _standards(plan, lesson.level),
        "The surprise (keep it back)": plan.surprise,
        "Without computers": f"The worksheet follows the same steps. {plan.needs}",
    }
    return document(
        f"{full_title(lesson)}: plan",
        "plan",
        heading(lesson, label),
        *(prose(words, f"{name}:") for name, words in facts.items() if words),
        "<h2>The lesson</h2>",
        _stages(plan),
        "<h2>Wrong answers to expect</h2>",
        _wrong_answers(lesson),
        _commonest_idea(lesson),
    )


def _standards(plan: Plan, level: int) -> str:
    notes = {
        "7.SP is grade 7, so this is an early look": level < 2 and "7.SP" in plan.standards,
        "HSS is high school, so this is an early look": level < 3 and "HSS" in plan.standards,
        "(+) is for advanced courses": "(+)" in plan.standards,
    }
    return "; ".join([plan.standards, *(note for note, applies in notes.items() if applies)])


def _stages(plan: Plan) -> str:
    def row(stage: Stage) -> str:
        return tag(
            "tr",
            "",
            tag("th", "", escape(stage.title)),
            tag("td", "minutes", str(stage.minutes)),
            tag("td", "minutes", str(stage.short or "skip")),
            tag("td", "", f"<i>{escape(stage.grouping)}.</i> ", inline(stage.script)),
        )

    whole = sum(stage.minutes for stage in plan.stages)
    cut = sum(stage.short for stage in plan.stages)
    head = (
        f'<tr><th>Step</th><th class="minutes">{whole} min</th>'
        f'<th class="minutes">{cut} min cut</th><th>What to do and ask</th></tr>'
    )
    return tag("table", "", head, *map(row, plan.stages))


def _wrong_answers(lesson: Lesson) -> str:
    def row(question: Question) -> str:
        replies = (
            tag("p", "", f"<b>{inline(wrong_answer(question, m))}:</b> ", inline(m.reply))
            for m in question.mistakes
        )
        number = name_of(lesson, question).lower().replace("question", "").strip().title()
        return tag(
            "tr",
            "",
            tag("th", "minutes", number),
            tag("td", "right", inline(right_answer(question))),
            tag("td", "", *replies),
        )

    head = "<tr><th>Question</th><th>Right</th><th>If you hear this, say</th></tr>"
    return tag("table", "", head, *map(row, lesson.each(Question)))


def _commonest_idea(lesson: Lesson) -> str:
    ideas = Counter(m.idea for q in lesson.each(Question) for m in q.mistakes if m.idea)
    return "".join(
        tag("p", "advice", f"<b>Watch for: {escape(idea.title.lower())}.</b> {escape(idea.advice)}")
        for idea, _ in ideas.most_common(1)
    )
