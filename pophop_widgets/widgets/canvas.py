"""Shapes on an ipycanvas canvas. The only file that touches it, and its private manager.

Canvases normally share one manager, which remembers the current canvas and does not say it again,
so after a reload nothing is drawn. Here each canvas has a manager to itself, and each frame is one
message that names its canvas and sets everything that it relies on.
"""

import json
import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from ipycanvas.canvas import COMMANDS, Canvas, _CanvasManager

from ..pictures.shapes import FONT, TEXT_DROP, Box, Label, Oval, Path, Picture, Shape, Sprite
from .basics import OnMainThread

Command = tuple[int, tuple[Any, ...]]
Area = tuple[int, int, int, int]  # left, top, right and bottom, in the canvas's pixels

SHARPNESS = 2  # canvas pixels to a page pixel
_MOST_PATCHES = 24  # past this, painting everything is quicker
_SEGMENTS = {
    "M": ("moveTo", 2),
    "L": ("lineTo", 2),
    "Q": ("quadraticCurveTo", 4),
    "C": ("bezierCurveTo", 6),
    "Z": ("closePath", 0),
}


class Easel(OnMainThread, Canvas):
    """A canvas that shows a Picture, and repaints only the sprites that change."""

    def __init__(self, guard: Callable[[Callable[[], None]], Callable[[], None]]) -> None:
        super().__init__(width=1, height=1, _canvas_manager=_CanvasManager())
        self.picture: Picture | None = None
        self.on_client_ready(guard(self._repaint))

    def paint(self, picture: Picture, pixels: float) -> None:
        """Show the picture, sharp up to a width of `pixels` on the page."""
        old, self.picture = self.picture, picture
        width = round(pixels * SHARPNESS)
        size = width, round(width * picture.height / picture.width)
        if old is None or size != (self.width, self.height) or old[:2] != picture[:2]:
            with self.hold_sync():
                self.width, self.height = size
            self._repaint()
            return
        changed = set(old.shapes) ^ set(picture.shapes)
        if len(changed) > _MOST_PATCHES:
            self._repaint()
        elif changed:
            self._send_frame(picture, {self._area(shape, picture) for shape in changed})

    def _repaint(self) -> None:
        if self.picture:
            self._send_frame(self.picture, {(0, 0, self.width, self.height)})

    def _send_frame(self, picture: Picture, patches: set[Area]) -> None:
        commands = [
            _do("switchCanvas", f"IPY_MODEL_{self.model_id}"),
            _do("save"),
            _do("beginPath"),
        ]
        commands += [_do("rect", x, y, right - x, bottom - y) for x, y, right, bottom in patches]
        commands += [_do("clip"), _do("clearRect", 0, 0, self.width, self.height)]
        commands += [_set("line_cap", "round"), _set("line_join", "round")]
        commands.append(_do("scale", self.width / picture.width, self.height / picture.height))
        for shape in picture.shapes:
            if _touches(self._area(shape, picture), patches):
                commands += _commands(shape)
        commands.append(_do("restore"))
        self._send_commands(commands)

    def _send_commands(self, commands: list[Command]) -> None:
        """As the manager would, but without NumPy, which a browser takes long to load."""
        frame = json.dumps(commands).encode()
        self._canvas_manager.send({"shape": [len(frame)], "dtype": "uint8"}, [frame])

    def _area(self, shape: Shape, picture: Picture) -> Area:
        if not isinstance(shape, Sprite):
            return 0, 0, self.width, self.height
        zoom = self.width / picture.width
        reach = shape.reach * shape.scale * (1.42 if shape.degrees else 1) * zoom + 2
        x, y = shape.x * zoom, shape.y * zoom
        return int(x - reach), int(y - reach), int(x + reach) + 1, int(y + reach) + 1

    def close(self) -> None:
        if self.comm is not None:
            with self.hold_sync():
                self.width = self.height = 1  # the browser keeps the pixels of a closed canvas
            self._canvas_manager.close()
        super().close()


def _touches(area: Area, patches: Iterable[Area]) -> bool:
    left, top, right, bottom = area
    return any(left < r and x < right and top < b and y < bottom for x, y, r, b in patches)


def _do(name: str, *arguments: object) -> Command:
    return COMMANDS[name], tuple(round(a, 3) if isinstance(a, float) else a for a in arguments)


def _set(name: str, value: object) -> Command:
    return _do("set", Canvas.ATTRS[name], value)


@lru_cache(maxsize=1024)
def _commands(shape: Shape) -> list[Command]:
    match shape:
        case Sprite(shapes, x, y, scale, degrees, opacity):
            angle = math.radians(degrees)
            cos, sin = scale * math.cos(angle), scale * math.sin(angle)
            start = [_do("save"), _do("transform", cos, sin, -sin, cos, x, y)]
            start += [_set("global_alpha", max(0.0, opacity))] if opacity < 1 else []
            return [*start, *(each for part in shapes for each in _commands(part)), _do("restore")]
        case Label(x, y, text, size, fill, anchor, bold):
            return [
                _set("font", f"{700 if bold else 400} {size:g}px {FONT}"),
                _set("text_align", "center" if anchor == "middle" else anchor),
                _set("fill_style", fill),
                _do("fillText", text, x, y + size * TEXT_DROP),
            ]
    commands = [_do("beginPath"), *_outline(shape)]
    if shape.fill:
        commands += [_set("fill_style", shape.fill), _do("fill")]
    if shape.stroke:
        stroke = [_set("stroke_style", shape.stroke), _set("line_width", shape.line), _do("stroke")]
        if isinstance(shape, Path) and shape.dash:
            stroke = [_do("setLineDash", [shape.dash]), *stroke, _do("setLineDash", [])]
        commands += stroke
    return commands


def _outline(shape: Oval | Box | Path) -> list[Command]:
    match shape:
        case Oval(x, y, rx, ry):
            return [_do("ellipse", x, y, abs(rx), abs(ry), 0, 0, 7)]  # 7: over a full turn
        case Box(x, y, width, height, radius=radius):
            corners = [(x + width, y), (x + width, y + height), (x, y + height), (x, y)]
            sides = zip(corners, corners[1:] + corners[:1], strict=True)
            arcs = (_do("arcTo", *corner, *after, radius) for corner, after in sides)
            return [_do("moveTo", x + radius, y), *arcs, _do("closePath")]
    parts = iter(shape.outline.split())
    segments = (_SEGMENTS[letter] for letter in parts)
    return [_do(name, *[float(next(parts)) for _ in range(count)]) for name, count in segments]
