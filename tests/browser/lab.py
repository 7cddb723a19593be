"""Notebooks in a real browser. Tests take the `lab` fixture; a script starts everything itself:

with open_lab() as lab:
    lab.open(lab.write("from pophop_widgets import *", "play(PopHop())"), dark=True)
    lab.run_all()
    lab.wait_painted()
    lab.screenshot("/tmp/board.png")
"""

import json
import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote, urlsplit
from uuid import uuid4
from zlib import crc32

import nbformat
from playwright.sync_api import expect, sync_playwright

from pophop_widgets.support.chromium import find_chromium
from tests.browser.server import PATIENCE, Server

NO_CHROMIUM = "Browser tests need Chromium or Chrome: install one, or set CHROMIUM to its path."
LESSONS = Path(__file__).parents[2] / "lessons"
CANVASES = ".jp-OutputArea canvas"
PANEL = "window.jupyterapp?.shell.currentWidget"
KERNEL = f"{PANEL}?.sessionContext?.session?.kernel"
POLL_SECONDS = 0.04
# Run All scrolls to the last cell and takes the focus, at times seconds after the cells have run.
FOLLOW_SCROLLING = f"""() => {{
    const notebook = {PANEL}.content, scroll = notebook.scrollToItem.bind(notebook);
    notebook.scrollToItem = (...where) => window.scrolled = scroll(...where);
}}"""
FOLLOW_NEXT_CLICK = """() => {
    const click = window.nextClick = {seen: false, taken: false};
    addEventListener('click', () => click.seen = true, {once: true, capture: true});
    addEventListener('click', () => click.taken = true, {once: true});
}"""

expect.set_options(timeout=PATIENCE * 1000)


def is_harmless(error):
    # Notebook 7 throws this on every load, also for an empty notebook.
    if "(reading 'schema')" in error and "/static/notebook/notebook_core" in error:
        return True
    return "[anywidget] Failed to initialize model" in error  # a slow load: see scripted.js


@contextmanager
def open_browser(*more_flags, shell=False):
    """The whole browser, which is what a benchmark must time. For `shell`, see `find_chromium`."""
    path = find_chromium(shell=shell)
    if not path:
        raise RuntimeError(NO_CHROMIUM)
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", *more_flags]
        if shell:
            flags.append("--font-render-hinting=none")  # words as wide as in the whole browser
        with playwright.chromium.launch(executable_path=path, args=flags) as browser:
            yield browser


@contextmanager
def open_lab(**server_options):
    """A server, a browser and a page, for a script."""
    with Server(**server_options) as server, open_browser() as browser, Lab(browser, server) as lab:
        yield lab


class Lab:
    """One visitor to a server, with a folder on it. `page` is Playwright's page.

    Leaving its `with` block fails on a fault in a widget, a script error or an outside request.
    """

    def __init__(self, browser, server, folder=None):
        self.browser, self.server = browser, server
        self.folder = server.root / (uuid4().hex[:8] if folder is None else folder)
        self.folder.mkdir(exist_ok=True)
        self.page = None
        self.problems = []

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.close()
        self.problems += filter(None, [self.server.take_faults()])
        assert failure or not self.problems, "\n".join(self.problems)

    def close(self):
        if self.page:
            if self.page.get_by_text("Click to show javascript error").count():
                self.problems.append("A widget could not be shown.")
            self.page.context.close()
            self.page = None

    def write(self, *sources, name="test.ipynb"):
        """Make a notebook of code cells, and give its name."""
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
        nbformat.write(notebook, self.folder / name)
        return name

    def copy_lesson(self, start):
        """Copy in the one lesson whose path under lessons/ starts like this, and give its name."""
        (lesson,) = LESSONS.glob(f"{start.removesuffix('.ipynb')}*.ipynb")
        shutil.copy(lesson, self.folder)
        return lesson.name

    def visit(
        self,
        path,
        *,
        viewport=(1366, 900),
        touch=False,
        scale=1,
        dark=False,
        reduced_motion=False,
    ):
        """Go to any address on the server, in a new browser profile."""
        self.close()
        context = self.browser.new_context(
            viewport={"width": viewport[0], "height": viewport[1]},
            has_touch=touch,
            device_scale_factor=scale,
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce" if reduced_motion else "no-preference",
        )
        context.set_default_timeout(PATIENCE * 1000)
        context.on("weberror", lambda event: self._script_error(event.error))
        context.on("request", lambda request: self._check_host(request.url))
        context.on("dialog", lambda dialog: dialog.accept())
        self.page = context.new_page()
        self.page.on("websocket", lambda link: self._check_host(link.url))
        self._go(self.server.link(path))

    def _go(self, address):
        self.page.goto(address)

    def _script_error(self, error):
        stack = error.stack or error.message
        if not is_harmless(stack):
            self.problems.append(f"Script error: {stack}")

    def _check_host(self, url):
        if urlsplit(url).hostname not in (None, "127.0.0.1", "localhost", "::1"):
            self.problems.append(f"Request to the outside: {url}")

    def open(self, name="test.ipynb", *, ui="lab", **options):
        """Open a notebook in "lab" or "notebook", with the options of `visit`."""
        route = {"lab": f"/lab/workspaces/{uuid4().hex[:8]}/tree", "notebook": "/notebooks"}[ui]
        path = (self.folder / name).relative_to(self.server.root).as_posix()
        self.visit(f"{route}/{quote(path)}", **options)
        self._notebook_url = f"{self.server.url}{route}/{quote(path)}"
        self.wait_ready()
        if ui == "lab" and self.evaluate("() => innerWidth") < 800:
            self.command("filebrowser:hide-main")  # as pophop and the Start button do

    def wait_ready(self):
        self.wait_in_page(
            f"""() => {KERNEL}?.connectionStatus === 'connected' && {KERNEL}.status === 'idle'
                && !document.getElementById('jupyterlab-splash')"""
        )

    def wait_in_page(self, function):
        self.page.wait_for_function(function)

    def evaluate(self, function, argument=None):
        """What a JavaScript function gives in the page, or its promise."""
        return self.page.evaluate(function, argument)

    def _await(self, promise, argument=None):
        """Playwright waits for a promise without end, so race it against a timer."""
        return self.evaluate(
            f"""argument => new Promise((resolve, reject) => {{
                setTimeout(() => reject(new Error('No answer in time')), {PATIENCE * 1000});
                Promise.resolve({promise}).then(resolve, reject);
            }})""",
            argument,
        )

    def command(self, name):
        """Carry out a JupyterLab command, such as "notebook:run-cell"."""
        self._await("window.jupyterapp.commands.execute(argument).then(() => {})", name)

    def run_all(self):
        self.evaluate(FOLLOW_SCROLLING)
        self.command("notebook:run-all-cells")
        self._await("window.scrolled?.catch(() => {})")
        self.wait_ready()
        errors = [out for out in self.outputs() if out["output_type"] == "error"]
        assert not errors, "\n".join(errors[0]["traceback"])

    def cells(self):
        # As one string, since Playwright is slow to hand over an object of many parts.
        cells = f"() => JSON.stringify({PANEL}.content.model.toJSON().cells)"
        return json.loads(self.evaluate(cells))

    def outputs(self):
        return [output for cell in self.cells() for output in cell.get("outputs", ())]

    def save(self):
        self._await(f"{PANEL}.context.save()")

    def reload(self):
        """Save, and load the page again. The kernel lives on."""
        self.save()
        self._go(self._notebook_url)
        self.wait_ready()

    def restart_kernel(self):
        self._await(f"{PANEL}.sessionContext.restartKernel()")
        self.wait_ready()

    def kernel(self, code):
        """What this code prints in the notebook's kernel."""
        messages = self._await(
            f"""(async () => {{
                const seen = [];
                const job = {KERNEL}.requestExecute({{code: argument, store_history: false}});
                job.onIOPub = message => {{ seen.push(message.content); }};
                await job.done;
                return seen;
            }})()""",
            code,
        )
        for message in messages:
            assert "traceback" not in message, "\n".join(message["traceback"])
        return "".join(m["text"] for m in messages if m.get("name") == "stdout").strip()

    @contextmanager
    def kernel_busy(self):
        """Keep the kernel from answering the page until the block ends."""
        flag = self.folder / "busy"
        code = f"""import pathlib, time
flag = pathlib.Path({str(flag)!r})
flag.touch()
while flag.exists():
    time.sleep({POLL_SECONDS})"""
        self.evaluate(f"code => void {KERNEL}.requestExecute({{code, store_history: false}})", code)
        self.wait_until(flag.exists, "the kernel to be busy")
        try:
            yield
        finally:
            flag.unlink()

    def next_frame(self):
        """Return once the page has laid out and painted all that it has been sent."""
        self._await("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.wait_in_page(f"() => {PANEL}.node.getBoundingClientRect().right <= {width}")
        self.next_frame()

    def canvas(self, index=0):
        return self.page.locator(CANVASES).nth(index)

    def digest(self, index=0):
        """A checksum of a canvas. A stale board is painted too, so compare before and after."""
        address = f"index => document.querySelectorAll('{CANVASES}')[index].toDataURL()"
        return crc32(self.evaluate(address, index).encode())

    def is_painted(self, index=0):
        """Whether the canvas is there and holds more than one colour."""
        return self.evaluate(
            f"""index => {{
                const canvas = document.querySelectorAll('{CANVASES}')[index];
                if (!canvas?.width || !canvas.height) return false;
                const {{width, height}} = canvas;
                const image = canvas.getContext('2d').getImageData(0, 0, width, height);
                return new Uint32Array(image.data.buffer).some((dot, _, dots) => dot !== dots[0]);
            }}""",
            index,
        )

    def wait_painted(self, index=0):
        self.wait_until(lambda: self.is_painted(index), f"canvas {index} to be painted")

    def wait_until(self, check, what="the check to pass", seconds=PATIENCE):
        """Call `check` until it gives something true, and give that."""
        give_up = time.monotonic() + seconds
        while not (result := check()):
            assert time.monotonic() < give_up, f"Waited in vain for {what}. {self.problems}"
            self._idle()
        return result

    def _idle(self):
        self.page.wait_for_timeout(POLL_SECONDS * 1000)  # unlike a sleep, it lets events arrive

    def click_until_taken(self, click):
        """A panel drops a click that closely follows another as a double tap, so click again."""

        def taken():
            self.evaluate(FOLLOW_NEXT_CLICK)
            click()
            self.wait_in_page("() => nextClick.seen")
            return self.evaluate("() => nextClick.taken")

        self.wait_until(taken, "a click to be taken")

    def screenshot(self, path, selector=None):
        """Save the window, or the first element that matches, as a PNG."""
        (self.page.locator(selector).first if selector else self.page).screenshot(path=path)
