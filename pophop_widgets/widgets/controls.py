"""Controls big enough for a finger. Each reports its handler's errors to the panel it is given."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

import ipywidgets
from traitlets import Bool, Int, Unicode

from ..pictures.markup import described, inline, text_of
from ..support.refusal import Refusal
from ..support.words import quote
from .basics import Column, Plain, Row, Text, Widget, classes, set_class
from .panel import Panel
from .scripted import Scripted, script

T = TypeVar("T")


class Button(Plain, ipywidgets.Button):
    """Styles: "main" stands out; "repeat" counts every tap, where others ignore a double tap."""

    def __init__(
        self,
        panel: Panel,
        label: str,
        on_press: Callable[[], object],
        style: str = "",
        name: str = "",
    ) -> None:
        """`name` is what a screen reader says, where the label is only a sign."""
        style = f"button {style}" + " named" * bool(name)
        super().__init__(description=label, tooltip=name, _dom_classes=classes(style))
        self.on_click(lambda _: panel.press(self, on_press))


class Toggle(Button):
    def __init__(
        self, panel: Panel, label: str, on_change: Callable[[bool], object], on: bool = False
    ) -> None:
        def flip() -> None:
            self.on = not self.on
            on_change(self.on)

        super().__init__(panel, label, flip, "toggle" + " on" * on)

    @property
    def on(self) -> bool:
        return "ph-on" in self._dom_classes

    @on.setter
    def on(self, on: bool) -> None:
        set_class(self, "on", on)


class Choice(Column, Generic[T]):
    """Pick one of a few options, given as {label: value}. Setting `.value` calls no handler."""

    def __init__(
        self,
        panel: Panel,
        title: str,
        options: Mapping[str, T],
        on_change: Callable[[T], object],
        value: T | None = None,
    ) -> None:
        def choose(option: T) -> None:
            self.value = option
            on_change(option)

        self._buttons = [
            (option, Button(panel, label, partial(choose, option), "toggle"))
            for label, option in options.items()
        ]
        row = Row(*(self._dressed(button) for _, button in self._buttons))
        super().__init__(*([Text(title, "small")] if title else []), row)
        self.value = value

    def _dressed(self, button: Button) -> Widget:
        return button

    @property
    def value(self) -> T | None:
        return self._value

    @value.setter
    def value(self, value: T | None) -> None:
        self._value = value
        for option, button in self._buttons:
            set_class(button, "on", option == value)

    def lock(self, locked: bool = True) -> None:
        for _, button in self._buttons:
            button.disabled = locked


class MarkedChoice(Choice[T]):
    """A choice whose labels are Markdown."""

    def _dressed(self, button: Button) -> Widget:
        """A button holds only text, so mathematics or a picture is laid over it."""
        html = inline(button.description)
        button.description = text_of(html)
        if described(html) == html:
            return button
        face = Text(style="face")
        face.show_html(f'<span aria-hidden="true">{html}</span>')
        return Column(button, face, style="faced")


class Stepper(Column):
    """A whole number with − and + buttons. Setting `.value` calls no handler."""

    def __init__(
        self,
        panel: Panel,
        title: str,
        values: range,
        value: int,
        on_change: Callable[[int], object],
    ) -> None:
        def step(way: int) -> None:
            self.value += way * values.step
            on_change(self.value)

        self._values = values
        self._shown = Text(style="big live")
        self._less = Button(panel, "−", partial(step, -1), "repeat", f"{title}: less")
        self._more = Button(panel, "+", partial(step, 1), "repeat", f"{title}: more")
        row = Row(self._less, self._shown, self._more, style="row stepper")
        super().__init__(Text(title, "small"), row)
        self.value = value

    @property
    def value(self) -> int:
        return self._value

    @value.setter
    def value(self, value: int) -> None:
        self._value = value
        self._shown.say(f"{value:,}")
        self._less.disabled = value <= self._values[0]
        self._more.disabled = value >= self._values[-1]


class Slider(Plain, ipywidgets.IntSlider):
    """From 0 to `max`. It takes a click and the arrow keys, so nobody has to drag."""

    def __init__(
        self, panel: Panel, label: str, last: int, on_change: Callable[[int], object]
    ) -> None:
        super().__init__(description=label, max=last, readout=False, _dom_classes=classes("field"))
        self.observe(panel.guard(lambda change: on_change(change["new"])), "value")


class Menu(Plain, ipywidgets.Dropdown):
    """Pick one of many labels."""

    def __init__(
        self,
        panel: Panel,
        label: str,
        options: Sequence[str],
        on_change: Callable[[str], object],
        value: str = "",
    ) -> None:
        super().__init__(description=label, options=options, _dom_classes=classes("field"))
        if value:
            self.value = value
        self.observe(panel.guard(lambda change: on_change(change["new"])), "value")


class Line(Plain, ipywidgets.Text):
    """One line to type in. Enter calls `on_enter`."""

    def __init__(
        self, panel: Panel, label: str, on_enter: Callable[[], object], value: str = ""
    ) -> None:
        super().__init__(value, description=label, _dom_classes=classes("field answer"))
        panel.takes_typing = True
        with warnings.catch_warnings():
            # What ipywidgets offers in its place also fires on leaving the box, half typed.
            warnings.simplefilter("ignore", DeprecationWarning)
            self.on_submit(lambda _: panel.press(self, on_enter))


class Lines(Plain, ipywidgets.Textarea):
    """Several lines to type or paste in. `on_change` hears every keystroke."""

    def __init__(
        self,
        panel: Panel,
        label: str,
        on_change: Callable[[str], object] = lambda text: None,
        value: str = "",
        rows: int = 3,
    ) -> None:
        super().__init__(value, description=label, rows=rows, _dom_classes=classes("field"))
        panel.takes_typing = True
        self.observe(panel.guard(lambda change: on_change(change["new"])), "value")


class Upload(Scripted):
    """A button that asks for files of `limit` bytes in all, and hands over (name, bytes) pairs."""

    _esm = script("upload.js")
    label = Unicode().tag(sync=True)
    limit = Int().tag(sync=True)
    multiple = Bool().tag(sync=True)

    def __init__(
        self,
        panel: Panel,
        label: str,
        on_files: Callable[[list[tuple[str, bytes]]], object],
        limit: int,
        multiple: bool = False,
    ) -> None:
        super().__init__(label=label, limit=limit, multiple=multiple)
        self.receive = panel.guard(on_files)
        self._panel = panel
        self._files: list[tuple[str, bytearray]] = []
        self.on_msg(self._heard)

    def _heard(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        with self._panel.reporting():
            if "too_big" in message:
                raise Refusal(f"That is too big. The limit is {self.limit:,} bytes.")
            if "unreadable" in message:
                raise Refusal(f"That file cannot be read. Press {quote(self.label)} again.")
            if "names" in message:
                self._files = [(name, bytearray()) for name in message["names"]]
            elif "index" in message:
                self._files[message["index"]][1].extend(buffers[0])
            else:
                files, self._files = self._files, []
                self.receive([(name, bytes(data)) for name, data in files])
