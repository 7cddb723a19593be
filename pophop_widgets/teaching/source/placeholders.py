"""The names that a lesson's text may use. A placeholder is only ever a name, never a sum."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from numbers import Real
from typing import Any

from ...pictures.cases import Cases
from ...pictures.shapes import Picture
from ...support.markdown_pieces import pieces, without
from ...support.words import quote
from ..lesson import Value
from ..lesson_checks import exact
from ..marking import written
from .blocks import Passage, Slip, at_line, suggestion
from .own_python import run_for

LEFT_ALONE = ("code", "maths")  # braces in these are their own
_NAME = r"\{\s?(?P<name>[^\W\d]\w*)\s?\}"
_TEXT = "a number or words"
# A name that has lost a brace, or has spaces for its underscores.
_MISTYPED = re.compile(r"(?<!\\)\{(\w+(?:[ -]\w+)+)\} | (?<!\\)\{(\w++)(?!\s?[},])", re.VERBOSE)
_BRACES = re.compile(
    rf"\\(?P<brace>[{{}}]) | {_NAME} | (?P<sum>\{{[^{{}}\n]*\w\s?[-+*/(.][^{{}}\n]*\}})", re.VERBOSE
)


class Names:
    """What the lesson's Python defines, and the text and values that come of it."""

    def __init__(self, defined: Mapping[str, Any]) -> None:
        self.defined = defined

    def thing(self, passage: Passage, what: str, fits: Callable[[Any], bool]) -> Any:
        """What the passage names, with braces or without. `what` says what it has to be."""
        name = passage.text.strip("{ }")
        if name not in self.defined or name.startswith("_"):
            known = (n for n, each in self.defined.items() if n[0] != "_" and fits(each))
            cure = "Define it in a {python} block, or borrow its part with :from:."
            cure += r" For a plain brace, write \{." * (what == _TEXT)
            words = f"This lesson has nothing called {quote(name)}."
            raise Slip(passage.line, f"{words} {suggestion(name, known, cure)}")
        if not fits(self.defined[name]):
            raise Slip(passage.line, f"{name} is not {what}. Use a name that is.")
        return self.defined[name]

    def lazy_words(self, passage: Passage, keep: str = "") -> Callable[[], str]:
        """Every name is checked now, but no slow sum is done until the words are wanted.

        The placeholder called `keep` is left for someone else to fill in.
        """
        values, open_text = {}, without(LEFT_ALONE, passage.text)
        for found in _BRACES.finditer(open_text):
            line = passage.line_at(found.start())
            if found["name"] not in (None, keep):
                values[found["name"]] = self._lazy(Passage(found["name"], line))
            elif found["sum"] and set(re.findall(r"\w+", found["sum"])) & self.defined.keys():
                raise Slip(
                    line,
                    f"{quote(found[0])} is a sum, and braces hold only a name. Write its value, "
                    r"or name it in a {python} block. For a plain brace, write \{.",
                )
        for found in _MISTYPED.finditer(open_text):
            name = re.sub("[ -]", "_", found[1] or found[2])
            if name == keep or name in self.defined:
                line = passage.line_at(found.start())
                raise Slip(line, rf"Did you mean {{{name}}}? For a plain brace, write \{{.")

        def fill(found: re.Match[str]) -> str:
            if found["name"] in values:
                value = values[found["name"]]()
                return value if isinstance(value, str) else written(exact(value))
            return f"{{{keep}}}" if found["name"] else found["brace"] or found[0]

        def filled() -> str:
            return "".join(
                piece if kind in LEFT_ALONE else _BRACES.sub(fill, piece)
                for kind, piece in pieces(passage.text)
            )

        return cache(filled)

    def words(self, passage: Passage, keep: str = "") -> str:
        return self.lazy_words(passage, keep)()

    def lazy_value(self, passage: Passage) -> Value | Callable[[], Value]:
        """A lone placeholder keeps its exact value, or its function. All else is text."""
        if not re.fullmatch(_NAME, passage.text):
            return self.words(passage)
        value = self._lazy(passage)
        return value if callable(self.defined[passage.text.strip("{ }")]) else value()

    def value(self, passage: Passage) -> Value:
        value = self.lazy_value(passage)
        return value() if callable(value) else value

    def picture(self, passage: Passage) -> Callable[[], Picture] | None:
        if not passage.text:
            return None
        if "." in passage.text:
            cure = f"Put  ![what it shows]({passage.text})  among the words instead."
            raise Slip(passage.line, f":picture: is for one that the lesson draws. {cure}")
        return self._lazy(passage, "a picture", Picture)

    def cases(self, passage: Passage) -> Callable[[], Cases] | None:
        return self._lazy(passage, "faces or boxes to tap", Cases) if passage.text else None

    def moment(self, passage: Passage) -> Callable[[], Sequence[Picture]] | None:
        if not passage.text:
            return None
        given = self._lazy(passage, "a list of pictures", list | tuple)

        def frames() -> Sequence[Picture]:
            pictures: Sequence[Picture] = given()
            if not pictures or not all(isinstance(each, Picture) for each in pictures):
                cure = "For a single picture, write :picture: instead."
                raise Slip(passage.line, f"{passage.text} is not a list of pictures. {cure}")
            return pictures

        return frames

    def _lazy(
        self, passage: Passage, what: str = _TEXT, kind: Any = str | Real
    ) -> Callable[[], Any]:
        named = self.thing(passage, what, lambda each: callable(each) or isinstance(each, kind))

        def value() -> Any:
            with at_line(passage.line):
                result = run_for(passage, named) if callable(named) else named
                if not isinstance(result, kind):
                    raise Slip(passage.line, f"{passage.text} gives {quote(result)}, not {what}.")
                if isinstance(result, Real):
                    exact(result)  # refuses True, and what is not finite
            return result

        return value
