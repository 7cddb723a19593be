"""The teacher's pages, and the key that keeps everyone else out of them."""

import json
import secrets
from typing import Any

from tornado.web import HTTPError, authenticated

from ...classroom.addresses import pupils_addresses
from . import ADDRESSES
from .page_handler import PageHandler
from .pages import TEACHERS_PAGES


class TeacherHandler(PageHandler):
    """The link's key is swapped for a cookie at once, as the address bar may be on a projector."""

    def initialize(self, **settings: Any) -> None:
        super().initialize(**settings)
        self._app = settings["app"]

    @authenticated
    async def get(self, page: str) -> None:
        cookie = f"pophop-teacher-{self._app.port}"  # a browser shares cookies between ports
        given = self.get_query_argument("key", None)
        key = given or self.get_cookie(cookie) or ""
        if not secrets.compare_digest(key.encode(), self._app.teacher_key.encode()):
            raise HTTPError(403)
        if given:
            path = f"{self.base_url}teacher/"
            self.set_cookie(cookie, key, path=path, httponly=True, samesite="Lax")
            self.redirect(path + page)
        else:
            await self.serve(TEACHERS_PAGES[page])

    @property
    def kernel_variables(self) -> dict[str, str]:
        app, used = self._app, f"{self.request.protocol}://{self.request.host}"
        addresses = pupils_addresses(used, app.ip, app.port, self.base_url, app.pupils_token)
        return {ADDRESSES: json.dumps(addresses)}
