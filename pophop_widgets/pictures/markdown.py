"""The kit's Markdown. What it makes runs no script and fetches nothing."""

import re
from html import escape
from typing import Any

import mistune
from mistune.plugins.table import table

from ..support.markdown_pieces import EMBEDDED, NOT_EMPHASIS, Piece, alt_and_address, pieces

_SAFE_LINK = re.compile(r"(?:https?|mailto):|[^:]*$", re.IGNORECASE)
_BOLD = re.compile(r"(?<![*\\])\*\*([^\s*].*?)(?<![*\\])\*\*(?!\*)")
_MARK = "\ua66e"  # a letter that no language uses now; other signs would upset emphasis beside it
_HELD = re.compile(f"{_MARK}([0-9]+){_MARK}")  # stands in for a piece that Markdown must not read
_HELD_OR_CODE = re.compile(rf"{_HELD.pattern}|<code\b.*?</code>|<[^>]*>", re.DOTALL)


class _Renderer(mistune.HTMLRenderer):
    def text(self, text: str) -> str:
        return escape(text)

    def strong(self, text: str) -> str:
        return f"<b>{text}</b>"

    def paragraph(self, text: str) -> str:
        return f"<p>{text}</p>"

    def link(self, text: str, url: str, title: str | None = None) -> str:
        if not _SAFE_LINK.match(url):
            return text
        elsewhere = ' target="_blank" rel="noopener noreferrer"' * (":" in url)  # the work stays
        return f'<a href="{escape(url)}"{elsewhere}>{text}</a>'

    def image(self, text: str, url: str, title: str | None = None) -> str:
        return text  # an embedded picture is held back, and never comes here


def _parser() -> Any:
    parser = mistune.Markdown(_Renderer(escape=True), plugins=[table])
    parser.block.rules.remove("raw_html")
    parser.inline.rules.remove("inline_html")
    return parser


_PARSER = _parser()


def html_of(text: str, in_a_line: bool = False) -> str:
    """With `in_a_line`, nothing starts a paragraph, a list or a heading."""
    held: list[Piece] = []

    def hold(kind: str, piece: str) -> str:
        held.append(Piece(kind, piece))
        return f"{_MARK}{len(held) - 1}{_MARK}"

    def restore(found: re.Match[str]) -> str:
        if found[1]:
            return _piece_html(held[int(found[1])])
        return _HELD.sub(lambda inner: escape(held[int(inner[1])].text), found[0])

    source = ""
    for kind, piece in pieces(text.replace(_MARK, "\ufffd")):
        if kind == "words":
            source += NOT_EMPHASIS.sub(lambda sign: hold("words", sign[0]), piece)
        else:
            source += piece if kind in ("code", "address") else hold(kind, piece)
    # Markdown ends no bold between a stop and a letter, as in **問:**答, so pad it with nothing.
    nothing = hold("words", "")
    source = _BOLD.sub(rf"**{nothing}\1{nothing}**", source)
    if in_a_line:
        tokens = _PARSER.inline(" ".join(source.split()), {"ref_links": {}})
        html = _PARSER.renderer(tokens, mistune.BlockState())
    else:
        html = _PARSER(source)
    return _HELD_OR_CODE.sub(restore, html)


def _piece_html(piece: Piece) -> str:
    match piece.kind:
        case "maths":
            from .maths import mathml  # it reads a long table, which most lessons never need

            return mathml(piece.text)
        case "picture":
            alt, address = alt_and_address(piece.text)
            alt = escape(" ".join(re.sub(r"\\(\W)", r"\1", alt).split()))
            return f'<img src="{address}" alt="{alt}">' if EMBEDDED.fullmatch(address) else alt
        case "dollar":
            return "$"
    return piece.text
