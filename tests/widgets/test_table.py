import json
import sys
import threading
from pathlib import Path

import ipywidgets
import pytest

from pophop_widgets import (
    HoppinCheckers,
    PopHop,
    Record,
    easy_bot,
    hard_bot,
    medium_bot,
    play,
    random_bot,
    run,
)
from pophop_widgets.widgets import match
from pophop_widgets.widgets.controls import Slider, Upload
from pophop_widgets.widgets.playroom import Playroom
from tests.hands import html, labels, pick, play_to_the_end, press, type_in, visible, words

SAMPLES = Path(__file__).parents[1] / "samples"


def started(*players, seed=1, **rules):
    """A small game of Pop Hop with both frogs placed: on a1, a blank, and b1, a 2."""
    return play(PopHop(per_kind=4, **rules).play("a1").play("b1"), *players, seed=seed)


def saved_from(table):
    files = []
    table.download = lambda name, data: files.append(data)
    press(table, "More")
    press(table, "Save")
    return files[0]


def load_into(table, data):
    if not visible(table, Upload):
        press(table, "More")
    visible(table, Upload)[0].receive([("game.json", data)])


@pytest.mark.parametrize("game", [PopHop(3, per_kind=3), HoppinCheckers(frogs=True)])
def test_a_whole_game_is_played_by_pressing_and_ends_with_a_winner(game):
    table = play(game, "Mia", easy_bot, seed=1)
    play_to_the_end(table, hard_bot)
    assert f"{table.match.seats[table.game.winner].name} won!" in words(table)
    assert table.record.start == game
    assert table.record.positions()[-1] == table.record.end == table.game


def test_seats_left_over_get_medium_bot_and_seat_0_is_a_person_by_default():
    assert [seat.bot for seat in play(PopHop(3)).match.seats] == [None, medium_bot, medium_bot]
    table = play(PopHop(3), random_bot, "Mia")
    assert [seat.bot for seat in table.match.seats] == [random_bot, None, medium_bot]
    assert "Mia’s turn" in words(table)
    assert "Random bot started on" in words(table)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((PopHop,), "with the brackets"),
        ((PopHop(), "a", "b", "c"), "2 seats, but you gave 3"),
        ((PopHop(), 7), "a name in quotes"),
        ((PopHop(), " "), "1 to 40"),
        ((PopHop(), "x" * 41), "1 to 40"),
    ],
)
def test_a_table_that_cannot_be_laid_says_why(arguments, message):
    with pytest.raises(ValueError, match=message):
        play(*arguments)


def test_a_seed_repeats_a_game_and_no_seed_does_not():
    def steps(seed):
        return play(PopHop(per_kind=5), random_bot, random_bot, seed=seed).record.steps

    assert steps(3) == steps(3)
    assert steps(None) != steps(None)


def test_the_table_says_what_to_do_and_why_a_pick_was_refused():
    table = started("Mia", "Sam", action_faces=["pop"])
    pick(table, "c1")
    assert "Roll the dice first" in words(table)
    table.game = table.game.play("pop 2")
    assert "POP 2: pick two balloons" in words(table)
    pick(table, "c1")
    assert "pick one more balloon" in words(table)
    before = table.game
    for square, reason in (("c1", "already popped"), ("b1", "Only POISON"), ("a1", "You are on")):
        pick(table, square)
        assert reason in words(table)
    assert table.game is before


def test_a_poisoning_is_told_and_costs_a_heart():
    table = started("Mia", "Sam")
    table.game = table.game.play("poison 1")
    pick(table, "b1")
    assert "Sam got poisoned: 2 lives left!" in words(table)
    assert "Sam ♥♥♡" in words(table).replace("Sam♥", "Sam ♥")
    assert table.board.marks.recent == ("b1",)


def test_a_checkers_piece_is_lifted_changed_and_refused_in_words():
    table = play(HoppinCheckers(), "Mia", "Sam")
    for square, reply in (
        ("a7", "not yours"),
        ("b2", "no piece on b2"),
        ("a1", "for a1 to land on"),
        ("a2", "a2 is river"),
        ("c1", "for c1 to land on"),
        ("c1", "Pick a glowing piece"),
    ):
        pick(table, square)
        assert reply in words(table)
    assert table.record.steps == ()


def test_undo_takes_back_the_bots_too_and_buys_no_new_roll():
    table = play(PopHop(4), "Mia", seed=5)

    def next_roll(first_move):
        pick(table, first_move)
        press(table, "Roll")
        return table.record.steps[4]

    rolls = set()
    for square in ("a1", "b2", "c3", "d4", "e5", "f6"):
        rolls.add(next_roll(square))
        press(table, "Undo")
        assert table.game == PopHop(4)
    assert len(rolls) == 1
    assert "Undo" not in labels(table)


def test_a_new_game_has_new_dice_and_undo_brings_the_old_one_back():
    table = play(PopHop(), "Mia", seed=1)
    rolls = set()
    for _ in range(8):
        pick(table, "a1")
        press(table, "Roll")
        rolls.add(table.record.steps[2])
        old = table.record
        press(table, "New game")
        assert table.game == PopHop()
    assert len(rolls) > 1
    press(table, "Undo")
    assert table.record == old


def test_each_person_picks_a_frog_and_no_two_are_alike():
    table = play(PopHop(3), "Mia", "Sam")
    pick(table, "2")
    pick(table, "a1")
    pick(table, "2")
    assert "Mia has that frog" in words(table)
    pick(table, "7")
    assert table.board.marks.frogs == (2, 7, 0)


def test_a_saved_game_brings_back_the_position_the_players_and_the_dice(tmp_path):
    table = play(PopHop(3, per_kind=5), "Mia", hard_bot, "Sam")
    pick(table, "4")
    pick(table, "a1")
    pick(table, table.game.moves()[0])
    data = saved_from(table)
    other = play(HoppinCheckers())
    load_into(other, data)
    assert (other.record, other.match.seats) == (table.record, table.match.seats)
    press(table, "Roll")
    press(other, "Roll")
    assert other.record == table.record
    (tmp_path / "game.json").write_bytes(data)
    assert Record.load(tmp_path / "game.json").steps == table.record.steps[:3]


def test_a_version_1_save_from_a_table_still_opens():
    table = play(HoppinCheckers())
    load_into(table, (SAMPLES / "saved-table-v1.json").read_bytes())
    seats = [(seat.name, seat.bot, seat.frog) for seat in table.match.seats]
    assert seats == [("Zoë", None, 5), ("Hard bot", hard_bot, 1)]
    assert table.game.frogs[0] == "a1"


def test_a_game_saved_from_code_is_played_on_by_the_people_at_the_table(tmp_path):
    record = run(HoppinCheckers(), easy_bot, easy_bot, limit=6)
    record.save(tmp_path / "game.json")
    table = play(PopHop(5), "Mia")
    load_into(table, (tmp_path / "game.json").read_bytes())
    assert table.record == record
    assert "Mia’s turn" in words(table)


@pytest.mark.parametrize(
    "damage", [{"steps": ["z9"]}, {"seats": [1, 2]}, {"seats": None}, {"version": 9}, {"format": 0}]
)
def test_a_refused_file_leaves_the_game_as_it_was(damage):
    table = play(PopHop(), "Mia")
    pick(table, "a1")
    before = table.record
    load_into(table, json.dumps(json.loads(saved_from(table)) | damage).encode())
    assert "ph-warn" in table.notice._dom_classes
    assert table.record == before


def test_people_may_play_on_after_the_draw():
    table = play(HoppinCheckers(), random_bot, random_bot, seed=1)
    assert "It is a draw. Nobody won in 300" in words(table).replace("draw.N", "draw. N")
    press(table, "Play on")
    assert len(table.record.steps) == 600


def test_setting_the_game_redraws_and_is_heard():
    table, heard = play(PopHop(), "Mia"), []
    table.observe(lambda change: heard.append(change.new), "game")
    table.game = HoppinCheckers()
    assert table.board.game == table.record.start == heard[0] == HoppinCheckers()
    with pytest.raises(ValueError, match="no board"):
        table.game = "chess"
    assert table.game == HoppinCheckers()


def test_names_stay_text():
    def bot(game):
        raise RuntimeError("<img src=x>")

    bot.__name__ = "<script>"
    table = play(PopHop(), "<b>**Mia**", bot)
    pick(table, "a1")
    assert "<b>**Mia** started on a1" in words(table)
    assert "<img src=x>" in words(table)
    assert "<script" not in html(table)
    assert "<img" not in html(table)


def forgetful(game):
    game.moves()


def spinning(game):
    while True:
        try:
            while True:
                pass
        except Exception:
            pass


@pytest.mark.parametrize("on_main_thread", [True, False], ids=["signal", "tracing"])
@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (forgetful, 'Did you forget "return"?'),
        (lambda game: 1 / 0, "ZeroDivisionError"),
        (lambda game: "z99", "gave back 'z99'"),
        (lambda game: sys.exit(), "SystemExit"),
        (spinning, "stuck in a loop"),
    ],
)
def test_a_broken_bot_gets_a_message_and_the_game_is_kept(
    bot, message, on_main_thread, monkeypatch
):
    monkeypatch.setattr(match, "THINKING_SECONDS", 0.05 if bot is spinning else 5)
    table = play(PopHop(), "Mia", bot)
    if on_main_thread:
        pick(table, "a1")
    else:
        thread = threading.Thread(target=pick, args=(table, "a1"), daemon=True)
        thread.start()
        thread.join(30)
    assert message in words(table)
    assert table.record.steps == ("a1",)
    press(table, "Let Medium bot take over")
    assert "Roll the dice" in words(table)


def test_the_rule_card_follows_the_house_rules():
    table = play(PopHop(lives=1, safe_blanks=False))
    press(table, "Rules")
    assert "You have 1 life" in words(table)
    assert "Even a blank is not safe" in words(table)
    table.game = HoppinCheckers(no_camping=True)
    assert "No camping" in words(table)


@pytest.mark.parametrize(("per_kind", "basis"), [(2, "exact"), (25, "only an estimate")])
def test_the_coach_gives_a_meter_a_hint_and_a_verdict(per_kind, basis):
    table = play(
        PopHop(per_kind=per_kind, lives=1).play("a1").play("b1").play("poison 1"), "Mia", "Sam"
    )
    press(table, "More")
    press(table, "Coach")
    assert basis in words(table.coaching)
    press(table, "Hint")
    assert table.board.marks.notes == {"b1": "here"}
    pick(table, "c1")
    assert "b1" in words(table.coaching)


def test_the_replay_steps_through_the_game_and_tells_luck_from_choices():
    table = started("Mia", lives=1)
    play_to_the_end(table, random_bot)
    press(table, "Replay: luck or skill?")
    assert "the dice" in words(table)
    assert "Choices alone" in words(table)
    press(table, "One step on")
    assert "Luck:" in words(table)
    visible(table, Slider)[0].value = len(table.record.steps)
    assert visible(table, type(table.board))[0].game == table.game
    press(table, "Back to the table")
    assert "won!" in words(table)


def test_a_game_without_dice_is_replayed_without_talk_of_luck():
    table = play(HoppinCheckers(), medium_bot, easy_bot, seed=1)
    press(table, "Replay the game")
    press(table, "One step on")
    assert "luck" not in words(table).lower()


def test_the_playroom_sets_up_any_game_and_keeps_a_refused_map():
    room = Playroom()
    press(room, "Players and house rules")
    for label in ["Players: more"] * 6 + ["Lives: less", "Blanks are safe", "POP faces: more"]:
        press(room, label)
    press(room, "Start this game")
    faces = ["move", "pop", "pop", "unpop", "poison", "blank"]
    assert room.table.game == PopHop(8, lives=2, safe_blanks=False, action_faces=faces)
    press(room, "Hoppin' Checkers")
    assert room.table.game == HoppinCheckers()
    press(room, "Players and house rules")
    type_in(room, "R?B", "Map")
    press(room, "Start this game")
    assert "Line 1 of the map has '?'" in words(room)
    assert room.table.game == HoppinCheckers()


@pytest.mark.parametrize("make", [Playroom, lambda: play(PopHop(per_kind=1), easy_bot)])
def test_closing_leaves_no_widget_behind(make):
    before = set(ipywidgets.widgets.widget._instances)
    make().close()
    assert set(ipywidgets.widgets.widget._instances) == before
