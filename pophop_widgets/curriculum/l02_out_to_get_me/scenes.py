"""Lesson 2's rolls to tap and to wonder about, and the moment when a class spreads out."""

from collections.abc import Sequence

from ...engine.dice import ACTION_DIE
from ...pictures.cases import Cases, cases
from ...pictures.dice import die, faces_picture
from ...pictures.frogs import frog
from ...pictures.shapes import INK, WHITE, Box, Label, Picture, Shape, Sprite
from ..shared.roll_pictures import CHILD, GOLD, rolls_picture
from ..shared.scenes import bubble, in_rows, scene, stacked
from .model import CHILDREN, FRIENDS_ROLLS, JOS, MADE_UP_ROLLS, ROLLS, SAMS, lumpy_share


def picked_on() -> Picture:
    pile = ((300, 138, -8), (400, 140, 6), (352, 56, 14))
    return stacked(
        scene(
            500,
            200,
            "A dizzy frog, beside three dice that show POISON",
            Sprite(frog(0, "dizzy"), 125, 130, 1.3),
            bubble(125, 66, "Not again!"),
            *(Sprite(die("poison"), x, y, 0.9, tilt) for x, y, tilt in pile),
        ),
        faces_picture(ACTION_DIE),
    )


def _poisons_among(rolls: Sequence[str], across: int) -> Cases:
    return cases(in_rows(rolls, across, "Roll"), (roll == "poison" for roll in rolls), "rolls")


def sams_poisons() -> Cases:
    return _poisons_among(SAMS, 5)


def friends_poisons() -> Cases:
    return _poisons_among([roll for rolls in FRIENDS_ROLLS for roll in rolls], ROLLS)


def lumpy_piles() -> Cases:
    """Its thousand rolls, sorted into piles of a hundred."""
    are_poison = [pile < 10 * lumpy_share for pile in range(10)]
    piles = in_rows(["poison" if yes else "other" for yes in are_poison], 5, "Pile")
    behind = (Sprite(die(""), s.x + 50 + n, s.y + 50 - n, 0.8) for s in piles.spots for n in (8, 2))
    tops = (
        Sprite(die("poison" if yes else "other"), spot.x + 46, spot.y + 54, 0.8)
        for spot, yes in zip(piles.spots, are_poison, strict=True)
    )
    return cases(piles._replace(shapes=(*behind, *tops)), are_poison, "piles")


def jos_rolls() -> Picture:
    return rolls_picture(JOS, ROLLS)


def _to_roll(seat: int, says: str, rolls: int, across: int, size: float) -> Picture:
    """A frog, and an empty place for each roll that it will make."""
    rows = -(-rolls // across)
    height = max(140, size * rows + 24)
    left, top = 168, (height - size * rows) / 2
    places = (
        Box(
            left + size * (n % across),
            top + size * (n // across),
            size - 3,
            size - 3,
            WHITE,
            INK,
            1,
            3,
        )
        for n in range(rolls)
    )
    speaker = Sprite(frog(seat), 84, height / 2 + 26, 0.8), bubble(84, height / 2 - 10, says, 17)
    words = f"A frog with {rolls} empty places, which says: {says}"
    return scene(left + size * across + 14, height, words, *speaker, *places)


def three_hundred_rolls() -> Picture:
    return stacked(_to_roll(0, "Here goes!", 300, 25, 12.7), faces_picture(ACTION_DIE))


def hundred_rolls() -> Picture:
    return _to_roll(0, "20, surely?", 100, 10, 22)


def ava_and_ben() -> Picture:
    return stacked(_to_roll(2, "I'm Ava.", 10, 10, 22), _to_roll(3, "I'm Ben.", 50, 10, 22))


def class_spreading() -> list[Picture]:
    """The made-up class starts together. A child steps to the right at each POISON."""
    frames = []
    for step in range(2 * ROLLS + 1):
        before, after = _places(step // 2), _places((step + 1) // 2)
        children = (
            Sprite(CHILD, (x + to_x) / 2, (y + to_y) / 2, 1.45)
            for (x, y), (to_x, to_y) in zip(before, after, strict=True)
        )
        frames.append(_class_after((step + 1) // 2, step == 2 * ROLLS, *children))
    return frames


def _counts(rolled: int) -> list[int]:
    return [rolls[:rolled].count("poison") for rolls in MADE_UP_ROLLS]


def _middle(count: int) -> float:
    return 50 + 70 * count


def _places(rolled: int) -> list[tuple[float, float]]:
    counts = _counts(rolled)
    in_line = (counts[:child].count(count) for child, count in enumerate(counts))
    return [
        (_middle(count) + 21 * (n % 3 - 1), 252 - 21 * (n // 3))
        for count, n in zip(counts, in_line, strict=True)
    ]


def _class_after(rolled: int, is_last: bool, *children: Shape) -> Picture:
    counts = _counts(ROLLS)
    twos, most = f"{counts.count(2)} of {CHILDREN}", max(counts)
    shapes: list[Shape] = [
        Label(260, 24, f"{CHILDREN} made-up children: roll {rolled} of {ROLLS}", 20),
        Label(260, 310, "POISONs", 18),
    ]
    for count in range(7):
        fill = GOLD if is_last and count == 2 else "#ffffff99"
        shapes.append(Box(_middle(count) - 33, 46, 66, 222, fill, radius=10))
        shapes.append(Label(_middle(count), 284, str(count), 20))
    remarks = bubble(_middle(2), 192, f"Just {twos}!"), bubble(_middle(most), 236, "Why me?")
    words = f"A made-up class rolls {ROLLS} times. {twos} get exactly two, and one gets {most}"
    return scene(520, 330, words, *shapes, *children, *remarks * is_last)
