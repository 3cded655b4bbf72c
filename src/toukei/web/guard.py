"""Whom ``toukei web`` answers: its owner's browser, and no other site or account."""

import os
import re
import secrets
import socket
import sys
from collections.abc import Iterable
from pathlib import Path
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from toukei.i18n import Translator

LOOPBACK = "127.0.0.1"
_KEY_BYTES = 12
_CONNECTIONS = Path("/proc/net/tcp")
"""Linux lists each socket here, with its two ends, its state and its account."""
_ESTABLISHED = "01"


def saved_key(folder: Path) -> str:
    """The secret in the app's address. It is made once, so that bookmarks and open tabs outlast a restart."""
    path = folder / "web-key"
    path.touch(mode=0o600)
    if not re.fullmatch(b"[0-9a-f]{%d}" % (2 * _KEY_BYTES), path.read_bytes()):
        path.write_text(secrets.token_hex(_KEY_BYTES), "ascii")
    return path.read_text("ascii")


class Guard:
    """The app under the path ``/KEY/``, since every account on a computer can reach its loopback address.

    Where the system says that a request comes from the owner's account, it needs no key. Any other name for
    this host (DNS rebinding) is refused, as are other sites' requests.
    """

    def __init__(self, app: WSGIApplication, port: int, key: str, tr: Translator) -> None:
        self._app, self._port, self._key = app, port, key
        self._refusal = tr("Copy the whole address that `toukei web` has printed into the address bar.")
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}
        self._ticket = secrets.token_hex(_KEY_BYTES)
        self.address = f"http://{LOOPBACK}:{port}/{key}/"
        self.launch_address = f"http://{LOOPBACK}:{port}/{self._ticket}"
        """It leads to ``address`` once. It is for starting a browser, whose command line others can read."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        first, slash, rest = environ["PATH_INFO"].removeprefix("/").partition("/")
        if self._is_from_own_page(environ):
            if _is_same(first, self._key) and slash:
                below_key = {"SCRIPT_NAME": f"/{first}", "PATH_INFO": f"/{rest}"}
                return self._app(environ | below_key, start_response)
            if _is_same(first, self._key) or _is_same(first, self._ticket):
                self._ticket = secrets.token_hex(_KEY_BYTES)
                query = environ.get("QUERY_STRING", "")
                start_response("303 See Other", [("Location", f"/{self._key}/?{query}".removesuffix("?"))])
                return []
            if is_own_connection(int(environ.get("REMOTE_PORT", 0)), self._port):
                return self._app(environ, start_response)
        start_response("403 Forbidden", [("Content-Type", "text/plain; charset=utf-8")])
        return [self._refusal.encode()]

    def _is_from_own_page(self, environ: WSGIEnvironment) -> bool:
        """An address that is typed or bookmarked counts as one."""
        host = environ.get("HTTP_HOST", "").lower()
        own = f"http://{host}"
        return (
            host in self._hosts
            and environ.get("HTTP_ORIGIN", own) == own
            and environ.get("HTTP_REFERER", f"{own}/").startswith(f"{own}/")
            and environ.get("HTTP_SEC_FETCH_SITE", "none") in ("none", "same-origin")
        )


def is_own_connection(from_port: int, to_port: int) -> bool:
    """Whether this account has opened the connection between two ports of loopback. Only Linux can tell."""
    if not _CONNECTIONS.exists():
        return False
    host = int.from_bytes(socket.inet_aton(LOOPBACK), sys.byteorder)
    wanted = [f"{host:08X}:{from_port:04X}", f"{host:08X}:{to_port:04X}", _ESTABLISHED]
    rows = map(str.split, _CONNECTIONS.read_text("ascii").splitlines())
    return any(row[1:4] == wanted and int(row[7]) == os.getuid() for row in rows)


def _is_same(sent: str, secret: str) -> bool:
    return secrets.compare_digest(sent.encode(), secret.encode())
