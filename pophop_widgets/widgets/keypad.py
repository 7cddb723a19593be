"""Clear buttons over a picture's spots. A canvas itself would swallow scrolling, taps and Tab."""

from collections.abc import Callable
from typing import Any

from traitlets import Bool, Dict, List

from ..pictures.shapes import Picture
from .reach import is_in_reach
from .scripted import Scripted, script


class Keypad(Scripted):
    _esm = script("keypad.js")
    places: "List[Any]" = List().tag(sync=True)
    labels = Dict().tag(sync=True)
    repeat = Bool(help="Whether a double tap counts twice.").tag(sync=True)

    def __init__(self, on_pick: Callable[[str], None], repeat: bool = False) -> None:
        super().__init__(repeat=repeat, labels={"words": [], "wanted": []})
        self.press = on_pick
        self._laid_out: object = None
        self.on_msg(self._heard)

    def _heard(self, _: object, message: dict[str, Any], buffers: object) -> None:
        # A press may have set off before the picture changed.
        if is_in_reach(self) and any(place[0] == message["pick"] for place in self.places):
            self.press(message["pick"])

    def cover(self, picture: Picture) -> None:
        layout = picture.width, picture.height, [spot[:5] for spot in picture.spots]
        scales = (100 / picture.width, 100 / picture.height) * 2
        with self.hold_sync():
            if layout != self._laid_out:
                self._laid_out = layout
                self.places = [
                    [spot.name, *(round(n * s, 2) for n, s in zip(spot[1:5], scales, strict=True))]
                    for spot in picture.spots
                ]
            self.labels = {
                "words": [spot.words for spot in picture.spots],
                "wanted": [i for i, spot in enumerate(picture.spots) if spot.wanted],
            }
