"""The class view's pages, one at a time and large enough for a projector."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from html import escape
from itertools import islice

from ..engine.outcomes import checked_exact
from ..pictures.charts import Axis, Chart, bar_chart, percent
from ..pictures.markup import inline, literal, prose, table
from ..pictures.tally_chart import tally_chart
from ..support.words import counted, listed
from ..teaching.lesson import Because, Exercise, Explanation, Lesson, P, Prediction, Task
from ..teaching.marking import shown_answer
from ..teaching.simulation import Simulation, read_tally
from ..teaching.tallies import N, by_die, chances_of
from .findings import Belief, beliefs, guesses, question_names, tallies
from .grid import KEY, columns, grid_html
from .pieces import Drawing, Fold, Group, Html, Piece, said
from .roster import PupilRow

Rows = Sequence[PupilRow]

LARGE = 1.6  # pixels to a picture's unit
TOP_MISTAKES, TOP_QUESTIONS = 3, 2
MOST_COLUMNS = 15  # in the table of each pupil's trials


def guesses_slide(lesson: Lesson, rows: Rows) -> Iterator[Piece]:
    for prediction in lesson.each(Prediction):
        yield said(prediction.ask, "big")
        answers = [part for part in lesson.each(Explanation) if part.after == prediction.key]
        reveal = Fold("Show the answer", partial(_explanations, answers))
        yield Group([_bars(prediction, rows), *[reveal] * bool(answers)], "beside")


def _bars(prediction: Prediction, rows: Rows) -> Html:
    counts = guesses(prediction, rows)
    if missing := len(rows) - sum(counts.values()):
        counts["No guess"] = missing
    most = max([1, *counts.values()])
    lines = "".join(
        f'<tr><th scope="row">{escape(name)}</th><td>{count:,}</td>'
        f'<td><div style="width:{count / most:.1%}"></div></td></tr>'
        for name, count in counts.items()
    )
    return Html(f'<table class="ph-votes">{lines}</table>')


def _explanations(parts: Sequence[Explanation]) -> Iterator[Piece]:
    for part in parts:
        yield said(part.words()[1], tone="info")
        if part.picture:
            yield Drawing(part.picture(), 1.3)


def rolls_slide(lesson: Lesson, rows: Rows) -> Iterator[Piece]:
    for task in lesson.each(Task):
        yield from _pools(task, rows)


def _pools(task: Task, rows: Rows) -> Iterator[Piece]:
    """For each die, a title and then its chart and numbers."""
    if isinstance(task, Simulation):
        yield from _pooled_trials(task, tallies(task.key, rows))
        return
    dice: dict[str, dict[str, Counter[str]]] = {}
    for pupil, tally in tallies(task.key, rows).items():
        for die, own in by_die(task, tally).items():
            dice.setdefault(die, {})[pupil] = Counter(_labelled(task, die, own))
    for die, each in sorted(dice.items(), key=lambda pool: -len(pool[1])):
        yield from _pool(task, die, each)


def _labelled(task: Task, die: str, outcomes: Mapping[str, N]) -> dict[str, N]:
    return {task.label(name.removeprefix(f"{die}: ")): value for name, value in outcomes.items()}


def _pool(task: Task, die: str, each: Mapping[str, Counter[str]]) -> Iterator[Piece]:
    chances = _labelled(task, die, by_die(task, chances_of(task)).get(die, {}))
    pooled = sum(each.values(), Counter[str]())
    outcomes, total = list(dict.fromkeys([*chances, *pooled])), pooled.total()
    shares = {name: pooled[name] / total for name in outcomes}
    noun = getattr(task.activity, "noun", "result")
    highest = max([*shares.values(), *map(float, chances.values())])
    axis = Axis(
        f"Share of {noun}s",
        next(top for top in (0.1, 0.25, 0.5, 1) if top >= min(1, highest * 1.1)),
    )
    x_title = getattr(task.activity, "x_title", "Result")
    chart = bar_chart(
        {name or "?": share for name, share in shares.items()},
        x_title,
        axis,
        chances,
        ("The class", "Exact"),
    )

    numbers = [[x_title, "Count", "Share", "Exact"]]
    for name in outcomes:
        chance = chances.get(name)
        fraction = f"{chance} = " if chance and 1 < chance.denominator < 100 else ""
        exact = "" if chance is None else fraction + percent(chance)
        numbers.append([name, f"{pooled[name]:,}", percent(shares[name]), exact])
    title = f"{task.title} ({literal(die.lower())})" if die else task.title
    yield from _pooled(
        f"{title}: {counted(total, noun)}", Chart(chart.picture, numbers), outcomes, each
    )


def _pooled_trials(part: Simulation, each: Mapping[str, Counter[str]]) -> Iterator[Piece]:
    if pooled := sum(each.values(), Counter[str]()):
        chart, _, notes = tally_chart(
            read_tally(pooled), checked_exact(part.exact), "Result", whose="The class"
        )
        commonest = [name for name, _ in pooled.most_common(MOST_COLUMNS)]
        title = f"{part.title}: {counted(pooled.total(), 'trial')}"
        yield from _pooled(title, chart, commonest, each)
        yield Html(escape(" ".join(notes)))


def _pooled(
    title: str, chart: Chart, outcomes: list[str], each: Mapping[str, Counter[str]]
) -> Iterator[Piece]:
    by_pupil = [
        ["Pupil", *outcomes],
        *([pupil, *(f"{tally[name]:,}" for name in outcomes)] for pupil, tally in each.items()),
    ]
    yield said(f"{title} from {counted(len(each), 'pupil')}", "big")
    yield Group(
        [Drawing(chart.picture, LARGE), Html(table(chart.table), "scroll numbers")], "beside"
    )
    yield Fold("Show each pupil", lambda: [Html(table(by_pupil), "scroll")])


def mistakes_slide(lesson: Lesson, rows: Rows) -> Iterator[Piece]:
    held = [partial(_belief, lesson, belief, len(rows)) for belief in beliefs(lesson, rows)]
    yield from (card() for card in held[:TOP_MISTAKES])
    if rest := held[TOP_MISTAKES:]:
        yield Fold(f"Show {len(rest)} more", lambda: (card() for card in rest))


def _belief(lesson: Lesson, belief: Belief, pupils: int) -> Piece:
    names = question_names(lesson)
    asked = {wrong.question.key: wrong.question for wrong in belief.wrong_answers}
    wrong_answers = ""
    for key, question in list(asked.items())[:TOP_QUESTIONS]:
        given = [wrong for wrong in belief.wrong_answers if wrong.question is question]
        answers = listed(
            [f"{wrong.pupils:,} said <b>{escape(wrong.answer)}</b>" for wrong in given], "and"
        )
        wrong_answers += prose(question.ask, f"{names[key]}.")
        right = shown_answer(question)
        wrong_answers += f"<p>→ {answers}. The answer is <b>{inline(right)}</b>.</p>"
    if others := [names[key] for key in asked][TOP_QUESTIONS:]:
        wrong_answers += prose(f"It also shows in {listed(others, 'and')}.")
    title = Html(
        escape(f"{belief.pupils:,} of {pupils:,} made this mistake: {belief.title}"), "big"
    )
    advice = Html(prose(belief.advice, "What to say:"), tone="info")
    return Group([title, Group([Html(wrong_answers, "small"), advice], "beside")], "belief")


def pupils_slide(lesson: Lesson, rows: Rows) -> Iterator[Piece]:
    yield said(KEY, "small")
    yield Html(grid_html(lesson, rows), "scroll tall")
    asked = [
        prose(lesson.keyed[key].words()[0], f"{name}.")
        for key, name in columns(lesson, rows).items()
        if key in lesson.keyed
    ]
    yield Fold("Show the questions", lambda: [Html("".join(asked), "small")])


def writing_slide(lesson: Lesson, rows: Rows) -> Iterator[Piece]:
    for part in lesson.parts:
        if isinstance(part, Because | Exercise):
            field, tag = ("text", "blockquote") if isinstance(part, Because) else ("source", "pre")
            pieces = [
                f"<div><b><bdi>{escape(row.name)}</bdi></b><{tag}>{escape(text)}</{tag}></div>"
                for row in rows
                if (text := row.get(part.key).get(field, "")).strip()
            ]
            if pieces:
                yield said(part.ask, "big")
                yield Html(f'<div class="ph-writing">{"".join(pieces)}</div>')


def headlines(lesson: Lesson, rows: Rows) -> Iterator[Piece]:
    """The commonest mistake, and the latest guess and rolls that more than a few have come to."""
    latest: list[Piece] = [_belief(lesson, each, len(rows)) for each in beliefs(lesson, rows)[:1]]
    for prediction in _latest(lesson.each(Prediction), "guess", rows):
        latest += said(prediction.ask, "big"), _bars(prediction, rows)
    yield Group(latest, "third")
    for task in _latest(lesson.each(Task), "tally", rows):
        yield Group(list(islice(_pools(task, rows), 2)), "third")


def _latest(parts: Iterable[P], field: str, rows: Rows) -> list[P]:
    reached = [(part, sum(bool(row.get(part.key).get(field)) for row in rows)) for part in parts]
    most = max((pupils for _, pupils in reached), default=0)
    return [part for part, pupils in reached if pupils and 3 * pupils >= most][-1:]


# Each page's label, its pieces, and what it says when it has none.
SLIDES = {
    "Guesses": (guesses_slide, "This lesson asks for no guess."),
    "Rolls": (rolls_slide, "There are no rolls for this lesson yet."),
    "Mistakes": (mistakes_slide, "No known mistake, and no shared one, is among the first tries."),
    "Pupils": (pupils_slide, ""),
    "Reasons": (
        writing_slide,
        "There are no written reasons yet. A code is too short to hold them, so with codes, ask "
        "the pupils to press **Download my report**, and add those files here.",
    ),
}
