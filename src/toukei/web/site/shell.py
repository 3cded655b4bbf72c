"""The page that loads the site, and the manifest and icons by which it is installed."""

import json
import zlib
from collections.abc import Mapping

import typst

from toukei.i18n import LANGS, Message, Translator
from toukei.web.app import CONTENT_POLICY
from toukei.web.assets import static_files
from toukei.web.templating import environment

_COLOUR = "#2b4a9b"
"""The ground of ``icon.svg``."""
_ICON_SIZES = (180, 192, 512)
_POLICY = (
    # A policy in a page cannot name the page's ancestors.
    CONTENT_POLICY.replace("; frame-ancestors 'none'", "; worker-src 'self'; manifest-src 'self'").replace(
        "script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'"
    )
)

_CANNOT_START = {
    "address": Message("toukei starts only from an https:// address or from localhost, and not from a file."),
    "download": Message("toukei could not be downloaded. Check your connection, and try again."),
    "start": Message(
        "toukei cannot start in this browser. Update it, or try a recent Chrome, Firefox or Safari."
    ),
    "storage": Message(
        "This browser does not let toukei store your record. Free some space, or allow its site data."
    ),
    "record": Message("toukei cannot open your record, and has left it as it is."),
}
_NOT_SAVED = {
    "storage": Message(
        "This was not saved: the browser's storage is full or blocked. Free some space, and try once more."
    ),
    "stopped": Message("This was not saved: toukei has stopped. Reload the page."),
}


def shell_files(download_bytes: int) -> dict[str, bytes]:
    """By name. ``download_bytes`` is what the progress bar counts up to."""
    config = {
        "downloadBytes": download_bytes,
        "cannotStart": _in_each_language(_CANNOT_START),
        "notSaved": _in_each_language(_NOT_SAVED),
    }
    page = environment("ja").get_template("site_shell.jinja")
    translators = [Translator(lang) for lang in LANGS]
    # Firefox would keep the styles of a first visit past an update, if their address stayed the same.
    styles_version = zlib.crc32(static_files()["app.css"])
    index = page.render(config=config, policy=_POLICY, translators=translators, styles_version=styles_version)
    return {
        **{f"icon-{size}.png": _icon(size) for size in _ICON_SIZES},
        "manifest.json": json.dumps(_manifest(), ensure_ascii=False, indent=2).encode(),
        "index.html": index.encode(),
    }


def _in_each_language(texts: Mapping[str, Message]) -> dict[str, dict[str, str]]:
    return {lang: {kind: Translator(lang)(text) for kind, text in texts.items()} for lang in LANGS}


def _manifest() -> dict[str, object]:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in _ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    tr = Translator("ja")
    return {
        "name": "toukei",
        "description": tr("Practice for 統計検定2級"),
        "lang": tr.lang,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _COLOUR,
        "theme_color": _COLOUR,
        "icons": icons,
    }


def _icon(size: int) -> bytes:
    """The icon on a full square, with a margin that a phone may cut to its own shape."""
    markup = (
        f'#set page(width: 1in, height: 1in, margin: 0.1in, fill: rgb("{_COLOUR}"))\n'
        '#image(bytes(sys.inputs.icon), format: "svg", width: 100%)'
    )
    inputs = {"icon": static_files()["icon.svg"].decode()}
    picture = typst.compile(
        markup.encode(), format="png", ppi=size, sys_inputs=inputs, ignore_system_fonts=True
    )
    assert isinstance(picture, bytes)  # It has one page.
    return picture
