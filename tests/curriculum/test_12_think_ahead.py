import random
import re
from html import escape
from itertools import combinations, product
from pathlib import Path
from statistics import fmean
from types import SimpleNamespace

import pytest

from pophop_widgets import HoppinCheckers, alpha_beta, contest, run
from pophop_widgets.classroom.tournament_page.entrants import add_files
from pophop_widgets.course import ready
from pophop_widgets.curriculum import lesson_numbered, read_own_lesson
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.curriculum.l12_think_ahead import activities as think_ahead
from pophop_widgets.curriculum.l12_think_ahead import model, own_score
from pophop_widgets.curriculum.l12_think_ahead.activities import ORDERS, searched
from pophop_widgets.curriculum.l12_think_ahead.entry_file import entry_file
from pophop_widgets.curriculum.l12_think_ahead.model import (
    FIRST_TREE,
    LIMIT,
    PUZZLE,
    RIVER,
    Knowledge,
    alpha_beta_looks,
    puzzle_scores,
)
from pophop_widgets.curriculum.shared.ponds import POND
from pophop_widgets.games.checkers.simple_scores import (
    as_entry,
    pieces_across,
    rows_ahead,
    slides_ahead,
)
from pophop_widgets.strategy.tournament.round_robin import Tournament
from pophop_widgets.teaching import exercise_checks
from pophop_widgets.teaching.cards import exercise
from pophop_widgets.teaching.journals.workspace import the_workspace
from pophop_widgets.teaching.lesson import exercise_cell
from pophop_widgets.widgets.cell_editor import CellEditor
from tests.curriculum.pupil import after_restart, answers, opened, put
from tests.curriculum.student import Student, solved
from tests.hands import html, labels, pick, press, type_in, words


def textbook_looks(tree):
    alpha, looks = -99, 0
    for replies in tree:
        for score in replies:
            looks += 1
            if score <= alpha:
                break
        alpha = max(alpha, min(replies))
    return looks


def test_the_answers_agree_with_other_ways_of_working():
    start, scored = HoppinCheckers(), model.TO_SCORE
    assert {len(start.play(move).moves()) for move in start.moves()} == {len(start.moves())} == {8}
    red, blue = ([int(square[1]) for square in scored.pieces(seat)] for seat in (0, 1))
    assert answers(12) == {
        "lines": 8 * 8,
        "rows": (sum(blue) - 3) - (15 - sum(red)),
        "value": model.minimax([*map(list, model.TO_VALUE)], True),
        "skipped": 9 - textbook_looks(model.TO_PRUNE),
        "fewest": textbook_looks([range(10 - move, 20 - move) for move in range(10)]),
        "exit": model.minimax([*map(list, model.TO_LEAVE)], True),
    }
    assert alpha_beta_looks(FIRST_TREE) == ["A1", "A2", "A3", "B1", "B2", "C1"]


def test_no_fewer_looks_could_prove_a_move():
    leaves = [f"{move}{reply}" for move, reply in product("ABC", "123")]
    proofs = (
        n
        for n in range(10)
        for looks in combinations(leaves, n)
        if not Knowledge(FIRST_TREE, looks).needed
    )
    assert next(proofs) == model.fewest_looks(3, 3)


def test_the_puzzle_shows_blues_best_replies_and_the_move_that_the_search_plays():
    worst = {
        move: min(slides_ahead(after.play(reply), 0) for reply in after.moves())
        for move in PUZZLE.moves()
        for after in [PUZZLE.play(move)]
    }
    for move, scores in puzzle_scores().items():
        assert min(scores.values()) == worst[move]
    assert worst["d2-c3"] == max(worst.values())
    assert slides_ahead(PUZZLE.play("d2-c3"), 0) < slides_ahead(PUZZLE.play("c1-e3"), 0)


def test_minimax_by_hand_refuses_a_kind_reply_and_a_hopeful_move():
    card = opened(12, "minimax")
    pick(card, "c1-e3 b4-c5")
    assert "Blue has a lower one" in words(card)
    for line in ("c1-e3 e5-c3", "d2-c3 e1-d2", "c1-b2 e5-c3", "c1-e3"):
        pick(card, line)
    assert "only sure of −1" in words(card)
    assert not card.saved.get("done")
    pick(card, "d2-c3")
    assert "d2-c3 is sure of 1" in words(after_restart(card))


def test_the_computer_prunes_as_the_textbook_does_and_finds_the_best_move():
    card = opened(12, "prune")
    card.luck.seed(1)
    for _ in range(5):
        press(card, "New tree")
        while "Let the computer look" in labels(card):
            press(card, "Let the computer look")
        tree = card.saved["tree"]
        best = "ABC"[tree.index(max(tree, key=min))]
        assert f"Move {best} is proved best, in {textbook_looks(tree)} looks" in words(card)


def test_a_pruned_leaf_stays_hidden():
    card = opened(12, "prune")
    for leaf in ("B2", "A1", "A2", "A3", "B3"):
        pick(card, leaf)
    assert "move B cannot beat move A" in words(card)
    assert "B3" not in card.saved["looks"]


def test_a_better_order_prunes_more_of_the_real_tree():
    trees = [searched(3, order, random.Random(3)).ends() for order in ORDERS.values()]
    worst, shuffled, best = (sum(end.seen for end in ends) for ends in trees)
    assert 592 == len(trees[0]) >= worst > shuffled > best


def test_sharp_beats_deep_although_deep_leads_on_rows_at_half_time():
    deep, sharp = alpha_beta(rows_ahead, 3), alpha_beta(slides_ahead, 1)
    games = [
        (seed % 2, run(RIVER, *[deep, sharp][:: -1 if seed % 2 else 1], seed=seed, limit=LIMIT))
        for seed in range(12)
    ]
    assert fmean(game.end.winner == 1 - seat for seat, game in games) == pytest.approx(
        0.75, abs=0.15
    )
    assert fmean(rows_ahead(game.positions()[24], seat) > 0 for seat, game in games) > 0.5


@pytest.mark.parametrize(("score", "depth_wins"), [(slides_ahead, True), (rows_ahead, False)])
def test_depth_pays_only_with_the_better_score(score, depth_wins):
    bots = alpha_beta(score, 3), alpha_beta(score, 1)
    deep, shallow = contest(RIVER, *bots, games=6, seed=2, limit=LIMIT).wins
    assert (deep > shallow) == depth_wins


def test_a_duel_is_kept_with_the_work_that_each_bot_did(monkeypatch):
    monkeypatch.setattr(think_ahead, "GAMES", 2)
    card = opened(12, "duel")
    press(card, "Play 2 games")
    ((first, second, _, work),) = after_restart(card).saved["duels"]
    assert (first, second) == ("Slides, depth 1", "Rows, depth 3")
    sharp, deep = map(int, work.split(" and "))
    assert deep > 10 * sharp


@pytest.fixture
def student():
    """One who has run the cells that lead up to playing their bot, with the right functions."""
    student = Student(lesson_numbered(12))
    student.names |= {"random": random, "HoppinCheckers": HoppinCheckers, "ready": ready}
    for key in "rows_to_go", "write_minimax":
        student.write(key, solved(student.lesson.keyed[key]))
    for code in "river =", "midway =", "def rows_ahead", "def grow", "def worth", "def my_bot":
        student.rerun(code)
    return student


def test_two_jumps_tie_on_the_score_and_part_when_the_reply_is_seen(student):
    def best(code):
        lines = [line.split() for line in student.rerun(code).splitlines()]
        return [line[0] for line in lines if int(line[-1]) == max(int(each[-1]) for each in lines)]

    assert best('"scores"') == ["g1-e3", "a3-c5"]
    assert best("def worth") == ["g1-e3"]


def test_the_bot_plays_whatever_the_students_minimax_likes_best(student):
    names, game = student.names, HoppinCheckers(POND).play("a1-b2").play("c5-b4")
    worths = {move: names["worth"](game, move, 4) for move in game.moves()}
    assert worths[names["my_bot"](game)] == worths[alpha_beta(rows_ahead, 4)(game)]
    names["minimax"] = lambda tree, my_turn: -model.minimax(tree, my_turn)
    assert worths[names["my_bot"](game)] == min(worths.values()) < max(worths.values())


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return len(set(game.pieces(seat)) & set(game.goals(seat)))", "Yes!"),
        ("return -ord(game.pieces(seat)[0][0]) / 7", "Yes!"),
        ("return 0", "always gave 0"),
        ("print(3)", "Use return"),
        ("return game.pieces(seat)", "should give one number"),
        ("return float('nan')", "should give one number"),
        ("return game.peices(seat)", "AttributeError"),
        ("while True: pass", "stuck in a loop"),
    ],
)
def test_any_usable_score_passes_and_only_then_can_be_entered(body, told, monkeypatch):
    monkeypatch.setattr(exercise_checks, "CHECKING_SECONDS", 0.1 if "while" in body else 20)
    card = Student(lesson_numbered(12)).write("own", f"def score(game, seat):\n    {body}")
    assert told in words(card)
    assert ("Download my entry" in labels(card)) == card.saved["done"] == (told == "Yes!")


def downloaded(card, nickname="Toad"):
    files = []
    card.download = lambda name, text: files.append((name, text.encode()))
    type_in(card, nickname, "nickname")
    press(card, "Download my entry")
    return files


USES_OTHER_CELLS = """\
def score(game, seat):
    return WEIGHTS["rows"] * rows_ahead(game, seat) - math.fsum(map(spread, game.pieces(seat)))"""


def test_an_entry_goes_from_the_cells_to_the_league_table(student):
    student.run("import math\nWEIGHTS = {'rows': 3}\nspread = lambda p: abs(ord(p[0]) - 101) / 9")
    card = student.write("own", USES_OTHER_CELLS)
    assert not downloaded(card, "../toad")
    student.run("WEIGHTS = {'rows': 5}")
    files = downloaded(card, " Big  Toad ")
    assert b"{'rows': 5}" in files[0][1]
    assert b"minimax" not in files[0][1]

    entries = []
    assert not add_files(entries, files)
    league = Tournament(RIVER, [*entries, as_entry("Across", pieces_across)], games=2).wait()
    assert not league.forfeits
    assert league.complete
    assert {row.name for row in league.standings} == {"Big Toad", "Across"}


def test_a_trial_shows_a_slip_by_its_line_and_keeps_only_a_clean_result(student, monkeypatch):
    monkeypatch.setattr(own_score, "GAMES", 2)
    card = student.write("own", "def score(game, seat):\n    return rows_ahead(game, seat)")
    student.run("def rows_ahead(game, seat):\n    return rows")
    press(card, "Try it for 2 games")
    assert "on line 2 with NameError" in words(card)
    assert "2 return rows " in words(card)
    assert "best" not in card.saved
    student.rerun("def rows_ahead")
    press(card, "Try it for 2 games")
    assert "Watch game 1" in labels(card)
    assert list(after_restart(card).saved["best"]) == ["Rows"]


@pytest.mark.parametrize(
    ("elsewhere", "answer"),
    [
        ("X = [1, (2.5, 'a')]", "X[1][0]"),
        ("from math import inf as X", "min(X, 2)"),
        ("from math import sqrt as X", "X(9)"),
        ("import os.path as X", "len(X.join('a', 'b'))"),
        ("from fractions import Fraction as F\nX = F(1, 3)", "X"),
        ("from pophop_widgets import HoppinCheckers\nX = HoppinCheckers()", "len(X.moves())"),
        ("from functools import cache\nN = 4\n@cache\ndef X(n=N):\n    return n", "X()"),
        ("def X(n):\n    return n and Y(n)\ndef Y(n):\n    return 1 + X(n - 1)", "X(3)"),
    ],
)
def test_the_file_stands_alone_and_scores_as_the_cells_do(elsewhere, answer):
    student, alone = Student(lesson_numbered(12)), {}
    cell = f"def score(game, seat):\n    return {answer}"
    student.run(f"{elsewhere}\n{cell}")
    exec(entry_file(cell, student.names), alone)
    assert alone["score"](RIVER, 0) == student.names["score"](RIVER, 0)


def test_the_file_keeps_all_of_the_cell_but_its_try_outs():
    kept = "# by Ada\nT = {}\nfor n in 1, 2:\n    T[n] = n\ndef score(game, seat):\n    return T[2]"
    tried = "rival = alpha_beta(score, 6)\ncontest(river,\n    rival)\nshow(12, 'own', score)"
    cell = f"from pophop_widgets.course import show\n{kept}\n{tried}"
    assert entry_file(cell, {"river": RIVER, "T": "stale"}) == f"{kept}\n"


@pytest.mark.parametrize(
    ("cell", "told"),
    [
        ("def score(game, seat): return thing", "Move the lines that make thing"),
        ("def score(game, seat): return table", "big table"),
        ("%time 1", "% or ! commands"),
    ],
)
def test_what_cannot_go_in_a_file_is_refused_with_its_cure(cell, told):
    with pytest.raises(ValueError, match=told):
        entry_file(cell, {"thing": object(), "table": [0] * 50_000})


TYPED = """\
open("ran", "w")  # a journal's code must never be run
BONUS = 2

def score(game, seat):
    return BONUS * len(set(game.pieces(seat)) & set(game.goals(seat)))
"""
RELEASED = {"source": TYPED, "rival": "Slides", "nickname": "Toad", "best": {"Rows": 7}}


@pytest.fixture
def released(tmp_path, monkeypatch):
    """A journal with the entry that the text box of version 0.1.0 saved."""
    monkeypatch.chdir(tmp_path)
    put(the_workspace().journal("12-think-ahead"), "own", RELEASED | {"done": True})


def test_what_was_typed_in_the_released_box_is_offered_for_the_cell(released, monkeypatch):
    student = Student(lesson_numbered(12))
    part = student.lesson.keyed["own"]
    assert escape(TYPED) in html(opened(12, "own"))  # as the released notebook shows it
    monkeypatch.setattr(exercise, "running_cell", lambda: exercise_cell(student.lesson, part))
    card = student.write("own", part.starter)
    press(card, "Put my code back")
    (editor,) = [widget for widget in card.children if isinstance(widget, CellEditor)]
    assert editor.wanted == exercise_cell(student.lesson, part, TYPED)
    assert card.saved["done"]
    assert not Path("ran").exists()

    monkeypatch.setattr(exercise, "running_cell", lambda: editor.wanted)
    card = student.write("own", TYPED)
    assert "7 against Rows" in words(card)
    assert "You also wrote" not in words(card)
    assert downloaded(card) == [("Toad.py", TYPED.encode())]


def test_a_new_score_does_not_rub_out_what_was_typed_in_the_released_box(released):
    student = Student(lesson_numbered(12))
    for _ in range(2):
        card = student.write("own", solved(student.lesson.keyed["own"]))
    assert html(after_restart(card)).count(escape(TYPED)) == 1


def test_the_two_positions_on_the_worksheet_differ_in_slides_and_not_in_rows():
    def red_on(*squares):
        pieces, goals = [squares, ["a1"]], [["a5", "c5", "e5"], ["a1"]]
        return SimpleNamespace(pieces=pieces.__getitem__, goals=goals.__getitem__)

    games = red_on("a5", "c5", "d4"), red_on("a5", "c5", "b4")
    key = lesson_numbered(12).keyed["duel"].paper.key()
    (rows,) = {-rows_ahead(game, 0) for game in games}
    slides = [-slides_ahead(game, 0) for game in games]
    assert re.findall(r"\b\d\b", key) == [str(number) for number in (rows, *slides)]


def test_the_score_can_be_borrowed_alone_and_still_gives_a_file():
    text = "```{lesson} mine\n:title: Mine\n```\n```{exercise} entry\n:from: 12 own\n```"
    mine = read_own_lesson(text, "mine.md")
    card = card_for(mine, "entry", model.score)
    assert b"def score" in downloaded(card)[0][1]
