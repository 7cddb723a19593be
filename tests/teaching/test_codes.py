"""The hand-in code, and the promise that today's codes open for ever."""

import json
import random
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pophop_widgets.classroom.sample import sample_class
from pophop_widgets.curriculum import CATALOGUE, all_lessons
from pophop_widgets.support.codes import ALPHABET, Found, pack
from pophop_widgets.teaching.hand_in import codebook
from pophop_widgets.teaching.hand_in.codes import PREFIX, gist, read_code
from pophop_widgets.teaching.hand_in.finding import Source
from pophop_widgets.teaching.hand_in.report import PACKED, unpacked
from pophop_widgets.teaching.lesson import Prediction, Question
from tests.classroom.school import ONE, code_for, find_hand_ins, opened_code, tried, work

SAMPLES = Path(__file__).parents[1] / "samples"
ADD_WORDS = "Run: python -m pophop_widgets.course.classroom.codebook"

texts = st.sampled_from(["1/5", "Likely", "0,2"]) | st.text(
    st.characters(codec="utf-8"), max_size=8
)
counts = st.integers(0, 10**9)
entries = st.fixed_dictionaries(
    {},
    optional={
        **dict.fromkeys(["guess", "draft", "text"], texts),
        **dict.fromkeys(["done", "first", "seen"], st.booleans()),
        "tries": st.lists(texts, max_size=4),
        **dict.fromkeys(["hints", "longest"], counts),
        "tally": st.dictionaries(texts, counts, max_size=4),
    },
)


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.dictionaries(st.sampled_from(["guess", "poison", "replay", "new"]), entries, max_size=3))
def test_a_code_carries_the_gist_of_any_journal(journal):
    sent = work("Zoë 🐸", 2**20 - 1, **journal)
    assert opened_code(code_for(sent)) == replace(sent, entries=gist(journal), is_whole=False)


def test_the_gist_is_the_first_and_latest_tries_with_any_unchecked_answer():
    journal = {
        "a": tried("1/2", "1/4", "0.2", hints=2, draft="0.2"),
        "b": tried("3", done=False, draft="4"),
        "t": {"tally": {"x": 0, "y": 2}, "longest": 9, "trail": [1, 2]},
        "c": {"text": "Because."},
        "d": {"tries": "damaged", "first": False, "rolls": [1]},
    }
    assert gist(journal) == {
        "a": tried("1/2", "0.2", hints=2, draft="0.2"),
        "b": {"tries": ["3"], "draft": "4"},
        "t": {"tally": {"x": 0, "y": 2}, "longest": 9},
        "d": {"first": False},
    }


def test_case_spaces_and_line_breaks_are_forgiven_and_every_wrong_character_is_caught():
    code = code_for(work("7", poison=tried("1/5")))
    assert opened_code(" \n".join(code.lower().replace("-", ""))) == opened_code(code)
    for at in range(len("HOP-ZQ"), len(code)):
        if code[at] != "-":
            slip = code[:at] + ALPHABET[ALPHABET.index(code[at]) - 1] + code[at + 1 :]
            works, problems = find_hand_ins([Source("", slip)])
            assert (works, len(problems)) == ([], 1)


def test_bytes_that_are_no_hand_in_get_a_value_error():
    luck, refused = random.Random(1), 0
    for _ in range(500):
        try:
            read_code(Found(1, "", 1, luck.randbytes(luck.randrange(40))), CATALOGUE.codebook)
        except ValueError:
            refused += 1
    assert refused > 450


@pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.name)
def test_a_finished_lesson_fits_in_a_short_code(lesson):
    for sent in sample_class(lesson, random.Random(1), 3):
        assert len(code_for(sent)) <= 200, ADD_WORDS
        assert opened_code(code_for(sent)).entries == gist(sent.entries)


def test_the_codebook_only_ever_grows():
    lines = CATALOGUE.codebook_file.read_text("utf-8").splitlines()

    def pin(count):
        return f"{count} {sha256(json.dumps(lines[:count]).encode()).hexdigest()[:16]}"

    pins = (SAMPLES / "codebook-pins.txt").read_text().splitlines()
    assert pins == [pin(int(old.split()[0])) for old in pins], "Old codes would be misread."
    assert pin(len(lines)) in pins, f"Add this line to codebook-pins.txt: {pin(len(lines))}"


def test_a_code_opens_whole_after_questions_are_reworded_added_and_reordered():
    sent = work("7", guess={"guess": "Likely"}, least=tried("Rolling a 3", "Rolling MOVE"))
    old_code = code_for(sent)
    parts = [
        Question("new", "How many?", 3),
        Question("least", "Which?", "A MOVE", options=["A three", "A MOVE"]),
        Prediction("guess", "Will it?", ["Probably", "Certain", "No"]),
    ]
    text = codebook.extended(
        CATALOGUE.codebook_file.read_text("utf-8"), [replace(ONE, parts=parts)]
    )
    new_book = codebook.read_codebook(text)
    assert opened_code(old_code, new_book).entries == gist(sent.entries)

    new_code = code_for(work("7", guess={"guess": "Probably"}), codebook=new_book)
    for code in new_code, pack(PREFIX, 2, b"later"):
        with pytest.raises(ValueError, match="newer pophop-widgets"):
            opened_code(code)


def test_the_samples_of_version_1_open():
    stored = json.loads((SAMPLES / "hand-in-codes-v1.json").read_bytes())
    for code, expected in stored.items():
        got = opened_code(code)
        assert [*got.pupil, got.made, got.lesson, got.entries] == expected
    one, own = unpacked(*PACKED.findall((SAMPLES / "report-v1.html").read_text("utf-8")))
    assert (one.pupil, one.made, own.lesson) == (("Zoë", 77), 1_790_000_000, "my-own")
    assert one.entries["because"] == {"text": "No, because MOVE <pushes> you off."}
