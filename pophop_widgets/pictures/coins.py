"""Coins: a frog's head for heads, a tadpole's tail for tails, and any other face in writing."""

from functools import lru_cache

from .face_colours import PLAIN, ink_on, named_colour
from .shapes import INK, WHITE, Label, Oval, Path, Shape, circle, mix

_RIM, _WRITING = "#8a5c00", "#553800"
_METALS = (("#ffd23f", "#ffeb99"), ("#c9d3e3", "#f1f5fb"))  # a gold side and a silver side
_SKIN, _EDGE = "#4cc24a", "#245c35"
_HEAD: tuple[Shape, ...] = (
    *(circle(x, -20, 9, _SKIN, _EDGE) for x in (-12, 12)),
    Oval(0, -7, 25, 15, _SKIN, _EDGE),
    *(circle(x, -19.5, 8, _SKIN) for x in (-12, 12)),
    *(circle(x, -20, 6.3, WHITE) for x in (-12, 12)),
    *(circle(x, -19.5, 3.6, INK) for x in (-11.3, 11.3)),
    *(circle(x, -21, 1.3, WHITE) for x in (-10, 12.6)),
    *(Oval(x, -4, 3.5, 2.4, "#ff8f9f") for x in (-18, 18)),
    Path("M -11 -6 Q 0 -2 11 -6 Q 8 4 0 4 Q -8 4 -11 -6 Z", "#8c2340", _EDGE, 1.5),
)
_TADPOLE: tuple[Shape, ...] = (
    Path("M -8 -17 C 8 -8 14 -14 14 -30 C 34 -20 32 12 -8 4 Z", "#b5ec9c", _EDGE),
    Path("M -4 -6 C 14 0 24 -8 19 -21", "", _SKIN, 3.5),
    Oval(-14, -7, 15, 13, _SKIN, _EDGE),
    circle(-17, -11, 5.5, WHITE),
    circle(-18, -10.6, 3.2, INK),
    circle(-17, -12, 1.1, WHITE),
    Oval(-9, -2, 3.2, 2.2, "#ff8f9f"),
    Path("M -25 -3 Q -21 2 -16 -1", "", _EDGE, 1.8),
)
_ART = {"heads": _HEAD, "h": _HEAD, "tails": _TADPOLE, "t": _TADPOLE}


@lru_cache(maxsize=64)
def coin(words: str, other: str, side: int, tilt: float = 1) -> tuple[Shape, ...]:
    """Side 0 or 1, with `other` on its back. `tilt` is 1 when it lies flat and 0 edge on."""
    metal, shine = _METALS[side]
    rim = _RIM if side == 0 else "#59637d"
    if named_colour(words) or named_colour(other):  # a two-sided counter
        shine = named_colour(words) or PLAIN[0]
        metal, rim = mix(shine, INK, 0.15), "#59637d"
    face: list[Shape] = [circle(0, 0, 43, metal, rim, 2.5), circle(0, 0, 37, shine)]
    if {_ART.get(words.lower()), _ART.get(other.lower())} == {_HEAD, _TADPOLE}:
        face += [*_ART[words.lower()], Label(0, 19, words.upper(), 14.5, _WRITING)]
    else:
        face.append(Label(0, 0, words, min(42, 92 / max(1, len(words))), ink_on(shine)))
    edge = Oval(0, 4, 43, 43 * tilt, rim, rim, 2.5)
    # A label cannot be squashed, so it shows only while the coin is nearly flat.
    return edge, *(_tilted(part, tilt) for part in face if tilt > 0.8 or type(part) is not Label)


def _tilted(shape: Shape, tilt: float) -> Shape:
    if isinstance(shape, Oval):
        return shape._replace(y=shape.y * tilt, ry=shape.ry * tilt)
    if isinstance(shape, Path):
        parts = shape.outline.split()
        numbers = [place for place, part in enumerate(parts) if not part.isalpha()]
        for place in numbers[1::2]:
            parts[place] = f"{float(parts[place]) * tilt:.1f}"
        return shape._replace(outline=" ".join(parts))
    return shape._replace(y=shape.y * tilt)
