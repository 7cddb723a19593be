"""The printed pages, the folder that they go to, and the dice that they fold into."""

import re
from collections import Counter
from html import unescape
from pathlib import Path

import pytest

from pophop_widgets import ACTION_DIE, NUMBER_DIE, HoppinCheckers, PopHop
from pophop_widgets.cli import main
from pophop_widgets.curriculum import all_lessons
from pophop_widgets.games.checkers.art import piece
from pophop_widgets.pictures.charts import COLOURS
from pophop_widgets.pictures.frogs import FROGS, frog, portrait
from pophop_widgets.pictures.shapes import Box, Label, Oval, Sprite
from pophop_widgets.publish.copies import START_NOTEBOOK
from pophop_widgets.publish.printing import course_pages, cutouts, lesson_pages, nets
from pophop_widgets.publish.printing.folder import write_pages
from pophop_widgets.publish.printing.ink import BLACK, line_art
from pophop_widgets.publish.printing.page import WIDTH_MM
from pophop_widgets.publish.printing.worksheet import right_answer
from pophop_widgets.teaching.exercise_checks import first_fault
from pophop_widgets.teaching.lesson import (
    Because,
    Code,
    Exercise,
    Explanation,
    Lesson,
    Question,
    Screen,
    Task,
)
from pophop_widgets.teaching.marking import worked_answer

ROOT = Path(__file__).parents[2]
SCREEN_WORDS = (
    r"\b(press|tap|click|buttons?|sliders?|cells?|screen|coach|run it again"
    r"|(?:line|search|matches) above|stretch task)\b"
)

every_lesson = pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.name)


@pytest.fixture(scope="module")
def pages():
    return course_pages()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path))
    return tmp_path


def bare(words):
    return " ".join(re.sub(r"[*`]", "", words).split())


def text_of(page):
    body = re.sub(r"</?(b|i|code|strong|em)( [^>]*)?>", "", page.partition("</head>")[2])
    return bare(unescape(re.sub(r"<[^>]*>", " ", body)))


def flat(shapes):
    for shape in shapes:
        yield from flat(shape.shapes) if isinstance(shape, Sprite) else [shape]


def test_the_index_links_to_every_page_and_no_page_needs_anything_else(pages):
    assert len(pages) == 3 * len(all_lessons()) + 3
    assert {*re.findall('href="(.*?)"', pages["index.html"]), "index.html"} == set(pages)
    namespaces = {"http://www.w3.org/2000/svg", "http://www.w3.org/1998/Math/MathML"}
    for page in pages.values():
        assert not re.search(r"<script|<link|<img|url\(|@import", page)
        assert set(re.findall(r'https?://[^"]*', page)) <= namespaces


def test_every_ink_is_black_or_a_light_grey(pages):
    inks = {ink for page in pages.values() for ink in re.findall(' (?:fill|stroke)="(.*?)"', page)}
    assert all(re.fullmatch(r"#([c-f].)\1\1", ink) for ink in inks - {"none", BLACK}), inks


def test_frogs_and_teams_stay_distinct_in_black_alone():
    def black_parts(art):
        shapes = flat(line_art(portrait(art, "")).shapes)
        return tuple(s._replace(fill=s.fill == BLACK) for s in shapes if BLACK in s)

    looks = [*map(frog, range(len(FROGS))), piece(0), piece(1)]
    assert len(set(map(black_parts, looks))) == len(looks)


def test_a_charts_bars_and_dots_get_an_outline():
    marks = Box(0, 0, 9, 50, COLOURS[0]), Oval(0, 0, 4, 4, COLOURS[1])
    assert [mark.stroke for mark in flat(line_art(portrait(marks, "")).shapes)] == [BLACK] * 2


@every_lesson
def test_the_worksheet_asks_and_only_the_key_tells(lesson, pages):
    sheet, key = (text_of(pages[f"{lesson.name}-{kind}.html"]) for kind in ("worksheet", "key"))
    papers = [task.paper for task in lesson.each(Task) if task.paper]
    asked = [part.ask for kind in (Question, Because) for part in lesson.each(kind)]
    for words in asked + [paper.task for paper in papers]:
        assert bare(getattr(words, "on_paper", words)) in sheet
    told = [
        *(worked_answer(question) for question in lesson.each(Question)),
        *(m.reply for question in lesson.each(Question) for m in question.mistakes),
        *(because.model for because in lesson.each(Because)),
        *(explanation.words()[1] for explanation in lesson.each(Explanation)),
        *(paper.key() if callable(paper.key) else paper.key for paper in papers),
    ]
    for words in map(bare, told):
        assert words in key
        assert words not in sheet
    for exercise in lesson.each(Exercise):
        assert f"def {exercise.solution.__name__}(" in sheet
        assert f"def {exercise.solution.__name__}(" in key
    assert "Stretch." in sheet


@every_lesson
@pytest.mark.parametrize("kind", ["worksheet", "key"])
def test_paper_needs_no_screen(lesson, kind, pages):
    page = text_of(pages[f"{lesson.name}-{kind}.html"])
    assert not re.findall(SCREEN_WORDS, page, re.IGNORECASE), (
        "Reword it for both, or wrap it in Screen(words, on_paper)."
    )


@every_lesson
def test_the_functions_in_a_key_are_right_when_typed_in_as_printed(lesson, pages):
    names, exercises = {}, list(lesson.each(Exercise))
    printed = re.findall("<pre>(.*?)</pre>", pages[f"{lesson.name}-key.html"], re.DOTALL)
    for exercise, source in zip(exercises, printed, strict=True):
        earlier = {name for name in names if name != "__builtins__"}
        exec(unescape(source), names)
        function = names[exercise.solution.__name__]
        assert first_fault(exercise, function) is None
        assert source.startswith(exercise.starter.partition("\n")[0])
        if "by calling your" in exercise.ask:
            assert earlier <= set(function.__code__.co_names)


@every_lesson
def test_a_term_that_a_task_teaches_is_taught_on_paper_if_paper_uses_it(lesson, pages):
    page = pages[f"{lesson.name}-worksheet.html"].casefold()
    taught = re.findall("<(?:b|strong)>(.*?)</", page)
    for task in lesson.each(Task):
        for term in re.findall(r"\*\*([a-z ]+)\*\*", task.intro):
            assert term in taught or term not in text_of(page), term


@every_lesson
def test_a_standard_above_the_lessons_level_says_so(lesson, pages):
    standards, page = lesson.plan.standards, text_of(pages[f"{lesson.name}-plan.html"])
    assert not re.search(r"HSS-MD\.[AB]\.\d(?! \(\+\))", standards)  # all of that domain has it
    assert ("advanced" in page) == ("(+)" in standards)
    assert ("grade 7" in page) == (lesson.level == 1 and "7.SP" in standards)


@every_lesson
def test_the_plan_has_its_goals_its_steps_and_every_wrong_answer(lesson, pages):
    page, plan = text_of(pages[f"{lesson.name}-plan.html"]), lesson.plan
    replies = [m.reply for question in lesson.each(Question) for m in question.mistakes]
    for words in [*plan.goals, plan.standards, "40 min 25 min cut", *replies]:
        assert bare(words) in page
    for stage in plan.stages:
        row = f"{stage.title} {stage.minutes} {stage.short or 'skip'} {stage.grouping}."
        assert bare(f"{row} {stage.script}") in page


@pytest.mark.parametrize(
    ("answer", "shown"), [("13/25", "13/25 = 0.52"), ("1/3", "1/3 ≈ 0.333"), (15625, "15,625")]
)
def test_a_key_gives_a_fraction_with_its_decimal(answer, shown):
    assert right_answer(Question("q", "?", answer)) == shown


def test_the_pop_hop_board_is_the_engines_in_the_printed_proportions():
    board = cutouts.pop_hop_board()
    assert board.width / board.height == pytest.approx(9.5 / 11.7)
    numbers = [s.text for s in flat(board.shapes) if isinstance(s, Label) and s.size == 45]
    assert numbers == [str(number) for number in PopHop().balloons.values() if number]


def test_there_are_pieces_for_everyone_and_they_fit_the_squares(pages):
    pieces = pages["pop-hop.html"].split('class="sheet"')[2]
    star = line_art(portrait(cutouts.star(0), "")).shapes
    assert pieces.count(next(flat(star)).outline) == 100
    assert pieces.count(">life<") == 8 * 3
    assert all(pieces.count(f">{kind.name}<") == 2 for kind in FROGS)
    checkers = pages["hoppin-checkers.html"].partition("Pieces and frogs")[2].partition("</svg>")[0]
    assert checkers.count("<rect") == 5 + 5 + len(HoppinCheckers(frogs=True).frogs)
    for board in cutouts.pop_hop_board(), cutouts.checkers_board():
        assert 1.05 < (100 * WIDTH_MM / board.width) / cutouts.TOKEN_MM < 1.4


def test_a_net_folds_into_a_cube_with_one_tab_on_every_seam():
    """Fold it for real: each face gets a corner, a right and a down in space."""

    def plus(*vectors):
        return tuple(map(sum, zip(*vectors, strict=True)))

    def times(number, vector):
        return tuple(number * part for part in vector)

    placed = {nets.FACES[0]: ((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1))}
    for _ in nets.FACES:
        for (x, y), (corner, right, down, inward) in list(placed.items()):
            beside = {
                (x + 1, y): (plus(corner, right), inward, down, times(-1, right)),
                (x, y + 1): (plus(corner, down), right, inward, times(-1, down)),
                (x, y - 1): (plus(corner, inward), right, times(-1, inward), down),
            }
            placed = {face: at for face, at in beside.items() if face in nets.FACES} | placed
    assert len({inward for *_, inward in placed.values()}) == 6

    seams = {}
    for (x, y), (corner, right, down, _) in placed.items():
        for edge in set(nets.edges((x, y))) & set(nets.RIM):
            ends = (plus(corner, times(u - x, right), times(v - y, down)) for u, v in edge)
            seams.setdefault(frozenset(ends), []).append(edge in nets.TABS)
    assert [sorted(tabs) for tabs in seams.values()] == [[False, True]] * 7


def test_the_nets_have_the_faces_of_the_dice():
    words = [s.text for s in flat(nets.net(ACTION_DIE).shapes) if isinstance(s, Label)]
    assert Counter(words) == Counter([*map(str.upper, ACTION_DIE), "roll", "again", *["glue"] * 7])
    faces = nets.net(NUMBER_DIE).shapes[0].shapes[:6]
    assert [sum(isinstance(s, Oval) for s in face.shapes) for face in faces] == list(NUMBER_DIE)


def test_the_command_writes_to_a_folder_of_its_own_and_can_run_again(home, pages, capsys):
    main(["print"])
    (home / "pophop-print" / "notes.txt").write_text("mine")
    main(["print"])
    assert {file.name for file in (home / "pophop-print").iterdir()} == {*pages, "notes.txt"}
    assert (home / "pophop-print" / "index.html").as_uri() in capsys.readouterr().out


@pytest.mark.parametrize("folder", ["class", "class/deep/keys", "pophop-lessons/keys"])
def test_keys_stay_out_of_the_pupils_folder(home, folder):
    (home / "class").mkdir()
    (home / "class" / START_NOTEBOOK).touch()
    with pytest.raises(SystemExit, match="the keys show the answers"):
        main(["print", str(home / folder)])
    assert not list(home.rglob("*.html"))


@pytest.mark.parametrize("change", [lambda page: b"mine", lambda page: b"My note " + page])
def test_a_file_that_is_not_as_we_left_it_stops_all_writing(home, change):
    write_pages(home, {"b.html": "old\n"})
    theirs = change((home / "b.html").read_bytes())
    (home / "b.html").write_bytes(theirs)
    with pytest.raises(ValueError, match=r"b\.html is in the way"):
        write_pages(home, {"a.html": "new\n", "b.html": "new\n"})
    assert {file.name: file.read_bytes() for file in home.iterdir()} == {"b.html": theirs}


def test_a_page_of_version_1_is_known_as_ours(home):
    sample = (ROOT / "tests/samples/printed-page-v1.html").read_text()  # undoes git's line ends
    (home / "a.html").write_bytes(sample.encode())
    write_pages(home, {"a.html": "new\n"})
    assert (home / "a.html").read_text().startswith("new")


def test_a_bad_folder_or_option_gets_plain_words(home):
    (home / "file").touch()
    with pytest.raises(SystemExit, match="cannot be written"):
        main(["print", str(home / "file")])
    with pytest.raises(SystemExit, match="not --colour"):
        main(["print", "--colour"])


def test_the_teachers_page_lists_the_course_as_it_is():
    rows = [
        f"| {each.number} | {each.level} | **{each.title}** | {each.question} | "
        f"{each.plan.standards} |"
        for each in all_lessons()
    ]
    page = (ROOT / "docs/teachers.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| \d+ \| \d \|.*", page, re.MULTILINE) == rows, "\n".join(rows)


def test_words_that_lead_into_a_code_cell_are_printed_only_in_their_paper_form():
    parts = ["Run this.", Code("1"), Screen("Plot it.", "Sketch it."), Code("2"), "The end."]
    sheet = text_of(lesson_pages(Lesson("cells", "Cells", "", parts))["cells-worksheet.html"])
    assert sheet.endswith("Date Sketch it. The end.")
