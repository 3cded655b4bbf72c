"""One web page for self-study: choose an option, and see the mistake, the solution and the score."""

from collections.abc import Iterator

from toukei.classroom.formats.parts import appendices, diagnosis
from toukei.classroom.sets.problem_set import File, ProblemSet, Version
from toukei.classroom.web_page import page
from toukei.classroom.words import WORDS, shared_heading
from toukei.question.model import OPTION_MARKS, Question
from toukei.render.html.blocks import HtmlWriter, escape

_blocks = HtmlWriter().blocks


def files(problem_set: ProblemSet) -> Iterator[File]:
    """One file that holds every version."""
    lang, versions = problem_set.lang, problem_set.versions
    words = WORDS[lang]
    # Without the roster's names: every student gets the whole file.
    choices = "".join(f"<option>{words['version']} {version.name}</option>" for version in versions)
    parts = [
        f'<p class="quiet">{words["self-study"]}</p>',
        *(f"<p>{escape(line)}</p>" for line in problem_set.instructions.splitlines()),
        f'<select id="version" aria-label="{words["version"]}"{" hidden" * (len(versions) == 1)}>'
        f"{choices}</select>",
        *(
            f'<details class="tables"><summary>{words["tables"]}: {table.title}</summary>'
            f'<p class="quiet">{table.note}</p>{_blocks((table.table,))}</details>'
            for table in appendices(problem_set.tables, lang)
        ),
        *(
            f'<div class="version"{" hidden" * (i > 0)}>{"".join(_version(v))}</div>'
            for i, v in enumerate(versions)
        ),
        f'<footer hidden><span>{words["score"]} <b id="score"></b></span>'
        f'<span>{words["answered"]} <span id="answered"></span></span>'
        f'<button id="again" type="button">{words["again"]}</button></footer>',
    ]
    yield File("quiz.html", page(problem_set.title, lang, "\n".join(parts), "quiz.js"))


def _version(version: Version) -> Iterator[str]:
    for number, question, last in version.numbered():
        if last:
            yield f"<h2>{shared_heading(number, last, question.lang)}</h2>{_blocks(question.shared)}"
        yield _question(number, question)


def _question(number: int, question: Question) -> str:
    words, level = WORDS[question.lang], "h3" if question.part else "h2"
    options, notes = "", ""
    for chosen, (mark, option) in enumerate(zip(OPTION_MARKS, question.options, strict=True), 1):
        options += f'<div class="option" role="button" tabindex="0"><span>{mark}</span>'
        options += f"<div>{_blocks(option.body)}</div></div>"
        if note := diagnosis(option, question.lang):
            notes += f'<div data-option="{chosen}" hidden>{_blocks(note)}</div>'
    key = OPTION_MARKS[question.answer - 1]
    layout = {"number": " short", "chart": " charts"}.get(question.style, "")
    return (
        f'\n<section class="question" data-answer="{question.answer}">'
        f"<{level}>{words['number'].format(number=number)}</{level}>{_blocks(question.text)}"
        f'<div class="options{layout}">{options}</div><div class="outcome" aria-live="polite">'
        f'<p class="verdict right" hidden>○ {words["right"]}</p>'
        f'<p class="verdict wrong" hidden>✕ {words["wrong"]}</p>{notes}'
        f"<details><summary>{words['solution']} ({words['answer']} {key})</summary>"
        f'{_blocks(question.solution)}<p class="quiet">{escape(question.code)}</p></details></div></section>'
    )
