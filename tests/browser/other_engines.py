"""Firefox and WebKitGTK, driven by Selenium. WebKitGTK is Safari's engine, and is not Safari."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

from tests.browser.lab import POLL_SECONDS, Lab, is_harmless
from tests.browser.player import Player
from tests.browser.server import PATIENCE

webdriver = pytest.importorskip("selenium.webdriver", reason='Selenium comes with ".[dev]".')

# Selenium would otherwise look for drivers on the internet, and report its use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

FIND = """([selector, words, card]) => {
    const holds = (node, text) => node.getClientRects().length && node.textContent.includes(text);
    const cards = [...document.querySelectorAll('.ph-card')];
    const within = card ? cards.find(node => holds(node, card)) : document;
    return [...within?.querySelectorAll(selector) ?? []].find(node => holds(node, words)) ?? null;
}"""
KEEP_ERRORS = """() => {
    window.scriptErrors = [];
    addEventListener('error', event => event.error && scriptErrors.push(event.error));
    addEventListener('unhandledrejection', event => scriptErrors.push(event.reason));
}"""


def _program(name):
    return shutil.which(name) or pytest.skip(f"This test needs {name} on the path.")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or _program("firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    """It has no headless mode, so it gets a screen of its own."""
    program = _program("WebKitWebDriver")
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            env = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(program, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class SeleniumLab(Lab):
    """A `Lab` whose `browser` is Selenium's driver. It has no `page`, so use `find`."""

    def visit(self, path, *, viewport=(1366, 900)):
        self.browser.set_window_size(*viewport)
        self.browser.set_script_timeout(PATIENCE)
        self._go(self.server.link(path))

    def _go(self, address):
        self.browser.get(address)
        self.evaluate(KEEP_ERRORS)

    def close(self):
        errors = "() => (window.scriptErrors ?? []).map(error => `${error}\\n${error?.stack}`)"
        self.problems += [error for error in self.evaluate(errors) if not is_harmless(error)]
        if self.evaluate(FIND, [".jupyter-widgets-error-widget", "", ""]):
            self.problems.append("A widget could not be shown.")

    def evaluate(self, function, argument=None):
        return self.browser.execute_script(f"return ({function})(arguments[0])", argument)

    def wait_in_page(self, function):
        self.wait_until(lambda: self.evaluate(function), function)

    def _idle(self):
        time.sleep(POLL_SECONDS)

    def find(self, selector, words="", card=""):
        """The first match on show that holds `words`, in the first card that holds `card`."""
        wanted = [selector, words, card]
        return self.wait_until(lambda: self.evaluate(FIND, wanted), wanted)

    def click(self, element):
        self.evaluate("node => node.scrollIntoView({block: 'center'})", element)
        self.click_until_taken(element.click)

    def press(self, label, card=""):
        self.click(self.find("button:enabled", label, card))

    def type(self, keys):
        webdriver.ActionChains(self.browser).send_keys(keys).perform()


class SeleniumPlayer(Player):
    def __init__(self, lab, name="table"):
        self.lab, self.name = lab, name

    def square(self, name):
        return self.lab.find(f'.ph-board [data-spot="{name}"]')

    def button(self, label):
        return self.lab.find(".ph-table button:enabled", label)

    def says(self, words):
        self.lab.find(".ph-table .widget-html", words)

    def press(self, target):
        self.lab.click(target)
