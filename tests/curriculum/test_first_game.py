"""The guided turns that a newcomer gets, and who counts as one."""

import pytest

from pophop_widgets import ACTION_DIE, HoppinCheckers, PopHop, play
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.teaching.hand_in.transfer import has_unsigned_work
from pophop_widgets.teaching.journals.workspace import the_workspace
from pophop_widgets.widgets.keypad import Keypad
from pophop_widgets.widgets.practice_table import PracticeTable
from tests.curriculum.pupil import SKIP, after_restart, guess, opened, put, sit
from tests.hands import labels, pick, press, spots, visible, words

CHECKERS = "Hoppin' Checkers"


def practice_in(card):
    return next(iter(visible(card, PracticeTable)), None)


def lit(table):
    pad = visible(table.board, Keypad)[0]
    return [spots(pad)[index] for index in pad.labels["wanted"]]


def follow_the_lights(table):
    """Gives the number of presses."""
    for presses in range(20):
        if "Play for real" in labels(table):
            return presses
        pick(table.board, lit(table)[-1]) if lit(table) else press(table, "Roll")
        assert not table.notice.value
    raise AssertionError(words(table))


def first_board(number):
    key = {1: "game", 4: "par"}[number]
    card = card_for(number, key)
    if card.part.after:
        guess(card, card.lesson.keyed[card.part.after])
    return card


@pytest.mark.parametrize("game", [PopHop(), HoppinCheckers()])
def test_every_way_through_a_practice_is_legal_and_ends_in_the_learners_win(game):
    start, cues, _ = game.practice()
    positions = {start}
    for cue in cues:
        assert {position.player for position in positions} == {0 if cue.words else 1}
        assert all(cue.steps(position) for position in positions)
        taken = None if cue.words else 1  # the rival takes the first
        positions = {p.play(step) for p in positions for step in cue.steps(p)[:taken]}
    assert {position.winner for position in positions} == {0}


def test_the_practice_of_pop_hop_shows_every_action():
    rolls = [cue.allows for cue in PopHop().practice().cues if isinstance(cue.allows, str)]
    assert {roll.split()[0] for roll in rolls} == set(ACTION_DIE)


@pytest.mark.parametrize(("number", "presses"), [(1, 10), (4, 8)])
def test_a_newcomer_wins_by_following_the_lights_and_none_of_it_is_work(number, presses):
    card = first_board(number)
    assert "It does not count" in words(card)
    assert ("fixed dice" in words(card)) == (number == 1)
    assert follow_the_lights(practice_in(card)) == presses
    assert not card.saved
    assert not practice_in(after_restart(card))
    press(card, "Play for real")
    assert "New game" in labels(card)
    assert not card.table.record.steps


def test_a_legal_move_that_is_not_lit_is_turned_down_in_words():
    table = practice_in(first_board(4))
    pick(table.board, "c1")
    assert "Pick one that glows" in words(table)
    assert lit(table) == ["a1"]


def test_a_skip_is_remembered_for_that_pupil_and_that_game_and_is_not_work(workspace):
    press(first_board(1), SKIP)
    assert not workspace.journals()
    assert not has_unsigned_work(workspace)
    the_workspace.cache_clear()
    room = card_for(0, "playroom")
    assert not practice_in(room)
    press(room, CHECKERS)
    assert isinstance(practice_in(room).game, HoppinCheckers)
    sit("Ben")
    assert practice_in(first_board(1))


def test_the_rules_give_the_practice_again_and_the_game_waits():
    card = opened(1, "game")
    pick(card, "a1")
    record = card.table.record
    for label in ("Rules", "Show me how to play"):
        press(card, label)
    follow_the_lights(practice_in(card))
    press(card, "Play for real")
    assert card.table.record == record
    assert "Roll" in labels(card)


def test_a_pupil_with_a_saved_game_is_no_newcomer_even_once_it_is_replaced(workspace):
    table = play(PopHop())
    pick(table, "a1")
    put(workspace.journal("00-start"), "playroom", {"game": table.match.save().decode()})
    assert not practice_in(first_board(1))
    room = card_for(0, "playroom")
    press(room, CHECKERS)
    assert practice_in(room)
    assert not practice_in(first_board(1))


@pytest.mark.parametrize(
    "game",
    [
        *(7, "{", "[]", '{"steps": ["a1"], "start": []}'),
        '{"format": "pophop saved game", "version": 1, "steps": ["a1"], "start": []}',
        pytest.param("[" * 50_000, id="nested"),
    ],
)
def test_a_damaged_game_elsewhere_is_passed_over(workspace, game):
    put(workspace.journal("00-start"), "playroom", {"game": game})
    assert practice_in(first_board(1))


def test_a_table_made_in_code_has_no_practice():
    table = play(PopHop())
    press(table, "Rules")
    assert "last frog wins" in words(table)
    assert not {SKIP, "Show me how to play"} & set(labels(table))
