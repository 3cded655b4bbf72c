"""A mock exam's report as blocks."""

from itertools import count

from toukei.bank.bank import Bank
from toukei.bank.mock_paper import MINUTES, PASS_MARK
from toukei.i18n import Lang
from toukei.question.blocks import Blocks
from toukei.study.forecast import points
from toukei.study.report import MockReport
from toukei.study.words import clock, percent, prose, table


def section_scores(report: MockReport, bank: Bank, lang: Lang) -> list[tuple[str, int, int]]:
    """Each section's name, right answers and questions."""
    scores = []
    for section in bank.sections.values():
        own = [item for item in report.items if bank.chapter_of(item.question.topic).section == section.id]
        if own:
            scores.append((section.name(lang), sum(item.verdict.correct for item in own), len(own)))
    return scores


def report_blocks(report: MockReport, bank: Bank, lang: Lang) -> Blocks:
    """The score against the pass mark, and the sections."""
    short = next(more for more in count() if points(report.correct + more) >= PASS_MARK)
    blank = sum(item.verdict.chosen is None for item in report.items)
    sections: list[tuple[str, ...]] = [
        (name, f"{right}/{total}", percent(right / total))
        for name, right, total in section_scores(report, bank, lang)
    ]
    return (
        prose("score", lang, score=report.score, correct=report.correct, total=len(report.items)),
        prose("short" if short else "passed", lang, mark=PASS_MARK, count=short),
        prose("time", lang, time=clock(report.seconds), limit=MINUTES, blank=blank),
        table("sections", lang, sections),
        prose("equal points", lang),
    )
