"""What Voila needs to serve the pages, alone or as an extension of JupyterLab's server."""

import os
import re
import secrets
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell
from traitlets.config import Config

from ...teaching.journals.workspace import BROWSER_KEY

COOKIE = "pophop-key"  # app.js looks for it, to warn a pupil whose browser has refused it
COOKIE_DAYS = 400  # the longest that browsers allow; each visit renews it
DATA = Path(__file__).parent / "data"


def configure(config: Config) -> None:
    # Voila finds a template by name, and only on Jupyter's search path.
    paths = [str(DATA), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    config.VoilaConfiguration.update(
        template="pophop",
        allow_template_override="NO",  # the stock templates load fonts from outside
        allow_theme_override="NO",
        prelaunch_hook=give_browser_key,
        page_config_hook=without_mathjax,
        extension_allowlist=[
            "@jupyter-widgets/jupyterlab-manager",
            "@voila-dashboards/widgets-manager8",
            "anywidget",
            "ipycanvas",
        ],
    )
    # When a class arrives at once, the usual four seconds can pass, and a card is then left out.
    config.VoilaExecutor.iopub_timeout = 60


def without_mathjax(page_config: dict[str, Any], **_: object) -> dict[str, Any]:
    """Given an address for MathJax, the page fetches it from outside. Lessons bring MathML."""
    unused = ["@jupyterlab/mathjax-extension"]
    return page_config | {
        "fullMathjaxUrl": None,
        "mathjaxConfig": None,
        "disabledExtensions": unused,
    }


def browser_key(request: JupyterHandler) -> str:
    """The key that the browser brings, or else a new one."""
    key = request.get_cookie(COOKIE) or ""
    return key if re.fullmatch("[0-9a-f]{32}", key) else secrets.token_hex(16)


def give_browser_key(request: JupyterHandler, notebook: NotebookNode, cwd: str) -> None:
    """Give the browser its key to keep. Tell the kernel that, and the handler's own variables."""
    key = browser_key(request)
    request.set_cookie(COOKIE, key, path=request.base_url, expires_days=COOKIE_DAYS, samesite="Lax")
    _ = request.xsrf_token  # sets a cookie, without which a closing page cannot end its kernel
    variables = {BROWSER_KEY: key, **getattr(request, "kernel_variables", {})}
    notebook.cells.insert(0, new_code_cell(f"import os; os.environ.update({variables!r})"))
