"""The results as a web page with charts."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from toukei.classroom.grading.report_tables import STUDENT_COUNT, ReportTable, ReportTables
from toukei.classroom.web_page import html_page
from toukei.question.charts import Axis, Bar, Chart, HistogramBars
from toukei.render.html.blocks import HtmlWriter, escape

MISTAKES_SHOWN = 15
_MAX_BARS = 8
_MAX_BINS = 12
_ROUND_STEPS = [int(f"{first}{'0' * zeros}") for zeros in range(6) for first in (1, 2, 5)]


def report_page(report: ReportTables) -> bytes:
    """The charts, then the tables, with what to teach next at the top."""
    tr, blocks = report.tr, HtmlWriter().blocks
    mistakes, topics = report.mistakes(), report.topics()
    charts = [
        (tr("Distribution of scores"), _score_histogram(report)),
        (topics.title, _bar_chart(topics, Axis(topics.header[1], 0, 100, *_ticks(100, 20)))),
    ]
    if mistakes.rows:
        students = _count_axis(mistakes.header[1], report.results.mistakes[0].students)
        charts.append((mistakes.title, _bar_chart(mistakes, students)))
    parts = [f"<p>{escape(line)}</p>" for line in (*report.summary(), *report.results.notes)]
    figures = "".join(f"<div><h3>{title}</h3>{blocks((chart,))}</div>" for title, chart in charts)
    parts.append(f'<div class="figures">{figures}</div>')
    measures = tr(
        "The fewer are correct, the harder the question. Discrimination is its correlation with the score on "
        "the other questions."
    )
    for table, rows, note in (
        (mistakes, MISTAKES_SHOWN, ""),
        (report.questions(), None, f'<p class="quiet">{measures}</p>'),
        (report.chapters(), None, ""),
        (topics, None, ""),
        (report.students(), None, ""),
    ):
        if table.rows:
            parts.append(f"<h2>{table.title}</h2>{note}{blocks((table.as_block(rows=rows),))}")
    return html_page(report.title, tr.lang, "\n".join(['<div class="report">', *parts, "</div>"]))


def _score_histogram(report: ReportTables) -> Chart:
    """A histogram whose columns hold whole scores: 0–2, 3–5, …"""
    total = len(report.results.questions)
    span = ceil((total + 1) / _MAX_BINS)
    counts = Counter(student.correct // span for student in report.results.students)
    heights = [counts[index] for index in range(total // span + 1)]
    edges = tuple(index * span - 0.5 for index in range(len(heights) + 1))
    across = Axis(report.tr("Score"), edges[0], edges[-1], *_ticks(total, _round_step(total, 10)))
    columns = HistogramBars(edges, tuple(heights), tuple(map(str, heights)))
    return Chart(across, _count_axis(report.tr(STUDENT_COUNT), max(heights)), (columns,), values=True)


def _bar_chart(table: ReportTable, axis: Axis) -> Chart:
    """A bar for each of a table's first rows: its first column names them, and its second is their length."""
    rows = [(str(row[0]), str(row[1])) for row in table.rows[:_MAX_BARS]]
    return Chart(
        axis, rows=tuple(Bar(_shorten(name), (float(size),), (size,)) for name, size in rows), values=True
    )


def _shorten(name: str) -> str:
    """A chart shrinks a long name until it cannot be read. The table has it whole."""
    room = 24 if name.isascii() else 13
    return name if len(name) <= room else name[: room - 1] + "…"


def _count_axis(label: str, most: int) -> Axis:
    step = _round_step(most, 5)
    top = (most // step + 1) * step
    return Axis(label, 0, top, *_ticks(top, step))


def _round_step(size: int, steps: int) -> int:
    return next(step for step in _ROUND_STEPS if step * steps >= size)


def _ticks(top: int, step: int) -> tuple[tuple[float, ...], tuple[str, ...]]:
    ticks: Sequence[int] = range(0, top + 1, step)
    return tuple(ticks), tuple(map(str, ticks))
