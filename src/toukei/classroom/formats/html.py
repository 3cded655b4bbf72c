"""One web page for self-study: choose an option, and see the mistake, the solution and the score."""

from collections.abc import Iterator

from toukei.classroom.formats import OutputFile, labels
from toukei.classroom.formats.html_writer import SetHtmlWriter
from toukei.classroom.formats.statistical_tables import statistical_tables
from toukei.classroom.formats.wrong_options import option_feedback
from toukei.classroom.sets.problem_set import ProblemSet, Version
from toukei.classroom.web_page import html_page
from toukei.i18n import Message, Translator
from toukei.question.charts import Chart
from toukei.question.model import OPTION_MARKS, Question
from toukei.render.html.blocks import escape

_blocks = SetHtmlWriter().blocks
_CORRECT = Message.in_context("on a paper", "Correct")


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """One file that holds every version."""
    lang, versions = problem_set.lang, problem_set.versions
    tr = Translator(lang)
    warning = tr("For self-study. The answers are inside this file, so it cannot serve as a test.")
    score, answered = tr("Score"), tr(Message.in_context("on a paper", "Answered"))
    # Without the roster's names: every student gets the whole file.
    choices = "".join(f"<option>{tr(labels.VERSION)} {version.name}</option>" for version in versions)
    parts = [
        f'<p class="quiet">{warning}</p>',
        *(f"<p>{escape(line)}</p>" for line in problem_set.instructions.splitlines()),
        f'<select id="version" aria-label="{tr(labels.VERSION)}"{" hidden" * (len(versions) == 1)}>'
        f"{choices}</select>",
        *(
            f'<details class="tables"><summary>{tr(labels.TABLES)}: {table.title}</summary>'
            f'<p class="quiet">{table.note}</p>{_blocks((table.table,))}</details>'
            for table in statistical_tables(problem_set.tables, lang)
        ),
        *(
            f'<div class="version"{" hidden" * (i > 0)}>{"".join(_version(v, tr))}</div>'
            for i, v in enumerate(versions)
        ),
        f'<footer hidden><span>{score} <b id="score"></b></span>'
        f'<span>{answered} <span id="answered"></span></span>'
        f'<button id="again" type="button">{tr("Start again")}</button></footer>',
    ]
    yield OutputFile("quiz.html", html_page(problem_set.title, lang, "\n".join(parts), "formats/quiz.js"))


def _version(version: Version, tr: Translator) -> Iterator[str]:
    for number, question, last in version.numbered_questions():
        if last:
            yield f"<h2>{labels.shared_heading(number, last, tr)}</h2>{_blocks(question.shared)}"
        yield _question(number, question, tr)


def _question(number: int, question: Question, tr: Translator) -> str:
    level = "h3" if question.part else "h2"
    options, notes = "", ""
    for chosen, (mark, option) in enumerate(question.marked_options, 1):
        options += f'<div class="option" role="button" tabindex="0"><span>{mark}</span>'
        options += f"<div>{_blocks(option.body)}</div></div>"
        if note := option_feedback(option, tr):
            notes += f'<div data-option="{chosen}" hidden>{_blocks(note)}</div>'
    key = OPTION_MARKS[question.answer - 1]
    has_charts = any(isinstance(block, Chart) for block in question.key.body)
    layout = " charts" if has_charts else " short" if question.style == "number" else ""
    return (
        f'\n<section class="question" data-answer="{question.answer}">'
        f"<{level}>{labels.question_label(number, tr)}</{level}>{_blocks(question.text)}"
        f'<div class="options{layout}">{options}</div><div class="outcome" aria-live="polite">'
        f'<p class="verdict right" hidden>○ {tr(_CORRECT)}</p>'
        f'<p class="verdict wrong" hidden>✕ {tr("Incorrect")}</p>{notes}'
        f"<details><summary>{tr('Solution')} ({tr(labels.ANSWER)} {key})</summary>"
        f'{_blocks(question.solution)}<p class="quiet">{escape(question.code)}</p></details></div></section>'
    )
