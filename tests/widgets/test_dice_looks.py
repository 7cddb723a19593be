import cmath
import math
from collections import Counter
from xml.etree import ElementTree

import pytest

from pophop_widgets import ACTION_DIE, NUMBER_DIE, Board, Dice, PopHop
from pophop_widgets.pictures.dice import dice_picture
from pophop_widgets.pictures.face_colours import PLAIN, named_colour
from pophop_widgets.pictures.shapes import INK, WHITE, Label, Sprite
from pophop_widgets.pictures.solids import solid
from pophop_widgets.pictures.throws import Flipping, Spinning, look_of, throw_picture
from pophop_widgets.support.refusal import Refusal


def on_show(dice):
    return dice.still()[0]


def labels(shapes):
    for shape in shapes:
        if isinstance(shape, Sprite):
            yield from labels(shape.shapes)
        elif isinstance(shape, Label):
            yield shape.text


@pytest.mark.parametrize("faces", [4, 8, 10, 12, 20])
def test_a_numbered_die_is_its_own_solid_with_a_numeral(faces):
    (art,) = on_show(Dice(range(1, faces + 1), value=(3,))).shapes
    assert art.shapes == solid(faces, "3")
    assert list(labels(art.shapes)) == ["3"]


@pytest.mark.parametrize(
    "die", [ACTION_DIE, NUMBER_DIE, range(1, 7), ["pop"], ["pop", "move"], [*ACTION_DIE] * 4]
)
def test_our_dice_and_any_die_of_actions_are_cubes(die):
    dice = Dice(die)
    for face in die:
        dice.lay([face])
        assert on_show(dice).shapes == dice_picture([face]).shapes


@pytest.mark.parametrize("die", [["heads", "tails"], ["H", "T"], [0, 1], [True, False]])
def test_two_short_faces_are_a_coin(die):
    assert isinstance(look_of(die), Flipping)


@pytest.mark.parametrize(
    "die",
    [[7], [1, 1], [1, 2, 3], [1, 1, 1, 2, 2, 6], ["strawberry", "mint"], list("abcd"), range(1000)],
)
def test_anything_else_is_a_spinner(die):
    assert isinstance(look_of(die), Spinning)


@pytest.mark.parametrize("die", [NUMBER_DIE, range(10), *(range(1, n + 1) for n in (2, 6, 7, 20))])
def test_digits_look_as_numbers_do(die):
    assert on_show(Dice(die, value=[2])) == on_show(Dice(map(str, die), value=["2"]))


@pytest.mark.parametrize("die", [list("abcde"), ["win"] * 3 + ["lose", "draw"] * 30, range(1000)])
def test_a_spinner_stops_with_its_tag_on_the_face(die):
    look = look_of(die)
    for place in range(0, len(die), 1 + len(die) // 20):
        _, _, *written = look.draw(0, place, 1).shapes
        assert list(labels(written)) == [str(die[place])]


def test_a_spinners_sectors_are_equal_and_the_winner_is_at_the_tag():
    wheel = look_of(list("abcde")).draw(0, 3, 1).shapes[0]
    names = {part.shapes[0].text: part.degrees for part in wheel.shapes if type(part) is Sprite}
    assert names == dict(zip("abcde", range(0, 360, 72), strict=True))
    assert cmath.rect(1, math.radians(wheel.degrees + names["d"])) == pytest.approx(1)


def test_a_spinner_uses_each_sector_of_a_repeated_face():
    dice, stops = Dice(["a", "a", "b"], seed=1), Counter()
    for _ in range(60):
        dice.roll()
        stops[round(on_show(dice).shapes[0].shapes[0].degrees) % 360] += 1
    assert set(stops) == {0, 120, 240}


def test_a_coin_turns_over_in_the_air_and_each_die_comes_to_rest():
    looks = [look_of(die) for die in (["heads", "tails"], range(1, 21), list("abc"))]
    frames = [throw_picture(looks, [0] * 3, [1] * 3, tick / 30) for tick in range(31)]
    assert {"HEADS", "TAILS"} == {text for frame in frames for text in labels(frame.shapes[:1])}
    assert all(len({frame.shapes[die] for frame in frames}) > 5 for die in range(3))
    assert frames[-1] == throw_picture(looks, [1] * 3, [1] * 3)


def test_a_spinner_paints_the_colours_that_its_faces_name():
    wheel, tag, word = look_of(["Red"] * 30 + ["blue"] * 20 + ["miss"]).draw(0, 0, 1).shapes
    red, blue, miss = (sector.fill for sector in wheel.shapes[1:-1])
    assert [max(range(3), key=bytes.fromhex(c[1:]).__getitem__) for c in (red, blue)] == [0, 2]
    assert miss in PLAIN
    assert (tag.fill, word.fill) == (red, WHITE)


def test_a_counter_has_its_colour_on_one_side_only():
    look = look_of(["black", "lose"])
    sides = [[part.fill for part in look.draw(0, side, 1).shapes[-2:]] for side in (0, 1)]
    assert sides == [[named_colour("black"), WHITE], [PLAIN[0], INK]]


def test_scissors_fits_its_sector():
    assert "scissors" in labels(on_show(Dice(["rock", "paper", "scissors"])).shapes)


def test_many_dice_wrap_and_one_press_covers_them():
    picture = on_show(Dice(*[["rock", "paper", "scissors"], ["H", "T"]] * 5))
    assert (picture.width, picture.height) == picture.spots[0][3:5] == (600, 300)
    assert len({(art.x, art.y) for art in picture.shapes}) == 10
    assert on_show(Dice(*[range(1, 7)] * 6)).height == 100


def test_a_seed_repeats_the_rolls():
    def rolls(seed):
        dice = Dice(range(1, 21), ["a", "a", "b"], seed=seed)
        return [dice.roll() for _ in range(10)]

    assert rolls(0) == rolls(0) != rolls(1)
    with pytest.raises(Refusal, match="seed"):
        Dice(seed=1.5)


def test_save_writes_what_is_on_show_and_words_stay_text(tmp_path):
    dice = Dice(range(1, 21), ["<b>&", "bell\a"], ["x", "y", "\0"], value=(17, "<b>&", "\0"))
    dice.save(tmp_path / "dice.svg")
    Board(PopHop()).save(str(tmp_path / "board.svg"))
    assert {"17", "<b>&"} <= set(ElementTree.parse(tmp_path / "dice.svg").getroot().itertext())
    assert "board" in ElementTree.parse(tmp_path / "board.svg").getroot().get("aria-label")


def test_a_path_that_cannot_be_written_is_refused_and_leaves_nothing(tmp_path):
    (tmp_path / "folder").mkdir()
    for path in tmp_path / "none" / "a.svg", tmp_path / "folder", tmp_path / "a\0b", 3, None:
        with pytest.raises(Refusal):
            Dice().save(path)
    assert [path.name for path in tmp_path.rglob("*")] == ["folder"]


@pytest.mark.parametrize("name", ["x.png", "x.JPG", "x.pdf"])
def test_another_formats_ending_is_refused_with_the_cure(tmp_path, name):
    with pytest.raises(Refusal, match=r"x\.svg"):
        Dice().save(tmp_path / name)
    assert not list(tmp_path.iterdir())
