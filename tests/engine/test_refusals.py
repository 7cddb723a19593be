"""Bad moves, options, maps and texts get a ValueError that says what is wrong."""

import random
from re import escape

import numpy as np
import pytest

from pophop_widgets import HoppinCheckers, IllegalMove, PopHop
from tests.engine.scenes import STARTS, after, balloons, pond, wander

SCENE = balloons("a2 b1 a1", stars="c1")
POND = pond("a1 b2 c3 g1 i1", "d2 c7 e7 g7 i7", "b4 d4 f4 h4")


@pytest.mark.parametrize(
    ("game", "step", "words"),
    [
        (SCENE, "b2", "It is time to roll, and 'b2' is not a roll of these dice. Try 'move 1'"),
        (SCENE.play("move 2"), "c2", "c2 is a 3, not a 2. You rolled MOVE 2, so try b2."),
        (SCENE.play("move 2"), "b3", "b3 is blank, not a 2."),
        (SCENE.play("move 2"), "b1", "A frog is on b1."),
        (SCENE.play("move 1"), "a2", "You are on a2, and must hop away."),
        (SCENE.play("move 3"), "c1", "c1 is already popped."),
        (SCENE.play("blank 1"), "j10", "'j10' is not the name of a balloon."),
        (SCENE.play("pop 1"), "b1", "Only POISON can reach a frog."),
        (SCENE.play("poison 1"), "a1", "The frog on a1 is safe"),
        (SCENE.play("poison 1"), "a2", "You are on a2, and cannot pop it."),
        (SCENE.play("unpop 1"), "b2", "There is no star on b2 to lift. Try c1."),
        (balloons("a1 -"), "pop 1", "The game is over"),
        (POND, "a1b2", "'a1b2' is not two squares with a dash between."),
        (POND, "d2-e3", "not yours: you are red."),
        (POND, "e5-f6", "There is no piece on e5."),
        (POND, "g1-g2", "g2 is river."),
        (POND, "g1-h1", "h1 is beach."),
        (POND, "a1-b2", "b2 is taken."),
        (POND, "g1-g3", "g1 to g3 is not a diagonal. Try g1-f2 or g1-h2."),
        (POND, "g1-e3", "There is no piece on f2 to jump."),
        (POND, "g1-c5", "c5 is too far."),
        (POND, "c3-e5", "You cannot jump the frog on d4."),
        (POND, "d4-f6", "A frog slides one space, and never jumps."),
        (POND.play("d4-e5"), "e5-d4", "That frog has just left d4"),
        (HoppinCheckers("B\nR"), "a1-a2", "The game is over"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refused_step_says_why(game, step, words):
    with pytest.raises(IllegalMove, match=escape(words)):
        game.play(step)


@pytest.mark.parametrize(
    ("option", "values", "words"),
    [
        ("players", [1, 9, 2.0, "2", None, np.array([2, 3])], "a whole number from 2 to 8"),
        ("per_kind", [0, 26, True, 10**5000], "a whole number from 1 to 25"),
        ("lives", [0, 10, float("nan")], "a whole number from 1 to 9"),
        ("safe_blanks", [1, "False", None], "True or False"),
        ("permanent_stars", [0, "yes"], "True or False"),
        ("action_faces", [[], "pop", 5, ["pop"] * 1001, {"pop": 2}, [["pop"]]], "1 to 1,000 faces"),
        ("action_faces", [["POP"], ["pop", "hop"], [1]], "A face is 'move', 'pop'"),
    ],
)
def test_a_bad_option_is_named_with_what_would_work(option, values, words):
    for value in values:
        with pytest.raises(ValueError, match=f"^{option} .*{words}"):
            PopHop(**{option: value})


def test_every_frog_needs_a_balloon():
    assert len(PopHop(4, per_kind=1).moves()) == 4
    with pytest.raises(ValueError, match="4 balloons, too few for 5 frogs"):
        PopHop(5, per_kind=1)


def test_numpy_numbers_serve_as_options():
    assert str(PopHop(np.int64(3), lives=np.int8(2))) == str(PopHop(3, lives=2))


@pytest.mark.parametrize("option", ["frogs", "no_camping"])
def test_a_checkers_option_is_true_or_false(option):
    with pytest.raises(ValueError, match=f"{option} must be True or False, not 4"):
        HoppinCheckers(**{option: 4})


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (["B", "R"], "A map is text"),
        ("", "0 R and 0 B"),
        ("BB\nRo", "1 R and 2 B"),
        ("B~\nRx", "Line 2 of the map has 'x'. Use R and B"),
        ("B~\nR", "Line 2 of the map has 1 square, but line 1 has 2"),
        ("RB" + "o" * 25, "27 wide and 1 high"),
        ("R\nB" + "\no" * 25, "1 wide and 27 high"),
        ("o" * 10_001, "too long"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_map(board, words):
    with pytest.raises(ValueError, match=words):
        HoppinCheckers(board)


@pytest.mark.parametrize(
    ("game", "old", "new", "words"),
    [
        (SCENE, "Pop Hop", "Chess", 'starts with "Pop Hop"'),
        (SCENE, "lives=3", "colour=3", "'colour' is not an option"),
        (SCENE, "lives=3", "lives=many", "lives must be a whole number"),
        (SCENE, "lives=3", "lives=3 lives=4", "lives is given twice"),
        (SCENE, "per_kind=2", "per_kind=4", "needs 4 rows, but the text has 3"),
        (SCENE, "3*", "3* 3", "Row 1 needs 3 squares"),
        (SCENE, "\n2 ", "\n7 ", "Number the rows"),
        (SCENE, "3*", "1*", "c1 cannot be '1*'. Write 3"),
        (SCENE, "3*", "3A", "Frog A is on c1 and a2"),
        (SCENE, "1A", "1", "Frog A is in the game"),
        (SCENE, "3 3 3", "3 0 3", "Frog B is out"),
        (SCENE, "3 3 3", "3 4 3", "a number from 0 to 3 for each frog"),
        (SCENE, "A roll", "D roll", "The turn line cannot be 'D roll'"),
        (SCENE, "A roll", "A won", "must say 'won' when one frog is left, and only then"),
        (SCENE, "A roll", "A place", "no stars and no lost lives"),
        (SCENE, "A roll", "A roll\nturn: B roll", "(once each)"),
        (balloons("a2 a3"), "A roll", "A move 1", "No balloon can be picked for MOVE"),
        (balloons("a2 - a3"), "A roll", "B roll", "Give the turn to a frog that is in"),
        (POND, "turn: red", "turn: green", "Write 'turn: red' or 'turn: blue'"),
        (POND, "turn: red", "turn: red won", "red has not won here"),
        (POND, "turn: red", "turn: red\nbarred: g1-f2", "not a frog's slide"),
        (POND, "frogs=True", "frogs=False", "takes 0 f, not 4"),
        (POND, "1  r .", "1  ^ .", "takes 5 r and 5 b, not 4 and 5"),
        (POND, "1  r .", "1  ^ r", "The map has beach on b1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_text(game, old, new, words):
    with pytest.raises(ValueError, match=escape(words)):
        game.parse(str(game).replace(old, new))


@pytest.mark.parametrize("kind", [PopHop, HoppinCheckers])
def test_what_is_no_text_or_too_long_is_refused(kind):
    for text, words in (None, "is text"), ("", "starts with"), ("x" * 20_001, "too long"):
        with pytest.raises(ValueError, match=words):
            kind.parse(text)


@pytest.mark.parametrize("game", [SCENE, after(POND, "d4-e5")], ids=["Pop Hop", "checkers"])
def test_a_text_may_be_indented_and_saved_on_windows(game):
    assert game.parse("\ufeff\r\n\t" + str(game).replace("\n", " \r\n\r\n    ")) == game


@pytest.mark.parametrize("name", STARTS)
def test_a_mistyped_text_is_refused_or_is_a_sound_position(name):
    typist = random.Random(6)
    for game in wander(STARTS[name], 200, seed=6):
        text = list(str(game))
        text[typist.randrange(len(text))] = typist.choice([*"0129ABrbf*^o-=:/ \n²٣\0", ""])
        try:
            typed = game.parse("".join(text))
        except ValueError as error:
            assert str(error).endswith("."), "not one of our sentences"
        else:
            assert all(game.parse(str(later)) == later for later in wander(typed, 3))
