"""A spinner: a wheel with an equal sector for each face, and a tag that points at one."""

import math
import textwrap
from collections.abc import Sequence
from itertools import groupby

from .charts import width_of
from .face_colours import PLAIN, ink_on, named_colour
from .frogs import FROGS
from .shapes import WHITE, Label, Path, Shape, Sprite, circle, mix, through

RADIUS = 43
MOST_RULED = 40  # with more sectors than this, the lines between them would hide the colours
MOST_LABELLED = 12
LONGEST_ON_A_SECTOR = 8
_COLOURS = [mix(frog.colour, WHITE, 0.35) for frog in FROGS]
_RIM = "#59637d"


class Spinner:
    """Sector 0 is at the tag when the wheel has not turned, and the others follow clockwise."""

    def __init__(self, faces: Sequence[str]) -> None:
        self._faces = faces
        ranks = {face: rank for rank, face in enumerate(dict.fromkeys(faces))}
        self._places = list(range(len(faces)))  # of the face in each sector
        if len(faces) > MOST_RULED:  # thin sectors can be seen only when like ones lie together
            self._places.sort(key=lambda place: ranks[faces[place]])
        palette = PLAIN if any(map(named_colour, ranks)) else _COLOURS
        self._colours = {
            face: named_colour(face) or _colour(rank, len(ranks), palette)
            for face, rank in ranks.items()
        }
        self._longest = max(map(len, faces))
        self.width = 150 if self._longest <= 2 else 200
        self._wheel = self._draw_wheel()

    def degrees(self, place: int) -> float:
        """How far the wheel is turned when it shows the face at this place of the die."""
        return -360 * self._places.index(place) / len(self._faces)

    def draw(self, degrees: float) -> tuple[Shape, ...]:
        """The spinner with its wheel round (0, 0)."""
        sector = round(-degrees * len(self._faces) / 360) % len(self._faces)
        face = self._faces[self._places[sector]]
        fill = named_colour(face) or mix(self._colours[face], WHITE, 0.6)
        right = self.width - 53
        tag = (
            f"M 36 0 L 52 -9 L 52 -16 Q 52 -25 61 -25 L {right - 9} -25 Q {right} -25 {right} -16 "
            f"L {right} 16 Q {right} 25 {right - 9} 25 L 61 25 Q 52 25 52 16 L 52 9 Z"
        )
        return (
            Sprite(self._wheel, degrees=degrees),
            Path(tag, fill, _RIM, 2.5),
            *_written(face, (52 + right) / 2, right - 58, ink_on(fill)),
        )

    def _draw_wheel(self) -> tuple[Shape, ...]:
        faces = [self._faces[place] for place in self._places]
        step, ruled = 360 / len(faces), 1 < len(faces) <= MOST_RULED
        shapes: list[Shape] = [circle(0, 0, RADIUS + 2.5, "#fffefa", _RIM, 2.5)]
        start = -step / 2
        for colour, run in groupby(self._colours[face] for face in faces):
            end = start + step * len(list(run))
            shapes.append(Path(_wedge(start, end), colour))
            start = end
        if ruled:
            spokes = (through((0, 0), _on_rim(step * (i + 0.5))) for i in range(len(faces)))
            shapes.append(Path(" ".join(spokes), "", _RIM, 1))
        if len(faces) <= MOST_LABELLED:
            size = min(17, max(8.5, 30 / max(1, self._longest)), 135 / len(faces))
            for sector, face in enumerate(faces):
                name, ink = _cut(face, LONGEST_ON_A_SECTOR), ink_on(self._colours[face])
                label = Label(24, 0, name, min(size, 440 / max(1, width_of(name))), ink)
                shapes.append(Sprite((label,), degrees=step * sector))
        return *shapes, circle(0, 0, 4.5, "#fffefa", _RIM)


def _colour(rank: int, kinds: int, palette: Sequence[str]) -> str:
    if kinds > MOST_RULED:  # neighbours share a colour, in bands
        rank = rank * 2 * len(palette) // kinds
    elif rank == kinds - 1 and rank and rank % len(palette) == 0:  # it lies beside the first
        rank = (len(palette) - 1) // 2
    return palette[rank % len(palette)]


def _on_rim(degrees: float) -> tuple[float, float]:
    return RADIUS * math.cos(math.radians(degrees)), RADIUS * math.sin(math.radians(degrees))


def _wedge(start: float, end: float) -> str:
    steps = math.ceil((end - start) / 8)
    rim = (_on_rim(start + (end - start) * i / steps) for i in range(steps + 1))
    return through((0, 0), *rim, closed=True)


def _cut(words: str, most: int) -> str:
    return words if len(words) <= most else f"{words[: most - 1]}…"


def _written(words: str, x: float, room: float, ink: str) -> list[Label]:
    """The words on up to three lines, as large as will fit the tag."""
    lines = textwrap.wrap(words[:100], 10 if len(words) <= 18 and " " in words else 14) or [""]
    if len(lines) > 3:
        lines[2:] = [_cut(f"{lines[2]}…", 14)]
    size = min(30, 42 / len(lines), 1.35 * room / max(1, *map(len, lines)))
    top = -1.1 * size * (len(lines) - 1) / 2
    return [Label(x, top + 1.1 * size * row, line, size, ink) for row, line in enumerate(lines)]
