"""A panel that is one moving picture with spots to press: what Board and Dice share."""

import re
import time
from collections.abc import Mapping

from ..pictures.shapes import Picture
from ..pictures.still import Still
from ..pictures.svg import svg
from ..support.files import FilePath, as_path, write_atomically
from ..support.refusal import Refusal
from ..support.words import quote
from .basics import Column, is_shown
from .canvas import Easel
from .keypad import Keypad
from .panel import Panel, Script, loop_is_running

FRAME_SECONDS = 1 / 30
_OTHER_FORMATS = re.compile(r"\.(png|jpe?g|gif|bmp|webp|tiff?|avif|heic|ico|pdf|eps)", re.I)
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class CanvasPanel(Panel):
    def __init__(self, style: str) -> None:
        super().__init__(style)
        self._easel = Easel(self.reporting())  # guard would clear the notice, as after a press
        self._keypad = Keypad(self.guard(self._pressed))
        self._done = 1.0
        self._stage = Column(self._easel, self._keypad, style="stage")
        self.hold(self._stage)

    def save(self, path: FilePath) -> None:
        """Write what is on show as an SVG file. If that fails, an older file is kept."""
        if _OTHER_FORMATS.fullmatch((target := as_path(path)).suffix):
            raise Refusal(
                f"The picture is saved as SVG, so its name cannot end in {target.suffix}. "
                f"Call it {quote(target.stem + '.svg')}."
            )
        picture = self._at_rest()
        drawing = svg(picture, self._pixels(picture))
        try:
            write_atomically(path, _NOT_XML.sub("\ufffd", drawing))
        except Refusal:
            raise
        except (OSError, ValueError) as error:  # ValueError: a letter that no name may hold
            raise Refusal(
                f"The picture cannot be saved as {quote(str(path))}: "
                f"{getattr(error, 'strerror', error)}. Try another name or folder."
            ) from error

    def still(self) -> Still:
        return [self._at_rest()]

    def _at_rest(self) -> Picture:
        """What is on show, or will be when the movement is over."""
        painted = self._easel.picture if self._done == 1 and is_shown(self._stage) else None
        return painted or self._picture(1)

    def _take(self, traits: Mapping[str, object]) -> None:
        """Keyword arguments such as `layout` or `animate`, as any ipywidget takes them."""
        for name, value in traits.items():
            if not self.has_trait(name):
                raise Refusal(f"There is no option {quote(name)}. Try animate or layout.")
            setattr(self, name, value)

    def _picture(self, done: float) -> Picture:
        """What to show when a share `done` of the current movement is over."""
        raise NotImplementedError

    def _pixels(self, picture: Picture) -> float:
        """The greatest width at which the picture is shown."""
        raise NotImplementedError

    def _pressed(self, spot: str) -> None:
        raise NotImplementedError

    def _draw(self) -> None:
        picture = self._picture(self._done)
        self._easel.paint(picture, self._pixels(picture))
        self._keypad.cover(picture)

    def _move(self, seconds: float) -> None:
        self.start(self._frames(seconds if self.animate and loop_is_running() else 0))

    def _frames(self, seconds: float) -> Script:
        # By the clock, so that a busy machine drops frames and keeps the pace.
        began = time.monotonic() - FRAME_SECONDS
        while (elapsed := time.monotonic() - began) < seconds:
            self._done = elapsed / seconds
            self._draw()
            yield FRAME_SECONDS
        self._done = 1
        self._draw()
