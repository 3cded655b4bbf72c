"""A mock exam's report as blocks."""

from itertools import count

from toukei.bank.catalog import Bank
from toukei.bank.paper import MINUTES, PASS_MARK
from toukei.question.blocks import Block, Blocks, Prose
from toukei.question.model import OPTION_MARKS, Lang
from toukei.study.forecast import points
from toukei.study.report import MockItem, MockReport
from toukei.study.words import percent, prose, say, table


def section_scores(report: MockReport, bank: Bank, lang: Lang) -> list[tuple[str, int, int]]:
    """Each section's name, right answers and questions."""
    scores = []
    for section in bank.sections.values():
        own = [item for item in report.items if bank.chapter_of(item.question.topic).section == section.id]
        if own:
            scores.append((section.name(lang), sum(item.verdict.correct for item in own), len(own)))
    return scores


def report_blocks(report: MockReport, bank: Bank, lang: Lang, *, items: bool = True) -> Blocks:
    """The score against the pass mark, the sections, and with ``items`` each question's result and time."""
    short = next(more for more in count() if points(report.correct + more) >= PASS_MARK)
    blank = sum(item.verdict.chosen is None for item in report.items)
    sections: list[tuple[str, ...]] = [
        (name, f"{right}/{total}", percent(right / total))
        for name, right, total in section_scores(report, bank, lang)
    ]
    rows: list[tuple[str, ...]] = [
        (
            str(item.number),
            bank.topic_name(item.question.topic, lang),
            _result(item, lang),
            _time(item.seconds),
        )
        for item in report.items
    ]
    return (
        prose("score", lang, score=report.score, correct=report.correct, total=len(report.items)),
        prose("short" if short else "passed", lang, mark=PASS_MARK, count=short),
        prose("time", lang, time=_time(report.seconds), limit=MINUTES, blank=blank),
        table("sections", lang, sections),
        prose("equal points", lang),
        *([table("items", lang, rows)] if items else []),
    )


def review_blocks(item: MockItem, lang: Lang) -> Blocks:
    """One question with its options, the mistake that was made, and its solution."""
    question, verdict = item.question, item.verdict
    blocks: list[Block] = [
        prose("item", lang, number=item.number, result=_result(item, lang), time=_time(item.seconds))
    ]
    blocks += question.shared + question.text
    for mark, option in zip(OPTION_MARKS, question.options, strict=False):
        match option.body:
            case (Prose(line, ""), *rest):
                blocks += [Prose(line, mark), *rest]
            case body:
                blocks += [Prose((mark,)), *body]
    chosen = OPTION_MARKS[verdict.chosen - 1] if verdict.chosen else "-"
    blocks.append(prose("marks", lang, chosen=chosen, key=OPTION_MARKS[question.answer - 1]))
    if not verdict.correct:
        blocks += [Prose((verdict.mistake_name,))] if verdict.mistake_name else []
        blocks += verdict.feedback
    return (*blocks, prose("solution", lang, code=question.code), *question.solution)


def _result(item: MockItem, lang: Lang) -> str:
    return say("right" if item.verdict.correct else "wrong" if item.verdict.chosen else "blank", lang)


def _time(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))
