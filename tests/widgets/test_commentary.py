import re

import pytest

from pophop_widgets import HoppinCheckers, PopHop
from pophop_widgets.engine.narration import instruction, turn_words
from pophop_widgets.games.checkers.pond import RIVER_MAP
from pophop_widgets.pictures.boards import board_picture
from tests.engine.scenes import balloons, wander


@pytest.mark.parametrize(
    ("frogs", "steps", "told"),
    [
        ("a2 b1", ["move 1", "a3"], "MOVE 1 and hopped to a3."),
        (
            "a2 a3 c1",
            ["move 1"],
            "MOVE 1 but no other balloon with that number was free. Out of the game!",
        ),
        ("b3 a1", ["pop 2", "b1", "c2"], "POP 2 and popped b1 and c2."),
        ("b3 b1", ["poison 1", "b1"], "POISON 1 and popped b1. Sam got poisoned: 2 lives left!"),
        ("b3 a1", ["unpop 3"], "UNPOP but could not lift a star."),
    ],
)
def test_a_turn_is_told_with_its_roll_and_what_came_of_it(frogs, steps, told):
    positions = [balloons(frogs)]
    for step in steps:
        positions.append(positions[-1].play(step))
    names = ["Mia", "Sam", "Ali"][: len(frogs.split())]
    assert turn_words(positions, steps, range(len(steps)), names) == f"Mia rolled {told}"


# What follows holds the words to the picture and to the rules, however they are phrased.

MAPS = {
    "the river": RIVER_MAP,
    "red on top": "\n".join(reversed(RIVER_MAP.split())),
    "sideways": "R~o~B\n~o~o~\nR~o~B",
    "the other way": "B~o~R\n~o~o~\nB~o~R",
    "crosswise": "R~o~B\n~o~o~\nB~o~R",
}
NUMBERS = {"one": 1, "two": 2, "three": 3}


@pytest.mark.parametrize("name", MAPS)
def test_the_side_that_a_player_is_sent_to_is_where_their_rocks_are_drawn(name):
    start = HoppinCheckers(MAPS[name])
    for game in (start, start.play(start.moves()[0])):
        picture = board_picture(game)
        goals = [spot for spot in picture.spots if spot.name in game.goals(game.player)]
        true_sides = {
            "top": all(spot.y < picture.height / 3 for spot in goals),
            "bottom": all(spot.y > picture.height / 2 for spot in goals),
            "left": all(spot.x < picture.width / 3 for spot in goals),
            "right": all(spot.x > picture.width / 2 for spot in goals),
        }
        said = [side for side in true_sides if side in instruction(game)]
        assert said == [side for side, is_true in true_sides.items() if is_true]


def test_an_instruction_claims_only_what_the_rules_allow():
    for game in wander(PopHop(3, per_kind=4), 1_500):
        if not game.moves() or game.action == "place":
            continue
        said = instruction(game)
        assert re.findall("[A-Z]{3,}", said) == [game.action.upper()]
        numbers = set(map(int, re.findall(r"\d", said)))
        if game.action == "move":
            assert numbers == {game.balloons[move] for move in game.moves()}
        elif game.action in ("pop", "poison"):
            assert [n for word, n in NUMBERS.items() if word in said.split()] == [game.number]
            assert not numbers
            assert ("frog" in said) == any(game.play(m).lives != game.lives for m in game.moves())


def test_a_checkers_move_is_told_as_it_was_played():
    for game in wander(HoppinCheckers(frogs=True), 40):
        for move in game.moves():
            after = game.play(move)
            told = turn_words([game, after], [move], range(1), ["Mia", "Sam"])
            start, end = move.split("-")
            assert told.startswith(["Mia", "Sam"][game.player])
            assert re.findall(r"[a-z]\d", told) == [start, end]
            assert ("jump" in told) == (abs(ord(start[0]) - ord(end[0])) == 2)
            assert ("frog" in told) == (after.frogs != game.frogs)
