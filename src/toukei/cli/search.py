"""``toukei search``: find terms, lessons, formulas and templates."""

from pathlib import Path

from toukei.bank.lessons.library import LessonLibrary
from toukei.bank.lessons.search import KIND_NAMES, SearchHit, SearchIndex
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import bank_option, echo, echo_json, format_option, open_bank, warn
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import Integer
from toukei.i18n import Message, Translator
from toukei.render.plain.blocks import plain_text
from toukei.render.terminal.wrap import pad_right

_JSON_FIELDS = ("kind", "id", "topic", "title")
_KIND_WIDTH = 10


@declare.command(
    "search",
    SUMMARIES["search"],
    description=Message(
        "Type Japanese, English, a reading, or another book's name for it. More words narrow the search."
    ),
    examples=[
        Example(Message("Look up a term"), Message("toukei search type 1 error")),
        Example(Message("Narrow the search"), Message("toukei search variance interval")),
    ],
)
@declare.argument("words", nargs=-1, required=True, help=Message("What to look for."))
@declare.option(
    "--limit", type=Integer(1, 10_000), default=20, metavar="N", help=Message("The most results to list.")
)
@format_option("text", "json")
@bank_option
def command(
    words: tuple[str, ...], limit: int, format_: str, folders: tuple[Path, ...], tr: Translator
) -> None:
    """List the hits, best first. Finding nothing is a result, not an error."""
    hits = SearchIndex(LessonLibrary(open_bank(folders))).find(" ".join(words), tr.lang, limit + 1)
    if format_ == "json":
        return echo_json([{field: getattr(hit, field) for field in _JSON_FIELDS} for hit in hits[:limit]])
    for hit in hits[:limit]:
        _print_hit(hit, tr)
    if not hits:
        warn(tr("Nothing was found. Try fewer words, or a part of one."))
    elif len(hits) > limit:
        warn(tr("There are more. Add a word, or raise --limit."))


def _print_hit(hit: SearchHit, tr: Translator) -> None:
    """Its title and the command that opens it; a term has its definition too."""
    opener = f"show {_quoted(hit.id)}" if hit.kind == "template" else f"learn {_quoted(hit.topic)}"
    echo(f"{pad_right(tr(KIND_NAMES[hit.kind]), _KIND_WIDTH)}{hit.title}  (toukei {opener})")
    for line in plain_text(hit.preview()).splitlines() if hit.kind == "term" else ():
        echo(" " * _KIND_WIDTH + line)


def _quoted(argument: str) -> str:
    return f'"{argument}"' if " " in argument else argument
