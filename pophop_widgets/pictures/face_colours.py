"""The colours that a face of a spinner or a counter can name."""

from .shapes import INK, WHITE

_LIGHT = {
    "green": "#3fbf4a",
    "yellow": "#ffe433",
    "orange": "#ff9326",
    "pink": "#ff9fd0",
    "white": WHITE,
    "grey": "#9da2ab",
    "gray": "#9da2ab",
    "silver": "#c9d3e3",
    "gold": "#e6b422",
}
_DARK = {
    "red": "#d92626",
    "blue": "#1f66e0",
    "purple": "#8443d1",
    "brown": "#80501f",
    "black": "#16181d",
}
PLAIN = ("#eadfc8", "#d3c5a8", "#bdae90")  # for the faces beside those, to be taken for none


def named_colour(face: str) -> str:
    """The colour that the face names, or ""."""
    return (_LIGHT | _DARK).get(face.strip().lower(), "")


def ink_on(colour: str) -> str:
    return WHITE if colour in _DARK.values() else INK
