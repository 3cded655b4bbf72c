"""One request, as a page sees it, and the answers that a page can give."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO, NamedTuple
from urllib.parse import quote

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.web.state import AppState
from toukei.web.templating import environment

MAX_UPLOAD_BYTES = 1_000_000_000
"""For the files of one form together. The page refuses more before it sends them."""
_LONGEST_NUMBER = 20
_LONGEST_FILE_NAME = 60


class Reply(NamedTuple):
    """What goes back to the browser."""

    body: str | bytes | BinaryIO = ""
    status: int = 200
    headers: Mapping[str, str] = {}


NOTHING = Reply(status=204)
"""The page stays as it is."""


def redirect(address: str) -> Reply:
    """Send the browser to another page."""
    return Reply(status=303, headers={"Location": address})


def download(name: str, content: bytes | BinaryIO) -> Reply:
    """A file to be saved."""
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Reply(
        content, 200, {"Content-Type": "application/octet-stream", "Content-Disposition": disposition}
    )


class Visit:
    """A request's fields, from its form or else its address, and the app that it has come to."""

    def __init__(self, app: AppState, fields: Mapping[str, list[str]], files: Any, address: str) -> None:
        self.app, self.session, self.address = app, app.session, address
        self.tr = app.tr
        self._fields, self._files = fields, files

    def text(self, name: str, default: str = "") -> str:
        """A field; the last, if it was given several times."""
        return self._fields.get(name, [default])[-1]

    def texts(self, name: str) -> list[str]:
        """Every value of a field."""
        return self._fields.get(name, [])

    def number(self, name: str, most: int = 10**9) -> int | None:
        """A field that holds a whole number, 0 or more; None if it is missing or empty."""
        if not (text := self.text(name).strip()):
            return None
        if not text.isdecimal() or len(text) > _LONGEST_NUMBER or int(text) > most:
            raise ToukeiError(
                Message("`{name}` must be a whole number up to {most:,}.", name=name, most=most)
            )
        return int(text)

    def seed(self) -> int | None:
        """The field ``seed``, which makes a run or an exam repeatable."""
        return self.number("seed", 2**64 - 1)

    def back(self) -> str:
        """The page of this app that ``back`` names; empty if there is none."""
        address = self.text("back")
        return address if address.startswith("./?") and address.isascii() and address.isprintable() else ""

    @contextmanager
    def uploads(self, name: str) -> Iterator[list[Path]]:
        """The files sent in a field, saved until the block ends. An error in it gives their bare names."""
        with TemporaryDirectory(prefix="toukei-") as scratch:
            paths = []
            for index, upload in enumerate(self._files.getall(name)):
                (folder := Path(scratch, str(index))).mkdir()
                paths.append(folder / _file_name(upload.raw_filename))
                upload.save(str(paths[-1]))
            try:
                yield paths
            except ToukeiError as error:
                text = self.tr(error.describe())
                for path in paths:
                    text = text.replace(f"{path.parent}{os.sep}", "")
                raise ToukeiError(Message.verbatim(text)) from None

    def notify(self, text: str) -> None:
        """Have the next whole page say this."""
        self.app.notices.append(text)

    def page(self, template: str, /, address: str = "", **values: object) -> Reply:
        """A whole page. ``address`` is what the address bar shows, if that is not this request's."""
        notices, self.app.notices = self.app.notices, []
        return self.fragments(template, address=address or self.address, notices=notices, **values)

    def fragments(self, template: str, /, **values: object) -> Reply:
        """Elements, each of which takes the place of the one that has its id."""
        app = self.app
        page = environment(app.tr.lang).get_template(f"{template}.jinja")
        return Reply(page.render(values, host=app.host, settings=app.settings, max_upload=MAX_UPLOAD_BYTES))


def _file_name(sent: str) -> str:
    """A name that is safe on any system, and keeps the letters and the suffix of the one that was sent."""
    name = "".join(letter if letter.isalnum() or letter in " .-()" else "_" for letter in sent)
    return name[-_LONGEST_FILE_NAME:].strip(". ") or "file"
