"""The box that every widget of the kit lives in. It reports errors and runs animations."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, ParamSpec

import ipywidgets
from traitlets import Bool, default

from ..pictures.preview import Preview
from ..pictures.still import Still, with_picture
from ..support.refusal import is_refusal
from .basics import Text, Widget, classes, dispose, replace_children
from .cells import tie_to_cell, untied
from .faults import report_fault
from .offstage import is_offstage
from .page import Page
from .reach import is_in_reach, panels
from .stills import (
    forgiving,
    preview_bundle,
    still_bundle,
    still_of,
    still_of_children,
    stills_are_wanted,
)

P = ParamSpec("P")
Script = Iterator[float]  # does a little work, then yields the seconds to wait


class Panel(ipywidgets.VBox):
    animate = Bool(help="Whether things tumble, hop and pop, or change at once.")

    def __init__(self, style: str = "") -> None:
        super().__init__(_dom_classes=["ph", *classes(style)])
        self.takes_typing = False
        self.errors: list[Exception] = []
        self.notice = Text(style="live notice")
        self._page = Page(on_calm=lambda: setattr(self, "animate", False))
        self._task: asyncio.Task[None] | None = None
        panels.add(self)
        tie_to_cell(self)

    @default("animate")
    def _animate_unless_offstage(self) -> bool:
        return not is_offstage()

    def hold(self, *parts: Widget, notice: bool = True) -> None:
        """Show these parts, and close any others. `notice=False` if one of them holds it."""
        # The page comes first: a box keeps its children's views only up to the first change.
        replace_children(self, (self._page, *parts, *[self.notice] * notice))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Put any error in words on the panel. All but a refusal are also kept and logged."""
        try:
            yield
        except Exception as error:
            if is_refusal(error):
                self.notice.quote(str(error), "warn")
            else:
                self.errors.append(error)
                self.notice.show_html(report_fault(error), "warn")

    def guard(self, handler: Callable[P, object]) -> Callable[P, None]:
        """The handler, made safe to hang on a control."""

        def guarded(*args: P.args, **kwargs: P.kwargs) -> None:
            self.notice.say("")
            with self.reporting():
                handler(*args, **kwargs)

        return guarded

    def start(self, script: Script) -> None:
        """Run a script in place of any other, answering clicks while it waits.

        Its first step runs now. With no event loop, as under pytest, all of it does.
        """
        self.stop()
        with self.reporting():
            for pause in script:
                if self.comm is None or is_offstage():  # closed by that step, or only pictured
                    return
                if loop_is_running():
                    with untied():  # ipykernel 6 tells a task whichever cell ran last
                        self._task = asyncio.ensure_future(self._carry_on(script, pause))
                    return

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    @property
    def busy(self) -> bool:
        return self._task is not None and not self._task.done()

    async def _carry_on(self, script: Script, pause: float) -> None:
        with self.reporting():
            await asyncio.sleep(pause)
            for pause in script:
                await asyncio.sleep(max(pause, 0.001))

    def press(self, control: Widget, action: Callable[[], object]) -> None:
        """Act on a press, guarded, once all that was typed before it has arrived.

        A text box holds keystrokes back while the kernel is busy, so a press can overtake them.
        They are sent before the browser answers anything that we send now.
        """

        def act() -> None:
            if is_in_reach(control):
                self.guard(action)()

        if self.takes_typing and self._page.is_on_show:
            self._page.after_echo(act)
        else:
            act()

    def download(self, name: str, content: str | bytes) -> None:
        """Give the browser a file, in answer to a press."""
        self._page.download(name, content.encode() if isinstance(content, str) else content)

    def close(self) -> None:
        if self.comm is None:
            return
        self.stop()
        super().close()
        for part in (*self.children, self.notice, self._page, self.layout):
            dispose(part)

    def preview(self) -> Preview | None:
        """A panel that holds anyone's work gives this, to be left in place of what is on show."""
        return None

    @cached_property
    def _preview(self) -> Preview | None:
        return self.preview()

    def still(self) -> Still:
        """The pictures and words to leave where there is no kernel."""
        return self._preview.still() if self._preview else with_picture(still_of_children(self))

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        live: dict[str, Any] = super()._repr_mimebundle_(**options)
        if stills_are_wanted():
            with forgiving():
                live |= (
                    preview_bundle(self._preview) if self._preview else still_bundle(still_of(self))
                )
        return live

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: run this cell in Jupyter to use it>"


def loop_is_running() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
