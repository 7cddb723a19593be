from fractions import Fraction
from itertools import combinations

import pytest

from pophop_widgets import PopHop, medium_bot, solve
from pophop_widgets.curriculum.l07_set_a_trap.model import CROSSROADS, PUZZLES, START, TRAP, falling
from pophop_widgets.curriculum.l07_set_a_trap.scenes import GAMES, trap_bites_both
from tests.curriculum.pupil import after_restart, answers, opened
from tests.hands import buttons, labels, pick, play_to_the_end, press, words


def most_missing(free, stars):
    """A fifteenth for each number that so many stars can wipe out."""
    sets = (each for size in range(4) for each in combinations(free, size))
    return Fraction(max(len(each) for each in sets if sum(each) <= stars), 15)


def pop(card, game, numbers):
    for number in numbers:
        balloon = next(b for b in game.moves() if game.balloons[b] == number)
        pick(card, balloon)
        game = game.play(balloon)


def test_the_answers_agree_with_counting_missing_numbers():
    assert answers(7) == {
        "one-gone": most_missing([2, 2, 0], 0),
        "best": most_missing([1, 2, 3], 3),
        "least": "Pop 1, 2, 3",
        "expect": 40,
        "judge": "Sam",
        "gamble": 1 - Fraction(4, 5) * Fraction(3, 4),
        "exit": most_missing([1, 1, 0], 2),
    }


def test_the_trap_is_the_best_move_and_wins_just_over_half():
    solution = solve(START)
    assert solution.value(TRAP) == pytest.approx(solution.value(CROSSROADS), abs=1e-5)
    assert 0.52 < solution.value(TRAP) < 0.55


@pytest.mark.parametrize(("lives", "is_best"), [("1 3", True), ("3 1", False)])
def test_the_trap_suits_the_frog_that_is_behind(lives, is_best):
    before, after = (
        solve(START).value(PopHop.parse(str(game).replace("lives: 3 3", f"lives: {lives}")))
        for game in (CROSSROADS, TRAP)
    )
    assert (before - after < 0.001) == is_best


def test_the_meter_follows_each_pop_through_all_the_puzzles():
    card = opened(7, "meter")
    pop(card, PUZZLES[0].game, [1])
    assert "The danger is 0. You can do better" in words(card)
    pick(card, "a1")
    assert "no stars left" in words(card)
    press(card, "Try again")
    solutions = [([2], "1/15"), ([3, 3], "1/15"), ([1, 0, 3], "2/15"), ([0, 0, 2], "0")]
    for puzzle, (numbers, danger) in zip(PUZZLES, solutions, strict=True):
        assert not card.saved["done"]
        assert "Next puzzle" not in labels(card)
        pop(card, puzzle.game, numbers)
        assert f"The danger is {danger}. Nobody could do better" in words(card)
        if puzzle is not PUZZLES[-1]:
            press(card, "Next puzzle")
    assert "All solved" in words(after_restart(card))


def test_a_puzzle_comes_back_half_done_and_a_late_second_press_skips_none():
    card = opened(7, "meter")
    pop(card, PUZZLES[0].game, [2])
    (onward,) = (button for button in buttons(card) if button.description == "Next puzzle")
    onward.click()
    onward.click()
    pop(card, PUZZLES[1].game, [3])
    assert card.saved["level"] == 1
    assert words(card) == words(after_restart(card))


def test_the_trap_catches_its_maker_nearly_as_often():
    # 13 of the rival's rolls pass the dice on. POP 3 and POISON 3 finish off the 3s as well, and
    # each UNPOP has to bring a number back.
    assert falling()["You are out"] == Fraction(8 * 2 + 2 * 3 + 3 * 1, 225)
    assert falling()["Rival is out"] == Fraction(2, 15)
    card = opened(7, "spring")
    card.luck.seed(1)
    press(card, "10,000 times")
    shares = {end: card.tally[end] / 10_000 for end in falling()}
    assert shares == pytest.approx(falling(), abs=0.015)


def test_replays_rank_the_choices_as_best_play_does():
    card = opened(7, "replay")
    card.luck.seed(1)
    press(card, "10 times")
    assert "is best" not in words(card)
    press(card, "10,000 times")
    wins, games = zip(*card.saved["scores"].values(), strict=True)
    assert games == (10_010,) * 3
    assert wins[0] > wins[1] > wins[2]
    assert wins[0] / games[0] == pytest.approx(solve(START).value(TRAP), abs=0.02)
    told = words(after_restart(card))
    assert "Pop 1, 2, 2 is best" in told
    assert f"it wins {solve(START).value(TRAP):.1%}" in told


def test_the_coach_is_on_and_exact_in_the_game():
    card = opened(7, "coach")
    assert "to win (exact, with best play)" in words(card)
    play_to_the_end(card.table, medium_bot)
    assert card.saved["done"]
    assert "Replay: luck or skill?" in labels(card)


def test_five_best_pops_in_a_row_finish_the_quiz():
    card = opened(7, "quiz")
    card.luck.seed(1)
    for choose, streak in [(max, 1), (min, 0), *((max, n) for n in range(1, 6))]:
        assert not card.saved.get("done")
        press(card, "Deal a position")
        game = card._board.game
        pick(card, choose(game.moves(), key=lambda move: solve(START).value(game.play(move))))
        assert f"In a row: {streak}." in words(card)
    assert card.saved["done"]


def test_the_quiz_comes_back_as_it_was_so_a_restart_dodges_no_position():
    card = opened(7, "quiz")
    press(card, "Deal a position")
    for is_picked in (False, True):
        if is_picked:
            pick(card, card._board.game.moves()[0])
        seen = words(card), labels(card), card._board.game, card._board.marks
        card = after_restart(card)
        assert (words(card), labels(card), card._board.game, card._board.marks) == seen


def test_a_pop_with_the_same_tag_as_the_best_keeps_the_streak():
    card = opened(7, "quiz")
    card.luck.seed(1)
    for streak in range(1, 21):
        press(card, "Deal a position")
        game = card._board.game
        worth = {move: card._coach.chance(game.play(move), 0) for move in game.moves()}
        top = [move for move in worth if round(worth[move], 2) == round(max(worth.values()), 2)]
        pick(card, min(top, key=worth.get))
        assert f"In a row: {streak}." in words(card)


def test_the_moment_shows_each_frogs_exact_share_of_the_falls():
    rival, you = (GAMES * falling()[end] for end in ("Rival is out", "You are out"))
    assert trap_bites_both()[-1].words.endswith(f"Rival caught: {rival}. You caught: {you}")


def test_only_move_3_is_the_roll_to_tap_when_the_threes_are_gone():
    card = opened(7, "one-gone")
    pick(card, "1 MOVE")
    press(card, "Check")
    assert not card.saved.get("done")
    pick(card, "1 MOVE")
    pick(card, "3 MOVE")
    press(card, "Check")
    assert card.saved["done"]
