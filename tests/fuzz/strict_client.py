"""A client of the web app for which a failed page is an exception."""

import logging
import sys
from functools import partial
from pathlib import Path
from unittest.mock import patch

from web.client import Client, Response

from toukei.bank.bank import Bank
from toukei.study import Record, StudySession
from toukei.web import app, state


def fixed_clock() -> float:
    return 1_900_000_000


class StrictClient(Client):
    """Raises whatever the app would have logged before answering with status 500."""

    def __init__(self, bank: Bank, record: Record, sets_folder: Path) -> None:
        with patch.object(state, "StudySession", partial(StudySession, clock=fixed_clock)):
            super().__init__(app.make_app(bank, record, lang="ja", sets_folder=sets_folder))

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
