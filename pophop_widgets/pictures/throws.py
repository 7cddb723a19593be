"""What each die looks like, told from its faces, and how it moves when it is thrown."""

import math
from collections.abc import Callable, Sequence
from typing import Protocol

from .coins import coin
from .dice import die, face_words, is_cube
from .shapes import Picture, Shape, Spot, Sprite
from .solids import SOLIDS, solid
from .spinners import Spinner

LONGEST_ON_A_COIN = 6
WIDEST_ROW = 600  # six cubes


class Look(Protocol):
    """One die in a space 100 high. A face is given by its place on the die, from 0."""

    words: Sequence[str]  # for each face
    width: float
    seconds: float  # that a throw takes

    def draw(self, before: int, after: int, done: float) -> Sprite:
        """The die round (0, 0), when a share `done` of a throw is over."""


class Tumbling:
    width, seconds = 100.0, 0.4

    def __init__(self, words: Sequence[str], art: Callable[[int], tuple[Shape, ...]]) -> None:
        self.words, self._art = words, art

    def draw(self, before: int, after: int, done: float) -> Sprite:
        place = after if done > 0.6 else int(done * 10) % len(self.words)  # others flash by
        air = 1 - done
        bounce = 8 * air * abs(math.sin(9 * done))
        return Sprite(self._art(place), 0, -bounce, 1 - 0.25 * min(1, 4 * air), 400 * air**2)


class Flipping:
    width, seconds = 100.0, 0.7

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words

    def draw(self, before: int, after: int, done: float) -> Sprite:
        flips_left = (4 + (before != after)) * (1 - done) ** 1.5
        side = (after + round(flips_left)) % 2
        tilt = round(abs(math.cos(math.pi * flips_left)), 1)
        height = 4 * done * (1 - done)
        art = coin(self.words[side], self.words[1 - side], side, tilt)
        return Sprite(art, 0, -2 - 12 * height, 1 - 0.25 * height)


class Spinning:
    seconds = 1.0

    def __init__(self, words: Sequence[str]) -> None:
        self.words, self._spinner = words, Spinner(words)
        self.width: float = self._spinner.width

    def draw(self, before: int, after: int, done: float) -> Sprite:
        start, end = self._spinner.degrees(before), self._spinner.degrees(after)
        way = 720 + (end - start) % 360
        return Sprite(self._spinner.draw(end - way * (1 - done) ** 3), reach=self.width - 50)


def look_of(faces: Sequence[object]) -> Look:
    """Faces are judged by their text, so "3" looks as 3 does."""
    words = [str(face) for face in faces]
    if is_cube(words):
        return Tumbling([face_words(word) for word in words], lambda place: die(words[place]))
    numberings = [range(1, len(words) + 1), *[range(10)] * (len(words) == 10)]
    if len(words) in SOLIDS and any(set(words) == set(map(str, each)) for each in numberings):
        return Tumbling(words, lambda place: solid(len(words), words[place]))
    if len(words) == len(set(words)) == 2 and max(map(len, words)) <= LONGEST_ON_A_COIN:
        return Flipping(words)
    return Spinning(words)


def throw_picture(
    looks: Sequence[Look], before: Sequence[int], after: Sequence[int], seconds: float = math.inf
) -> Picture:
    """The dice in rows, so many seconds after they were thrown."""
    shapes, x, y, width = [], 0.0, 0, 0.0
    for index, (look, old, new) in enumerate(zip(looks, before, after, strict=True)):
        if x + look.width > WIDEST_ROW:
            x, y = 0, y + 100
        art = look.draw(old, new, min(1, seconds / look.seconds))
        shapes.append(art._replace(x=x + 50, y=y + art.y + 50, degrees=art.degrees * (-1) ** index))
        x += look.width
        width = max(width, x)
    words = " and ".join(look.words[place] for look, place in zip(looks, after, strict=True))
    press = Spot("roll", 0, 0, width, y + 100, f"Roll the dice. They show {words}")
    return Picture(width, y + 100, tuple(shapes), words, (press,))
