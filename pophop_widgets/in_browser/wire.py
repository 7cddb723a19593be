"""The messages between widgets and their page, with no Jupyter in between. See widgets.js."""

import asyncio
import json
from collections.abc import Callable, Sequence
from typing import Any

import comm
from comm.base_comm import BaseComm

from .store import BrowserStore

Post = Callable[[str, list[bytes]], object]


class Wire:
    """Nothing is sent until the work behind it is kept, so no page says "saved" too soon."""

    def __init__(self, post: Post) -> None:
        self.store: BrowserStore | None = None
        self._post = post
        self._messages: list[dict[str, Any]] = []
        self._buffers: list[bytes] = []
        self._answering: str | None = None
        self._sending: asyncio.Task[None] | None = None
        wire = self

        class Comm(BaseComm):
            def publish_msg(
                self,
                msg_type: str,
                data: Any = None,
                metadata: Any = None,
                buffers: Any = None,
                **_: Any,
            ) -> None:
                wire.send(msg_type, buffers or (), comm=self.comm_id, data=data, metadata=metadata)

        comm.create_comm = Comm

    def send(self, kind: str, buffers: Sequence[bytes] = (), **content: object) -> None:
        message = {"kind": kind, "answers": self._answering, "buffers": len(buffers), **content}
        self._messages.append(message)
        self._buffers += map(bytes, buffers)
        if self._sending is None:
            self._sending = asyncio.ensure_future(self._send_all())

    def hear(self, text: str, buffers: Sequence[memoryview]) -> None:
        message = json.loads(text)
        self._answering = message["id"]
        try:
            content = {"comm_id": message["comm"], "data": message["data"]}
            comm.get_comm_manager().comm_msg(None, "", {"content": content, "buffers": buffers})  # type: ignore[arg-type]
        finally:
            self.send("idle")
            self._answering = None

    async def _send_all(self) -> None:
        try:
            if self.store:
                await self.store.settle()
        finally:
            messages, buffers = self._messages, self._buffers
            self._messages, self._buffers, self._sending = [], [], None
            is_kept = not (self.store and self.store.trouble)
            self._post(json.dumps({"messages": messages, "isKept": is_kept}), buffers)
