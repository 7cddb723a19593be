"""Shapes as SVG."""

from html import escape

from .shapes import FONT, TEXT_DROP, Box, Label, Oval, Path, Picture, Shape, Sprite


def svg(picture: Picture, width: float | None = None) -> str:
    """The picture, `width` pixels wide at most. It shrinks to fit a narrow page."""
    shown = width or picture.width
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" role="img" '
        f'aria-label="{escape(picture.words)}" '
        f'viewBox="0 0 {picture.width:g} {picture.height:g}" width="{shown:.0f}" '
        f'height="{shown * picture.height / picture.width:.0f}" '
        f'style="max-width:100%;height:auto" font-family="{FONT}" '
        'stroke-linecap="round" stroke-linejoin="round">'
        f"{''.join(map(_element, picture.shapes))}</svg>"
    )


def _element(shape: Shape) -> str:
    match shape:
        case Sprite(shapes, x, y, scale, degrees, opacity):
            place = f"translate({x:g} {y:g}) rotate({degrees:g}) scale({scale:g})"
            inside = "".join(map(_element, shapes))
            return f'<g transform="{place}" opacity="{opacity:g}">{inside}</g>'
        case Label(x, y, text, size, fill, anchor, bold):
            return (
                f'<text x="{x:g}" y="{y + size * TEXT_DROP:g}" font-size="{size:g}" fill="{fill}" '
                f'text-anchor="{anchor}" font-weight="{700 if bold else 400}">{escape(text)}</text>'
            )
        case Oval(x, y, rx, ry):
            start = f'ellipse cx="{x:g}" cy="{y:g}" rx="{rx:g}" ry="{ry:g}"'
        case Box(x, y, width, height, radius=radius):
            start = (
                f'rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}"'
            )
        case Path(outline, dash=dash):
            start = f'path d="{outline}"' + (f' stroke-dasharray="{dash:g}"' if dash else "")
    stroke = f' stroke="{shape.stroke}" stroke-width="{shape.line:g}"' if shape.stroke else ""
    return f'<{start} fill="{shape.fill or "none"}"{stroke}/>'
