"""One web page for self-study: choose an option, and see the mistake, the solution and the score."""

from collections.abc import Iterator

from toukei.bank.text.free_text import free_text_blocks
from toukei.classroom.formats import OutputFile
from toukei.classroom.formats.html_writer import SetHtmlWriter
from toukei.classroom.formats.wording import labels
from toukei.classroom.sets.problem_set import ProblemSet, Version
from toukei.classroom.sets.sharing import share_map, without_versions
from toukei.classroom.web_page import page_end, page_start
from toukei.i18n import Message, Translator
from toukei.question.model import OPTION_MARKS, Question
from toukei.render.html.blocks import escape
from toukei.render.html.page_writer import PageWriter
from toukei.render.statistical_tables import statistical_tables

_CORRECT = Message.in_context("on a paper", "Correct")
_ANSWERED = Message.in_context("on a paper", "Answered")


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """One file that holds every version. It comes a question at a time, and is never whole in memory."""
    page, versions = _QuizPage(without_versions(problem_set)), problem_set.versions
    start = page_start(problem_set.title, problem_set.lang, "formats/quiz.css") + page.header(versions)
    yield OutputFile("quiz.html", start.encode(), 0)
    numbered = (each for version in versions for each in version.numbered_questions())
    count = len(problem_set.points)
    for done, piece in enumerate(share_map(page.question, numbered, problem_set), 1):
        # A template is not laid out. The first version is shown as it is, so that it needs no script.
        tag = "template" if done > count else "main"
        opening = f"<{tag}>" if (done - 1) % count == 0 else ""
        closing = f"</{tag}>" if done % count == 0 else ""
        share = done / count / len(versions)
        yield OutputFile("quiz.html", (opening + piece + closing).encode(), share, is_continued=True)
    end = page.tables() + page.footer() + page_end("formats/quiz.js")
    yield OutputFile("quiz.html", end.encode(), is_continued=True)


class _QuizPage(SetHtmlWriter, PageWriter):
    """The parts of the page. quiz.js finds them by their ids and classes."""

    def __init__(self, problem_set: ProblemSet) -> None:
        super().__init__(Translator(problem_set.lang))
        self._set = problem_set
        self._points = labels.points_labels(problem_set, self.tr)

    def header(self, versions: list[Version]) -> str:
        tr = self.tr
        warning = tr("For self-study. The answers are inside this file, so it cannot serve as a test.")
        keys = tr("A digit selects an option, and Enter confirms it. Enter again goes to the next question.")
        # Without the roster's names: every student gets the whole file.
        choices = "".join(
            f'<option value="{escape(version.name)}">{tr(labels.VERSION)} {escape(version.name)}</option>'
            for version in versions
        )
        return (
            f'<header id="quiz" data-set="{escape(self._set.id)}"><p class="quiet">{warning}</p>'
            f'<p class="quiet keys needs-script">{keys}</p>'
            f"{self.blocks(free_text_blocks(self._set.instructions))}"
            f'<select id="version" class="needs-script" aria-label="{tr(labels.VERSION)}" autocomplete="off"'
            f"{' hidden' * (len(versions) == 1)}>{choices}</select></header>"
        )

    def question(self, numbered: tuple[int, Question, int]) -> str:
        number, question, last = numbered
        heading = f"<h2>{labels.shared_heading(number, last, self.tr)}</h2>" if last else ""
        shared = f'<section class="card">{heading}{self.blocks(question.shared)}</section>' if last else ""
        return shared + self._card(number, question)

    def tables(self) -> str:
        if not (tables := statistical_tables(self._set.tables, self._set.lang)):
            return ""
        name = self.tr(labels.TABLES)
        choices = "".join(f"<option>{table.title}</option>" for table in tables)
        sections = "".join(
            f'<div class="printed-table"><h2>{table.title}</h2><p class="quiet">{table.note}</p>'
            f"{self.lookup_table(table.table, table.title)}</div>"
            for table in tables
        )
        return (
            f'\n<aside id="tables" aria-label="{name}"><div class="table-bar needs-script">'
            f'<select id="table" aria-label="{name}" autocomplete="off">{choices}</select>'
            f'<button id="close-tables" class="plain">{self.tr("Close")}</button></div>{sections}</aside>'
        )

    def footer(self) -> str:
        tr = self.tr
        tables = (
            f'<button id="open-tables" aria-controls="tables" aria-expanded="false">{tr("Tables")}</button>'
        )
        question = escape(tr("Erase your answers to this version, and start again?"))
        return (
            f'\n<footer class="needs-script"><div><div>{tr("Score")} <b id="score"></b></div>'
            f'<div class="quiet">{tr(_ANSWERED)} <span id="answered"></span></div></div>'
            f"{tables if self._set.tables else ''}"
            f'<button id="again" class="plain" data-question="{question}">{tr("Start again")}</button>'
            f'</footer><p id="unsaved" class="note bad" role="alert" hidden>'
            f"{tr('This browser will not store your answers, so they are lost when you leave the page.')}</p>"
        )

    def _card(self, number: int, question: Question) -> str:
        tr, level = self.tr, "h3" if question.part else "h2"
        badge = f' <span class="badge">{points}</span>' if (points := self._points[number - 1]) else ""
        options = self.options([o.body for o in question.options], name=f"q{number}", has_shortcuts=False)
        return (
            f'\n<section class="card question" tabindex="-1" data-answer="{question.answer}" '
            f'data-points="{labels.points_text(self._set.points[number - 1])}">'
            f"<{level}>{labels.question_label(number, tr)}{badge}</{level}>"
            f'{self.blocks(question.text)}{options}<div class="buttons needs-script">'
            f'<button class="primary" disabled>{tr("Check the answer")}</button></div>'
            f'<div class="outcome">{self._outcome(question)}</div></section>'
        )

    def _outcome(self, question: Question) -> str:
        tr = self.tr
        answer = f"{tr(labels.ANSWER)} {OPTION_MARKS[question.answer - 1]}"
        notes = "".join(
            f'<div class="note" data-option="{number}" hidden>'
            f"{f'<strong>{escape(option.mistake_name)}</strong>' if option.mistake_name else ''}"
            f"{self.blocks(option.feedback)}</div>"
            for number, option in enumerate(question.options, 1)
            if option.mistake_name or option.feedback
        )
        return (
            f'<div class="verdict right" tabindex="-1" hidden><strong>✓ {tr(_CORRECT)}</strong></div>'
            f'<div class="verdict wrong" tabindex="-1" hidden><strong>✕ {tr("Incorrect")}</strong></div>'
            f"{notes}<details><summary>{tr('Solution')}</summary><p><strong>{answer}</strong></p>"
            f'{self.blocks(question.solution)}<p class="quiet code">{escape(question.code)}</p></details>'
        )
