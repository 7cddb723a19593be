"""Voila's settings inside JupyterLab's server, so that a link can open the app."""

from pophop_widgets.app.settings import configure

configure(get_config())  # noqa: F821 - Jupyter provides it
