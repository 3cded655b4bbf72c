"""The frame of ``quiz.html`` and ``report.html``: one file, with its style and script inside."""

from importlib.resources import files

from toukei.i18n import Lang
from toukei.render.html.blocks import STYLE, escape
from toukei.render.html.styles import shared_styles


def html_page(title: str, lang: Lang, body: str, script: str = "", style: str = "") -> bytes:
    """An HTML file of ``body`` under a heading, with our style and, if named, a script from this package."""
    style = shared_styles() + _read_asset(style) if style else STYLE + _read_asset("page.css")
    code = f"<script>{_read_asset(script)}</script>" if script else ""
    return (
        f'<!DOCTYPE html>\n<html lang="{lang}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{style}</style></head>\n"
        f'<body class="toukei"><h1>{escape(title)}</h1>\n{body}\n{code}</body></html>\n'
    ).encode()


def _read_asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")
