"""``toukei learn``: print a lesson, with its worked example."""

import sys
from collections.abc import Callable
from pathlib import Path

from toukei.bank.errors import did_you_mean
from toukei.bank.lessons.lesson import LessonSection
from toukei.bank.lessons.library import LessonLibrary
from toukei.bank.lessons.printed_lesson import EXAMPLE_HEADING, PrintedLesson, lesson_for_print
from toukei.bank.lessons.search import SearchIndex
from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import bank_option, echo, echo_json, format_option, open_bank, warn
from toukei.cli.summaries import SUMMARIES
from toukei.cli.wrapped_text import wrapped_text
from toukei.errors import ToukeiError
from toukei.i18n import LANGS, Lang, Message, Translator
from toukei.question.blocks import Blocks, Prose, add_label
from toukei.question.charts import Chart
from toukei.question.model import OPTION_MARKS, Question
from toukei.render.json_and_text import question_data
from toukei.render.plain.blocks import plain_text
from toukei.text_folding import fold_text

_MAX_SUGGESTIONS = 5


@declare.command(
    "learn",
    SUMMARIES["learn"],
    examples=[
        Example(Message("A topic's lesson"), "toukei learn testing.errors-power"),
        Example(Message("A formula sheet"), "toukei learn sheet.tests"),
    ],
)
@declare.argument("topic", nargs=-1, required=True, help=Message("A lesson's id or name."))
@format_option("text", "json")
@bank_option
def command(topic: tuple[str, ...], format_: str, folders: tuple[Path, ...], tr: Translator) -> None:
    """Print the lesson that is named. A name of several words needs no quotes."""
    library = LessonLibrary(open_bank(folders))
    lesson = lesson_for_print(library, _find_lesson(library, " ".join(topic), tr.lang), tr.lang)
    if not lesson.sections:
        missing = Message("`{topic}` has no lesson", topic=lesson.id)
        if lesson.example is None:
            raise ToukeiError(missing)
        warn(tr(missing))
    if format_ == "text":
        return _print_text(library, lesson, tr)
    echo_json(
        {
            "topic": lesson.id,
            "title": lesson.title,
            "requires": library.order.requires.get(lesson.id, ()),
            "text": _sections_text(lesson.sections, plain_text),
            "figures": sum(isinstance(block, Chart) for s in lesson.sections for block in s.blocks),
            "examples": [question_data(lesson.example)] if lesson.example else [],
        }
    )


def _print_text(library: LessonLibrary, lesson: PrintedLesson, tr: Translator) -> None:
    """A terminal gets wrapped lines and stacked fractions; a pipe gets a line for each paragraph."""
    write = wrapped_text if sys.stdout and sys.stdout.isatty() else plain_text
    echo(f"== {lesson.title} ==")
    if names := [f"{library.title(name, tr.lang)} ({name})" for name in lesson.prerequisites]:
        echo(write((Prose((tr("Read first: {lessons}", lessons=Message.comma_list(names)),)),)))
    example = _example_sections(lesson.example, tr) if lesson.example else []
    echo("\n" + _sections_text([*lesson.sections, *example], write))


def _example_sections(question: Question, tr: Translator) -> list[LessonSection]:
    options = [add_label(o.body, mark) for mark, o in question.marked_options]
    asked = (*question.shared, *question.text, *(block for option in options for block in option))
    answer = tr("Answer: {option}  ({code})", option=OPTION_MARKS[question.answer - 1], code=question.code)
    return [
        LessonSection("worked question", tr(EXAMPLE_HEADING), asked),
        LessonSection("solution", "", (Prose((answer,)), *question.solution)),
    ]


def _sections_text(sections: list[LessonSection], write: Callable[[Blocks], str]) -> str:
    return "\n\n".join((f"[{s.heading}]\n" if s.heading else "") + write(s.blocks) for s in sections)


def _find_lesson(library: LessonLibrary, typed: str, lang: Lang) -> str:
    """The id of the topic, primer or sheet that was typed."""
    bank = library.bank
    known = [*bank.topics, *bank.primers, *bank.sheets]
    if (topic := bank.topic_id(typed)) in known:
        return topic
    names = {
        name: id_ for id_ in known for name in (id_, *(library.title(id_, language) for language in LANGS))
    }
    if found := next((id_ for name, id_ in names.items() if fold_text(name) == fold_text(typed)), None):
        return found
    if chapter := bank.chapters.get(topic):
        near = [member.id for member in chapter.topics]
    else:
        hits = SearchIndex(library).find(typed, lang)
        near = [*dict.fromkeys(hit.topic for hit in hits)][:_MAX_SUGGESTIONS]
    hint = (
        Message.join([Message("Choose from:"), *(f"\n  {id_}  {library.title(id_, lang)}" for id_ in near)])
        if near
        else did_you_mean(typed, names, Message("`toukei list` shows the topics."))
    )
    raise ToukeiError(Message("there is no lesson `{name}`. {hint}", name=typed, hint=hint))
