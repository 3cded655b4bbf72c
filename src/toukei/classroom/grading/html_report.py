"""The results as a web page with charts."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from toukei.classroom.grading.report_tables import Listing, ReportTables
from toukei.classroom.web_page import page
from toukei.question.charts import Axis, Bar, Chart, Columns
from toukei.render.html.blocks import HtmlWriter, escape

MISTAKES_SHOWN = 15
_BARS = 8
_CLASSES = 12
_ROUND_STEPS = [int(f"{first}{'0' * zeros}") for zeros in range(6) for first in (1, 2, 5)]


def report_page(report: ReportTables) -> bytes:
    """The charts, then the tables, with what to teach next at the top."""
    words, blocks = report.words, HtmlWriter().blocks
    mistakes, topics = report.mistakes(), report.topics()
    charts = [
        (words["distribution"], _scores(report)),
        (topics.title, _bars(topics, Axis(words["percent"], 0, 100, *_ticks(100, 20)))),
    ]
    if mistakes.rows:
        charts.append(
            (mistakes.title, _bars(mistakes, _counting(words["people"], report.results.mistakes[0].students)))
        )
    parts = [f"<p>{escape(line)}</p>" for line in (*report.summary(), *report.results.notes)]
    figures = "".join(f"<div><h3>{title}</h3>{blocks((chart,))}</div>" for title, chart in charts)
    parts.append(f'<div class="figures">{figures}</div>')
    for listing, rows, note in (
        (mistakes, MISTAKES_SHOWN, ""),
        (report.questions(), None, f'<p class="quiet">{words["measures"]}</p>'),
        (report.chapters(), None, ""),
        (topics, None, ""),
        (report.students(), None, ""),
    ):
        if listing.rows:
            parts.append(f"<h2>{listing.title}</h2>{note}{blocks((listing.table(rows=rows),))}")
    body = "\n".join(['<div class="report">', *parts, "</div>"])
    return page(f"{words['results']}: {report.results.title}", report.lang, body)


def _scores(report: ReportTables) -> Chart:
    """A histogram whose columns hold whole scores: 0–2, 3–5, …"""
    total = len(report.results.questions)
    span = ceil((total + 1) / _CLASSES)
    counts = Counter(student.correct // span for student in report.results.students)
    heights = [counts[index] for index in range(total // span + 1)]
    edges = tuple(index * span - 0.5 for index in range(len(heights) + 1))
    across = Axis(report.words["score"], edges[0], edges[-1], *_ticks(total, _step(total, 10)))
    columns = Columns(edges, tuple(heights), tuple(map(str, heights)))
    return Chart(across, _counting(report.words["people"], max(heights)), (columns,), values=True)


def _bars(listing: Listing, axis: Axis) -> Chart:
    """The first rows of a listing: its first column names them, and its second is their length."""
    rows = [(str(row[0]), str(row[1])) for row in listing.rows[:_BARS]]
    return Chart(
        axis, rows=tuple(Bar(_short(name), (float(size),), (size,)) for name, size in rows), values=True
    )


def _short(name: str) -> str:
    """A chart shrinks a long name until it cannot be read. The table has it whole."""
    room = 24 if name.isascii() else 13
    return name if len(name) <= room else name[: room - 1] + "…"


def _counting(label: str, most: int) -> Axis:
    step = _step(most, 5)
    top = (most // step + 1) * step
    return Axis(label, 0, top, *_ticks(top, step))


def _step(size: int, steps: int) -> int:
    return next(step for step in _ROUND_STEPS if step * steps >= size)


def _ticks(top: int, step: int) -> tuple[tuple[float, ...], tuple[str, ...]]:
    ticks: Sequence[int] = range(0, top + 1, step)
    return tuple(ticks), tuple(map(str, ticks))
