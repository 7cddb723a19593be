"""A printed page: one HTML file that needs nothing else."""

from html import escape
from pathlib import Path

from ...pictures.markup import CONTENT_POLICY
from ...pictures.shapes import Picture
from ...pictures.svg import svg
from .ink import line_art

WIDTH_MM = 184  # what fits on both A4 and Letter, as in print.css
PIXELS_PER_MM = 96 / 25.4
_STYLE = (Path(__file__).parent / "print.css").read_text(encoding="utf-8")


def document(title: str, kind: str, *blocks: str) -> str:
    body = "\n".join(filter(None, blocks))
    return (
        '<!DOCTYPE html>\n<html lang="en-GB"><head><meta charset="utf-8">\n'
        f"{CONTENT_POLICY}\n"
        '<meta name="viewport" content="width=device-width">\n'
        f"<title>{escape(title)}</title>\n<style>\n{_STYLE}</style></head>\n"
        f'<body class="{kind}">\n{body}\n</body></html>\n'
    )


def tag(name: str, style: str, *inside: str) -> str:
    """An element of this CSS class, around HTML."""
    attribute = f' class="{style}"' if style else ""
    return f"<{name}{attribute}>{''.join(inside)}</{name}>"


def drawing(picture: Picture, millimetres: float | None = None) -> str:
    """The picture as line art, this wide."""
    return svg(line_art(picture), millimetres and millimetres * PIXELS_PER_MM)
