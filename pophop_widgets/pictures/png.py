"""Shapes as a PNG, for viewers that show neither a canvas nor SVG.

A point is a complex number, so that one multiplication scales and turns it. Pillow draws jagged
edges, so each shape is drawn large as a stencil and shrunk. Like shapes share a stencil.
"""

import cmath
import io
import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path as FilePath
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageFont

from .shapes import INK, TEXT_DROP, WHITE, Box, Label, Oval, Path, Picture, Shape, Sprite

Line = list[complex]
Stencil = tuple[Image.Image, complex, str]  # with its top left corner, and its colour

_FINE = 3  # times as large, before shrinking
_FARTHEST = 2_000  # pixels; a stray shape must not fill the memory
_POINTS = {"M": 1, "L": 1, "Q": 2, "C": 3, "Z": 0}
_ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}


class Inset(NamedTuple):
    """A picture laid on another. What it draws beyond its own edges is cut off."""

    picture: Picture
    x: float
    y: float
    scale: float


def png(background: Picture, *insets: Inset) -> bytes:
    """A picture on white, with a pixel to its unit."""
    page = Image.new("RGB", (math.ceil(background.width), math.ceil(background.height)), WHITE)
    for picture, x, y, scale in (Inset(background, 0, 0, 1), *insets):
        right, bottom = x + picture.width * scale, y + picture.height * scale
        frame = round(x), round(y), math.ceil(right), math.ceil(bottom)
        part = page.crop(frame)
        _paint(part, picture.shapes, 0, scale, 1, cache(_stencils))
        page.paste(part, frame)
    file = io.BytesIO()
    page.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=4)
    return file.getvalue()


def text_width(text: str, size: float, bold: bool = False) -> float:
    return float(_font(size, bold).getlength(text))


def _paint(
    page: Image.Image,
    shapes: Iterable[Shape],
    origin: complex,
    turn: complex,
    opacity: float,
    stencils: Callable[[Oval | Box | Path | Label, complex], list[Stencil]],
) -> None:
    for shape in shapes:
        if isinstance(shape, Sprite):
            place = origin + turn * complex(shape.x, shape.y)
            inner = turn * cmath.rect(shape.scale, math.radians(shape.degrees))
            _paint(page, shape.shapes, place, inner, opacity * shape.opacity, stencils)
            continue
        for stencil, corner, colour in stencils(shape, turn):
            red, green, blue, alpha = _rgba(colour)
            if (share := max(0, opacity * alpha / 255)) < 1:
                stencil = stencil.point([round(level * share) for level in range(256)])
            place = origin + corner
            page.paste((red, green, blue), (round(place.real), round(place.imag)), stencil)


def _rgba(colour: str) -> tuple[int, ...]:
    try:
        return (*ImageColor.getrgb(colour), 255)[:4]
    except ValueError:  # the theme's ink, or a colour that only a browser knows
        return _rgba("#0000" if colour in ("none", "transparent") else INK)


def _stencils(shape: Oval | Box | Path | Label, turn: complex) -> list[Stencil]:
    if isinstance(shape, Label):
        return _lettering(shape, turn)
    lines = [[point * turn for point in line] for line in _outline(shape)]
    points = [point for line in lines for point in line]
    if not points:
        return []
    pen = shape.line * abs(turn) / 2 if shape.stroke else 0
    left, right = _span([point.real for point in points], pen)
    top, bottom = _span([point.imag for point in points], pen)
    corner, size = complex(left, top), ((right - left) * _FINE, (bottom - top) * _FINE)
    lines = [[(point - corner) * _FINE for point in line] for line in lines]
    stencils = []
    if shape.fill:
        stencils.append((_filled(lines, size).reduce(_FINE), corner, shape.fill))
    if pen > 0:
        if isinstance(shape, Path) and shape.dash > 0:
            length = max(1, shape.dash * abs(turn)) * _FINE
            lines = [dash for line in lines for dash in _dashes(line, length)]
        stencils.append((_stroked(lines, size, pen * _FINE).reduce(_FINE), corner, shape.stroke))
    return stencils


def _span(values: list[float], pen: float) -> tuple[int, int]:
    low, high = (max(-_FARTHEST, min(_FARTHEST, n)) for n in (min(values) - pen, max(values) + pen))
    return math.floor(low), math.floor(high) + 1


def _filled(lines: list[Line], size: tuple[int, int]) -> Image.Image:
    stencil = Image.new("L", size)
    for line in lines:
        if len(line) > 2:
            ImageDraw.Draw(stencil).polygon([(point.real, point.imag) for point in line], 255)
    return stencil


def _stroked(lines: list[Line], size: tuple[int, int], pen: float) -> Image.Image:
    """With round ends and corners, as on the canvas. `pen` is half the line's width."""
    stencil = Image.new("L", size)
    draw, dot = ImageDraw.Draw(stencil), max(0, pen - 0.5)
    for line in lines:
        points = [(point.real, point.imag) for point in line]
        draw.line(points, 255, max(1, round(2 * pen)))
        for x, y in points:
            draw.ellipse((x - dot, y - dot, x + dot, y + dot), 255)
    return stencil


def _dashes(line: Line, length: float) -> Iterator[Line]:
    gone = 0.0
    for start, end in pairwise(line):
        if far := abs(end - start):
            for dash in range(int(gone / length / 2), int((gone + far) / length / 2) + 1):
                on = 2 * dash * length - gone
                if on + length > 0:
                    yield [
                        start + (end - start) * n / far for n in (max(0, on), min(far, on + length))
                    ]
            gone += far


def _outline(shape: Oval | Box | Path) -> list[Line]:
    match shape:
        case Oval(x, y, rx, ry):
            return [_arc(complex(x, y), rx, ry, 0, 4)]
        case Box(x, y, width, height, radius=radius):
            r = max(0, min(radius, width / 2, height / 2))
            left, top, right, bottom = x + r, y + r, x + width - r, y + height - r
            middles = (right, bottom), (left, bottom), (left, top), (right, top)
            line = [p for i, at in enumerate(middles) for p in _arc(complex(*at), r, r, i, 1)]
            return [[*line, line[0]]]
    lines: list[Line] = []
    parts = iter(shape.outline.split())
    for letter in parts:
        points = [complex(float(next(parts)), float(next(parts))) for _ in range(_POINTS[letter])]
        if letter == "M":
            lines.append(points)
        elif len(points) > 1:
            lines[-1] += [_on_curve([lines[-1][-1], *points], i / 12) for i in range(1, 13)]
        else:
            lines[-1] += points or lines[-1][:1]
    return lines


def _arc(middle: complex, rx: float, ry: float, first: int, quarters: int) -> Line:
    steps = 1 + min(30, int(2 * math.sqrt(max(abs(rx), abs(ry)))))  # to a quarter turn
    angles = (math.pi / 2 * (first + i / steps) for i in range(quarters * steps + 1))
    return [middle + complex(rx * math.cos(angle), ry * math.sin(angle)) for angle in angles]


def _on_curve(points: Line, share: float) -> complex:
    while len(points) > 1:
        points = [a + (b - a) * share for a, b in pairwise(points)]
    return points[0]


def _lettering(label: Label, turn: complex) -> list[Stencil]:
    size, text = label.size * abs(turn), " ".join(label.text.split())[:300]
    if not text or not 1 <= size <= _FARTHEST / 4:
        return []
    font, anchor = _font(size, label.bold), _ANCHORS[label.anchor]
    left, top, right, bottom = map(round, font.getbbox(text, anchor=anchor))
    if degrees := math.degrees(cmath.phase(turn)):  # leave room to turn it round its anchor
        right = bottom = math.ceil(math.hypot(max(-left, right), max(-top, bottom)))
        left = top = -right
    stencil = Image.new("L", (right - left + 1, bottom - top + 1))
    ImageDraw.Draw(stencil).text((-left, -top), text, 255, font, anchor)
    start = turn * complex(label.x, label.y + label.size * TEXT_DROP)
    turned = stencil.rotate(-degrees, Image.Resampling.BICUBIC)
    return [(turned, start + complex(left, top), label.fill)]


@lru_cache(maxsize=16)
def _font(size: float, bold: bool) -> ImageFont.FreeTypeFont:
    """Matplotlib's, which has hearts, arrows and many alphabets. Importing it would be slow."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    fonts = FilePath(spec.origin).with_name("mpl-data") / "fonts" / "ttf"
    return ImageFont.truetype(str(fonts / f"DejaVuSans{'-Bold' * bold}.ttf"), size)
