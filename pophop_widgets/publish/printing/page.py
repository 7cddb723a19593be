"""A printed page: one HTML file that needs nothing else."""

from html import escape
from pathlib import Path

import mistune

from ...pictures.markup import prose
from ...pictures.shapes import Picture
from ...pictures.svg import svg
from .ink import line_art

WIDTH_MM = 184  # what fits on both A4 and Letter, as in print.css
PIXELS_PER_MM = 96 / 25.4
_STYLE = (Path(__file__).parent / "print.css").read_text(encoding="utf-8")
_markdown = mistune.create_markdown(escape=True, plugins=["table"])


def document(title: str, kind: str, *blocks: str) -> str:
    body = "\n".join(filter(None, blocks))
    return (
        '<!DOCTYPE html>\n<html lang="en-GB"><head><meta charset="utf-8">\n'
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        '<meta name="viewport" content="width=device-width">\n'
        f"<title>{escape(title)}</title>\n<style>\n{_STYLE}</style></head>\n"
        f'<body class="{kind}">\n{body}\n</body></html>\n'
    )


def tag(name: str, style: str, *inside: str) -> str:
    """An element of this CSS class, around HTML."""
    attribute = f' class="{style}"' if style else ""
    return f"<{name}{attribute}>{''.join(inside)}</{name}>"


def markdown(text: str) -> str:
    return str(_markdown(text))


def inline(text: str) -> str:
    """Words with **bold** and `code`, to stand inside a line."""
    return prose(text).replace("</p><p>", " ").removeprefix("<p>").removesuffix("</p>")


def drawing(picture: Picture, millimetres: float | None = None) -> str:
    """The picture as line art, this wide."""
    return svg(line_art(picture), millimetres and millimetres * PIXELS_PER_MM)
