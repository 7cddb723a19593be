"""A page with no browser: it sends a kernel what a browser would, and follows the widgets."""

import json
import time
from contextlib import suppress
from uuid import uuid4

import websocket
from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)

WIDGET = "application/vnd.jupyter.widget-view+json"
GIVE_UP = 10  # seconds; a press with no answer by then is counted as unanswered
SLOW_START = 180


def styled(name):
    return lambda state: f"ph-{name}" in state.get("_dom_classes", ())


def labelled(label):
    return lambda state: state.get("description") == label


class KernelLink:
    """Whatever sends a message gives the seconds until the end of the kernel's reply."""

    def __init__(self, address, header):
        self.states, self.shown = {}, None  # by model, and the model that a cell showed last
        self.patience = SLOW_START
        self._session, self._awaited = Session(), set()
        self._socket = websocket.create_connection(
            address,
            header=header,
            subprotocols=["v1.kernel.websocket.jupyter.org"],
            timeout=SLOW_START,
        )

    def close(self):
        self._socket.close()

    def run(self, source):
        assert self._ask("execute_request", {"code": source, "silent": False}) < self.patience

    def fetch_states(self):
        """Of the widgets that were made before this link."""
        control = uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self._ask("comm_open", opening, {"version": "1.0.0"})
        self.tell(control, method="request_states")

    def find(self, model, test):
        """The first widget on show in `model` whose state passes the test."""
        state = self.states[model]
        if styled("hidden")(state):
            return None
        if test(state):
            return model
        children = (child.removeprefix("IPY_MODEL_") for child in state.get("children", ()))
        return next(filter(None, (self.find(child, test) for child in children)), None)

    def click(self, within, test):
        button = self.find(within, test)
        assert button, "There is no such button on show."
        return self.tell(button, method="custom", content={"event": "click"})

    def type_in(self, within, text):
        box = self.find(within, lambda state: state["_model_name"] == "TextModel")
        self.tell(box, method="update", state={"value": text}, buffer_paths=[])

    def tell(self, model, **data):
        return self._ask("comm_msg", {"comm_id": model, "data": data})

    def listen(self, seconds, until=lambda: False):
        end = time.monotonic() + seconds
        while not until() and (left := end - time.monotonic()) > 0:
            self._socket.settimeout(left)
            with suppress(websocket.WebSocketTimeoutException):
                _, parts = deserialize_msg_from_ws_v1(self._socket.recv())
                header, parent, _, content = map(json.loads, parts[:4])
                self._follow(header["msg_type"], content)
                if content.get("execution_state") == "idle":
                    self._awaited.discard(parent.get("msg_id"))

    def _ask(self, kind, content, metadata=None):
        start = time.monotonic()
        self._awaited = {self._send(kind, content, metadata)}
        self.listen(self.patience, lambda: not self._awaited)
        return time.monotonic() - start

    def _send(self, kind, content, metadata=None):
        message = self._session.msg(kind, content, metadata=metadata)
        self._socket.settimeout(self.patience)
        self._socket.send_binary(serialize_msg_to_ws_v1(message, "shell", self._session.pack))
        return message["msg_id"]

    def _follow(self, kind, content):
        assert kind != "error", content
        model, data = content.get("comm_id"), content.get("data", {})
        if kind == "display_data" and WIDGET in data:
            self.shown = data[WIDGET]["model_id"]
        elif kind == "comm_open":
            self._meet(model, data["state"])
        elif kind == "comm_msg" and "state" in data:
            self.states.setdefault(model, {}).update(data["state"])
        elif kind == "comm_msg" and "states" in data:
            for each, whole in data["states"].items():
                self._meet(each, whole["state"])
        elif kind == "comm_msg" and data.get("content") == {"echo": True}:
            self._awaited.add(self._as_page(model, echo=True))

    def _meet(self, model, state):
        self.states[model] = state
        if "sheet" in state:
            self._as_page(model, hello=True, calm=False)

    def _as_page(self, model, **content):
        """What page.js says. Once it has said hello, a press near a text box waits for an echo."""
        data = {"method": "custom", "content": content}
        return self._send("comm_msg", {"comm_id": model, "data": data})
