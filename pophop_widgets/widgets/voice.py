"""A button that reads a step aloud in a voice that is on the device. See voice.js."""

from traitlets import Unicode

from .scripted import Scripted, script


class ReadAloud(Scripted):
    _esm = script("voice.js")
    before = Unicode(help="Plain text to read ahead of what is on show.").tag(sync=True)
