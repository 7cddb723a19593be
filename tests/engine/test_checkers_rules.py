"""The rules of Hoppin' Checkers, a sentence at a time."""

from collections import Counter

import pytest

from pophop_widgets import HoppinCheckers, IllegalMove
from tests.engine.scenes import after, pond

RED, BLUE, FROGS = "a1 c1 e1 g1 i1", "a7 c7 e7 g7 i7", "b4 d4 f4 h4"


def ends(game, start):
    return {move.split("-")[1] for move in game.moves() if move.startswith(f"{start}-")}


def ways(game, depth):
    moves = game.moves()
    return len(moves) if depth == 1 else sum(ways(game.play(move), depth - 1) for move in moves)


@pytest.mark.parametrize(
    ("frogs", "counts"), [(False, [8, 64, 592, 5_476]), (True, [24, 528, 11_306, 233_032])]
)
def test_the_ways_to_play_the_first_four_moves(frogs, counts):
    assert [ways(HoppinCheckers(frogs=frogs), depth) for depth in (1, 2, 3, 4)] == counts


def test_five_a_side_start_on_opposite_rocks_and_red_moves_first():
    game = HoppinCheckers()
    assert (game.players, game.player, game.frogs, game.rolls()) == (2, 0, [], ())
    assert game.pieces(0) == game.goals(1) == RED.split()
    assert game.pieces(1) == game.goals(0) == BLUE.split()
    assert game.play("a1-b2").player == 1


def test_the_board_is_the_same_from_both_banks():
    board = HoppinCheckers().board
    assert board.split()[:4] == ["B.B.B.B.B", "~o~o~o~o~", "o~o~o~o~o", "~F~F~F~F~"]
    assert board[::-1].translate(str.maketrans("RB", "BR")) == board


def test_squares_are_named_from_the_left_and_the_bottom():
    squares = HoppinCheckers("BF.\nR~o").squares
    assert [squares[name] for name in ("a1", "b1", "c1")] == ["rock", "river", "pad"]
    assert [squares[name] for name in ("a2", "b2", "c2")] == ["rock", "pad", "beach"]
    assert Counter(HoppinCheckers().squares.values())["pad"] == 22


def test_a_map_may_be_26_by_26():
    game = HoppinCheckers("\n".join(["o" * 25 + "B", *["o" * 26] * 24, "R" + "o" * 25]))
    assert game.play("a1-b2").moves() == ["z26-y25"]
    assert HoppinCheckers.parse(str(game)) == game


def test_a_map_may_be_indented_and_saved_on_windows():
    assert HoppinCheckers("\ufeff\r\n  B~\r\n  ~o \r\n  R~\r\n\r\n") == HoppinCheckers("B~\n~o\nR~")


def test_a_piece_slides_one_space_on_any_diagonal_and_no_other_way():
    game = pond("c3", "a5", board="Boooo\nooooo\nooooo\nooooo\nRoooo")
    assert ends(game, "c3") == {"b2", "d2", "b4", "d4"}


def test_only_your_own_pieces_move():
    assert {move[:2] for move in HoppinCheckers().moves()} == set(RED.split())


def test_a_piece_jumps_either_colour_in_any_direction_and_captures_nothing():
    game = pond("e3 d4 d2 a1 i1", "f4 f2 a7 c7 e7")
    assert ends(game, "e3") == {"c5", "g5", "c1", "g1"}
    assert game.play("e3-g5") == pond("g5 d4 d2 a1 i1", "f4 f2 a7 c7 e7", turn="blue")


def test_a_jump_needs_an_empty_space_behind():
    assert ends(pond("a1 b2 e1 g1 i1", "c3 c7 e7 g7 i7"), "a1") == set()


def test_there_is_one_jump_at_most():
    game = pond("a1 b2 d4 g1 i1", BLUE)
    assert ends(game, "a1") == {"c3"}
    assert game.play("a1-c3").player == 1


@pytest.mark.parametrize("wet", "~.")
def test_river_and_beach_are_never_landed_on_or_jumped(wet):
    assert ends(HoppinCheckers(f"BBo\no{wet}o\nRRo"), "a1") == set()
    assert ends(HoppinCheckers(f"oo{wet}\noBo\nRoo"), "a1") == set()


def test_a_piece_may_leave_a_rock_that_it_has_reached():
    assert ends(pond("a7 c1 e1 g1 i1", "c5 c7 e7 g7 i7"), "a7") == {"b6"}


def test_the_first_to_have_all_five_on_the_far_rocks_wins():
    race = {"red": "b6 c7 e7 g7 i7", "blue": "b2 c1 e1 g1 i1"}
    assert pond(**race).winner is None
    won = pond(**race).play("b6-a7")
    assert (won.winner, won.moves()) == (0, [])
    assert pond(**race, turn="blue").play("b2-a1").winner == 1


def test_four_frogs_start_on_the_f_pads_and_either_player_may_slide_one():
    game = HoppinCheckers(frogs=True)
    assert game.frogs == FROGS.split()
    assert ends(game, "d4") == {"c3", "e3", "c5", "e5"}
    assert after(game, "d4-c3", "c3-b2").frogs == ["b2", "b4", "f4", "h4"]


def test_a_frog_may_slide_to_a_rock():
    assert "a1" in ends(pond("c3 c1 e1 g1 i1", BLUE, "b2 d4 f4 h4"), "b2")


def test_a_frog_never_jumps():
    assert ends(pond("c3 c1 e1 g1 i1", BLUE, "d4 e5 b4 h4"), "d4") == {"e3", "c5"}


def test_a_frog_is_never_jumped_or_landed_on():
    assert ends(pond("c3 c1 e1 g1 i1", BLUE, FROGS), "c3") == {"b2", "d2"}
    assert ends(pond("a1 b2 e1 g1 i1", BLUE, "c3 d4 f4 h4"), "a1") == set()


def test_a_frog_cannot_be_slid_straight_back_until_the_following_turn():
    game = HoppinCheckers(frogs=True).play("d4-c3")
    assert ends(game, "c3") == {"b2", "d2"}
    with pytest.raises(IllegalMove):
        game.play("c3-d4")
    assert "d4" in ends(game.play("a7-b6"), "c3")
    assert "d4" in ends(after(game, "a7-b6", "a1-b2"), "c3")


def test_another_frog_may_take_the_pad_that_one_has_just_left():
    assert "d4" in ends(pond(RED, BLUE, "d4 e5 b4 h4").play("d4-c3"), "e5")


def test_a_player_with_no_move_passes():
    game = HoppinCheckers("B~~\n~~~\n~o~\nR~o").play("a1-b2")
    assert (game.player, game.winner, game.moves()) == (0, None, ["b2-a1", "b2-c1"])
    assert HoppinCheckers("B~\n~o\n~~\nR~").player == 1


def test_a_player_whose_only_move_is_a_jump_does_not_pass():
    assert HoppinCheckers("B~~\n~o~\n~~R").play("c1-b2").moves() == ["a3-c1"]


def test_a_player_whose_only_move_is_barred_passes_and_the_bar_is_lifted():
    game = HoppinCheckers("B~~~o\n~~~F~\nR~~~~", frogs=True).play("d2-e3")
    assert (game.player, game.moves()) == (0, ["e3-d2"])


def test_it_is_a_draw_if_neither_can_move():
    game = HoppinCheckers("B\n~\nR")
    assert (game.winner, game.moves(), game.rolls()) == (None, [], ())


def test_a_position_keeps_no_count_of_moves():
    assert after(HoppinCheckers(), *["a1-b2", "a7-b6", "b2-a1", "b6-a7"] * 100) == HoppinCheckers()


@pytest.mark.parametrize(("no_camping", "winner"), [(False, None), (True, 0)])
def test_a_piece_kept_at_home_blocks_a_win_unless_camping_is_barred(no_camping, winner):
    game = pond("b6 c7 e7 g7 a3", "i7 b4 d4 f4 h4", no_camping=no_camping)
    assert game.play("b6-a7").winner == winner


def test_no_camping_needs_one_piece_of_your_own_on_the_far_rocks():
    assert HoppinCheckers(no_camping=True).play("a1-b2").winner is None


def test_no_camping_does_not_count_a_frog_as_a_piece():
    game = pond("b6 c7 e7 g7 a3", "e3 b4 d4 f4 h4", "i7 c5 e5 g5", no_camping=True)
    assert game.play("b6-a7").winner is None


def test_with_no_camping_a_piece_that_goes_home_can_lose_the_game():
    game = pond("c7 e7 g7 i7 a3", "b6 b4 d4 f4 h4", turn="blue", no_camping=True)
    assert game.play("b6-a7").winner == 0


@pytest.mark.parametrize(("turn", "mover"), [("red", 1), ("blue", 0)])
def test_with_no_camping_the_mover_wins_if_both_banks_are_full(turn, mover):
    # One move fills one bank, so only a text can set this up. Its mover is the one not to play.
    game = pond("a1 a3", "c1 c3", turn=turn, board="B~B\n~o~\nR~R", no_camping=True)
    assert game.winner == mover
