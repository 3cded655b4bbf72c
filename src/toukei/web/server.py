"""Serving the app on this computer's loopback address."""

import errno
import logging
import os
import socket

from waitress.server import create_server

from toukei.errors import ToukeiError, reason_for
from toukei.i18n import Message
from toukei.web.guard import LOOPBACK, Guard
from toukei.web.visit import MAX_UPLOAD_BYTES

USUAL_PORT = 8462
_PORTS_TRIED = 20
_MAX_REQUEST_BYTES = MAX_UPLOAD_BYTES * 11 // 10
"""Room for the form around the files."""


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


def serve(app: Guard, listener: socket.socket) -> None:
    """Answer requests until Ctrl+C."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # It warns whenever a request has to wait.
    create_server(app, sockets=[listener], max_request_body_size=_MAX_REQUEST_BYTES).run()
