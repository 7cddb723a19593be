"""A board with pieces on it: what a game's `picture()` gives. It draws the moves between two."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..support.refusal import Refusal
from ..support.words import listed, quote
from .frogs import FROGS, frog
from .layouts import SQUARE, Layout
from .marks import (
    CAN_LAND,
    CAN_LIFT,
    HIGHLIGHT,
    Marks,
    confetti,
    heat_key,
    heat_tiles,
    moves_from,
    notes_and_arrows,
    number_text,
)
from .pieces import Piece, as_piece, checked_shapes
from .scenery import ladder, snake
from .shapes import Picture, Shape, Spot, Sprite

LIGHT_REACH = 46.5  # no wider than it is drawn, or lighting a square would repaint eight more


class BoardPicture:
    """Make one with `grid` or `track`, and then `put` the pieces on it."""

    title = "Board"
    offers_frogs = False  # whether the player may now choose which frog to be

    def __init__(
        self, layout: Layout, scenery: Iterable[Shape], signs: Sequence[Shape] = ()
    ) -> None:
        """`signs`, such as the squares' numbers, stay on top of snakes, heat and lights."""
        self.layout, self._signs = layout, signs
        self.ground: dict[str, str] = {}  # what a screen reader says lies under the pieces
        self._scenery = list(scenery)
        self._pieces: defaultdict[str, list[Piece]] = defaultdict(list)

    def put(self, thing: object, square: str | int, words: str = "") -> None:
        """Stand a frog, a heap, a few letters or shapes on a square. `words` name it aloud."""
        self._pieces[self.square(square)].append(as_piece(thing, words))

    def paint(self, shapes: object, square: str | int) -> None:
        """Draw shapes on a square's ground, under any pieces."""
        self._scenery.append(self.layout.put(checked_shapes(shapes), self.square(square)))

    def ladder(self, foot: str | int, top: str | int) -> None:
        self._join("ladder", foot, top)

    def snake(self, head: str | int, tail: str | int) -> None:
        self._join("snake", head, tail)

    def _join(self, kind: str, start: str | int, end: str | int) -> None:
        start, end = self.square(start), self.square(end)
        if start == end:
            raise Refusal(f"A {kind} needs two different squares, and both are {quote(start)}.")
        x, y, length, degrees = self.layout.between(start, end)
        shapes = ladder(length) if kind == "ladder" else snake(length)
        self._scenery.append(Sprite(shapes, x, y, 1, degrees, reach=length / 2 + 40))
        self.ground[start] = f"{kind} to {end}"

    def square(self, name: object) -> str:
        """The name as text, or a Refusal if this board has no such square."""
        if isinstance(name, tuple) and name and isinstance(name[0], tuple):
            raise Refusal('The piece comes first, and then its square: put(frog(0), "a1").')
        if str(name) not in self.layout.centres:
            names = list(self.layout.centres)
            first, last = names[0], names[-1]
            raise Refusal(f"There is no square {quote(name)}. They go from {first} to {last}.")
        return str(name)

    def portrait(self, seat: int, won: bool) -> Piece | None:
        """What stands beside a player's name, where that is not their frog."""
        return None

    def frame(self, marks: Marks, before: BoardPicture | None = None, done: float = 1) -> Picture:
        """The board, a share `done` of the way through the change from `before`."""
        layout, targets = self.layout, set(marks.targets or ())
        shapes = [
            *self._scenery,
            *heat_tiles(layout, marks.heat),
            *self._ground_over_heat(marks),
            *self._lights(marks, done),
            *(layout.put(HIGHLIGHT, square) for square in marks.highlights),
            *self._signs,
            *self._standing(marks, before or self, done),
            *notes_and_arrows(layout, marks, done >= 1),
            *(confetti(layout, done) if marks.winner is not None else ()),
        ]
        key, key_height = heat_key(layout, marks.heat) if marks.heat else ([], 0)
        spots = []
        for square, (x, y) in layout.centres.items():
            parts = [
                square,
                self._square_words(square, marks),
                marks.notes.get(square),
                square in marks.heat and f"heat {number_text(marks.heat[square])}",
                *(f"arrow to {end}" for start, end in marks.arrows if start == square),
                *moves_from(square, marks),
                square in marks.highlights and "highlighted",
                square in targets and "can be picked",
            ]
            words = ", ".join(part for part in parts if part)
            corner = x - SQUARE / 2, y - SQUARE / 2
            spots.append(Spot(square, *corner, SQUARE, SQUARE, words, square in targets))
        height = layout.height + key_height
        return Picture(layout.width, height, (*shapes, *key), self._words(), tuple(spots))

    def _ground_over_heat(self, marks: Marks) -> list[Shape]:
        """What lies on a heated square, such as a pad or a rock, drawn again in small."""
        heated = {self.layout.centres[square] for square in marks.heat if "-" not in square}
        return [
            sprite._replace(scale=0.5)
            for sprite in (self._scenery if heated else ())
            if isinstance(sprite, Sprite) and sprite.reach <= 50 and (sprite.x, sprite.y) in heated
        ]

    def _words(self) -> str:
        where = [f"{p.words} on {square}" for square, on in self._pieces.items() for p in on]
        return f"{self.title}: {', '.join(where) or 'empty'}"

    def _square_words(self, square: str, marks: Marks) -> str:
        pieces = listed((piece.words for piece in self._pieces.get(square, ())), "and")
        return " on ".join(filter(None, (pieces, self.ground.get(square))))

    def _lights(self, marks: Marks, done: float) -> list[Shape]:
        lit = [square for square in marks.targets or () if square not in marks.heat]
        lights = (self.layout.put(CAN_LAND if marks.held else CAN_LIFT, s) for s in lit)
        held = [self.layout.put(CAN_LIFT, marks.held, 1.1)] if marks.held else []
        return [*(light._replace(reach=LIGHT_REACH) for light in lights), *held]

    def _standing(self, marks: Marks, before: BoardPicture, done: float) -> list[Shape]:
        """A piece that has moved hops there, a new one drops in, and one that has gone shrinks."""
        layout = self.layout
        gone = [] if done >= 1 else before._apart_from(self)
        new = [] if done >= 1 else self._apart_from(before)
        still: list[Shape] = []
        flying: list[Shape] = []
        for square, pieces in self._pieces.items():
            for index, piece in enumerate(pieces):
                look = _dressed(piece, marks)
                if (square, piece) not in new:
                    sprite = layout.put(_share_square(look, index, len(pieces)), square)
                    if square == marks.held:
                        flying.append(layout.hop(sprite.shapes, square, square, 0.12))
                    else:
                        still.append(sprite._replace(reach=66 if piece.seat is not None else 56))
                    continue
                new.remove((square, piece))
                if was := next((old for old in gone if old[1].words == piece.words), None):
                    gone.remove(was)
                    flying.append(layout.hop(look, was[0], square, done))
                else:
                    flying.append(layout.hop(look, square, square, 0.5 + done / 2))
        leaving = [layout.put(_dressed(piece, marks), s, 1 - done) for s, piece in gone]
        return [*still, *leaving, *flying]

    def _apart_from(self, other: BoardPicture) -> list[tuple[str, Piece]]:
        """Our pieces that the other picture does not have on the same square."""
        apart = []
        for square, pieces in self._pieces.items():
            theirs = [piece.words for piece in other._pieces.get(square, ())]
            for piece in pieces:
                if piece.words in theirs:
                    theirs.remove(piece.words)
                else:
                    apart.append((square, piece))
        return apart


def _dressed(piece: Piece, marks: Marks) -> tuple[Shape, ...]:
    if piece.seat is None:
        return piece.shapes
    frogs: Sequence[int] = marks.frogs if piece.seat < len(marks.frogs) else range(len(FROGS))
    mood = "crowned" if piece.seat == marks.winner else "happy"
    return (Sprite(frog(frogs[piece.seat], mood), scale=0.9),)


def _share_square(shapes: tuple[Shape, ...], index: int, count: int) -> tuple[Shape, ...]:
    """Pieces that share a square shrink, and stand in a ring."""
    if count == 1:
        return shapes
    angle = 2 * math.pi * index / count + math.pi * 1.1
    scale = 0.66 if count == 2 else 0.52
    return (Sprite(shapes, 23 * math.cos(angle), 23 * math.sin(angle), scale),)
