"""The statistical tables as a page of their own, which opens under every question of the quiz."""

from toukei.classroom.formats.lms.moodle_questions import FILES, Field
from toukei.classroom.formats.wording import labels
from toukei.classroom.sets.problem_set import ProblemSet
from toukei.i18n import Translator
from toukei.render.html.blocks import HtmlWriter
from toukei.render.html.styles import formula_styles
from toukei.render.statistical_tables import statistical_tables

_NAME = "tables.html"
# The labels of the rows and columns stay in view while a table scrolls.
_STYLE = """
body{margin:0 .4em;font:14px/1.5 sans-serif;background:#fff;color:#111}
summary{padding:.5em 0;font-weight:600;cursor:pointer}
p{margin:0 0 .4em}
.scroll{overflow:auto;max-height:70vh}
table{border-spacing:0;font-variant-numeric:tabular-nums}
td,th{padding:.2em .5em;text-align:right;white-space:nowrap;border:solid #bbb;border-width:0 1px 1px 0}
th,td:first-child{position:sticky;top:0;background:#eee;font-weight:600}
td:first-child{top:auto;left:0}
th{z-index:1}
th:first-child{left:0;z-index:2}
"""


def tables_field(problem_set: ProblemSet) -> Field:
    """What follows a question's text: a heading that unfolds into the page. Empty if no table is needed."""
    if not problem_set.tables:
        return Field("", {})
    title = Translator(problem_set.lang)(labels.TABLES)
    tables = "".join(
        f"<details><summary>{table.title}</summary><p>{table.note}</p>"
        f"{HtmlWriter().blocks((table.table,))}</details>"
        for table in statistical_tables(problem_set.tables, problem_set.lang)
    )
    page = (
        f'<!doctype html><html lang="{problem_set.lang}"><meta charset="utf-8"><title>{title}</title>'
        f"<style>{_STYLE}{formula_styles()}</style>{tables}</html>"
    )
    style = "width:100%;height:28em;border:1px solid #999"
    frame = f'<iframe src="{FILES}{_NAME}" title="{title}" loading="lazy" style="{style}"></iframe>'
    return Field(f"<details><summary>{title}</summary>{frame}</details>", {_NAME: page.encode()})
