"""Progress as blocks, for the screen and for the command alike."""

from toukei.bank.mock_paper import PASS_MARK
from toukei.i18n import Message, Translator
from toukei.question.blocks import Blocks, Prose
from toukei.study.reports.formatting import paragraph, percent, text_table
from toukei.study.reports.progress import Progress
from toukei.study.views.pages import ProgressView

_TREND_POINTS = 12
_BAR_CELLS = 10
_MOCKS_LISTED = 10


def progress_view(progress: Progress, tr: Translator) -> ProgressView:
    """Progress in three pages."""
    trend = trend_chart(progress, tr) or (paragraph(tr("The trend appears after two days of practice.")),)
    return ProgressView(
        overview=_summary(progress, tr, with_ids=False) + _chapter_table(progress, tr),
        by_topic=_topic_tables(progress, tr),
        trend=trend + _mock_table(progress, tr),
        suggested_topics=tuple(topic.id for topic in progress.study_next),
    )


def progress_blocks(progress: Progress, tr: Translator, *, with_topics: bool = False) -> Blocks:
    """Progress on one page, with the ids that ``--topic`` takes."""
    return (
        *_summary(progress, tr, with_ids=True),
        *_chapter_table(progress, tr),
        *trend_chart(progress, tr),
        *_mock_table(progress, tr),
        *(_topic_tables(progress, tr) if with_topics else ()),
    )


def summary_lines(progress: Progress, tr: Translator) -> list[str]:
    """The totals, the expected score, and what is due."""
    answered, correct = progress.answered, progress.correct
    if answered:
        share = percent(correct / answered)
        lines = [
            tr(
                "{answered} answered, {correct} right ({share})",
                answered=answered,
                correct=correct,
                share=share,
            )
        ]
    else:
        lines = [tr("No answers yet.")]
    if expected := progress.expected:
        lines += [
            tr(
                "Expected score: {low}–{high} (pass mark {mark})",
                low=expected.low,
                high=expected.high,
                mark=PASS_MARK,
            ),
            tr(
                "About four mock exams in five land in this range. It describes this bank, not the real exam."
            ),
        ]
    else:
        wanted = progress.answers_wanted
        lines.append(
            tr("Answers still needed for an expected score, over all three sections: {count}", count=wanted)
        )
    if answered:
        now, week = progress.reviews_due, progress.reviews_this_week
        lines.append(tr("Topics to review: {now} today, {week} within 7 days", now=now, week=week))
    if progress.days_left is not None:
        lines.append(tr("Exam: {day} (days left: {days})", day=progress.exam_date, days=progress.days_left))
    return lines


def _summary(progress: Progress, tr: Translator, *, with_ids: bool) -> Blocks:
    """Those lines, and what to study next."""
    lines = summary_lines(progress, tr)
    names = [
        tr("{topic}: {reason}", topic=f"{t.name} ({t.id})" if with_ids else t.name, reason=t.reason)
        for t in progress.study_next
    ]
    if names:
        lines.append(tr("Study next"))
    return (*map(paragraph, lines), *(Prose((name,), f"{i}.") for i, name in enumerate(names, 1)))


def _chapter_table(progress: Progress, tr: Translator) -> Blocks:
    rows = [
        (
            chapter.name,
            *_mastery_cells(chapter.mastery),
            f"{sum(topic.learnt for topic in chapter.topics)}/{len(chapter.topics)}",
            f"{chapter.correct}/{chapter.answered}",
        )
        for chapter in progress.chapters
    ]
    header = (tr("Chapter"), tr("Mastery"), "", tr("Topics learnt"), tr("Right"))
    note = tr("Mastery is the estimated chance of solving an exam-level question without guessing.")
    return (text_table(header, rows), paragraph(note)) if rows else ()


def _topic_tables(progress: Progress, tr: Translator) -> Blocks:
    """For each chapter, the mastery and the next review of its topics."""
    return tuple(
        text_table(
            (chapter.name, tr("Mastery"), "", tr("Right"), tr(Message.in_context("next review", "Review"))),
            [
                (
                    t.name,
                    *_mastery_cells(t.mastery),
                    f"{t.correct}/{t.answered}",
                    f"{t.due:%m-%d}" if t.due else "-",
                )
                for t in chapter.topics
            ],
        )
        for chapter in progress.chapters
    )


def trend_chart(progress: Progress, tr: Translator) -> Blocks:
    """The share of right answers, over spans of study days; nothing until there are two days."""
    if len(days := progress.days) < 2:
        return ()
    from toukei.bank.figures.line_plots import series  # late: it brings the exact arithmetic with it

    count = min(len(days), _TREND_POINTS)
    spans = [days[len(days) * i // count : len(days) * (i + 1) // count] for i in range(count)]
    shares = [
        round(100 * sum(day.correct for day in span) / sum(day.answered for day in span)) for span in spans
    ]
    times = [f"{span[-1].day.month}/{span[-1].day.day}" for span in spans]
    return (series(times, shares, y_label=tr("Right answers over time (%)"), y_range=[0, 100]),)


def _mock_table(progress: Progress, tr: Translator) -> Blocks:
    rows = [
        (mock.day.isoformat(), f"{mock.correct}/{mock.questions}", str(mock.score), _bar(mock.score / 100))
        for mock in progress.mocks[-_MOCKS_LISTED:]
    ]
    return (text_table((tr("Mock exam"), tr("Right"), tr("Score"), ""), rows),) if rows else ()


def _mastery_cells(share: float | None) -> tuple[str, str]:
    return percent(share), "" if share is None else _bar(share)


def _bar(share: float) -> str:
    """In braille, whose width is the same in every terminal."""
    return ("⣿" * round(share * _BAR_CELLS)).ljust(_BAR_CELLS, "⣀")
