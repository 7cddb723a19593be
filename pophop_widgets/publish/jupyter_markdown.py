"""A lesson's words, written so that Jupyter reads them as the cards and the printed pages do."""

import re

from ..pictures.markup import inline, literal
from ..support.markdown_pieces import (
    EMBEDDED,
    NOT_EMPHASIS,
    alt_and_address,
    pieces,
    with_percent_signs,
)

_TAG = re.compile(r"(?<!\\)<(?=[a-zA-Z/!?])(?![^\s<>]*@)")  # but not <me@example.org>


def for_jupyter(text: str) -> str:
    return "".join(_rewritten(kind, piece) for kind, piece in pieces(text))


def _rewritten(kind: str, piece: str) -> str:
    match kind:
        case "words":
            return _TAG.sub("&lt;", NOT_EMPHASIS.sub(lambda sign: literal(sign[0]), piece))
        case "dollar":  # the entity hides it from the Markdown parser, and the span from MathJax
            return "<span>&#36;</span>"
        case "maths":
            return with_percent_signs(piece)
        case "picture" if EMBEDDED.fullmatch(alt_and_address(piece)[1]):
            # nbconvert drops an SVG that is written in Markdown. The span keeps a line that holds
            # only a picture from starting a block of raw HTML.
            return f"<span>{inline(piece)}</span>".replace("$", "&#36;")
    return piece
