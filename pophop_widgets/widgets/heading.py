"""The heading of a screen. As it appears it takes the focus, and tells the page. See heading.js."""

from collections.abc import Callable

from traitlets import Unicode

from .scripted import Scripted, script


class Heading(Scripted):
    _esm = script("heading.js")
    title = Unicode().tag(sync=True)
    subtitle = Unicode().tag(sync=True)
    page = Unicode(help="The name by which the page's address may lead back here.").tag(sync=True)

    def __init__(self, on_open: Callable[[str], object], **traits: str) -> None:
        """`on_open` hears the name of another page that the browser's Back button asks for."""
        super().__init__(**traits)
        self.on_msg(lambda _, message, __: on_open(str(message.get("open"))))
