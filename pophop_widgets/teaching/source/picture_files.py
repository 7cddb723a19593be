"""The picture files that a lesson's text names, put into that text so that it needs no other."""

import re
import warnings
from base64 import b64encode
from io import BytesIO
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote
from xml.etree import ElementTree

from ...support.files import read_limited
from ...support.markdown_pieces import EMBEDDED, alt_and_address, pieces
from ...support.refusal import Refusal
from ...support.words import quote
from .blocks import CODE_KINDS, at_line, lines_of, suggestion

LARGEST_FILE = 20_000_000
MOST_PIXELS = 64_000_000
LONGEST_SIDE = 1_000  # pixels, which is the width of a card
LARGEST_EMBEDDED = 250_000  # bytes of one picture
LARGEST_IN_ALL = 2_000_000
SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".svg")

_COMMENT = re.compile(r"^%(?: .*)?$", re.MULTILINE)
_BLOCK = re.compile(
    r"""(?P<opening>^[ \t]*+(?P<fence>`{3,}+|~{3,}+)[ ]*\{[ ]*(?P<kind>[\w-]+)[ ]*\}[^\n]*+)
    (?P<inside>.*?) (?P<closing>^[ \t]*+(?P=fence)[`~]*[ \t]*$|\Z)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


def with_pictures(text: str, folder: Path) -> str:
    """The text with each `![alt](file)` holding the file itself. Every line keeps its number."""
    if "![" not in text:
        return text
    text = "\n".join(lines_of(text))
    result, start, size = [], 0, 0
    for kind, piece in pieces(_only_words(text)):
        typed = text[start : start + len(piece)]
        if kind == "picture" and not EMBEDDED.fullmatch(name := alt_and_address(typed)[1]):
            with at_line(text.count("\n", 0, start) + 1):
                form, data = _picture(_file(name, folder))
                if (size := size + len(data)) > LARGEST_IN_ALL:
                    raise Refusal(
                        f"With {quote(name)}, the pictures come to over {LARGEST_IN_ALL:,} bytes. "
                        "Use fewer, or split the lesson in two."
                    )
            alt = alt_and_address(typed)[0]
            typed = f"![{alt}](data:image/{form};base64,{b64encode(data).decode()})"
        result.append(typed)
        start += len(piece)
    return "".join(result)


def _only_words(text: str) -> str:
    """The text at the same length, with its comments, fences and Python blanked out."""

    def blank(part: str) -> str:
        return "\n" * len(part)

    def opened(block: re.Match[str]) -> str:
        if block["kind"].lower() in CODE_KINDS:
            return blank(block[0])
        return blank(block["opening"]) + block["inside"] + blank(block["closing"])

    return _BLOCK.sub(opened, _COMMENT.sub(lambda comment: blank(comment[0]), text))


def _file(name: str, folder: Path) -> Path:
    cure = "in the folder of the lesson's file, and write only its name, as in ![a frog](frog.png)."
    if re.match(r"[a-zA-Z][\w+.-]+:|//|www\.", name):
        raise Refusal(f"A lesson fetches nothing from the web. Save the picture {cure}")
    try:
        folder = folder.resolve()
        file = (folder / unquote(name).replace("\\", "/")).resolve()
        if PureWindowsPath(name).drive or not file.is_relative_to(folder):
            short = PureWindowsPath(name).name
            raise Refusal(f"{quote(short)} is outside the lesson's folder. Copy it {cure}")
        if file.is_file():
            return file
        beside = [each.name for each in folder.iterdir() if each.suffix.lower() in SUFFIXES]
    except Refusal:
        raise
    except (OSError, ValueError, RuntimeError):  # no file can have such a name
        beside = []
    hint = suggestion(name, beside, f"Put the picture {cure}")
    raise Refusal(f"There is no picture called {quote(name)}. {hint}")


def _picture(file: Path) -> tuple[str, bytes]:
    """Its format and its bytes, made small enough."""
    data = read_limited(file, LARGEST_FILE)
    form, data = ("svg+xml", data) if file.suffix.lower() == ".svg" else _shrunk(data, file.name)
    if len(data) > LARGEST_EMBEDDED:
        raise Refusal(
            f"{quote(file.name)} is over {LARGEST_EMBEDDED:,} bytes, and a drawing or a moving "
            "picture cannot be shrunk here. Save it as a PNG, or use a smaller one."
        )
    if form == "svg+xml" and not _is_svg(data):
        raise Refusal(f"{quote(file.name)} is not an SVG that a browser shows. Save it as a PNG.")
    return form, data


def _is_svg(data: bytes) -> bool:
    try:
        return ElementTree.fromstring(data).tag == "{http://www.w3.org/2000/svg}svg"
    except (ElementTree.ParseError, ValueError, LookupError):
        return False


def _shrunk(data: bytes, name: str) -> tuple[str, bytes]:
    """A still picture is always saved anew, which also drops where a photo was taken."""
    from PIL import Image, ImageOps  # only a lesson with such a picture needs Pillow

    too_many = f"{quote(name)} has over {MOST_PIXELS:,} pixels. Save a smaller copy."
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(BytesIO(data), formats=["PNG", "JPEG", "GIF"])
            if opened.width * opened.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            opened.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            opened.load()
            if opened.format == "GIF" and getattr(opened, "is_animated", False):
                return "gif", data
            image = (ImageOps.exif_transpose(opened) or opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise Refusal(too_many) from None
    except Exception:  # Pillow has many ways to say that a file is damaged
        raise Refusal(
            f"{quote(name)} is damaged, or is not a PNG, JPEG, GIF or SVG picture. "
            "Open it, and save it again as a PNG."
        ) from None

    image.info.clear()
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    if opened.format in ("PNG", "GIF"):  # a diagram stays sharp, if it can
        image.save(saved := BytesIO(), "PNG")
        if saved.tell() <= LARGEST_EMBEDDED:
            return "png", saved.getvalue()
    photo = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    while True:
        photo.save(saved := BytesIO(), "JPEG", quality=80)
        if saved.tell() <= LARGEST_EMBEDDED:
            return "jpeg", saved.getvalue()
        photo.thumbnail((max(photo.size) * 3 // 4,) * 2)
