"""Words as HTML. Everything is escaped first, so text from users stays text."""

import re
from collections.abc import Iterable, Sequence
from html import escape


def prose(text: str) -> str:
    """Paragraphs, with **bold** and `code`."""
    marked = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(text))
    marked = re.sub(r"`([^`\n]+)`", r"<code>\1</code>", marked)
    return "".join(f"<p>{part}</p>" for part in marked.split("\n\n") if part)


def table(rows: Iterable[Sequence[object]]) -> str:
    """A table whose first row and first column are headings."""
    head, *body = ([escape(str(cell)) for cell in row] for row in rows)
    top = "".join(f'<th scope="col">{cell}</th>' if cell else "<td></td>" for cell in head)
    lines = "".join(
        f'<tr><th scope="row">{first}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}</tr>'
        for first, *rest in body
    )
    return f"<table><thead><tr>{top}</tr></thead><tbody>{lines}</tbody></table>"
