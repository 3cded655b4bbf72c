"""A marked set as a web page, with what needs attention at the top."""

from statistics import median

from toukei.classroom.grading.reports import html_parts
from toukei.classroom.grading.reports.attention import questions_to_check, students_to_help, version_verdict
from toukei.classroom.grading.reports.charts import bar_chart, count_axis, percent_axis, score_histogram
from toukei.classroom.grading.reports.html_parts import card, paragraphs, table_html, titled_table
from toukei.classroom.grading.reports.set_tables import ReportTables
from toukei.classroom.grading.reports.table import MEAN, MISTAKES_SHOWN, STUDENT_COUNT, points_cell


def report_html(report: ReportTables) -> str:
    """All that stands under the report's title."""
    tr, results = report.tr, report.results
    mistakes, questions, students = report.mistakes(), report.questions(), report.students()
    measures = tr(
        "The fewer are correct, the harder the question. Discrimination is its correlation with the score on "
        "the other questions."
    )
    weakest = tr("Beside each topic or chapter are the points earned in it, and the points on offer.")
    parts = [
        _headline(report),
        paragraphs(results.notes, "note"),
        paragraphs(results.decisions, "note calm"),
        card(
            tr("Needs attention"),
            titled_table(questions_to_check(report)),
            titled_table(students_to_help(report)),
            paragraphs(report.summary()[1:], "quiet"),
        ),
        card(tr("The class as a whole"), _charts(report)),
        _versions(report),
        card(mistakes.title, table_html(mistakes, rows=MISTAKES_SHOWN)),
        card(questions.title, paragraphs([measures], "quiet"), table_html(questions, columns=6)),
        card(
            tr("Chapters and topics"),
            html_parts.side_by_side(map(titled_table, (report.chapters(), report.topics()))),
        ),
        card(students.title, paragraphs([weakest], "quiet"), table_html(students)),
    ]
    return f'<div class="report">{"".join(parts)}</div>'


def _headline(report: ReportTables) -> str:
    tr, scores = report.tr, report.scores
    return html_parts.figures(
        [
            (tr(STUDENT_COUNT), len(scores)),
            (tr(MEAN), f"{report.mean} / {points_cell(report.max_points)}"),
            (tr("Median score"), f"{median(scores):g}"),
            (tr("Lowest to highest"), f"{points_cell(min(scores))} – {points_cell(max(scores))}"),
        ]
    )


def _charts(report: ReportTables) -> str:
    tr, mistakes, topics = report.tr, report.mistakes(), report.topics()
    charts = [
        (tr("Distribution of scores"), score_histogram(report.scores, report.max_points, tr)),
        (tr("The weakest topics"), bar_chart(topics, percent_axis(topics.header[1]))),
    ]
    if mistakes.rows:
        students = count_axis(mistakes.header[1], report.results.mistakes[0].students)
        charts.append((mistakes.title, bar_chart(mistakes, students)))
    return html_parts.charts(charts, tr)


def _versions(report: ReportTables) -> str:
    if not report.results.versions:
        return ""
    versions, verdict = report.versions(), paragraphs([version_verdict(report)], "verdict-on-versions")
    return card(versions.title, verdict, table_html(versions), titled_table(report.questions_by_version()))
