"""Progress as blocks, for the screen and for the command alike."""

from toukei.bank.mock_paper import PASS_MARK, QUESTIONS
from toukei.i18n import Lang
from toukei.question.blocks import Blocks, Prose
from toukei.study.progress import ChapterProgress, Progress
from toukei.study.words import percent, prose, say, table

_TREND_POINTS = 12
_BAR_CELLS = 10
_MOCKS_LISTED = 10


def progress_blocks(progress: Progress, lang: Lang, *, topics: bool = False) -> Blocks:
    """The whole page; with ``topics``, each chapter's table too."""
    parts = [summary_blocks, chapter_blocks, trend_blocks, mock_blocks]
    blocks = tuple(block for part in parts for block in part(progress, lang))
    chapters = progress.chapters if topics else []
    return blocks + tuple(block for chapter in chapters for block in topic_blocks(chapter, lang))


def summary_blocks(progress: Progress, lang: Lang, *, ids: bool = True) -> Blocks:
    """The totals, the expected score, what is due, and what to study next, with ids for ``--topic``."""
    answered, correct = progress.answered, progress.correct
    if answered:
        blocks = [
            prose("totals", lang, answered=answered, correct=correct, share=percent(correct / answered))
        ]
    else:
        blocks = [prose("nothing yet", lang)]
    if expected := progress.expected:
        blocks += [prose("expected", lang, low=expected.low, high=expected.high, mark=PASS_MARK)]
        blocks += [prose("caveat", lang)]
    else:
        blocks.append(prose("wanted", lang, count=progress.answers_wanted))
    if answered:
        blocks.append(prose("reviews", lang, now=progress.reviews_due, week=progress.reviews_this_week))
    if progress.days_left is not None:
        blocks.append(prose("countdown", lang, day=progress.exam_date, days=progress.days_left))
    if progress.study_next:
        names = [f"{topic.name} ({topic.id})" if ids else topic.name for topic in progress.study_next]
        blocks.append(prose("study next", lang))
        blocks += [Prose((name,), f"{i}.") for i, name in enumerate(names, 1)]
    return tuple(blocks)


def chapter_blocks(progress: Progress, lang: Lang) -> Blocks:
    """Mastery and coverage by chapter."""
    rows: list[tuple[str, ...]] = []
    for chapter in progress.chapters:
        tried = f"{sum(topic.answered > 0 for topic in chapter.topics)}/{len(chapter.topics)}"
        rows.append(
            (chapter.name, *_mastery(chapter.mastery), tried, f"{chapter.correct}/{chapter.answered}")
        )
    return (table("chapters", lang, rows), prose("mastery", lang)) if rows else ()


def topic_blocks(chapter: ChapterProgress, lang: Lang) -> Blocks:
    """Mastery and the next review of each topic of a chapter."""
    rows: list[tuple[str, ...]] = [
        (t.name, *_mastery(t.mastery), f"{t.correct}/{t.answered}", f"{t.due:%m-%d}" if t.due else "-")
        for t in chapter.topics
    ]
    return (table("topics", lang, rows, chapter=chapter.name),)


def trend_blocks(progress: Progress, lang: Lang) -> Blocks:
    """The share of right answers, over runs of study days; nothing until there are two days."""
    if len(days := progress.days) < 2:
        return ()
    from toukei.bank.figures.curves import series  # late: it brings the exact arithmetic with it

    count = min(len(days), _TREND_POINTS)
    runs = [days[len(days) * i // count : len(days) * (i + 1) // count] for i in range(count)]
    shares = [round(100 * sum(day.correct for day in run) / sum(day.answered for day in run)) for run in runs]
    times = [f"{run[-1].day.month}/{run[-1].day.day}" for run in runs]
    return (series(times, shares, y_label=say("trend", lang), y_range=[0, 100]),)


def mock_blocks(progress: Progress, lang: Lang) -> Blocks:
    """The latest mock exams."""
    rows: list[tuple[str, ...]] = [
        (mock.day.isoformat(), f"{mock.correct}/{QUESTIONS}", str(mock.score), _bar(mock.score / 100))
        for mock in progress.mocks[-_MOCKS_LISTED:]
    ]
    return (table("mocks", lang, rows),) if rows else ()


def _mastery(share: float | None) -> tuple[str, str]:
    return percent(share), "" if share is None else _bar(share)


def _bar(share: float) -> str:
    """In braille, whose width no terminal doubts."""
    return ("⣿" * round(share * _BAR_CELLS)).ljust(_BAR_CELLS, "⣀")
