"""Serving the app on this computer, to this computer's own browser and no other site."""

import errno
import logging
import os
import socket
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from waitress.server import create_server

from toukei.errors import ToukeiError, reason_for
from toukei.i18n import Message, Translator

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8462
_PORTS_TRIED = 20
_MAX_REQUEST_BYTES = 1_100_000_000
"""A little more than the largest record or scan."""


def listen(port: int) -> socket.socket:
    """A socket on loopback at this port or, if that is busy, at a later one. Port 0 is any free one."""
    for candidate in (*range(port, min(port + _PORTS_TRIED, 2**16)), 0):
        try:
            return socket.create_server((LOOPBACK, candidate))
        except OSError as error:
            # Windows reserves ranges of ports, and refuses them as if for lack of permission.
            if error.errno != errno.EADDRINUSE and not (os.name == "nt" and error.errno == errno.EACCES):
                reason = reason_for(error)
                raise ToukeiError(
                    Message("Port {port} cannot be used: {reason}", port=port, reason=reason)
                ) from None
    raise ToukeiError(Message("No port is free."))


def address_of(listener: socket.socket) -> str:
    """What the browser opens."""
    return f"http://{LOOPBACK}:{listener.getsockname()[1]}/"


def serve(app: WSGIApplication, listener: socket.socket, tr: Translator) -> None:
    """Answer requests until Ctrl+C."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # It warns whenever a request has to wait.
    guarded = only_from_own_pages(app, listener.getsockname()[1], tr)
    create_server(guarded, sockets=[listener], max_request_body_size=_MAX_REQUEST_BYTES).run()


def only_from_own_pages(app: WSGIApplication, port: int, tr: Translator) -> WSGIApplication:
    """The app, closed to any other name for this host (DNS rebinding) and to other sites' requests."""
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}
    refusal = tr(
        "toukei answers only its own pages. Type {address} into the address bar.",
        address=f"http://{LOOPBACK}:{port}/",
    )

    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        host = environ.get("HTTP_HOST", "").lower()
        own = f"http://{host}"
        if (
            host in hosts
            and environ.get("HTTP_ORIGIN", own) == own
            and environ.get("HTTP_REFERER", f"{own}/").startswith(f"{own}/")
            and environ.get("HTTP_SEC_FETCH_SITE", "none") in ("none", "same-origin")
        ):
            return app(environ, start_response)
        start_response("403 Forbidden", [("Content-Type", "text/plain; charset=utf-8")])
        return [refusal.encode()]

    return guarded
