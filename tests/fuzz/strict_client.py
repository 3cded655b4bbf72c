"""A client of the web app for which a failed page is an exception."""

import logging
import sys
from unittest.mock import patch

from web.client import Client, Response

from toukei.web import app


class StrictClient(Client):
    """Raises whatever the app would have logged before answering with status 500."""

    def send(self, method: str, address: str, body: bytes, **more: object) -> Response:
        errors = []
        with patch.object(
            logging.getLogger(app.__name__), "exception", lambda _: errors.append(sys.exception())
        ):
            response = super().send(method, address, body, **more)
        if errors:
            raise errors[0]
        assert response.status < 500, f"{method} {address[:200]} gave status {response.status}"
        return response
