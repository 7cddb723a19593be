"""What holds for every position of either game, along seeded random games."""

import pickle
from itertools import product

import pytest

from pophop_widgets import ACTION_DIE, Game, HoppinCheckers, IllegalMove, PopHop
from tests.engine.scenes import STARTS, wander

NONSENSE = ["", "pass", "A1", " a1", "a1-", "a1-b2-c3", "z99", "move 4", None, 3, ["a1"], b"a1"]


@pytest.fixture(params=STARTS)
def start(request):
    return STARTS[request.param]


def test_the_six_members_agree_with_each_other(start):
    for game in wander(start, 1_000):
        rolls, moves = game.rolls(), game.moves()
        assert game.players == start.players
        assert game.player in range(game.players)
        assert game.winner in (None, *range(game.players))
        assert not (rolls and moves)
        assert game.winner is None or not (rolls or moves)
        assert type(moves) is list
        assert len(set(moves)) == len(moves)
        assert all(type(step) is str for step in (*rolls, *moves))
    assert isinstance(game, Game)


def test_text_repr_and_pickle_give_the_same_position_back(start):
    for game in wander(start, 120, seed=1):
        names = {"PopHop": PopHop, "HoppinCheckers": HoppinCheckers}
        for twin in (
            game.parse(str(game)),
            eval(repr(game), names),
            pickle.loads(pickle.dumps(game)),
        ):
            assert (twin, hash(twin), str(twin)) == (game, hash(game), str(game))
            assert (twin.player, twin.winner) == (game.player, game.winner)
            assert (twin.rolls(), twin.moves()) == (game.rolls(), game.moves())


def test_positions_are_equal_just_when_they_print_alike():
    games = [game for start in STARTS.values() for game in wander(start, 300, seed=2)]
    assert len(set(games)) == len(set(map(str, games))) < len(games)
    assert PopHop() != str(PopHop())


def test_nothing_changes_a_position(start):
    for game in wander(start, 60, seed=3):
        before = str(game), game.moves().copy(), hash(game)
        for step in (*game.rolls(), *game.moves()):
            game.play(step)
        game.moves().clear()
        assert (str(game), game.moves(), hash(game)) == before
    for name in ("player", "players", "winner", "frogs", "anything"):
        with pytest.raises(AttributeError):
            setattr(game, name, 1)
    with pytest.raises(TypeError):
        (game.balloons if isinstance(game, PopHop) else game.squares)["a1"] = 1


def conceivable_steps(game):
    if isinstance(game, PopHop):
        return [*game.balloons, *(f"{action} {n}" for action in ACTION_DIE for n in range(4))]
    movers = [*game.pieces(0), *game.pieces(1), *game.frogs, "a1", "b1"]
    return [f"{start}-{end}" for start, end in product(movers, game.squares)]


def plays(game, step):
    try:
        game.play(step)
    except IllegalMove as error:
        legal = (*game.rolls(), *game.moves())
        assert any(hint in str(error) for hint in legal or ["The game is over"])
        return False
    return True


def test_every_listed_step_plays_and_every_other_is_refused_with_a_hint(start):
    for game in list(wander(start, 150, seed=4))[:: 3 if isinstance(start, PopHop) else 15]:
        played = {step for step in conceivable_steps(game) + NONSENSE if plays(game, step)}
        assert played == {*game.rolls(), *game.moves()}


@pytest.mark.parametrize("name", ["frogs", "puddle with frogs", "no camping", "narrow"])
def test_checkers_moves_match_a_plain_reading_of_the_rules(name):
    for game in wander(STARTS[name], 500, seed=5):
        pieces = game.pieces(0) + game.pieces(1)
        dry = {square for square, ground in game.squares.items() if ground in ("rock", "pad")}
        empty = dry - {*pieces, *game.frogs}
        expected = set()
        for start, dx, dy in product(game.pieces(game.player) + game.frogs, (-1, 1), (-1, 1)):
            near, far = (f"{chr(ord(start[0]) + n * dx)}{int(start[1:]) + n * dy}" for n in (1, 2))
            if near in empty:
                expected.add(f"{start}-{near}")
            elif start in pieces and near in pieces and far in empty:
                expected.add(f"{start}-{far}")
        assert set(game.moves()) == (expected - {game.barred} if game.winner is None else set())
