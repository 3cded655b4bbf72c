"""The Jinja templates, and the names that all of them can use."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from toukei.i18n import Lang, Message, Translator
from toukei.paths import cache_dir
from toukei.question.model import OPTION_MARKS
from toukei.render.html.page_writer import PageWriter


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
    writer, in_context = PageWriter(tr), Message.in_context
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
        "blocks": lambda blocks: Markup(writer.blocks(blocks)),
        "options": lambda bodies, **how: Markup(writer.options(bodies, **how)),
        "lookup_table": lambda table, title: Markup(writer.lookup_table(table, title)),
        "OPTION_MARKS": OPTION_MARKS,
    }
    return env


def _bytecode_cache() -> FileSystemBytecodeCache | None:
    with suppress(OSError):  # Without it, a template is compiled at each start.
        (folder := cache_dir() / "pages").mkdir(parents=True, exist_ok=True)
        return FileSystemBytecodeCache(str(folder))
    return None
