"""``toukei list``."""

from pathlib import Path

import click

from toukei.bank.loading.syllabus import in_language
from toukei.cli.options import (
    bank_option,
    echo,
    echo_json,
    format_option,
    lang_option,
    open_bank,
    topic_option,
)
from toukei.i18n import Lang


@click.command("list")
@topic_option
@click.option("--mistakes", is_flag=True, help="List the named mistakes that templates can use.")
@format_option("text", "json")
@lang_option
@bank_option
def command(
    topics: tuple[str, ...], mistakes: bool, format_: str, lang: Lang, folders: tuple[Path, ...]
) -> None:
    """List the templates, by chapter and topic."""
    bank = open_bank(folders)
    entries = bank.select(topics)
    if mistakes:
        used = {name for entry in entries for name in entry.mistakes}
        names = {k: in_language(m.name, lang) for k, m in bank.mistakes.items() if k in used or not topics}
        if format_ == "json":
            return echo_json([{"id": key, "name": name} for key, name in names.items()])
        return echo("\n".join(f"{key:40} {name}" for key, name in names.items()))
    if format_ == "json":
        fields = ("id", "topic", "style", "level", "parts", "beyond")
        return echo_json([{field: getattr(entry, field) for field in fields} for entry in entries])
    lines: dict[str, list[str]] = {topic: [] for topic in bank.topics}
    for entry in entries:
        marks = (f"  {entry.parts} parts" if entry.parts > 1 else "") + ("  beyond" if entry.beyond else "")
        lines[entry.topic].append(f"  {entry.id:48} {entry.style:10} level {entry.level}{marks}")
    for chapter in bank.chapters.values():
        listed = [topic.id for topic in chapter.topics if lines[topic.id]]
        if listed and listed != [chapter.id]:
            echo(f"== {chapter.id}  {bank.topic_name(chapter.id, lang)} ==")
        for topic in listed:
            echo("\n".join([f"{topic}  {bank.topic_name(topic, lang)}", *lines[topic]]))
