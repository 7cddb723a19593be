"""Two kinds of simulated pupil on a hub: one in a browser, and one that speaks to the kernel."""

import json
import random
import time
from contextlib import suppress

import websocket
from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from playwright.sync_api import TimeoutError as BrowserTimeout

from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.teaching.lesson import Question

LESSON = lesson_numbered(1)
NOTEBOOK = f"{LESSON.name}.ipynb"
QUESTION = next(question for question in LESSON.each(Question) if not question.options)
PAUSE = 1, 3  # seconds between presses: a brisk child
WIDGET = "application/vnd.jupyter.widget-view+json"
GIVE_UP = 10  # seconds; a move with no answer by then is counted as unanswered
SLOW_START = 180
SKIP = "Skip the practice"


class Pupil:
    def __init__(self, hub, name):
        self.hub, self.name = hub, name
        self.luck = random.Random(name)
        self.waits, self.answers = [], []
        self.presses = 0

    def act(self):
        """Every fifth press answers a question, wrongly so that it stays open. The rest play."""
        self.presses += 1
        if self.presses % 5 == 0:
            self.answers.append(f"1/{100 + self.presses}")
            self.answer(self.answers[-1])
        elif (wait := self.move()) is not None:
            self.waits.append(wait)

    def answers_lost(self):
        path = self.hub.lessons_of(self.name) / "my-work" / f"{LESSON.name}.json"
        entries = json.loads(path.read_bytes())["entries"] if path.exists() else {}
        return len(set(self.answers) - set(entries.get(QUESTION.key, {}).get("tries", ())))


class SocketPupil(Pupil):
    """Sends the messages that a browser would, and follows the widgets' state."""

    def arrive(self):
        self.hub.start_server(self.name)
        api = f"/user/{self.name}/api"
        cells = self.hub.call("GET", f"{api}/contents/{NOTEBOOK}")["content"]["cells"]
        opening = {"path": NOTEBOOK, "type": "notebook", "kernel": {"name": "python3"}}
        kernel = self.hub.call("POST", f"{api}/sessions", opening)["kernel"]["id"]
        self._session, self._states, self._shown = Session(), {}, None
        self._socket = websocket.create_connection(
            f"ws://127.0.0.1:{self.hub.port}{api}/kernels/{kernel}/channels",
            header={"Authorization": f"token {self.hub.token}"},
            subprotocols=["v1.kernel.websocket.jupyter.org"],
            timeout=SLOW_START,
        )
        for source in (cell["source"] for cell in cells if cell["cell_type"] == "code"):
            run = {"code": source, "silent": False}
            assert self._send("execute_request", run, SLOW_START) < SLOW_START
            if f'"{QUESTION.key}"' in source:
                self._question = self._unfolded()
            if '"game"' in source:
                self._table = self._unfolded()

    def _unfolded(self):
        """The card that was shown last, pressed open if it was folded."""
        if line := self._find(self._shown, lambda state: "ph-folded" in state["_dom_classes"]):
            click = {"method": "custom", "content": {"event": "click"}}
            self._send("comm_msg", {"comm_id": line, "data": click}, SLOW_START)
        return self._shown

    def wait_for(self, event):
        """Keep reading, as the server drops a socket that does not answer its pings."""
        while not event.is_set():
            self._listen(0.5)

    def play(self, until):
        while time.monotonic() < until:
            self._listen(self.luck.uniform(*PAUSE))
            self.act()
        self._socket.close()

    def move(self):
        """Seconds from the press to the end of the kernel's reply. None on a bot's turn."""
        if self._find(self._table, lambda state: state.get("description") == SKIP):
            return self._click(self._table, SKIP)
        if self._find(self._table, lambda state: "ph-won" in state["_dom_classes"]):
            return self._click(self._table, "New game")
        if self._find(self._table, lambda s: s.get("description") == "Roll" and not s["disabled"]):
            return self._click(self._table, "Roll")
        board = self._find(self._table, lambda state: "ph-board" in state["_dom_classes"])
        keypad = self._find(board, lambda state: "places" in state)
        if wanted := self._states[keypad]["labels"]["wanted"]:
            square = self._states[keypad]["places"][self.luck.choice(wanted)][0]
            return self._tell(keypad, method="custom", content={"pick": square})
        return None

    def answer(self, text):
        box = self._find(self._question, lambda state: state["_model_name"] == "TextModel")
        self._tell(box, method="update", state={"value": text}, buffer_paths=[])
        self._click(self._question, "Check")

    def _find(self, model, test):
        state = self._states[model]
        if test(state):
            return model
        children = (child.removeprefix("IPY_MODEL_") for child in state.get("children", ()))
        return next(filter(None, (self._find(child, test) for child in children)), None)

    def _click(self, card, label):
        button = self._find(card, lambda state: state.get("description") == label)
        return self._tell(button, method="custom", content={"event": "click"})

    def _tell(self, model, **data):
        return self._send("comm_msg", {"comm_id": model, "data": data}, GIVE_UP)

    def _send(self, kind, content, patience):
        message = self._session.msg(kind, content)
        start = time.monotonic()
        self._socket.send_binary(serialize_msg_to_ws_v1(message, "shell", self._session.pack))
        self._listen(patience, message["msg_id"])
        return time.monotonic() - start

    def _listen(self, seconds, request="none"):
        """For this long, or until the kernel has finished with the request."""
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self._socket.settimeout(left)
            with suppress(websocket.WebSocketTimeoutException):
                _, parts = deserialize_msg_from_ws_v1(self._socket.recv())
                header, parent, _, content = map(json.loads, parts[:4])
                self._follow(header["msg_type"], content)
                if content.get("execution_state") == "idle" and parent.get("msg_id") == request:
                    return

    def _follow(self, kind, content):
        assert kind != "error", content
        if kind in ("comm_open", "comm_msg"):
            self._states.setdefault(content["comm_id"], {}).update(content["data"].get("state", {}))
        elif kind == "display_data" and WIDGET in content["data"]:
            self._shown = content["data"][WIDGET]["model_id"]


TIME_A_PRESS = """(table, [choice, patience]) => new Promise(resolve => {
    const named = label => [...table.querySelectorAll('button')].find(b => b.textContent === label);
    const squares = table.querySelectorAll('.ph-board [data-wanted]');
    const target = table.querySelector('.ph-won') ? named('New game')
        : named('Roll').disabled ? squares[Math.floor(choice * squares.length)] : named('Roll');
    if (!target) return resolve(null);
    const start = performance.now();
    const stop = () => resolve((performance.now() - start) / 1000);
    const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(stop);
    });
    observer.observe(table.querySelector('.ph-side'), {subtree: true, childList: true});
    setTimeout(stop, 1000 * patience + 1);
    target.click();
})"""


class BrowserPupil(Pupil):
    """Follows a link to the lesson, signs in and presses Start."""

    def arrive(self, browser):
        page = self.page = browser.new_page(viewport={"width": 1366, "height": 650})
        page.set_default_timeout(SLOW_START * 1000)
        page.goto(f"{self.hub.url}/hub/user-redirect/lab/tree/{NOTEBOOK}")
        page.get_by_label("Username").fill(self.name)
        page.get_by_label("Password").press("Enter")
        page.get_by_role("heading", name=f"1. {LESSON.title}").wait_for()
        page.get_by_role("button", name="▶ Start").click()  # as soon as it is green
        page.get_by_role("button", name="Get my code").wait_for(state="attached")
        folds = page.locator(".ph-fold")
        for key in "game", QUESTION.key:
            fold = folds.nth(list(LESSON.keyed).index(key))
            fold.locator(".ph-folded, .ph-card").evaluate("shown => shown.click()")
        self._table = page.locator(".ph-table").first
        self._table.locator("[data-wanted]").first.wait_for(state="attached")
        self._question = page.locator(".ph-card", has_text=QUESTION.ask)
        self._question.wait_for(state="attached")
        page.set_default_timeout(GIVE_UP * 1000)

    def move(self):
        """Seconds from the press to the frame that shows its result. None on a bot's turn."""
        self._table.evaluate("table => table.scrollIntoView()")
        if (skip := self._table.get_by_role("button", name=SKIP)).count():
            return skip.evaluate("button => button.click()")
        return self._table.evaluate(TIME_A_PRESS, [self.luck.random(), GIVE_UP])

    def answer(self, text):
        with suppress(BrowserTimeout):  # the journal will show it as lost
            self._question.get_by_label("Your answer").fill(text)
            self._question.get_by_role("button", name="Check").click()
            self._question.get_by_text(f"{text}: not yet").wait_for()
