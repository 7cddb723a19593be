"""`pophop edit`, `pophop build` and `--lesson`, as a teacher uses them."""

import json
import os
import re
from pathlib import Path

import nbformat
import pytest
from jupyterlab.labapp import LabApp
from PIL import Image

from pophop_widgets.classroom import show_class
from pophop_widgets.classroom.view import ClassView
from pophop_widgets.cli import main
from pophop_widgets.curriculum import all_lessons, lesson_numbered
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.curriculum.own_lessons import LARGEST_FILE, own_lesson
from pophop_widgets.curriculum.packing import unpack
from pophop_widgets.publish.app.server import PAGES_FOLDER, App
from pophop_widgets.publish.copies import START_NOTEBOOK
from pophop_widgets.publish.own_warnings import stale_answers
from pophop_widgets.teaching.hand_in.codes import HandIn, Pupil
from pophop_widgets.teaching.hand_in.report import report_for
from pophop_widgets.teaching.marking import progress
from tests.app_page import opened
from tests.curriculum.pupil import answer, guess, handed_in
from tests.documented_lesson import manual_blocks
from tests.hands import html, labels, press, type_in, words

NAME = "my-out-to-get-me"
COINS = """\
```{lesson} coins
:title: Café’s coins
Which is likelier?
```

```{python}
import random

def toss():
    return random.choice(["heads", "tails"])

def double(number):
    return 2 * number
```

```{prediction} guess
:option: Heads
:option: Tails
Pick one.
```

```{simulation} toss
:title: Toss a coin
:trial: toss
```

```{exercise} double
:solution: double
:case: 4
Write it.
```
"""


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", os.environ.copy())


@pytest.fixture
def copy():
    main(["edit", "2", "."])
    return Path(f"{NAME}.md")


@pytest.fixture
def coins():
    Path("coins.md").write_text(COINS, "utf-8")
    return Path("coins.md")


def change(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def warnings(file, capsys):
    main(["build", str(file), "out"])
    return re.findall("Warning: .*", capsys.readouterr().out)


def refusal(*command):
    with pytest.raises(SystemExit) as stop:
        main(command)
    return str(stop.value)


def test_a_copy_has_a_name_of_its_own_and_overwrites_nothing(copy):
    copy.rename(f"{NAME}.md.txt")
    main(["edit", "02", "."])
    assert sorted(map(str, Path().glob("my-*"))) == [f"{NAME}-2.md", f"{NAME}.md.txt"]
    assert own_lesson(f"{NAME}-2.md").lesson.name == f"{NAME}-2"
    assert own_lesson(copy).lesson.name == NAME


def test_a_copy_keeps_its_placeholders_and_says_what_each_answer_is(copy):
    assert ":answer: {sams_share}\n% That is 3/10\n" in copy.read_text("utf-8")


def test_the_manuals_blocks_can_be_added_to_a_copy(copy, capsys):
    copy.write_text(copy.read_text("utf-8") + manual_blocks(), "utf-8")
    assert not warnings(copy, capsys)
    assert "return 0.5**coins" in Path(f"out/{NAME}-key.html").read_text("utf-8")
    assert len(list(Path("out").glob(f"{NAME}*"))) == 4


def test_a_picture_goes_inside_the_lesson(coins):
    Image.new("RGB", (4, 4)).save("dot.png")
    change(coins, "Pick one.", "Pick one. ![A dot](dot.png)")
    main(["build", "coins.md", "out"])
    packed = re.search(r'show\(\\"(\S{99,})\\"', Path("out/coins.ipynb").read_text("utf-8"))[1]
    Path("dot.png").unlink()
    assert 'src="data:image/png' in html(card_for(unpack(packed), "guess"))


def test_rewording_loses_no_work(copy, workspace, capsys):
    before = own_lesson(copy).lesson
    guess(card_for(before, "guess"), before.keyed["guess"])
    answer(card_for(before, "least"), "Exactly 20 POISONs")
    code = handed_in(before, "Ann")
    assert not warnings(copy, capsys)
    change(copy, "| All of them", "| Todos")
    change(copy, "| Exactly 20 POISONs\n", "| Exactamente 20\n")
    change(copy, "Three friends roll ten times each.", "Tres amigos tiran diez veces.")
    assert not warnings(copy, capsys)
    after = own_lesson(copy).lesson
    assert "Locked in: Todos" in words(card_for(after, "guess"))
    assert progress(after, workspace.journal(NAME).entries())[0] == 2
    assert not workspace.journal(lesson_numbered(2).name).entries()
    view = ClassView(copy)
    type_in(view, code)
    assert "Todos 1" in words(view)


def test_a_key_or_an_option_that_has_gone_gets_a_warning(coins, capsys):
    assert not warnings(coins, capsys)
    change(coins, ":option: Heads", ":option: Cara")
    change(coins, "{simulation} toss", "{simulation} flip")
    option, key = warnings(coins, capsys)
    assert ":option: Heads | " in option
    assert "'toss' has gone" in key
    assert "Cara" in Path("out/coins-worksheet.html").read_text("utf-8")


def test_new_numbers_with_the_old_answer_get_a_warning(copy, capsys):
    change(copy, "action die 300 times", "action die 1,000 times")
    (warning,) = warnings(copy, capsys)
    line = copy.read_text("utf-8").split("\n").index(":answer: {poisons_in_300}") + 1
    assert f"Line {line}: " in warning
    change(copy, ":answer: {poisons_in_300}", ":answer: 200")
    for working in "A fifth of 300", "Share 300":
        (warning,) = warnings(copy, capsys)
        assert working in warning
        change(copy, working, working.replace("300", "1,000"))
    assert not warnings(copy, capsys)


@pytest.mark.parametrize("encoding", ["cp1251", "cp1252"])
def test_an_alphabet_that_was_lost_in_saving_gets_a_warning(coins, capsys, encoding):
    coins.write_bytes(COINS.replace("Write it.", "Напиши.").encode(encoding, errors="replace"))
    (warning,) = warnings(coins, capsys)
    assert "UTF-8" in warning


@pytest.mark.parametrize(
    ("new", "count"), [("0, 5 and 5 POISONs", 1), ("0, 5 and 2 (yes, 2!) POISONs", 0)]
)
def test_a_number_that_is_only_repeated_is_no_change(copy, new, count):
    change(copy, "0, 5 and 2 POISONs", new)
    assert len(list(stale_answers(own_lesson(copy)))) == count


def test_building_again_keeps_the_code_that_a_pupil_typed(coins):
    main(["build", "coins.md"])
    book = Path("coins.ipynb")
    change(book, '"    ...\\n"', '"    return number + number\\n"')
    change(coins, "Write it.", "Write it now.")
    main(["build", "coins.md"])
    sources = [cell.source for cell in nbformat.read(book, 4).cells]
    assert "Write it now." in sources
    assert sum("number + number" in source for source in sources) == 1
    assert sum('"begin")' in source for source in sources) == 1


@pytest.mark.parametrize(
    ("encoding", "ending"),
    [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\n"), ("cp1252", "\r")],
)
def test_a_file_may_be_saved_as_windows_saves_it(encoding, ending):
    Path("coins.txt").write_bytes(COINS.replace("\n", ending).encode(encoding))
    assert own_lesson("coins.txt").text.removeprefix("\ufeff") == COINS


@pytest.mark.parametrize(
    ("name", "data", "cure"),
    [
        ("a.docx", b"PK\3\4", "Plain Text"),
        ("a.md", b"PK\3\4", "Plain Text"),
        ("a.txt", b"{\\rtf1\\ansi", "Plain Text"),
        ("a.md", b"\x89PNG\r\n\x1a\n\0\0", "Plain Text"),
        ("a.ipynb", b"{}", ".md file"),
        ("a.md", b"", "pophop edit"),
        ("a.md", b"x" * (LARGEST_FILE + 1), "too big"),
        ("a.md", b"+++\n" * 400, "Line 301 of a.md"),
    ],
    ids=range(8),
)
def test_a_file_that_is_no_lesson_gets_a_cure(name, data, cure):
    Path(name).write_bytes(data)
    assert cure in refusal("build", name, "out")
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("{lesson} coins", "{lesson} 02-coins", "Line 1 of coins.md: Names like"),
        ("{lesson} coins", "{lesson} Signature", "Line 1 of coins.md: The name"),
        ("return random", "random", "Line 22 of coins.md: In toss, toss gave back None"),
        ("random.choice", "random.chose", "Line 10, in toss"),
        (":trial: toss", ":trial: toss\n:exact: toss", "Line 25 of coins.md: toss is not a dict"),
        (":case: 4", ":case: 4, 5", "does not fit double(number)"),
        (":case: 4", ":case: None", "Line 27 of coins.md: In double, double(None) stopped"),
    ],
)
def test_a_slip_is_told_with_its_line(coins, old, new, told):
    change(coins, old, new)
    assert told in refusal("build", "coins.md", "out")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("edit 0 .", f"from 1 to {len(all_lessons())}"),
        ("edit two .", "pophop edit 2"),
        ("edit 2 pupils", "shows the answers"),
        ("edit 2 coins.md", "Name another folder"),
        ("build coins.md pupils", "show the answers"),
        ("build cions.md", "Check its name"),
        ("build pupils", "Check its name"),
        ("build coins.md --force", "nothing else"),
        ("teacher --lesson cions.md", "Check its name"),
        ("app --lesson coins.md --lesson other.md", "would mix"),
    ],
)
def test_a_slip_in_the_command_gets_words(coins, line, told):
    Path("pupils").mkdir()
    Path("pupils", START_NOTEBOOK).touch()
    Path("other.md").write_text(f"{COINS}More.", "utf-8")
    assert told in refusal(*line.split())


def test_the_app_lists_and_serves_own_lessons_without_their_code(coins, copy, monkeypatch):
    launches = []
    monkeypatch.setattr(
        App, "launch_instance", lambda *args, config: launches.append((*args, config))
    )
    main(["app", "--lesson", "coins.md", "--port", "1", "7b", f"--lesson={copy}"])
    ((options, config),) = launches
    assert options == ["--port", "1"]
    assert {"coins.ipynb", f"{NAME}.ipynb"} < set(config.App.pages)
    view = opened(json.loads(Path("7b", PAGES_FOLDER, START_NOTEBOOK).read_bytes()))
    title = own_lesson(coins).lesson.title
    press(view, next(label for label in labels(view) if label.startswith(title)))
    said = [words(view)]
    while "Next" in labels(view):
        press(view, "Next")
        said.append(words(view))
    assert said[1:]
    assert "def double" in COINS
    assert "def double" not in " ".join(said)
    assert "Map" in labels(view)


def test_the_class_view_knows_the_teachers_lessons(coins, copy, monkeypatch):
    main(["edit", "2", "."])
    monkeypatch.setattr(LabApp, "launch_instance", lambda _: None)
    main(["teacher", "--lesson", str(copy), "--lesson", f"{NAME}-2.md", "class"])
    views = []
    monkeypatch.setattr("IPython.display.display", views.append)
    show_class(coins)
    lessons = [own_lesson(file).lesson for file in (coins, copy, f"{NAME}-2.md")]
    codes = [handed_in(lesson, "Ann") for lesson in lessons]
    type_in(views[0], "\n".join(codes))
    for title in lessons[0].title, *(f"{each.title} ({each.name})" for each in lessons[1:]):
        press(views[0], title)
        assert f"{title} (1 pupil)" in words(views[0])


def test_nothing_in_a_code_or_a_report_is_run(coins, workspace):
    lesson, trap = own_lesson(coins).lesson, "open('ran', 'w')"
    Path("other.md").write_text(COINS.replace("import random", f"import random; {trap}"), "utf-8")
    entries = {
        "guess": {"guess": trap},
        "toss": {"tally": {trap: 1, f"({trap},)": 2}, "done": True},
        "double": {"source": f"def double(n={trap}): ...", "cell": trap, "done": True},
    }
    works = [HandIn(Pupil("Ann", 1), 2 * 10**9, n, entries, True) for n in ("coins", "other.md")]
    report = report_for(works, {}, {})
    view, begin = ClassView(coins), card_for(lesson, "begin")
    type_in(view, report)
    for slide in "Guesses", "Rolls", "Mistakes", "Pupils", "Reasons":
        press(view, slide)
    assert trap in words(view)
    press(begin, "Bring my work back")
    type_in(begin, report)
    press(begin, "Use this code")
    assert json.dumps(trap) in json.dumps(workspace.journal("coins").entries())
    for key in *lesson.keyed, "end":
        card_for(lesson, key)
    assert not Path("ran").exists()
