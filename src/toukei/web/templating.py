"""The Jinja templates, and the names that all of them can use."""

from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from toukei.i18n import Lang, Message, Translator
from toukei.paths import cache_dir
from toukei.question.model import OPTION_MARKS


def url(page: str = "", /, **query: object) -> str:
    """The address of a page, relative to the app. Empty values are left out.

    >>> url("lesson", id="anova.table", back="")
    './?page=lesson&id=anova.table'
    """
    pairs = {name: value for name, value in {"page": page, **query}.items() if value not in ("", None)}
    return f"./?{urlencode(pairs, doseq=True)}".removesuffix("?")


@cache
def environment(lang: Lang) -> Environment:
    """The templates in one language. Whatever they print is escaped, unless a PageWriter has written it."""
    tr = Translator(lang)
    in_context = Message.in_context  # Under this name, the catalogue's tool does not look for literals here.
    env = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        bytecode_cache=_bytecode_cache(),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    env.globals |= {
        "lang": lang,
        "tr": tr,
        "in_context": lambda *texts, **values: tr(in_context(*texts, **values)),
        "url": url,
        **{name: partial(_write, tr, name) for name in ("blocks", "options", "lookup_table")},
        "OPTION_MARKS": OPTION_MARKS,
    }
    return env


def _write(tr: Translator, method: str, /, *arguments: Any, **how: Any) -> Markup:
    """What a method of PageWriter gives."""
    from toukei.render.html.page_writer import PageWriter  # late: the home page has no formula

    return Markup(getattr(PageWriter(tr), method)(*arguments, **how))


def _bytecode_cache() -> FileSystemBytecodeCache | None:
    with suppress(OSError):  # Without it, a template is compiled at each start.
        (folder := cache_dir() / "pages").mkdir(parents=True, exist_ok=True)
        return FileSystemBytecodeCache(str(folder))
    return None
