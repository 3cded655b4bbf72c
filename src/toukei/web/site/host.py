"""Runs in the browser: hands the requests of ``python-worker.js`` to the WSGI app."""

import gc
import io
import json
import os
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit
from wsgiref.types import WSGIApplication

from toukei.bank.bank import Bank
from toukei.bank.expr import time_limit
from toukei.bank.loading import yaml_reader
from toukei.errors import ToukeiError
from toukei.i18n import Translator
from toukei.settings import load_settings
from toukei.study import Record
from toukei.web.app import make_app

APP = Path("/app")
HOME = APP / "home"
"""The files directly in it are kept in the browser's storage."""

_MOST_REDIRECTS = 10
_TEMPLATES_KEPT = 40
"""More than a mock has. A browser's Python never gives memory back, so it does not keep the whole bank."""


def open_bank() -> Bank:
    """The bundled bank and the tutor's folders, as the site holds them."""
    os.environ["TOUKEI_HOME"] = str(HOME)
    yaml_reader.FILES_ARE_PREPARED = True
    # Every template has been tried. Here the limit is by the clock, on what may be a slow phone.
    time_limit.MAX_SECONDS = 30
    return Bank(sorted(APP.glob("banks/*")))


class SiteHost:
    """The app of one tab. ``site`` is the address of the site's folder."""

    def __init__(self, site: str) -> None:
        self._site, self._bank = site, open_bank()
        self._running: tuple[Record, WSGIApplication] | None = None

    def start(self) -> str:
        """Open the record, unless it is open. If it cannot be, say why."""
        if self._running is None:
            try:
                record = Record.open()
            except ToukeiError as error:
                return Translator(load_settings().lang)(error.describe())
            self._running = record, make_app(self._bank, record, host="site")
        return ""

    def stop(self) -> None:
        """Forget all that is held in memory, so as to start again from the files."""
        if self._running:
            self._running[0].close()
        self._running = None

    def notice_other_tab(self) -> None:
        """Stop if the record has been erased, or another tab has upgraded it past this version."""
        try:
            with Record.open_to_read() as record:
                if not record.path.exists():
                    self.stop()
        except ToukeiError:
            self.stop()

    def respond(self, method: str, url: str, content_type: str, sent: Any) -> tuple[str, bytes]:
        """The response after any redirects: its address, status and headers as JSON, and its body."""
        assert self._running
        body = sent.to_bytes()  # It is a JavaScript array.
        for _ in range(_MOST_REDIRECTS):
            environ = self._environ(method, url, content_type, body)
            status, headers, content = _call(self._running[1], environ)
            if status != 303:
                break
            method, url, content_type, body = "GET", urljoin(url, headers["Location"]), "", b""
        self._bank.keep_newest_compiled(_TEMPLATES_KEPT)
        if not gc.isenabled():  # What the start has made lives as long as the tab, and need never be scanned.
            gc.freeze()
            gc.enable()
        return json.dumps({"url": url, "status": status, "headers": headers}), content

    def _environ(self, method: str, url: str, content_type: str, body: bytes) -> dict[str, Any]:
        address, folder = urlsplit(url), urlsplit(self._site).path.removesuffix("/")
        return {
            "REQUEST_METHOD": method,
            "HTTP_HOST": address.netloc,
            "SCRIPT_NAME": folder,
            "PATH_INFO": address.path.removeprefix(folder).removesuffix("index.html"),
            "QUERY_STRING": address.query,
            "CONTENT_TYPE": content_type,
            "CONTENT_LENGTH": str(len(body)),
            "wsgi.url_scheme": address.scheme,
            "wsgi.input": io.BytesIO(body),
            "wsgi.errors": sys.stderr,
        }


def _call(app: WSGIApplication, environ: dict[str, Any]) -> tuple[int, dict[str, str], bytes]:
    heads: list[tuple[str, list[tuple[str, str]]]] = []

    def start_response(status: str, headers: list[tuple[str, str]], *_: object) -> Any:
        heads.append((status, headers))

    chunks = app(environ, start_response)
    content = b"".join(chunks)
    if hasattr(chunks, "close"):
        chunks.close()
    status, headers = heads[-1]
    return int(status[:3]), dict(headers), content
