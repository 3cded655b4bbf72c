"""``toukei list``: list the templates, or the mistakes that they can name."""

from collections.abc import Sequence
from pathlib import Path

from toukei.bank.bank import Bank
from toukei.bank.loading.syllabus import in_language
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import bank_option, echo, echo_json, format_option, open_bank, topic_option
from toukei.cli.summaries import SUMMARIES
from toukei.i18n import Message, Translator

_JSON_FIELDS = ("id", "topic", "style", "level", "parts", "beyond")


@declare.command(
    "list",
    SUMMARIES["list"],
    examples=[
        Example(Message("The templates of one chapter"), Message("toukei list --topic probability")),
        Example(Message("The names of mistakes, for writing a template"), "toukei list --mistakes"),
    ],
)
@topic_option
@declare.option("--mistakes", is_flag=True, help=Message("List the named mistakes that templates can use."))
@format_option("text", "json")
@bank_option
def command(
    topics: tuple[str, ...], mistakes: bool, format_: str, folders: tuple[Path, ...], tr: Translator
) -> None:
    """Print the list that was asked for."""
    bank = open_bank(folders)
    if mistakes:
        _print_mistakes(bank, topics, format_, tr)
    elif format_ == "json":
        echo_json(
            [
                {**{field: getattr(entry, field) for field in _JSON_FIELDS}, "title": entry.title(tr.lang)}
                for entry in bank.select(topics)
            ]
        )
    else:
        _print_templates(bank, topics, tr)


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


def _print_templates(bank: Bank, topics: Sequence[str], tr: Translator) -> None:
    """A line for each template, under the headings of its chapter and topic."""
    lines: dict[str, list[str]] = {topic: [] for topic in bank.topics}
    for entry in bank.select(topics):
        notes = [tr("level {level}", level=entry.level)]
        if entry.parts > 1:
            notes.append(tr("{count} parts", count=entry.parts))
        if entry.beyond:
            notes.append(tr(Message.in_context("a template outside the syllabus", "beyond")))
        if entry.real_data:
            notes.append(tr("real data"))
        lines[entry.topic].append(f"  {entry.id:48} {entry.style:10} {'  '.join(notes)}")
        if (title := entry.title(tr.lang)) != entry.id:
            lines[entry.topic].append(f"      {title}")
    for chapter in bank.chapters.values():
        listed = [topic.id for topic in chapter.topics if lines[topic.id]]
        if listed and listed != [chapter.id]:
            echo(f"== {chapter.id}  {bank.topic_name(chapter.id, tr.lang)} ==")
        for topic in listed:
            echo("\n".join([f"{topic}  {bank.topic_name(topic, tr.lang)}", *lines[topic]]))
