"""Words as HTML, for cards, paper and reports alike. HTML among the words stays text."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from html import escape, unescape

CONTENT_POLICY = (  # for a page in a file of its own: no script, and nothing fetched
    '<meta http-equiv="Content-Security-Policy" '
    "content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">"
)
_MARKDOWN = re.compile(r"[*_`$\\\[<\n]|^[#~>\s-]")  # words with none of these need no parser
# One line is no list, and "> 5" is no quotation.
_LONE_LINE = re.compile(r" *(?:(?:\d+[.)]|[-+*])(?: .*)?|>=? ?\d.*)\n*")
_SHOWN = re.compile(r'<img [^>]*alt="([^"]*)">|<math [^>]*alttext="([^"]*)".*?</math>', re.DOTALL)


def prose(text: str, lead: str = "") -> str:
    """Markdown, with tables, `$mathematics$` and embedded pictures, after a `lead` in bold."""
    lead = lead and f"<b>{inline(lead)}</b>"
    if _LONE_LINE.fullmatch(text) or not _MARKDOWN.search(text):
        html = text and f"<p>{inline(text)}</p>"
    else:
        html = _parsed(text, in_a_line=False)
    if lead and html.startswith("<p>"):
        return f"<p>{lead} {html.removeprefix('<p>')}"
    return f"<p>{lead}</p>{html}" if lead else html


def inline(text: str) -> str:
    """The same, to stand inside a line: with no paragraphs, lists or tables."""
    return _parsed(text, in_a_line=True) if _MARKDOWN.search(text) else escape(text)


@lru_cache(maxsize=256)
def _parsed(text: str, in_a_line: bool) -> str:
    from .markdown import html_of  # a game played in code needs no parser

    return html_of(text, in_a_line)


def plain(text: str) -> str:
    """The words with no marks, for where only text will do."""
    return text_of(prose(text))


def text_of(html: str) -> str:
    html = re.sub(r"</t[dh]>\s*(?=<t[dh])", " | ", described(html))
    html = re.sub(r"</(?:p|li|tr|h\d)>", " ", html)
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def described(html: str) -> str:
    """With words in place of each picture and each piece of mathematics."""
    return _SHOWN.sub(lambda found: found[1] or found[2] or "", html)


def literal(text: str) -> str:
    """Someone's text, made safe to put among Markdown: it will show just as it is."""
    return re.sub(r"[*_`$\\\[\]<|#]", r"\\\g<0>", text)


def table(rows: Iterable[Sequence[object]], html_of: Callable[[str], str] = escape) -> str:
    """A table whose first row and first column are headings."""
    head, *body = ([html_of(str(cell)) for cell in row] for row in rows)
    top = "".join(f'<th scope="col">{cell}</th>' if cell else "<td></td>" for cell in head)
    lines = "".join(
        f'<tr><th scope="row">{first}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}</tr>'
        for first, *rest in body
    )
    return f"<table><thead><tr>{top}</tr></thead><tbody>{lines}</tbody></table>"
