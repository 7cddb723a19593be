"""Markdown cut into its words and what only looks like words: code, mathematics and addresses.

Dollars follow Pandoc's rule. They hold mathematics only if there is no space just inside either
one, and no digit after the second. Any other dollar is money.
"""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

EMBEDDED = re.compile(r"data:image/(?:png|jpeg|gif|svg\+xml);base64,[A-Za-z0-9+/=]*")
# Signs that Markdown takes for emphasis, and a lesson does not: 2*3*4, __name__ and a blank, ___.
NOT_EMPHASIS = re.compile(r"(?<=[^\W_]|\))\*(?=[^\W_]|\()|(?<![\\_])_{2,}")
_PIECE = re.compile(
    r"""(?P<dollar>\\{1,2}\$)
    | (?P<escape>\\[\\`!\[])
    | (?P<code>
        ^[ ]*+(?P<fence>`{3,}+|~{3,}+)[^`\n]*+\n.*?(?:^[ ]*+(?P=fence)[`~]*|\Z)
        | (?<!`)(?P<ticks>`++)(?:(?!\n\n).)+?(?<!`)(?P=ticks)(?!`)
        | (?:\A|(?<=\n\n))(?:[ ]{4}[^\n]*+\n?)++
    )
    | (?P<picture>!\[(?:\\.|[^\[\]\\])*+\]\((?:[^()\n]++|\([^()\n]*+\))*+\))
    | (?P<address>\]\([^()\n]*+\) | https?://\S+)
    | (?P<maths>
        \$\$(?:(?!\n\n).)+?\$\$
        | \$(?!\s)(?:\\.|(?!\n\n)[^$\\])++(?<!\s)\$(?![\d{])  # ${name} may turn out to be a price
    )
    | (?P<money>\$)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


class Piece(NamedTuple):
    kind: str  # "words", "code", "maths", "dollar", "picture" or "address"
    text: str


def pieces(text: str) -> Iterator[Piece]:
    """The whole text in order, so that joining the pieces gives it back."""
    done = 0
    for found in _PIECE.finditer(text):
        if found.lastgroup != "escape":
            yield Piece("words", text[done : found.start()])
            yield Piece("dollar" if found["money"] else str(found.lastgroup), found[0])
            done = found.end()
    yield Piece("words", text[done:])


def alt_and_address(picture: str) -> tuple[str, str]:
    """The two halves of `![alt](address "title")`."""
    ((alt, address),) = re.findall(r"(?s)!\[((?:\\.|[^\]])*+)\]\((.*)\)", picture)
    address = re.sub(r"""\s(?:"[^"]*"|'[^']*')$""", "", address.strip()).strip()
    return alt, address.removeprefix("<").removesuffix(">")


def with_percent_signs(maths: str) -> str:
    """To TeX, the sign in 50% starts a comment, and the rest of the sum would be lost."""
    return re.sub(r"(?<!\\)%", r"\\%", maths)


def without(kinds: Container[str], text: str) -> str:
    """The text with such pieces blanked out, and the rest in the same places."""
    return "".join("\n" * len(piece) if kind in kinds else piece for kind, piece in pieces(text))
