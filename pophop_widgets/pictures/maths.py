"""TeX as MathML, which a browser sets with no script and no download."""

import re
from html import escape, unescape
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

from ..support.markdown_pieces import with_percent_signs

LONGEST = 2_000
_MACRO = re.compile(r"\\(?:[egx]?def|(?:re)?newcommand|newenvironment)\b")  # it might never end
_UNSAFE = {"href", "style", "class"}  # attributes that TeX can fill with anything
_JOINERS = {  # what stands between the parts of each, in one line of text
    **dict.fromkeys(["msup", "mover"], "^"),
    **dict.fromkeys(["msub", "munder"], "_"),
    **dict.fromkeys(["msubsup", "munderover"], "_^"),
    "mfrac": "/",
    "mroot": "√",
}
_SPACED = "=≠≈<>≤≥+−×÷"
_NEEDLESS_SPACE = re.compile(r"(?<=\() +| +(?=[ ),])")


def mathml(source: str) -> str:
    """`$...$` or `$$...$$`. TeX that cannot be read is shown as it was typed."""
    is_block = source.startswith("$$")
    tex = with_percent_signs(source[2:-2] if is_block else source[1:-1])
    as_typed = f"<code>{escape(source)}</code>"
    if len(tex) > LONGEST or _MACRO.search(tex):
        return as_typed
    try:
        math = convert_to_element(tex, display="block" if is_block else "inline")
        math.set("alttext", _NEEDLESS_SPACE.sub("", _in_a_line(math)).strip())
        return _html(math)
    except Exception:  # the library's errors have no common base, and IndexError is among them
        return as_typed


def _html(element: Element) -> str:
    """The library's own writer would let through the HTML in `\\text{<b>}`."""
    attributes = "".join(
        f' {name}="{escape(value)}"' for name, value in element.items() if name not in _UNSAFE
    )
    inside = escape(unescape(element.text or "")) + "".join(map(_html, element))
    return f"<{element.tag}{attributes}>{inside}</{element.tag}>"


def _in_a_line(element: Element) -> str:
    """As on a calculator: (a + b)/2. A fraction or power that lacks a part raises ValueError."""
    text, parts = unescape(element.text or ""), [_in_a_line(part) for part in element]
    match element.tag:
        case "mfrac" if element.get("linethickness") == "0":
            return " choose ".join(parts)
        case "msqrt":
            return f"√{_grouped(''.join(parts))}"
        case "mtable" | "mtr":
            return ("; " if element.tag == "mtable" else " ").join(parts)
        case tag if tag in _JOINERS:
            first, *others = map(_grouped, parts[::-1] if tag == "mroot" else parts)
            rest = "".join(map("".join, zip(_JOINERS[tag], others, strict=True)))
            return f" {first}{rest} "  # or 1 1/2 would read as 11/2
    return f" {text} " if text and text in _SPACED else text + "".join(parts)


def _grouped(text: str) -> str:
    text = text.strip()
    return text if re.fullmatch(r"[\w.]*|.|\([^()]*\)", text) else f"({text})"
