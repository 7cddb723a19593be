"""What lesson 5's guesses and questions show, and the moments that explain them."""

import random
from collections.abc import Sequence

from ...engine.dice import ACTION_DIE, NUMBER_DIE
from ...pictures.charts import BAR_SAMPLE, COLOURS, legend, words
from ...pictures.dice import die, faces_picture
from ...pictures.frogs import frog
from ...pictures.shapes import INK, Box, Label, Path, Picture, Shape, Sprite, circle, through
from ...support.words import counted
from ..shared.cast import UNROLLED, saying
from ..shared.poisons import POISON
from .model import DRY, FORKS, LENGTH, LISTS, repeats
from .pictures import roll_tree, streak_strip

SAFE = [face for face in ACTION_DIE if face != "poison"]
_LENS = (Path("M 14 14 L 36 36", "", "#7a5326", 8), circle(0, 0, 20, "#bfe3ff88", "#59637d", 5))


def _dry(rolls: int) -> list[str]:
    return random.Random(7).choices(SAFE, k=rolls)


def _waiting(rolled: Sequence[str], to_come: int, across: int) -> Picture:
    """A worried frog beside the dice that it has rolled, and those still to come."""
    dice = [*map(die, rolled), *[UNROLLED] * to_come]
    size = min(70, 340 / across)
    height = max(100, size * -(-len(dice) // across))
    top = size / 2 if len(dice) > across else height / 2
    shapes = (
        Sprite(frog(0, "puzzled"), 50, height / 2, 1),
        *(
            Sprite(face, 104 + size * (i % across + 0.5), top + size * (i // across), size / 100)
            for i, face in enumerate(dice)
        ),
    )
    so_far = f"{counted(len(rolled), 'roll')} with no POISON, and " * bool(rolled)
    told = f"A frog, with {so_far}{counted(to_come, 'roll')} to come"
    return Picture(104 + size * across, height, shapes, told)


def dry_spell() -> Picture:
    return _waiting(_dry(DRY), 1, 3)


def long_dry_spell() -> Picture:
    return _waiting(_dry(20), 1, 7)


def five_to_come() -> Picture:
    return _waiting([], 5, 5)


def no_memory() -> list[Picture]:
    """The dread grows with each dry roll, and the chance does not. Dread has no scale."""
    floor, certain, rolls = 212, 180, _dry(DRY)
    dread = Box(4, -6, 16, 12, "#e8750a33", COLOURS[1], 1.5)
    shapes = legend([("The real chance of POISON", BAR_SAMPLE), ("How it feels", dread)])
    frames = []
    for n in range(DRY + 1):
        x, real, felt = 6 + 47 * n, certain * float(POISON), certain * (float(POISON) + n / 11)
        shapes += [
            dread._replace(x=x, y=floor - felt, width=38, height=felt),
            Box(x, floor - real, 38, real, "#1a5fc4"),
            Label(x + 19, floor - real / 2, str(POISON), 16, "#ffffff"),
        ]
        now = (
            Sprite(UNROLLED, x + 19, floor + 28, 0.5),
            Sprite(frog(0, "puzzled" if n > 2 else "happy"), 64, 78, 0.8),
        )
        told = f"After {counted(n, 'dry roll')}, POISON feels due, but its chance is {POISON}"
        frames.append(Picture(428, floor + 54, (*shapes, *now), told))
        shapes += [Sprite(die(face), x + 19, floor + 28, 0.5) for face in rolls[n : n + 1]]
    return frames


def kit_is_sure() -> Picture:
    return saying(frog(2), "Kit", "The next one", "MUST be POISON!")


def two_suspects() -> Picture:
    shapes: list[Shape] = [Sprite(frog(3, "puzzled"), 180, 78, 1.1), Sprite(_LENS, 202, 48)]
    for x, name in ((4, "List A"), (256, "List B")):
        shapes += [
            Box(x, 4, 100, 140, "#fffefa", "#59637d", 2, 10),
            Label(x + 50, 24, name, 17, INK),
            *(Sprite(UNROLLED, x + 22 + 28 * (i % 3), 60 + 30 * (i // 3), 0.27) for i in range(9)),
        ]
    return Picture(360, 148, tuple(shapes), "A detective frog peers at two lists of rolls")


def streaks_appear() -> list[Picture]:
    """A list that shuns repeats, beside a real one with the usual number."""
    luck = random.Random(5)
    real, invented = luck.choices(ACTION_DIE, k=LENGTH), luck.choices(ACTION_DIE)
    while len(invented) < LENGTH:
        invented.append(luck.choice([face for face in ACTION_DIE if face not in invented[-2:]]))

    def after(rolls: int) -> Picture:
        shapes: list[Shape] = []
        told = []
        for y, name, faces in ((0, "Taking turns", invented), (152, "A real die", real)):
            strip = streak_strip(faces[:rolls], LENGTH, joined=True)
            told.append(f"{name}: {counted(repeats(faces[:rolls]), 'repeat')}")
            title = words(10, y + 12, told[-1], 17, True)._replace(anchor="start")
            shapes += [title, Sprite(strip.shapes, 0, y + 26)]
        return Picture(strip.width, 178 + strip.height, tuple(shapes), ". ".join(told))

    return [after(rolls) for rolls in range(2, LENGTH + 1, 2)]


def two_lists() -> Picture:
    shapes: list[Shape] = [Path(through((0, 96), (270, 96)), "", "#8886", 2, 5)]
    for row, rolls in enumerate(LISTS):
        faces = enumerate(rolls.lower().split(", "))
        shapes += [Sprite(die(face), 45 + 90 * i, 42 + 106 * row, 0.85) for i, face in faces]
    return Picture(270, 192, tuple(shapes), " or ".join(LISTS))


def grown_tree() -> Picture:
    return roll_tree(FORKS)._replace(spots=())


def two_roll_tree() -> Picture:
    return roll_tree([fork for fork in FORKS if len(fork) < 2], depth=2)._replace(spots=())


def number_die() -> Picture:
    faces = faces_picture(NUMBER_DIE)
    shapes = (
        Sprite(faces.shapes, scale=0.6),
        *(Sprite(UNROLLED, x, 116, 0.8) for x in (136, 224)),
    )
    return Picture(360, 158, shapes, f"{faces.words}, and two rolls to come")
