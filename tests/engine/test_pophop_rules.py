"""The rules of Pop Hop, a sentence at a time. `balloons` shows the small board that most use."""

from collections import Counter

import pytest

from pophop_widgets import ACTION_DIE, NUMBER_DIE, IllegalMove, PopHop
from tests.engine.scenes import after, balloons

ALL = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3"]


def all_but(names):
    return [name for name in ALL if name not in names.split()]


def test_the_printed_board_is_a1_to_j10_with_25_of_each_kind():
    board = PopHop().balloons
    assert set(board) == {f"{letter}{row}" for letter in "abcdefghij" for row in range(1, 11)}
    assert Counter(board.values()) == {0: 25, 1: 25, 2: 25, 3: 25}


def test_the_arrangement_never_changes():
    board = PopHop().balloons
    rows = ["".join(str(board[f"{letter}{n}"]) for letter in "abcdefghij") for n in range(1, 11)]
    assert rows == [
        "0231231010",
        "3221031023",
        "1302310230",
        "2121303102",
        "3012013230",
        "2121302310",
        "0132213001",
        "3212030132",
        "0321201310",
        "3201232031",
    ]


@pytest.mark.parametrize("per_kind", range(1, 26))
def test_a_smaller_board_is_the_start_of_the_printed_one_in_a_fixed_grid(per_kind):
    board = PopHop(per_kind=per_kind).balloons
    width = [2, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10]
    places = [divmod(n, width[per_kind - 1]) for n in range(4 * per_kind)]
    assert list(board) == [f"{'abcdefghij'[x]}{y + 1}" for y, x in places]
    assert list(board.values()) == list(PopHop().balloons.values())[: 4 * per_kind]
    assert Counter(board.values()) == dict.fromkeys(range(4), per_kind)


def test_the_dice_make_fifteen_equally_likely_rolls():
    assert list(NUMBER_DIE) == [1, 1, 2, 2, 3, 3]
    assert list(ACTION_DIE) == ["move", "pop", "unpop", "poison", "blank"]
    rolls = after(PopHop(), "a1", "b1").rolls()
    assert list(rolls) == [f"{action} {n}" for action in ACTION_DIE for n in (1, 2, 3)]


def test_a_face_listed_twice_is_rolled_twice_as_often():
    game = balloons("a1 b1", action_faces=["pop", "move", "pop"])
    assert Counter(roll.split()[0] for roll in game.rolls()) == {"pop": 6, "move": 3}
    with pytest.raises(IllegalMove):
        game.play("poison 1")


def test_a_balloon_is_free_with_no_star_and_no_frog():
    assert balloons("a1 b1", stars="b1 c2").free == all_but("a1 b1 c2")


@pytest.mark.parametrize("players", range(2, 9))
def test_frogs_take_any_free_balloon_in_seat_order_and_seat_0_rolls_first(players):
    game = PopHop(players, per_kind=2)
    for seat in range(players):
        assert (game.player, game.rolls(), game.moves()) == (seat, (), ALL[seat:])
        game = game.play(ALL[seat])
    assert (game.player, game.frogs, game.moves()) == (0, tuple(ALL[:players]), [])
    assert game.rolls()


@pytest.mark.parametrize(("player", "following"), [(0, 3), (3, 4), (4, 0)])
def test_play_goes_to_rising_seats_and_skips_those_who_are_out(player, following):
    assert after(balloons("a1 - - b1 c1", player=player), "pop 1", "b3").player == following


def test_move_hops_to_a_free_balloon_with_the_number_never_a_blank():
    game = balloons("a1 b1", stars="c1")
    assert [game.play(f"move {n}").moves() for n in (1, 2, 3)] == [["a2", "a3"], ["b2"], ["c2"]]
    assert after(game, "move 1", "a3") == balloons("a3 b1", stars="c1", player=1)


def test_a_hop_crosses_any_distance():
    assert after(PopHop(), "a1", "b1", "blank 1", "j10").frogs == ("j10", "b1")


def test_move_cannot_stay_put():
    assert balloons("a2 b1").play("move 1").moves() == ["a3"]


def test_a_frog_that_cannot_move_is_out_and_its_balloon_is_free():
    assert balloons("a2 a3 c1").play("move 1") == balloons("- a3 c1", player=1)


def test_the_star_under_a_frog_that_goes_out_stays():
    game = balloons("c1 b1 a1", stars="c1 c2").play("move 3")
    assert game == balloons("- b1 a1", stars="c1 c2", player=1)


@pytest.mark.parametrize("action", ["pop", "poison"])
@pytest.mark.parametrize("number", [1, 2, 3])
def test_stars_are_placed_one_at_a_time(action, number):
    game = balloons("b3 a1").play(f"{action} {number}")
    for placed, name in enumerate(ALL[1 : number + 1]):
        assert (game.player, game.number, game.moves()) == (0, number - placed, ALL[placed + 1 : 7])
        game = game.play(name)
    assert game == balloons("b3 a1", stars=" ".join(ALL[1 : number + 1]), player=1)


def test_pop_never_covers_a_frog():
    assert balloons("a2 b1").play("pop 1").moves() == all_but("a2 b1")


@pytest.mark.parametrize("action", ["pop", "poison"])
def test_as_many_stars_are_placed_as_fit(action):
    full = balloons("a1 b3", stars="b1 c1 a2 b2 c2 a3", player=1)
    assert after(balloons("a1 b3", stars="b1 c1 a2 b2"), f"{action} 3", "c2", "a3") == full
    assert full.play(f"{action} 2") == balloons("a1 b3", stars="b1 c1 a2 b2 c2 a3")


@pytest.mark.parametrize("number", [1, 2, 3])
def test_unpop_must_lift_one_star_whatever_the_number(number):
    game = balloons("a1 b1", stars="c1 c2").play(f"unpop {number}")
    assert (game.rolls(), game.moves()) == ((), ["c1", "c2"])
    assert game.play("c2") == balloons("a1 b1", stars="c1", player=1)


def test_unpop_reaches_under_any_frog_and_gives_no_life_back():
    game = balloons("a2 b1", stars="a2 b1", left=(2, 1)).play("unpop 1")
    assert game.moves() == ["b1", "a2"]
    assert game.play("a2") == balloons("a2 b1", stars="b1", left=(2, 1), player=1)


def test_unpop_does_nothing_without_stars():
    assert balloons("a1 b1").play("unpop 2") == balloons("a1 b1", player=1)


def test_unpop_does_nothing_with_permanent_stars():
    game = balloons("a1 b1", stars="c1", permanent_stars=True).play("unpop 1")
    assert (game.stars, game.player, game.moves()) == (["c1"], 1, [])


def test_poison_takes_free_balloons_blank_or_not_and_a_rivals_but_never_ones_own():
    assert balloons("a2 b1", stars="c1").play("poison 1").moves() == all_but("a2 c1")


def test_a_poisoned_frog_loses_a_life_and_stays_on_the_star():
    game = after(balloons("a2 b1"), "poison 1", "b1")
    assert game == balloons("a2 b1", stars="b1", left=(3, 2), player=1)


def test_a_frog_on_a_star_cannot_be_poisoned_again_until_the_star_is_lifted():
    assert "b1" not in after(balloons("a2 b1"), "poison 2", "b1").moves()
    lifted = after(balloons("a2 b1"), "poison 1", "b1", "unpop 1", "b1")
    assert after(lifted, "poison 1", "b1").lives == (3, 1)


def test_a_frog_that_hops_off_a_star_leaves_it_behind():
    assert after(balloons("a2 b1", stars="a2"), "move 1", "a3").stars == ["a2"]


@pytest.mark.parametrize("safe", [True, False])
def test_a_frog_on_a_blank_is_safe_unless_the_house_rule_says_not(safe):
    moves = balloons("b3 a1", safe_blanks=safe).play("poison 1").moves()
    assert moves == all_but("b3 a1" if safe else "b3")


def test_one_poison_roll_may_hit_several_frogs():
    assert after(balloons("a1 b1 c1 a2"), "poison 3", "b1", "c1", "a2").lives == (3, 2, 2, 2)


@pytest.mark.parametrize("lives", range(1, 10))
def test_a_frog_is_out_at_its_last_poisoning(lives):
    game = after(PopHop(lives=lives), "a1", "b1")
    for _ in range(lives - 1):
        game = after(game, "poison 1", "b1", "unpop 1", "b1")
    assert game.winner is None
    assert after(game, "poison 1", "b1").winner == 0


def test_the_printed_rules_are_the_defaults():
    assert PopHop() == PopHop(2, per_kind=25, lives=3, safe_blanks=True, permanent_stars=False)


def test_a_frog_that_is_out_leaves_at_once_and_the_turn_goes_on():
    game = after(balloons("a1 b1 c1", left=(3, 1, 3)), "poison 2", "b1")
    assert (game.frogs, game.stars, game.rivals) == (("a1", None, "c1"), ["b1"], ["c1"])
    assert (game.player, game.moves()) == (0, all_but("a1 b1"))


def test_the_game_ends_the_moment_one_frog_is_left_even_with_stars_to_place():
    game = after(balloons("b1 - c1", left=(1, 0, 3), player=2), "poison 3", "b1")
    assert (game.winner, game.rolls(), game.moves()) == (2, (), [])


def test_the_last_frog_wins_when_its_rival_cannot_move():
    assert balloons("a2 a3").play("move 1").winner == 1


@pytest.mark.parametrize("number", [1, 2, 3])
def test_blank_hops_to_any_other_free_balloon_whatever_the_number(number):
    game = balloons("a1 b1", stars="c1").play(f"blank {number}")
    assert game.moves() == all_but("a1 b1 c1")
    assert game.play("c2") == balloons("c2 b1", stars="c1", player=1)


def test_blank_with_nowhere_to_go_leaves_the_frog_where_it_is():
    game = balloons("a1 b1 a2 b2", per_kind=1)
    assert game.play("blank 1") == balloons("a1 b1 a2 b2", per_kind=1, player=1)


def test_a_lone_legal_move_is_still_a_step():
    game = balloons("a1 b1").play("move 2")
    assert (game.moves(), game.frogs) == (["b2"], ("a1", "b1"))


def test_only_the_kind_of_a_balloon_matters_to_the_odds():
    def choices(game):
        return [sorted(game.balloons[m] for m in game.play(roll).moves()) for roll in game.rolls()]

    assert choices(balloons("a1 b1", stars="c1 a2")) == choices(balloons("b3 b2", stars="c2 a3"))
