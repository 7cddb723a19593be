"""The server's settings that depend on the machine."""

from pathlib import Path

from pophop_widgets.publish.copies import signatures_are_locked

config = get_config()  # type: ignore[name-defined]  # noqa: F821 - Jupyter provides it
# Assigned whole, because JupyterHub's server fails on the lazy value that update() leaves.
config.ServerApp.tornado_settings = {"static_custom_path": [str(Path(__file__).parent / "custom")]}
if signatures_are_locked():  # or no notebook would open
    config.NotebookNotary.db_file = ":memory:"
