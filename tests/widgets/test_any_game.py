"""A game that we did not write gets the whole table, with or without its optional members."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

from pophop_widgets import (
    Board,
    Dice,
    Die,
    HoppinCheckers,
    PopHop,
    Record,
    play,
    random_bot,
    run,
    solve,
)
from pophop_widgets.pictures import frog, grid, heap
from pophop_widgets.widgets.keypad import Keypad
from tests import other_games
from tests.documented_games import SOURCE, Pig, Race, TicTacToe
from tests.hands import html, labels, pick, play_to_the_end, press, visible, words

SAMPLE = Path(__file__).parents[1] / "samples" / "saved-own-game-v2.json"


@dataclass(frozen=True)
class Climb:
    """One player, two dice, steps that are numbers, and a list where a tuple would be better."""

    heights: list
    players, player = 1, 0
    dice = (Die([1, 2]), Die(["up", "<b>down"]))

    @property
    def winner(self):
        return 0 if sum(self.heights) >= 6 else None

    def rolls(self):
        due = self.winner is None and len(self.heights) % 2
        return [f"{n} {way}" for n in self.dice[0] for way in self.dice[1]] if due else []

    def moves(self):
        return [] if self.winner is not None or self.rolls() else [1, 2]

    def play(self, step):
        return Climb([*self.heights, step if isinstance(step, int) else int(step[0])])


@dataclass(frozen=True)
class Nim:
    heaps: tuple = (2, 2)
    player: int = 0
    players = 2

    @property
    def winner(self):
        return None if any(self.heaps) else 1 - self.player

    def rolls(self):
        return []

    def moves(self):
        return [f"{n} from {i}" for i, size in enumerate(self.heaps) for n in range(1, size + 1)]

    def play(self, step):
        taken, _, which = step.split()
        heaps = [size - int(taken) * (i == int(which)) for i, size in enumerate(self.heaps)]
        return Nim(tuple(heaps), 1 - self.player)

    def picture(self):
        board = grid(2, 1)
        for square, size in zip(("a1", "b1"), self.heaps, strict=True):
            board.put(heap(size), square)
        return board

    def presses(self, move):
        return ["ab"[int(move[-1])] + "1"] if move.startswith("1") else []

    def rule_card(self):
        return ["Take <i>some</i>.", (frog(0), "The last counter wins.")]

    def __str__(self):
        return " ".join(map(str, (*self.heaps, self.player)))

    @classmethod
    def parse(cls, text):
        *heaps, player = map(int, text.split())
        return cls(tuple(heaps), player)


GAMES = {
    "tic-tac-toe": TicTacToe().play("b2").play("a1").play("c3"),
    "race of nine": Race((24,) * 9),
    "pig": Pig(6),
    "bare pig": other_games.Pig(6),
    "bare tic-tac-toe": other_games.TicTacToe("XO..X...."),
    "climb": Climb([]),
    "nim": Nim(),
}


def first_move(game):
    return game.moves()[0]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_it_is_played_undone_saved_coached_and_replayed(game, tmp_path):
    table = play(game, *["Mia"] * game.players, seed=1)
    press(table, "More")
    press(table, "Coach")
    assert "to win" in words(table) or "a draw" in words(table)
    if game.moves():
        press(table, "Hint")
        assert "Try " in words(table)
    play_to_the_end(table, first_move)
    record = table.record
    assert record.steps and ("won!" in words(table)) == (record.end.winner is not None)

    other = play(game, *["Sam"] * game.players)
    other.load(table.match.save())
    assert other.record == record and "Mia" in words(other)
    record.save(tmp_path / "game.json")
    assert Record.load(tmp_path / "game.json", start=game) == record

    press(table, "Undo")
    assert len(table.record.steps) < len(record.steps)
    play_to_the_end(table, first_move)
    assert table.record == record
    press(table, next(label for label in labels(table) if label.startswith("Replay")))
    press(table, "One step on")
    assert "gained or lost" in words(table)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_bots_play_it_at_the_table(game):
    assert play(game, random_bot, seed=2).match.over


def test_with_no_picture_it_shows_its_text_and_a_button_for_each_move():
    game = other_games.TicTacToe("<b>.X.O..")
    board, heard = Board(game), []
    board.on_pick(heard.append)
    assert str(game) in words(board) and "<b>" not in html(board)
    assert labels(board) == game.moves()
    press(board, "5")
    assert heard == ["5"] and board.game == game


def test_a_move_that_leads_to_a_roll_throws_the_die_too():
    table = play(Pig(), "Mia", "Sam", seed=1)
    press(table, "roll")
    roll = table.record.steps[1]
    assert [dice.value for dice in visible(table, Dice)] == [(roll,)]
    assert f"rolled {roll}" in words(table)


def test_its_own_dice_show_its_rolls_as_text():
    table = play(Climb([]), seed=1)
    press(table, "1")
    number, way = table.record.steps[1].split()
    assert visible(table, Dice)[0].value == (int(number), way)
    assert "<b>down" not in html(table)


def test_presses_choose_between_squares_and_buttons():
    table = play(Nim(), "Mia", "Sam")
    assert {"2 from 0", "2 from 1"} <= set(labels(table)) and "1 from 0" not in labels(table)
    pick(table, "b1")
    assert table.game == Nim((2, 1), 1)
    assert [square for square, said in spoken(table).items() if "highlighted" in said] == ["b1"]


def test_moves_that_presses_cannot_tell_apart_get_buttons():
    class Vague(Nim):
        def presses(self, move):
            return ["a1"] if move != "2 from 1" else ["a1", "b1"]

    table = play(Vague(), "Mia", "Sam")
    assert set(Vague().moves()) - set(labels(table)) == {"2 from 1"}
    for square in ("a1", "a1", "a1", "b1"):  # the second press puts the first down
        assert not table.record.steps
        pick(table, square)
    assert table.record.steps == ("2 from 1",)


def test_a_game_that_checks_nothing_is_never_given_an_illegal_move():
    table = play(TicTacToe().play("b2"), "Mia", "Sam")
    pick(table, "b2")
    assert not table.record.steps and "b2 cannot be picked" in words(table)
    saved = json.loads(table.match.save()) | {"steps": ["b2"]}
    with pytest.raises(ValueError, match="Step 1"):
        table.load(json.dumps(saved).encode())


@pytest.mark.parametrize(
    ("game", "rule"),
    [(Race(), "Ladders go up"), (Nim(), "Take <i>some</i>."), (PopHop(), "last frog wins")],
)
def test_the_rule_card_is_its_own_or_its_docstring(game, rule):
    table = play(game)
    press(table, "Rules")
    assert rule in words(table)


def test_a_table_changes_games_and_finds_its_first_one_again():
    table = play(Pig(6), "Mia", "Sam", seed=1)
    press(table, "roll")
    saved, record = table.match.save(), table.record
    table.game = PopHop(3)
    assert "roll" not in labels(table)
    table.load(saved)
    assert table.record == record
    with pytest.raises(ValueError, match=r"start=Pig\(\)"):
        play(PopHop()).load(saved)


def test_a_save_opens_only_from_its_start_unless_the_game_can_parse(tmp_path):
    file = tmp_path / "game.json"
    run(Pig(6), random_bot, random_bot, seed=1).save(file)
    for start, why in ((None, "start=Pig"), (Pig(7), "goal=6.*goal=7"), (Nim(), "start=Pig")):
        with pytest.raises(ValueError, match=why):
            Record.load(file, start)
    record = run(Nim((3, 1)), random_bot, random_bot, seed=1)
    record.save(file)
    assert Record.load(file, start=Nim()) == record


def test_version_2_of_a_saved_game_still_opens():
    record = Record.load(SAMPLE, start=other_games.Pig(6))
    assert record.steps == ("roll", "4", "hold", "roll", "6") and record.end.winner == 1


def spoken(board):
    (keypad,) = visible(board, Keypad)
    return dict(zip((place[0] for place in keypad.places), keypad.labels["words"], strict=True))


def test_each_trait_changes_the_picture_and_is_spoken(tmp_path):
    board, drawings = Board(TicTacToe()), set()
    marks = {"highlights": ["a1"], "arrows": [("a1", "c3")], "heat": {"a1": 0.25, "b1": 7}}
    for name, value in {**marks, "notes": {"a1": "<b>"}}.items():
        drawings.add(board._easel.picture.shapes)
        setattr(board, name, value)
    assert len(drawings | {board._easel.picture.shapes}) == 5
    assert all(word in spoken(board)["a1"] for word in ("<b>", "0.25", "to c3", "highlighted"))
    board.save(tmp_path / "board.svg")
    saved = (tmp_path / "board.svg").read_text()
    assert ">0.25<" in saved and ">7<" in saved and "<b>" not in saved  # the key, and the note
    board.game = Nim()  # c3 is not on this board
    assert "to c3" not in spoken(board)["a1"] and "0.25" in spoken(board)["a1"]


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_heat_and_notes_take_numpy_numbers():
    third = {"a1": np.float32(1 / 3)}
    assert Board(TicTacToe(), heat=third, notes=third).notes == {"a1": "0.333"}


def test_the_value_of_a_move_between_squares_is_an_arrow():
    game = HoppinCheckers("B~B\n~o~\no~o\n~o~\nR~R")
    values = solve(game).move_values(game)
    board = Board(game, heat=values, notes=values)
    assert "a1-b2: 0.5" in spoken(board)["a1"] and "c1-b2: 0.5" in spoken(board)["c1"]


def test_a_class_that_is_defined_again_is_noticed():
    names = {"__name__": __name__}
    exec(SOURCE, names)
    game = names["Race"]((27, 27))
    table, solution = play(game, "Mia", "Sam", seed=1), solve(game)
    exec(SOURCE, names)
    press(table, "Roll")
    assert "defined again" in words(table)
    with pytest.raises(ValueError, match="defined again"):
        solution.value(names["Race"]((27, 27)))


def test_a_score_with_a_slip_leaves_the_bot_stuck_and_not_thinking():
    class Forgetful(Nim):
        def bot_score(self, seat):
            pass

        def play(self, step):
            return Forgetful(**vars(super().play(step)))

    table = play(Forgetful((9, 9)))
    pick(table, "a1")
    assert 'forget "return"' in words(table) and "Ask it again" in labels(table)


def test_a_trait_still_redraws_after_the_game_is_set_to_an_equal_one():
    board = Board(TicTacToe())
    board.game = TicTacToe()
    board.highlights = ["a1"]
    assert "highlighted" in spoken(board)["a1"]


def test_the_values_of_moves_go_on_squares_or_on_buttons():
    game = Nim((2, 1))
    values = solve(game).move_values(game)
    board = Board(game, heat=values, notes=values)
    assert board.heat == {"a1": 1, "2 from 0": 0, "b1": 0}
    assert labels(board) == ["2 from 0 · 0"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("highlights", bad) for bad in ("a1", ["z9"], 3)),
        *(("arrows", bad) for bad in (["a1", "b2"], [("a1", "a1")], [("a1", "z9")], [("a1",)])),
        *(("heat", bad) for bad in ([1], {"a1": "hot"}, {"a1": float("nan")}, {"a1": 10**400})),
        *(("notes", bad) for bad in ("a1", {"z9": "x"}, {"a1": "x" * 13})),
    ],
)
def test_a_bad_trait_is_refused_and_changes_nothing(name, value):
    board = Board(TicTacToe())
    with pytest.raises(ValueError, match=r"\w"):
        setattr(board, name, value)
    assert not getattr(board, name)


def test_a_picture_that_fails_is_explained_and_the_game_goes_on_in_text():
    class Smudged(Race):
        def picture(self):
            return Race((0, 99)).picture() if self.places == (0, 0) else None

        def play(self, step):
            return Smudged(**vars(super().play(step)))

        def status(self, seat):
            return self.lives[seat]

    table = play(Smudged(), "Mia", "Sam")
    assert "no square 99" in words(table) and "places=(0, 0)" in words(table)
    assert "self.lives[seat]" in words(table)
    press(table, "Roll")
    assert len(table.record.steps) == 1 and "return board" in words(table)


def test_an_error_in_play_shows_its_line_and_keeps_the_game():
    class Brittle(other_games.TicTacToe):
        def play(self, step):
            return 1 / 0 if step == "4" else Brittle(super().play(step).cells)

    for players in (["Mia", "Sam"], []):  # a person meets it, and then a bot's search does
        table = play(Brittle(), *players)
        press(table, "4" if players else "0")
        assert "ZeroDivisionError" in words(table) and "return 1 / 0" in words(table)
        assert len(table.record.steps) == (0 if players else 1)


def test_a_winner_that_never_comes_is_pointed_out():
    class Endless(other_games.Pig):
        winner = None

        def play(self, step):
            return Endless(**vars(super().play(step)))

    assert "nobody won" in words(play(Endless(6)))
    assert "nobody won" not in words(play(other_games.Pig(6)))
    Endless.step_limit = 50
    assert "nobody won" not in words(play(Endless(6)))
