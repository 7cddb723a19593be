import pickle
import random
from collections import Counter
from re import escape

import pytest

from pophop_widgets import HoppinCheckers, IllegalMove, PopHop, random_bot, run
from tests.engine.scenes import balloons
from tests.other_games import TicTacToe

PAIR = random_bot, random_bot
MOVE_1 = balloons("a1 b1").play("move 1")


def own_random(game):
    return random.choice(game.moves())


@pytest.mark.parametrize("game", [PopHop(), PopHop(8), TicTacToe()], ids=["2", "8", "other"])
def test_the_steps_lead_from_the_start_to_the_end_of_the_game(game):
    record = run(game, *[random_bot] * game.players, seed=1)
    positions = record.positions()
    assert (positions[0], positions[-1]) == (game, record.end)
    assert len(positions) == len(record.steps) + 1
    assert not record.end.rolls()
    assert not record.end.moves()


def test_each_bot_is_asked_for_its_own_seat_only():
    asked = set()

    def bot_in(seat):
        return lambda game: asked.add((seat, game.player)) or random_bot(game)

    run(PopHop(3), *map(bot_in, range(3)), seed=1)
    assert asked == {(0, 0), (1, 1), (2, 2)}


def test_a_seed_repeats_a_run_also_where_a_bot_calls_random():
    steps = [run(PopHop(), own_random, random_bot, seed=seed).steps for seed in (1, 1, 2, -1, 0)]
    assert steps[0] == steps[1]
    assert len(set(steps)) == 4


def test_a_seed_leaves_the_callers_random_numbers_alone_and_no_seed_never_repeats():
    state = random.getstate()
    run(PopHop(), own_random, own_random, seed=1)
    assert random.getstate() == state
    assert run(HoppinCheckers(), *PAIR).steps != run(HoppinCheckers(), *PAIR).steps


def test_a_bot_that_seeds_random_cannot_load_the_dice():
    def meddler(game):
        random.seed(0)
        return game.moves()[0]

    def first(game):
        return game.moves()[0]

    assert run(PopHop(), meddler, meddler, seed=3) == run(PopHop(), first, first, seed=3)


def test_random_bot_picks_evenly():
    game = HoppinCheckers()
    picks = Counter(run(game, *PAIR, seed=seed, limit=1).steps[0] for seed in range(1_600))
    assert set(picks) == set(game.moves())
    assert all(abs(count - 200) < 53 for count in picks.values())  # four standard deviations


@pytest.mark.parametrize(
    ("game", "limit", "steps"),
    [
        (PopHop(action_faces=["blank"]), None, 5_000),
        (HoppinCheckers(), None, 300),
        (HoppinCheckers(), 301, 301),
        (HoppinCheckers("B~\n~~\n~o\nR~"), 7, 7),  # blue's passes are no steps
        (PopHop(), 0, 0),
    ],
)
def test_a_game_without_end_is_a_draw_at_the_limit(game, limit, steps):
    record = run(game, *PAIR, seed=1, limit=limit)
    assert (len(record.steps), record.end.winner) == (steps, None)


@pytest.mark.parametrize(
    ("arguments", "options", "words"),
    [
        ((PopHop, *PAIR), {}, "Put brackets after the game's name"),
        (("PopHop", *PAIR), {}, "is not a game"),
        ((PopHop(3), *PAIR), {}, "3 seats, and you gave 2 bots"),
        ((PopHop(), "Mia", random_bot), {}, "'Mia' is not a bot"),
        ((PopHop(), *PAIR), {"limit": -1}, "limit must be a whole number"),
        ((PopHop(), *PAIR), {"seed": 1.5}, "seed must be a whole number"),
    ],
)
def test_a_bad_call_is_explained(arguments, options, words):
    with pytest.raises(ValueError, match=words):
        run(*arguments, **options)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda game: None, 'gave back None. Did you forget "return"?'),
        (lambda game: game.moves(), "Give back one move, not a list of them."),
        (
            lambda game: game.play("a2"),
            "a whole PopHop. Give back the move, not the position after it.",
        ),
        (lambda game: random_bot, "Did you forget to call it, with (game)?"),
        (lambda game: "c1", "c1 is a 3, not a 1."),
        (lambda game: 7, "gave back 7. That is not in game.moves()."),
        (lambda game: 1 / 0, "stopped with ZeroDivisionError: division by zero."),
    ],
)
def test_a_bots_mistake_has_its_name_the_cause_some_moves_and_the_position(answer, words):
    def hunter(game):
        return answer(game)

    advice = escape("You rolled MOVE 1, so try a2 or a3.")
    with pytest.raises(IllegalMove, match=f"^hunter .*{escape(words)} {advice}$") as caught:
        run(MOVE_1, hunter, random_bot)
    assert pickle.loads(pickle.dumps(caught.value)).position == MOVE_1


def test_random_bot_says_when_there_is_nothing_to_choose():
    for game, words in (balloons("a1 b1"), "dice must be rolled"), (balloons("a1 -"), "is over"):
        with pytest.raises(ValueError, match=words):
            random_bot(game)
