import json
import re
import sys
import threading
from collections import Counter
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from types import ModuleType

import ipywidgets
import pytest

from pophop_widgets import (
    HoppinCheckers,
    PopHop,
    Record,
    alpha_beta,
    easy_bot,
    hard_bot,
    medium_bot,
    play,
    random_bot,
    run,
    solve,
)
from pophop_widgets.curriculum.l00_start.playroom import Playroom
from pophop_widgets.engine.record import replay, write_save
from pophop_widgets.widgets import match, printout
from pophop_widgets.widgets.controls import Slider, Upload
from pophop_widgets.widgets.dice import Dice
from tests.engine.scenes import PUDDLE, pond
from tests.hands import html, labels, pick, play_to_the_end, press, visible, words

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
        ((PopHop,), "Put brackets"),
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
    assert "POP: two stars" in words(table)
    pick(table, "c1")
    assert "one star to place" in words(table)
    before = table.game
    for square, reason in (("c1", "already popped"), ("b1", "Only POISON"), ("a1", "You are on")):
        pick(table, square)
        assert reason in words(table)
    assert table.game is before


@pytest.mark.parametrize("action", ["pop", "poison"])
def test_no_words_name_another_roll_than_the_dice_show(action):
    start = PopHop().play("a1").play("b1")
    assert not visible(play(start.play(f"{action} 3"), "Mia", "Sam"), Dice)  # nobody has rolled
    table = play(start, "Mia", "Sam")
    table.load(write_save(replay(start, [f"{action} 3"])))
    for square in ("c1", "d1", "a1"):  # the last is refused, with advice
        pick(table, square)
        assert visible(table, Dice)[0].value == (action, 3)
        assert not re.search(f"{action.upper()} [12]", words(table))


def test_a_poisoning_is_told_and_costs_a_heart():
    table = started("Mia", "Sam")
    table.game = table.game.play("poison 1")
    pick(table, "b1")
    assert "Sam got poisoned: 2 lives left!" in words(table)
    assert "Sam ♥♥♡" in words(table).replace("Sam♥", "Sam ♥")
    assert table.board.marks.recent == ("b1",)


@pytest.mark.parametrize("frogs", [False, True])
def test_the_side_shows_whose_turn_it_is_and_how_many_are_across(frogs):
    table = play(pond("a7 c7 e1 g1 i1", "a1 e7 g7 i7 h6", "b4 d4 f4 h4" * frogs), "Mia", "Sam")
    for name, colour in (("Mia", "red"), ("Sam", "blue")):
        (prompt,) = (text for text in visible(table) if "ph-prompt" in text._dom_classes)
        assert name in words(prompt) and colour in prompt.value
        assert ("frog" in words(prompt)) == frogs
        assert re.search(r'"ph-turn">.*?<b>(\w+)', html(table), re.DOTALL)[1] == name
        assert re.findall(r"(Mia|Sam)\W*(\d) of 5", words(table)) == [("Mia", "2"), ("Sam", "1")]
        pick(table, "e1" if name == "Mia" else "e7")
        pick(table, "d2" if name == "Mia" else "d6")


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


def rolls_by_seat(record):
    rolls = [[] for _ in range(record.start.players)]
    for game, step in zip(record.positions(), record.steps, strict=False):
        if game.rolls():
            rolls[game.player].append(step)
    return rolls


def played_out(start, bot, luck):
    game = match.Match(start, [], luck)
    while not game.over:
        game.roll() if game.game.rolls() else game.let_bot_move(bot)
    return game.record


def test_a_seats_rolls_are_the_same_whoever_is_knocked_out_along_the_way():
    for luck in range(10):
        one, other = (
            rolls_by_seat(played_out(PopHop(4, per_kind=5, lives=1), bot, luck))
            for bot in (random_bot, medium_bot)
        )
        for these, those in zip(one, other, strict=True):
            assert these[: len(those)] == those[: len(these)]


def test_the_tables_dice_are_fair_and_no_seat_copies_another():
    rolls = [rolls_by_seat(played_out(PopHop(), random_bot, luck)) for luck in range(30)]
    pairs = [pair for first, second in rolls for pair in zip(first, second, strict=False)]
    in_a_row = [pair for first, _ in rolls for pair in pairwise(first)]
    for alike in (pairs, in_a_row):
        assert fmean(a == b for a, b in alike) == pytest.approx(1 / 15, abs=0.03)
    tally = Counter(roll for pair in pairs for roll in pair)
    for roll in PopHop().play("a1").play("b1").rolls():
        assert tally[roll] / tally.total() == pytest.approx(1 / 15, abs=0.02)


def in_mid_game(*players, game=None, moves=3):
    table = play(game or HoppinCheckers(), *players, seed=1)
    for _ in range(moves):
        for square in medium_bot(table.game).split("-"):
            pick(table, square)
    return table


def test_undo_after_load_brings_back_each_game_that_was_put_away():
    table, saved = in_mid_game("Mia"), in_mid_game("Sam", game=HoppinCheckers(frogs=True))
    old, data = table.record, saved_from(saved)
    load_into(table, data)
    load_into(table, data)
    assert "Undo" in words(table.notice)
    for square in medium_bot(table.game).split("-"):
        pick(table, square)
    for record in (saved.record, saved.record, old):
        press(table, "Undo")
        assert table.record == record
    assert "Mia’s turn" in words(table)


def test_undo_takes_back_a_move_of_a_game_that_was_loaded_onto_an_unused_table():
    table, saved = play(PopHop()), in_mid_game("Sam")
    load_into(table, saved_from(saved))
    assert words(table.notice) == ""
    press(table, "Undo")
    assert table.record.steps == saved.record.steps[:-2]


def test_observers_hear_of_new_seats_at_the_same_position():
    table, heard = play(PopHop(), "Mia"), []
    table.observe(lambda _: heard.append(table.match.seats), "game")
    pick(table, "4")
    load_into(table, saved_from(play(PopHop(), "Sam")))
    assert [(seats[0].name, seats[0].frog) for seats in heard] == [("Mia", 4), ("Sam", 0)]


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


def test_the_luck_in_a_version_1_save_rolls_what_it_always_rolled():
    rolls = rolls_by_seat(played_out(PopHop(3), random_bot, luck=7))
    assert [seat[:3] for seat in rolls] == [
        ["pop 3", "pop 1", "poison 3"],
        ["unpop 2", "move 2", "poison 1"],
        ["blank 1", "poison 1", "pop 1"],
    ]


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
    with pytest.raises(ValueError, match="not a game"):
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
    assert (table.match.seats[1].name, table.match.seats[1].bot) == ("Medium bot", medium_bot)


def test_a_bot_that_a_saved_game_names_is_found_or_openly_replaced():
    def hunter(game):
        return game.moves()[0]

    home, away = play(PopHop(4), "Mia", hunter, hunter), play(PopHop())
    data = saved_from(home)
    load_into(home, saved_from(away))
    load_into(home, data)
    assert [seat.bot for seat in home.match.seats] == [None, hunter, hunter, medium_bot]
    load_into(away, data)
    assert "hunter" in words(away.notice)
    seats = [(seat.name, seat.bot) for seat in away.match.seats[1:]]
    assert seats == [(f"Medium bot {number}", medium_bot) for number in (1, 2, 3)]


@pytest.mark.parametrize(
    "cell",
    [
        "def bot(game): return game.moves()[{}]",
        "bot = lambda game: game.moves()[{}]",
        "bot = alpha_beta(lambda game, seat: [1][{}], 1)",
    ],
)
@pytest.mark.parametrize("button", ["Ask it again", "New game"])
def test_a_stuck_bot_plays_on_once_its_cell_is_mended_and_run_again(cell, button, monkeypatch):
    notebook = ModuleType("__main__")
    notebook.alpha_beta = alpha_beta
    monkeypatch.setitem(sys.modules, "__main__", notebook)
    exec(cell.format(999), vars(notebook))
    table = play(PopHop(3), notebook.bot, notebook.bot, "Mia")
    for _ in range(2):
        assert "IndexError" in words(table)
        exec(cell.format(999), vars(notebook))
        press(table, button)
    exec(cell.format(0), vars(notebook))
    press(table, button)
    assert len(table.record.steps) == 2
    assert "IndexError" not in words(table)


def test_what_a_bot_prints_shows_as_text_and_only_its_end_is_kept(capsys):
    def chatty(game):
        print("<b>thinking</b>", len(game.moves()), "\ud800")
        if game.frogs[0] == "b1":
            for number in range(10_000):
                print(number, file=sys.stderr)
            raise RuntimeError
        return game.moves()[0]

    table = play(PopHop(), "Mia", chatty)
    pick(table, "a1")
    assert "chatty printed: <b>thinking</b> 99" in words(table)
    html(table).encode()  # or it could not be sent
    press(table, "Undo")
    assert "thinking" not in words(table)
    pick(table, "b1")
    (shown,) = visible(table, printout.Printout)
    assert words(shown).endswith("9998 9999")
    assert len(words(shown)) <= printout.MOST_CHARACTERS
    assert capsys.readouterr() == ("", "")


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


def coached(game, *players, seed=1):
    table = play(game, *players, seed=seed)
    table.coaching.on = True
    return table


def follow_the_hint(table):
    press(table, "Hint")
    for square in list(table.board.marks.notes):
        assert square in table.board.marks.notes  # the tags stay while a piece is held
        pick(table, square)


def test_the_coach_shows_one_chance_and_it_is_the_present_one():
    table = coached(PopHop(per_kind=4, lives=1), "Mia")
    value = solve(table.game).value
    while not table.match.over:
        assert re.findall(r"\d+%", words(table.coaching)) == [f"{value(table.game):.0%}"]
        press(table, "Roll") if table.game.rolls() else pick(table, table.game.moves()[-1])
    assert "%" not in words(table.coaching)


def test_the_meter_calls_a_drawn_pond_a_draw_and_a_solitaire_nothing():
    assert "draw" in words(coached(HoppinCheckers(PUDDLE)).coaching)
    assert "%" not in words(coached(HoppinCheckers().alone()).coaching)


def test_a_hinted_move_leaves_the_meter_where_it_was_until_the_bot_replies():
    def dawdler(game):
        seen.append(re.findall(r"\d+%", words(table.coaching)))
        return medium_bot(game)

    table, before, seen = coached(HoppinCheckers(), "Mia", dawdler), [], []
    for _ in range(10):
        before.append(re.findall(r"\d+%", words(table.coaching)))
        follow_the_hint(table)
    assert seen == before
    assert len(set(map(str, seen))) > 1


def test_the_replay_charges_nothing_for_hints_and_its_story_adds_up():
    table = coached(HoppinCheckers(frogs=True), "Mia", easy_bot)
    at_first = int(re.search(r"(\d+)%", words(table.coaching))[1])
    while not table.match.over:
        follow_the_hint(table)
    press(table, "Replay the game")
    for game in table.record.positions()[:-1]:
        press(table, "One step on")
        assert game.player == 1 or "Choice: 0." in words(table)
    story = re.search("points: (.*?)\\.", words(table))[1]
    own, *others = map(int, re.findall(r"-?\d+", story.replace("−", "-")))
    assert own == 0
    assert at_first + sum(others) == pytest.approx(100 * (table.game.winner == 0), abs=1)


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


@pytest.mark.parametrize("make", [Playroom, lambda: play(PopHop(per_kind=1), easy_bot)])
def test_closing_leaves_no_widget_behind(make):
    before = set(ipywidgets.widgets.widget._instances)
    make().close()
    assert set(ipywidgets.widgets.widget._instances) == before
