from itertools import count

import pytest

from pophop_widgets import HoppinCheckers, shortest_crossing
from pophop_widgets.curriculum.l04_leapfrog.model import (
    BANDS,
    LONG_POND,
    POND,
    PUDDLE,
    solitaire,
)
from pophop_widgets.games.checkers.pond import RIVER_MAP
from tests.curriculum.pupil import after_restart, answers, opened
from tests.hands import labels, play_to_the_end, press, words


def fewest_by_plain_search(board):
    edge = {solitaire(board)}
    for moves in count():
        if any(game.winner == 0 for game in edge):
            return moves
        edge = {game.play(move) for game in edge for move in game.moves()}
    raise AssertionError


def climbs(board):
    return [int(move[4]) - int(move[1]) for move in shortest_crossing(HoppinCheckers(board))]


def test_the_answers_agree_with_arithmetic_and_a_plain_search():
    assert answers(4) == {
        "slides": 3 * 4,
        "jumps": "a1 to c3",
        "puddle": fewest_by_plain_search(PUDDLE),
        "river": 5 * 6,
        "saved": 30 - 10,
        "exit": fewest_by_plain_search(LONG_POND),
    }
    assert (fewest_by_plain_search(PUDDLE), fewest_by_plain_search(POND)) == (BANDS["Par"], 8)


@pytest.mark.parametrize(("board", "jumps"), [(RIVER_MAP, 10), (LONG_POND, 3)])
def test_the_best_ways_have_the_jumps_that_the_questions_say(board, jumps):
    assert climbs(board).count(2) == jumps
    assert min(climbs(board)) > 0


def test_par_shows_only_after_a_crossing():
    card = opened(4, "par")
    press(card, "Pond")
    assert "Get across once" in words(card)
    play_to_the_end(card.table, lambda game: shortest_crossing(game)[0])
    assert "Your best is 8. That is par" in words(after_restart(card))


def test_keeping_together_beats_one_at_a_time():
    card = opened(4, "plans")
    while "Next move" in labels(card):
        press(card, "Next move")
    assert "One at a time: 12 moves. All across!" in words(card)
    assert "Keep together: 8 moves. All across!" in words(card)


def test_luck_matches_its_exact_chances():
    card = opened(4, "luck")
    press(card, "10,000 times")
    for band, chance in card.exact().items():
        assert card.tally[band] / 10_000 == pytest.approx(float(chance), abs=0.025)


def test_the_search_gets_across_on_the_sixth_look():
    card = opened(4, "search")
    for _ in range(6):
        assert "Across!" not in words(card)
        press(card, "Look one move further")
    assert "Across!" in words(card)
