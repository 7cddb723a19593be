"""A preview: a card's still, as HTML whose words are text and whose pictures are PNGs.

Its style is inline, and suits a light or dark page, since a viewer may drop any style sheet.
"""

import re
from base64 import b64encode
from html import escape
from typing import NamedTuple

from ..support.platform import IN_BROWSER
from .markup import inline, plain, prose
from .shapes import Picture
from .still import MOST_PICTURES, Still, with_picture
from .svg import svg

TAG = "preview"
WIDEST, TALLEST = 640, 320

_BOX = (
    "max-width:760px;margin:4px 0;padding:10px 16px;border:2px dashed #8b98b3;border-radius:18px;"
    "font-size:16px;line-height:1.4"
)
_HEADING = "margin:0 0 6px;font-size:13px;letter-spacing:0.06em;text-transform:uppercase"
_PICTURE = "max-width:100%;height:auto;margin:8px 8px 0 0;border-radius:10px;vertical-align:top"
# An untrusted notebook loses MathML's tags and keeps its text, which would turn 1/5 into 15.
_MATHS = re.compile(r'<math [^>]*alttext="([^"]*)".*?</math>', re.DOTALL)
_DOLLAR = re.compile(r"\$(?![^<]*>)")  # MathJax would read from one price to the next


class Preview(NamedTuple):
    heading: str
    words: str = ""  # Markdown
    pictures: tuple[Picture, ...] = ()
    options: tuple[str, ...] = ()

    def still(self) -> Still:
        """The same, for a box that holds this card among other things."""
        options = (f"- {plain(option)}" for option in self.options)
        paragraphs = filter(None, map(plain, self.words.split("\n\n")))
        return [f"{self.heading} ({TAG})", *paragraphs, *self.pictures, *options]

    def text(self) -> str:
        lines = (part if isinstance(part, str) else part.words for part in self.still())
        return "\n".join(filter(None, lines))

    def html(self) -> str:
        heading = f'<p style="{_HEADING}"><b>{inline(self.heading)}</b> · {TAG}</p>'
        pictures = "".join(map(_image, self.pictures))
        options = "".join(f"<li>{_fitted(inline(option), 96)}</li>" for option in self.options)
        inside = [
            heading,
            _fitted(prose(self.words), TALLEST).replace("<p>", '<p style="margin:0 0 4px">'),
            pictures and f"<div>{pictures}</div>",
            options and f'<ul style="margin:6px 0 0;list-style-type:circle">{options}</ul>',
        ]
        html = "\n".join(
            [f'<div class="ph-preview" style="{_BOX}">', *filter(None, inside), "</div>"]
        )
        return _DOLLAR.sub("<span>$</span>", _MATHS.sub(r"\1", html))


def pictures_in(still: Still) -> tuple[Picture, ...]:
    """A picture with no words is only a panel's frog, and one of those is enough."""
    pictures = [part for part in with_picture(still) if isinstance(part, Picture)]
    return tuple([each for each in pictures if each.words] or pictures[:1])[:MOST_PICTURES]


def _fitted(html: str, tallest: int) -> str:
    return html.replace("<img ", f'<img style="max-width:100%;max-height:{tallest}px" ')


def _image(picture: Picture) -> str:
    scale = min(1, WIDEST / picture.width, TALLEST / picture.height)
    if IN_BROWSER:
        form, data = "svg+xml", svg(picture, picture.width * scale).encode(errors="replace")
    else:
        from .png import Inset, png  # it needs Pillow

        page = Picture(picture.width * scale + 12, picture.height * scale + 12, (), "")
        form, data = "png", png(page, Inset(picture, 6, 6, scale))
    source = f"data:image/{form};base64,{b64encode(data).decode()}"
    return f'<img alt="{escape(picture.words)}" style="{_PICTURE}" src="{source}">'
