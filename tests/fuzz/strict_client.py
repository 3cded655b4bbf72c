"""A client of the web app for which a failed page is an exception."""

from unittest.mock import patch

from web.client import Client, Response

from toukei.web import app


class StrictClient(Client):
    """Raises whatever the app would have logged before answering with status 500."""

    def send(self, method: str, address: str, body: bytes, **more: object) -> Response:
        with patch.object(app.logging.getLogger(app.__name__), "exception", _raise_again):
            response = super().send(method, address, body, **more)
        assert response.status < 500, f"{method} {address[:200]} gave status {response.status}"
        return response


def _raise_again(message: str) -> None:
    raise  # It is called inside an `except` block.
