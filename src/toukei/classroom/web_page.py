"""The frame of ``quiz.html`` and ``report.html``: one file, with its style and script inside."""

import pkgutil
from urllib.parse import quote

from toukei.i18n import Lang
from toukei.render.html.blocks import escape
from toukei.render.html.styles import fit_script, shared_styles

_NO_REQUESTS = (
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' data:; img-src data:"
)
_FIT_MODULE = "../../render/html/styles/fit.js"


def html_page(title: str, lang: Lang, body: str, style: str = "") -> bytes:
    """An HTML file of ``body`` under a heading."""
    return (page_start(title, lang, style) + body + page_end()).encode()


def page_start(title: str, lang: Lang, style: str = "") -> str:
    """All that comes before the body. ``style`` names a sheet in this package, to add to the app's styles."""
    styles = shared_styles() + _read_asset("page.css") + (_read_asset(style) if style else "")
    return (
        f'<!DOCTYPE html>\n<html lang="{lang}"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_NO_REQUESTS}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{styles}</style></head>\n"
        f'<body class="toukei"><h1>{escape(title)}</h1>\n'
    )


def page_end(script: str = "") -> str:
    """All that comes after the body. ``script`` names a module in this package, which may import fit.js."""
    if not script:
        return "\n</body></html>\n"
    code = _read_asset(script).replace(_FIT_MODULE, "data:text/javascript," + quote(fit_script()))
    return f'\n<script type="module">{code}</script></body></html>\n'


def _read_asset(name: str) -> str:
    return (pkgutil.get_data(__package__, name) or b"").decode()
