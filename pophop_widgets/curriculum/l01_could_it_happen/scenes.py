"""Lesson 1's frogs on their balloons, the faces to tap, and the moment when one is pushed off."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ...engine.dice import ACTION_DIE, NUMBER_DIE, Die
from ...games.pophop.art import balloon
from ...games.pophop.signs import SIGNS
from ...pictures.cases import CROSS, TICK, Cases, cases
from ...pictures.dice import die, faces_picture
from ...pictures.frogs import Mood, frog
from ...pictures.shapes import Label, Picture, Shape, Sprite
from ..shared.scenes import bubble, in_rows, leap, scene, stacked
from .model import NEW_DIE, poisons_on, stays_hidden


def _perched(number: int, seat: int, mood: Mood = "happy") -> tuple[Shape, ...]:
    return *balloon(number), Sprite(frog(seat, mood), 0, -62, 0.62)


def standoff(number: int, says: str, mood: Mood = "happy") -> Picture:
    """Your frog on a balloon with this number, and a rival with the bottle."""
    return scene(
        500,
        200,
        f"Your green frog sits on a {number or 'blank'}, and says: {says} A rival holds the POISON",
        Sprite(balloon(3), 48, 96, 0.8),
        Sprite(_perched(number, 0, mood), 150, 148),
        Sprite(balloon(0), 258, 122, 0.8),
        Sprite(_perched(1, 1), 385, 148),
        Sprite(SIGNS["poison"], 343, 84, 0.5, -25),
        Sprite(balloon(2), 460, 62, 0.8),
        bubble(150, 56, says),
    )


hiding_place = partial(standoff, 0, "You can't get me here!")
very_sure = partial(standoff, 0, "Safe for ever!")


def both_dice() -> Picture:
    return stacked(faces_picture(NUMBER_DIE), faces_picture(ACTION_DIE))._replace(spots=())


def _faces(faces: Die, counts: Callable[[Any], bool], *over: Picture) -> Cases:
    return cases(stacked(*over, faces_picture(faces)), map(counts, faces))


def poison_faces() -> Cases:
    return _faces(ACTION_DIE, lambda face: face == "poison")


def two_faces() -> Cases:
    return cases(in_rows(NUMBER_DIE, 3), (face == 2 for face in NUMBER_DIE))


def faces_that_reach_a_blank() -> Cases:
    return _faces(ACTION_DIE, partial(poisons_on, 0), standoff(0, "Your roll!"))


def faces_that_spare_a_two() -> Cases:
    out_in_the_open = standoff(2, "Uh-oh.", "puzzled")
    return _faces(ACTION_DIE, lambda face: not poisons_on(2, face), out_in_the_open)


def new_poison_faces() -> Cases:
    return cases(in_rows(NEW_DIE, 4), (face == "poison" for face in NEW_DIE))


def five_turns() -> list[Picture]:
    """A hiding frog for each face. They take their turns, and the last is in for a shock."""
    faces = sorted(ACTION_DIE, key=lambda face: not stays_hidden(face))
    times = [*(n / 3 for n in range(13)), 4, 4, 4, *(4 + n / 8 for n in range(1, 9))]
    stay = f"{sum(map(stays_hidden, faces))} of the {len(faces)}"
    told = f"A frog on a blank for each face. {stay} stay. The one that rolls MOVE hops to a number"
    return [
        scene(
            560,
            330,
            told,
            Sprite(balloon(2), 512, 200, 0.9),
            *(s for n, face in enumerate(faces) for s in _turn(face, 56 + 92 * n, time - n)),
            Label(280, 302, f"{stay} stay on a blank" if time == len(faces) else "", 24),
        )
        for time in times
    ]


def _turn(face: str, x: float, done: float) -> Iterator[Shape]:
    done, stays = min(1, max(0, done)), stays_hidden(face)
    yield Sprite(die(face if done else "?"), x, 54, 0.85)
    yield Sprite(balloon(0), x, 200, 0.9)
    place = leap((x, 144), (x if stays else 512, 144), done if face in ("blank", "move") else 0)
    yield Sprite(frog(0, "puzzled" if done and not stays else "happy"), *place, 0.58)
    if done == 1:
        yield Sprite(TICK if stays else CROSS, x, 264, 1.3)
        yield from [bubble(512, 116, "Eek!")] * (not stays)
