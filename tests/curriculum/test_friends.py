"""A friend in the bot's seat."""

import pytest

from pophop_widgets import HoppinCheckers, PopHop, easy_bot, hard_bot, medium_bot, play
from pophop_widgets.curriculum import all_lessons
from pophop_widgets.games.checkers.crossing import shortest_crossing
from pophop_widgets.teaching.cards.game_activity import GameActivity
from pophop_widgets.teaching.lesson import Task
from tests.curriculum.pupil import after_restart, opened
from tests.hands import labels, pick, play_to_the_end, press, words

FRIEND = "Play a friend"
BOARDS = [
    (lesson.number, task.key)
    for lesson in all_lessons()
    for task in lesson.each(Task)
    if issubclass(task.activity, GameActivity) and lesson.number != 13  # that waits for its solver
]


def players(table):
    return [(seat.name, bool(seat.bot)) for seat in table.match.seats]


def first_move(table):
    for square in next(iter(table.board.presses.values())):
        pick(table.board, square)


@pytest.mark.parametrize(("number", "key"), BOARDS)
def test_a_friend_takes_over_outlasts_a_restart_and_gives_the_seat_back(number, key):
    card = opened(number, key)
    before = players(card.table)
    if not getattr(card.table.game, "pieces", lambda _: True)(1):
        assert FRIEND not in labels(card)  # a solitaire
        return
    press(card, FRIEND)
    first_move(card.table)
    card = after_restart(card)
    assert players(card.table) == [("You", False), ("Friend", False)]
    assert len(card.table.record.steps) == 1
    press(card, FRIEND)
    assert players(card.table) == before
    assert len(card.table.record.steps) > 1  # the bot has replied, in the same game


def test_a_game_with_a_friend_finishes_a_task_whose_bot_is_only_someone_to_play():
    card = opened(1, "game")
    press(card, FRIEND)
    play_to_the_end(card.table, medium_bot)
    assert card.saved["done"]
    press(card, FRIEND)  # the bot is not handed the friend's result
    assert not card.table.record.steps


def test_a_game_that_a_friend_had_a_hand_in_says_nothing_about_the_lessons_bot():
    card = opened(8, "meet")
    press(card, FRIEND)
    first_move(card.table)
    first_move(card.table)
    press(card, FRIEND)
    card = after_restart(card)
    play_to_the_end(card.table, medium_bot)
    assert not card.saved["done"]
    assert "Just for fun" in words(card)
    press(card, "New game")
    assert "Just for fun" not in words(card)
    play_to_the_end(card.table, medium_bot)
    assert card.saved["done"]


def test_a_friend_who_camps_is_not_taken_for_the_mystery_bot():
    card = opened(9, "meet")
    press(card, FRIEND)
    card.table.game = card.table.game.alone()
    play_to_the_end(card.table, lambda game: shortest_crossing(game)[0])
    assert not card.saved["done"]
    assert "friend" in words(card)


def test_a_table_made_in_code_keeps_the_switch_under_more():
    table = play(HoppinCheckers(), hard_bot, "Mia")
    assert FRIEND not in labels(table)
    press(table, "More")
    press(table, FRIEND)
    assert players(table) == [("Friend", False), ("Mia", False)]


@pytest.mark.parametrize("others", [["Sam"], ["Friend"], [easy_bot, easy_bot]])
def test_there_is_no_switch_unless_one_person_faces_one_bot(others):
    table = play(PopHop(1 + len(others)), "Mia", *others)
    press(table, "More")
    assert "Save" in labels(table)
    assert FRIEND not in labels(table)
