import pickle
from fractions import Fraction
from itertools import count

import pytest

from pophop_widgets import ACTION_DIE, NUMBER_DIE, Die, chance

CUBE = Die(range(1, 7))


def test_a_chance_is_an_exact_share_of_the_throws():
    assert chance(lambda n: n == 2, NUMBER_DIE) == Fraction(1, 3)
    assert chance(lambda a, n: (a, n) == ("poison", 3), ACTION_DIE, NUMBER_DIE) == Fraction(1, 15)
    assert chance(lambda *faces: 6 in faces, *[CUBE] * 4) == Fraction(671, 1296)
    assert chance(lambda n: n == 7, CUBE) == 0


def test_a_face_listed_twice_counts_twice():
    assert chance(lambda a, b: a == b, [1, 1, 2], [1, 2, 2, 2]) == Fraction(5, 12)


def test_a_die_prints_and_pickles_as_its_faces():
    assert repr(pickle.loads(pickle.dumps(NUMBER_DIE))) == "Die([1, 1, 2, 2, 3, 3])"


@pytest.mark.parametrize("faces", [6, "123", b"123", [], count(), [[1]], [(1, [2])], {1: 5, 2: 1}])
def test_what_is_no_list_of_faces_is_refused(faces):
    with pytest.raises(ValueError, match="Give a list of faces"):
        Die(faces)


def test_faces_with_no_brackets_are_refused():
    with pytest.raises(ValueError, match="square brackets"):
        Die(1, 2, 3)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((CUBE, bool), "a question and then the dice"),
        ((bool,), "a question and then the dice"),
        ((lambda n: True, CUBE, CUBE), "You gave 2 dice, so your question must take 2 faces"),
        ((lambda *faces: True, *[CUBE] * 9), "too many to count"),
    ],
)
def test_a_bad_question_is_explained(arguments, words):
    with pytest.raises(ValueError, match=words):
        chance(*arguments)
