"""A lesson's Markdown: what it means, and what a teacher is told about a slip."""

import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pophop_widgets.curriculum import lesson_numbered, read_own_lesson
from pophop_widgets.publish.printing import lesson_pages
from pophop_widgets.teaching.ideas import Idea
from pophop_widgets.teaching.lesson import Code
from pophop_widgets.teaching.marking import mark, worked_answer
from pophop_widgets.teaching.source import own_python
from pophop_widgets.teaching.source.blocks import Slip

TEXT = """\
```{lesson} coins
:title: Two coins
:level: 1
:from: 2
Is a mix likelier?
```

```{python}
from fractions import Fraction
mix = Fraction(1, 2)
def double(number):
    "Twice the number."
    return 2 * number
```

+++ Guess

```{guide}
:done: Locked in!
Hello.
```

% Nobody reads this.
POISON has a chance of {poison_chance}.

```{paper}
Fetch two coins.
```

```{prediction} guess
:option: Mix | Un de chaque
:option: Heads
Which is likelier?
```

+++ Count

```{question} mix
:after: guess
:kind: chance
:answer: {mix}
:mistake: 1/3 | order | Think of P(A | B).
:mistake: 1/4 | Either coin | may be the head.
:hint: List
  the ways.
:worked: It is {answer}.
What is the chance of a mix?
```

```{exercise} double
:solution: double
:case: 3
Double it.
```

```{code-cell}
print("{mix}")
```

```{plan}
:goal: Count.
:stage: Toss | 5 | 3 | Pairs | Ask why.
```
"""


def read(text=TEXT):
    return read_own_lesson(text, "coins.md")


def with_words(words):
    return read(TEXT.replace("POISON has a chance of {poison_chance}.", words)).parts[0]


def test_a_file_gives_its_parts_steps_and_plan():
    lesson = read()
    words, guess, mix, double, code = lesson.parts
    assert (lesson.name, lesson.title, lesson.level) == ("coins", "Two coins", 1)
    assert (words, words.on_paper) == ("POISON has a chance of 1/5.", "Fetch two coins.")
    assert guess.options == ["Mix", "Heads"]
    assert guess.words()[1:] == ["Un de chaque", "Heads"]
    assert (mix.right, mix.after, mix.hints) == (Fraction(1, 2), "guess", ["List the ways."])
    assert worked_answer(mix) == "It is 1/2."
    assert [(each.reply, each.idea) for each in mix.mistakes] == [
        ("Think of P(A | B).", Idea.ORDER),
        ("Either coin | may be the head.", None),
    ]
    assert double.starter == 'def double(number):\n    """Twice the number."""\n    ...'
    assert double.fresh_cases() == [(3,)]
    assert code == Code('print("{mix}")')
    assert [(s.title, s.parts, s.guide, s.guide_when_done) for s in lesson.steps] == [
        ("Guess", [words, guess], "Hello.", "Locked in!"),
        ("Count", [mix, double, code], "", ""),
    ]
    assert [(stage.minutes, stage.short) for stage in lesson.plan.stages] == [(5, 3)]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", " \n"),
        re.sub(r'"([^"]*)"', r"“\1”", TEXT),
        re.sub(r"(?m)^:(\w+): ", lambda found: f":{found[1].title()}\xa0:\xa0", TEXT),
        re.sub(r"(?m)^(:(?!hint).*)$", r"\1\n", TEXT),
        TEXT.replace("{question}", "{Question}").replace("```", "~~~"),
    ],
    ids=["windows", "old mac", "spaces", "quotes", "capitals", "double spaced", "tildes"],
)
def test_a_word_processor_changes_nothing(saved):
    assert lesson_pages(read(saved)) == lesson_pages(read())
    assert read(saved).parts[-1] == read().parts[-1]


@pytest.mark.parametrize(
    "words",
    [r"$\frac{mix}{2}$", "`{mix}`", "```python\n% {mix}\n+++\n```", "{1, 2, 3}", "{heads, tails}"],
)
def test_braces_in_maths_code_and_sets_stay(words):
    assert with_words(words) == words


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("$3.75", "3.75"), ("9/30", "9/30"), ("20%", "20%"), ("1 in 5", "1/5"), ("1 1/2", "3/2")],
)
def test_an_answer_is_shown_as_its_author_typed_it(typed, shown):
    question = read(TEXT.replace(":answer: {mix}", f":answer: {typed}")).keyed["mix"]
    assert worked_answer(question) == f"It is {shown}."


def test_a_price_hides_no_placeholder_and_a_backslash_does():
    assert with_words(r"$2 for {mix}, or $5 for \{mix}") == "$2 for 1/2, or $5 for {mix}"


@pytest.mark.parametrize(
    ("old", "new", "line_holds", "cure"),
    [
        ("{question}", "{qestion}", "{qestion}", "{question}"),
        ("```{question}", "``{question}", "``{question}", "backticks"),
        ("```{question}", "’’’{question}", "’’’", "backticks"),
        ("{question} mix", "{question}", "{question}", "key"),
        ("{question} mix", "{question} guess", "{question}", "line 30"),
        ("{question} mix", "{question} end", "{question}", "another"),
        ("{question} mix", "{question} a mix", "{question}", "no spaces"),
        ("likelier?\n```\n\n+++ Count", "likelier?\n\n+++ Count", "{prediction}", "only ```"),
        ("Ask why.\n```", "Ask why.", "{plan}", "only ```"),
        (":answer:", ":anwser:", ":anwser:", ":answer:"),
        (":answer:", ":answer", ":answer", "colon"),
        (":answer:", "answer:", "answer:", "colon"),
        (":answer: {mix}\n", "", "{question}", ":answer: 3/8"),
        (":answer: {mix}", ":answer: {mix}\n:answer: 1/8", "1/8", "only one"),
        (":answer: {mix}", ":answer: heads", ":answer:", ":option:"),
        (":answer: {mix}", ":answer: {mixx}", ":answer:", "mix?"),
        (":answer: {mix}", ":answer: {double}", ":answer:", "takes none"),
        (":answer: {mix}", ":answer: 1/3", "{question}", "mistake"),
        (":kind: chance", ":option: Yes\n:option: No", ":answer:", "old | new"),
        (":kind: chance", ":kind: fraction", ":kind:", "count"),
        (":kind: chance", ":exit: perhaps", ":exit:", "yes or no"),
        (":kind: chance", ":picture: frog.png", ":picture:", "![what"),
        (":kind: chance", ":picture: mix", ":picture:", "not a picture"),
        ("| order |", "| oder |", "oder", "order?"),
        (" | Either coin | may be the head.", "", "1/4", "bar"),
        ("  the ways.", "the ways.", "the ways.", "two spaces"),
        (":after: guess", ":after: gess", ":after:", "guess?"),
        ("What is the chance of a mix?\n", "", "{question}", "no words"),
        (":option: Heads", ":option: Mix", ":option: Mix\n", "twice"),
        ("{poison_chance}", "\n\n{poison_chanse}", "chanse", "poison_chance?"),
        ("{poison_chance}", "{poison chance}", "{poison c", "{poison_chance}?"),
        ("{poison_chance}", "{poison_chance or so", "or so", "{poison_chance}?"),
        ("{answer}.", "{answer.", "{answer.", "{answer}?"),
        ("{poison_chance}", "{H}", "{H}", r"\{"),
        ("{poison_chance}", "{1 - poison_chance}", "1 - poison", "Write its value"),
        ("{poison_chance}", "{mix.__class__}", "__class__", "Write its value"),
        ("{poison_chance}", "{__builtins__}", "__builtins__", "nothing called"),
        ("% Nobody reads this.", ":hint: Lost.", "Lost.", "Move it"),
        ("Fetch two", ":key: None.\nFetch two", "{paper}", "{activity}"),
        ("+++ Count", "+++ Count\n```{paper}\nLost.\n```", "{paper}\nLost", "remove"),
        ("Fraction(1, 2)", "Fraction(1, 0)", "(1, 0)", "ZeroDivisionError"),
        ("double(number):", "double(number)", "def double", "colons"),
        ("from fractions", "exit()\nfrom fractions", "exit()", "stopped"),
        (":case: 3", ":case: three", ":case:", "plain values"),
        (":case: 3\n", "", "{exercise}", ":case: 3, 5"),
        ("5 | 3 | Pairs", "five | 3 | Pairs", ":stage:", "whole number"),
        ("5 | 3 | Pairs", "5 | Pairs", ":stage:", "five fields"),
        (":level: 1", ":level: 4", ":level:", "1 to 3"),
        (":from: 2", ":from: 77", ":from:", "no lesson 77"),
        ("{lesson} coins", "{lesson} two coins", "{lesson}", "no spaces"),
        ("+++ Count", "```{activity} metre\n:from: 7\n```", ":from: 7", "meter?"),
        ("+++ Count", "```{activity} meter\n```", "{activity}", ":from: 7"),
    ],
)
def test_a_slip_is_told_with_its_line_and_its_cure(old, new, line_holds, cure):
    text = TEXT.replace(old, new, 1)
    with pytest.raises(Slip) as caught:
        lesson_pages(read(text))
    assert caught.value.line == text.count("\n", 0, text.index(line_holds)) + 1
    assert cure in str(caught.value)


def test_endless_python_is_stopped_at_its_line(monkeypatch):
    monkeypatch.setattr(own_python, "SECONDS", 0.05)
    with pytest.raises(Slip, match=r"Line 10 of coins\.md.*loop"):
        read(TEXT.replace("mix = Fraction(1, 2)", "while True: mix = 1"))


def test_a_borrowed_part_comes_whole_but_for_its_guess_and_what_is_reworded():
    borrowing = "```{activity} trap\n:from: 7 spring\n:title: Le piège\n```"
    mine = read(TEXT.replace("+++ Count", borrowing)).keyed["trap"]
    original = lesson_numbered(7).keyed["spring"]
    assert (mine.title, mine.after) == ("Le piège", "")
    assert (mine.intro, mine.activity) == (original.intro, original.activity)
    assert mine.paper.key() == original.paper.key()


def test_an_answer_may_name_its_option_by_id_or_by_label():
    for named in "Yes", "Oui":
        options = f":option: Yes | Oui\n:option: No | Non\n:answer: {named}\n:worked:"
        question = read(re.sub(r"(?s):kind:.*:worked:", options, TEXT)).keyed["mix"]
        assert mark(question, "Yes").right
        assert worked_answer(question) == "It is Oui."


@settings(max_examples=100)
@given(st.data())
def test_any_cut_or_stray_letter_gives_a_lesson_or_a_slip(data):
    start = data.draw(st.integers(0, len(TEXT)))
    cut, stray = data.draw(st.integers(0, 40)), data.draw(st.text("`{}|:\n $\\%0a", max_size=2))
    try:
        pages = lesson_pages(read(TEXT[:start] + stray + TEXT[start + cut :]))
    except Slip as slip:
        assert 1 <= slip.line <= TEXT.count("\n") + 2
    else:
        assert pages
