"""``toukei list``."""

from pathlib import Path

import click

from toukei.cli.options import bank_option, echo_json, format_option, lang_option, open_bank, topic_option
from toukei.question.model import Lang


@click.command("list")
@topic_option
@format_option("text", "json")
@lang_option
@bank_option
def command(topics: tuple[str, ...], format_: str, lang: Lang, folders: tuple[Path, ...]) -> None:
    """List the templates, by chapter and topic."""
    bank = open_bank(folders)
    entries = bank.select(topics)
    if format_ == "json":
        fields = ("id", "topic", "style", "level", "parts", "beyond")
        return echo_json([{field: getattr(entry, field) for field in fields} for entry in entries])
    from toukei.render.inline import printable

    lines: dict[str, list[str]] = {topic: [] for topic in bank.topics}
    for entry in entries:
        marks = (f"  {entry.parts} parts" if entry.parts > 1 else "") + ("  beyond" if entry.beyond else "")
        lines[entry.topic].append(f"  {entry.id:48} {entry.style:10} level {entry.level}{marks}")
    for chapter in bank.chapters.values():
        listed = [topic.id for topic in chapter.topics if lines[topic.id]]
        if listed and listed != [chapter.id]:
            click.echo(printable(f"== {chapter.id}  {bank.topic_name(chapter.id, lang)} =="))
        for topic in listed:
            click.echo(printable("\n".join([f"{topic}  {bank.topic_name(topic, lang)}", *lines[topic]])))
