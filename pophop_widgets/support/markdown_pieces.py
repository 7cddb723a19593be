"""Markdown cut into its words and what only looks like words: code, mathematics and addresses.

Dollars follow Pandoc's rule. They hold mathematics only if there is no space just inside either
one, and no digit after the second. Any other dollar is money.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

_PIECE = re.compile(
    r"""(?P<dollar>\\{1,2}\$)
    | (?P<escape>\\[\\`!\[])
    | (?P<code>
        ^[ ]*+(?P<fence>`{3,}+|~{3,}+)[^`\n]*+\n.*?(?:^[ ]*+(?P=fence)[`~]*|\Z)
        | (?<!`)(?P<ticks>`++)(?:(?!\n\n).)+?(?<!`)(?P=ticks)(?!`)
        | (?:\A|(?<=\n\n))(?:[ ]{4}[^\n]*+\n?)++
    )
    | (?P<picture>!\[(?:\\.|[^\[\]\\])*+\]\((?:[^()\n]++|\([^()\n]*+\))*+\))
    | (?P<address>\]\([^()\n]*+\) | https?://\S+ | <[a-z]++\s[^<>=]*+=["'][^<>]*+>)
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
