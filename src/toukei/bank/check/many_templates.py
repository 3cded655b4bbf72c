"""Finding the files to check, checking templates on all cores, and judging them together."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from toukei.bank.bank import Bank
from toukei.bank.check import typos
from toukei.bank.check.draw_statistics import (
    BANK_LIMIT,
    NAMED_SHARE,
    STOCK_ADVICE_SHARE,
    DrawStatistics,
    chance_allowance,
)
from toukei.bank.check.one_template import CheckResult, check_template
from toukei.bank.check.printed_question import untrue_lines
from toukei.bank.errors import Location, TemplateError
from toukei.bank.loading.folder_files import LESSON_SUFFIX, is_template_file, yaml_files
from toukei.bank.template.mistakes import advice_faults
from toukei.bank.text.topic_notes import read_note
from toukei.i18n import LANGS, Lang, Message
from toukei.question.model import Style
from toukei.workers import results_in_order

_WHOLE_BANK = 40
"""From this many templates on, they are also judged together."""


def template_files(paths: Sequence[Path]) -> list[Path]:
    """The templates in these files and folders."""
    files = (file for path in paths for file in (yaml_files(path) if path.is_dir() else [str(path)]))
    return [
        Path(file)
        for file in dict.fromkeys(files)
        if is_template_file(file) and not file.endswith((".md", LESSON_SUFFIX))
    ]


def lesson_files(paths: Sequence[Path]) -> list[Path]:
    """The lessons in these files and folders."""
    return [file for file in _files_in(paths) if file.name.endswith(LESSON_SUFFIX)]


def note_files(paths: Sequence[Path]) -> list[Path]:
    """The topic notes in these files and folders."""
    return [
        file for file in _files_in(paths) if file.suffix == ".md" and file.parent.resolve().name == "notes"
    ]


def _files_in(paths: Sequence[Path]) -> Iterator[Path]:
    """These files, and whatever is not hidden in these folders."""
    return (file for path in paths for file in (sorted(path.rglob("[!.]*")) if path.is_dir() else [path]))


def check_files(
    bank: Bank, files: Sequence[Path], seeds: int, jobs: int | None = None
) -> Iterator[CheckResult]:
    """The result of checking each file, in order."""
    return results_in_order(partial(_check_file, bank, seeds), files, min(jobs or len(files), len(files)))


def _check_file(bank: Bank, seeds: int, file: Path) -> list[CheckResult]:
    return [check_template(bank, file, seeds)]


def faults_of_all_together(
    statistics: DrawStatistics, wording: Mapping[tuple[Style, Lang], float], templates: int, bundled: bool
) -> Iterator[TemplateError]:
    """What is wrong with many templates taken together. ``wording`` is how the wording reader scores."""
    if templates < _WHOLE_BANK:
        return
    for strategy, score in statistics.strategies_over_limit(BANK_LIMIT, BANK_LIMIT).items():
        yield TemplateError(
            Location(),
            Message(
                "guessable as a whole: picking {strategy} scores {score:.1%}",
                strategy=strategy.value,
                score=score,
            ),
        )
    if not bundled:
        return
    samples = [sample for own in statistics.wordings.values() for sample in own]
    for (style, lang), score in wording.items():
        count = sum((sample.style, sample.lang) == (style, lang) for sample in samples)
        if score > BANK_LIMIT + chance_allowance(count):
            yield TemplateError(
                Location(), describe_wording_score(style, lang, score), Message("-v lists its cues.")
            )
    if statistics.stock_advice_only >= STOCK_ADVICE_SHARE * statistics.wrong_options > 0:
        share_stock = statistics.stock_advice_only / statistics.wrong_options
        yield TemplateError(
            Location(), Message("{share:.1%} of the wrong options have only stock advice.", share=share_stock)
        )
    if (share := statistics.named_share()) is not None and share < NAMED_SHARE - chance_allowance(
        statistics.wrong_numbers // 40
    ):
        yield TemplateError(
            Location(), Message("only {share:.0%} of all the wrong numbers are named mistakes", share=share)
        )


def describe_wording_score(style: Style, lang: Lang, score: float) -> Message:
    """How well the wording alone answers one style of question."""
    return Message(
        "Wording alone answers {score:.1%} of `{style}` questions ({lang}).",
        score=score,
        style=style,
        lang=lang,
    )


def faults_outside_templates(bank: Bank, notes: Sequence[Path]) -> Iterator[TemplateError]:
    """What is wrong with ``syllabus.yaml``, ``mistakes.yaml`` and these notes."""
    yield from (fault for fault in bank.faults if not is_template_file(fault.location.file))
    yield from advice_faults(bank.mistakes, "mistakes.yaml")
    for note in notes:
        yield from typos.note_name_faults(note, bank)
        try:
            messages = {message for lang in LANGS for message in untrue_lines(read_note(note, lang))}
            yield from (TemplateError(Location(str(note)), message) for message in sorted(messages, key=str))
        except TemplateError as fault:
            yield fault
