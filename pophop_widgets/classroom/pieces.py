"""A page of the class view as plain values, and a box that shows them with the least change.

A live page changes twice a second, and must not close a fold or move the focus when it does.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ..pictures.markup import prose
from ..pictures.shapes import Picture
from ..widgets.basics import Column, Row, Text, Tone, Widget, replace_children, set_shown
from ..widgets.controls import Toggle
from ..widgets.figure import Figure
from ..widgets.panel import Panel


class Html(NamedTuple):
    html: str
    style: str = ""
    tone: Tone = ""


class Drawing(NamedTuple):
    picture: Picture
    scale: float


class Group(NamedTuple):
    pieces: Sequence["Piece"]
    style: str


class Fold(NamedTuple):
    label: str
    contents: Callable[[], Iterable["Piece"]]


Piece = Html | Drawing | Group | Fold


def said(markdown: str, style: str = "", tone: Tone = "") -> Html:
    return Html(prose(markdown), style, tone)


class Slide(Column):
    def __init__(self, panel: Panel, style: str = "") -> None:
        super().__init__(style=style)
        self._panel = panel
        self._kinds: list[object] = []

    def show(self, pieces: Iterable[Piece]) -> None:
        """A widget stays as long as the piece in its place is of the same kind."""
        pieces, widgets = list(pieces), []
        for place, piece in enumerate(pieces):
            stays = self._kinds[place : place + 1] == [_kind(piece)]
            widgets.append(self.children[place] if stays else self._widget_for(piece))
            _update(widgets[-1], piece)
        self._kinds = list(map(_kind, pieces))
        replace_children(self, widgets)

    def _widget_for(self, piece: Piece) -> Widget:
        match piece:
            case Html():
                return Text(style=piece.style)
            case Drawing():
                return Figure(self._panel, scale=piece.scale)
            case Group():
                return Slide(self._panel, piece.style)
        return _FoldBox(self._panel)


class _FoldBox(Column):
    def __init__(self, panel: Panel) -> None:
        self._toggle = Toggle(panel, "", lambda _: self.show(self._fold))
        self._inside = Slide(panel)
        super().__init__(Row(self._toggle), self._inside)

    def show(self, fold: Fold) -> None:
        self._fold, self._toggle.description = fold, fold.label
        self._inside.show(fold.contents() if self._toggle.on else ())
        set_shown(self._inside, self._toggle.on)


def _kind(piece: Piece) -> object:
    return type(piece), getattr(piece, "style", ""), getattr(piece, "scale", 1)


def _update(widget: Any, piece: Piece) -> None:
    match piece:
        case Html():
            widget.show_html(piece.html, piece.tone)
        case Drawing():
            widget.draw(piece.picture)
        case Group():
            widget.show(piece.pieces)
        case Fold():
            widget.show(piece)
