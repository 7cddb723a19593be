import random
import re
from itertools import combinations, product
from statistics import fmean
from types import SimpleNamespace

import pytest

from pophop_widgets import HoppinCheckers, alpha_beta, contest, run
from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.curriculum.l12_think_ahead import activities as think_ahead
from pophop_widgets.curriculum.l12_think_ahead import model, own_score
from pophop_widgets.curriculum.l12_think_ahead.activities import ORDERS, searched
from pophop_widgets.curriculum.l12_think_ahead.model import (
    FIRST_TREE,
    LIMIT,
    PUZZLE,
    RIVER,
    Knowledge,
    alpha_beta_looks,
    puzzle_scores,
)
from pophop_widgets.games.checkers.simple_scores import rows_ahead, slides_ahead
from pophop_widgets.strategy.tournament.entrants import python_entry
from tests.curriculum.pupil import after_restart, answers, opened
from tests.hands import labels, pick, press, type_in, words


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


def test_a_score_is_tried_kept_and_downloaded_as_an_entry(monkeypatch):
    monkeypatch.setattr(own_score, "GAMES", 2)
    card = opened(12, "own")
    type_in(card, "def score(game, seat):\n    return rows\n", "Your score")
    press(card, "Try it for 2 games")
    assert "NameError" in words(card)
    assert not card.saved.get("done")

    source = own_score.STARTER.replace("points += 1", "points += 2")
    type_in(card, source, "Your score")
    card = after_restart(card)
    press(card, "Try it for 2 games")
    assert card.saved["done"]
    assert "Watch game 1" in labels(card)

    files = []
    monkeypatch.setattr(card, "download", lambda name, text: files.append((name, text.encode())))
    type_in(card, "../toad", "nickname")
    press(card, "Download my entry")
    assert not files
    type_in(card, " Big  Toad ", "nickname")
    press(card, "Download my entry")
    entry = python_entry(*files[0])
    assert (entry.name, entry.source) == ("Big Toad", source)


def test_the_two_positions_on_the_worksheet_differ_in_slides_and_not_in_rows():
    def red_on(*squares):
        pieces, goals = [squares, ["a1"]], [["a5", "c5", "e5"], ["a1"]]
        return SimpleNamespace(pieces=pieces.__getitem__, goals=goals.__getitem__)

    games = red_on("a5", "c5", "d4"), red_on("a5", "c5", "b4")
    key = lesson_numbered(12).keyed["duel"].paper.key()
    (rows,) = {-rows_ahead(game, 0) for game in games}
    slides = [-slides_ahead(game, 0) for game in games]
    assert re.findall(r"\b\d\b", key) == [str(number) for number in (rows, *slides)]
