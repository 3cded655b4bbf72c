"""The WSGI application: it finds the page that an address names, and turns failures into messages."""

import logging
import re
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from wsgiref.types import WSGIApplication

import bottle

from toukei.bank.bank import Bank
from toukei.errors import ToukeiError, reason_for
from toukei.i18n import Lang, Message
from toukei.study import Record
from toukei.web.state import AppState, Host
from toukei.web.visit import Reply, Visit

CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": CONTENT_POLICY,
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_PAGE_NAME = re.compile(r"(tutor\.)?[a-z][a-z_]{0,40}")
_NO_SUCH_PAGE = Message("There is no such page.")
_UNREADABLE = Message("The request is too large, or cannot be read.")

bottle.BaseRequest.MEMFILE_MAX = 8_000_000  # The most that a form may hold, apart from its files.


def make_app(
    bank: Bank, record: Record, host: Host = "server", lang: Lang | None = None, sets_folder: Path = Path()
) -> WSGIApplication:
    """The app for one person. Without ``lang`` it starts in the saved language."""
    state, app = AppState(bank, record, host, lang, sets_folder), bottle.Bottle()

    def respond(answer: Callable[[], Reply]) -> Any:
        reply = _or_failure(state, answer)
        return bottle.HTTPResponse(reply.body, reply.status, {**_HEADERS, **reply.headers})

    app.route("/", ["GET", "POST"], lambda: respond(lambda: _answer(state, bottle.request)))
    app.route("/static/<name>", "GET", lambda name: respond(lambda: _static_file(state, name)))
    app.route("/<:path>", "ANY", lambda: respond(lambda: _failure(state, _NO_SUCH_PAGE, 404)))
    return app  # type: ignore[no-any-return]


def _answer(state: AppState, request: Any) -> Reply:
    try:
        query, form = request.query.decode(), request.forms.decode()
        fields = {**query.dict, **form.dict}
    except (UnicodeError, LookupError, ValueError, bottle.HTTPError):
        return _failure(state, _UNREADABLE, 400)
    if any(not upload.raw_filename for _, upload in request.files.allitems()):
        return _failure(state, _UNREADABLE, 400)  # bottle makes a nameless file of a text past its limit.
    name, module = query.get("page") or "home", None
    if match := _PAGE_NAME.fullmatch(name):
        path = f"toukei.web.{name}" if match[1] else f"toukei.web.pages.{name}"
        if (state.host == "server" or not match[1]) and find_spec(path):
            module = import_module(path)
    handler: Callable[[Visit], Reply] | None = getattr(
        module, "post" if request.method == "POST" else "get", None
    )
    if handler is None:
        return _failure(state, _NO_SUCH_PAGE, 404)
    return handler(Visit(state, fields, request.files, f"./?{request.query_string}".removesuffix("?")))


def _static_file(state: AppState, name: str) -> Reply:
    from toukei.web.assets import MEDIA_TYPES, static_files

    if (content := static_files().get(name)) is None:
        return _failure(state, _NO_SUCH_PAGE, 404)
    return Reply(content, 200, {"Content-Type": f"{MEDIA_TYPES[Path(name).suffix]}; charset=utf-8"})


def _or_failure(state: AppState, answer: Callable[[], Reply]) -> Reply:
    try:
        return answer()
    except (ToukeiError, OSError) as error:
        return _failure(state, reason_for(error), 400)
    except Exception:
        logging.getLogger(__name__).exception("A page failed")
        return _failure(state, Message("Something went wrong in toukei. Your record is not harmed."), 500)


def _failure(state: AppState, message: Message, status: int) -> Reply:
    """A page with the message. The script shows the message alone, over the page that is open."""
    visit = Visit(state, {}, None, "./")
    return visit.fragments("failure", address="", notices=(), text=state.tr(message))._replace(status=status)
