"""``toukei list``: list, search and preview the templates, or list the mistakes that they can name."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from toukei.bank.bank import Bank
from toukei.bank.lessons.library import LessonLibrary
from toukei.bank.lessons.search import SearchIndex
from toukei.bank.loading.syllabus import in_language
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.selection import derive_seeds, fresh_seed
from toukei.classroom.sets.picking.browsing import find_templates, template_notes
from toukei.classroom.sets.picking.taught import excluded_topics
from toukei.classroom.sets.request import QuestionFilter
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import (
    bank_option,
    echo,
    echo_json,
    format_option,
    open_bank,
    seed_option,
    topic_option,
    warn,
)
from toukei.cli.summaries import SUMMARIES
from toukei.cli.template_filters import exclude_option, level_option, style_option, up_to_option
from toukei.i18n import Message, Translator
from toukei.question.model import Question
from toukei.render.json_and_text import question_data, question_text
from toukei.render.plain.blocks import plain_text

_JSON_FIELDS = ("id", "topic", "style", "level", "parts", "beyond")


@declare.command(
    "list",
    SUMMARIES["list"],
    examples=[
        Example(Message("The templates of one chapter"), Message("toukei list --topic probability")),
        Example(
            Message("Search titles and questions, and read what is found"),
            Message("toukei list confidence interval --level 1 --preview"),
        ),
        Example(Message("The names of mistakes, for writing a template"), "toukei list --mistakes"),
    ],
)
@declare.argument("words", nargs=-1, required=False, help=Message("Words in a title, a term or a question."))
@topic_option
@level_option
@style_option
@exclude_option
@up_to_option
@declare.option(
    "--preview",
    is_flag=True,
    help=Message("Print a question from each, with the code that keeps its numbers."),
)
@seed_option
@declare.option("--mistakes", is_flag=True, help=Message("List the named mistakes that templates can use."))
@format_option("text", "json")
@bank_option
def command(
    words: tuple[str, ...],
    exclude: tuple[str, ...],
    up_to: str | None,
    preview: bool,
    seed: int | None,
    mistakes: bool,
    format_: str,
    folders: tuple[Path, ...],
    tr: Translator,
    **filters: Any,
) -> None:
    """Print the list that was asked for."""
    bank, wanted = open_bank(folders), QuestionFilter(**filters)
    if mistakes:
        return _print_mistakes(bank, wanted.topics, format_, tr)
    index, excluded = SearchIndex(LessonLibrary(bank)), excluded_topics(bank, exclude, up_to or "")
    entries = find_templates(bank, index, " ".join(words), wanted, excluded)
    seeds = derive_seeds(entries, fresh_seed() if seed is None else seed)
    previews = (bank.questions(entry, next(seeds), tr.lang) for entry in entries)
    if format_ == "json":
        rows = [{**{f: getattr(e, f) for f in _JSON_FIELDS}, "title": e.title(tr.lang)} for e in entries]
        for row, parts in zip(rows, previews if preview else (), strict=False):
            row["questions"] = list(map(question_data, parts))
        echo_json(rows)
    elif not entries:
        warn(tr("Nothing was found. Try fewer words, or a part of one."))
    elif preview:
        for entry, parts in zip(entries, previews, strict=True):
            _print_preview(entry, parts, tr)
    elif words:
        echo("\n".join(_template_lines(entry, tr) for entry in entries))
    else:
        _print_by_topic(bank, entries, tr)


def _print_mistakes(bank: Bank, topics: Sequence[str], format_: str, tr: Translator) -> None:
    """Every mistake, or only those that the templates of ``topics`` use."""
    used = {key for entry in bank.select(topics) for key in entry.mistakes}
    names = {
        key: in_language(mistake.name, tr.lang)
        for key, mistake in bank.mistakes.items()
        if key in used or not topics
    }
    if format_ == "json":
        echo_json([{"id": key, "name": name} for key, name in names.items()])
    else:
        echo("\n".join(f"{key:40} {name}" for key, name in names.items()))


def _template_lines(entry: TemplateEntry, tr: Translator) -> str:
    line, title = (
        f"  {entry.id:48} {entry.style:10} {'  '.join(template_notes(entry, tr))}",
        entry.title(tr.lang),
    )
    return line if title == entry.id else f"{line}\n      {title}"


def _print_preview(entry: TemplateEntry, parts: Sequence[Question], tr: Translator) -> None:
    heading = (
        f"== {entry.title(tr.lang)}  {'  '.join(template_notes(entry, tr))} ==\n--template {parts[0].code}"
    )
    echo("\n\n".join(filter(None, [heading, plain_text(parts[0].shared), *map(question_text, parts)])) + "\n")


def _print_by_topic(bank: Bank, entries: Sequence[TemplateEntry], tr: Translator) -> None:
    """A line for each template, under the headings of its chapter and topic."""
    lines: dict[str, list[str]] = {topic: [] for topic in bank.topics}
    for entry in entries:
        lines[entry.topic].append(_template_lines(entry, tr))
    for chapter in bank.chapters.values():
        listed = [topic.id for topic in chapter.topics if lines[topic.id]]
        if listed and listed != [chapter.id]:
            echo(f"== {chapter.id}  {bank.topic_name(chapter.id, tr.lang)} ==")
        for topic in listed:
            echo("\n".join([f"{topic}  {bank.topic_name(topic, tr.lang)}", *lines[topic]]))
