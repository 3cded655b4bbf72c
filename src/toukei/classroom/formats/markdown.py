"""GitHub-flavoured Markdown: a paper and a key for each version."""

from collections.abc import Iterator
from functools import partial

from toukei.bank.text.free_text import free_text_blocks
from toukei.classroom.formats import OutputFile
from toukei.classroom.formats.wording import labels, written
from toukei.classroom.formats.wording.wrong_options import explain_wrong_options
from toukei.classroom.sets.problem_set import ProblemSet, Version
from toukei.classroom.sets.sharing import map_versions
from toukei.i18n import Translator
from toukei.question.blocks import add_label
from toukei.question.model import OPTION_MARKS
from toukei.render.markdown import escape, markdown
from toukei.render.statistical_tables import statistical_tables


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """All the papers, then all the keys."""
    tables = [
        f"## {table.title}\n\n{table.note}\n\n{markdown((table.table,))}"
        for table in statistical_tables(problem_set.tables, problem_set.lang)
    ]
    names, total = [version.name for version in problem_set.versions], 2 * len(problem_set.versions)
    for index, paper in enumerate(map_versions(partial(_paper_file, tables), problem_set)):
        yield OutputFile(f"paper-{names[index]}.md", paper, (index + 1) / total)
    for index, key in enumerate(map_versions(_key_file, problem_set)):
        yield OutputFile(f"key-{names[index]}.md", key, 0.5 + (index + 1) / total)


def _paper_file(tables: list[str], problem_set: ProblemSet, version: Version) -> bytes:
    return _join_sections([*_paper(problem_set, version, Translator(problem_set.lang)), *tables])


def _key_file(problem_set: ProblemSet, version: Version) -> bytes:
    return _join_sections([*_key(problem_set, version, Translator(problem_set.lang))])


def _join_sections(sections: list[str]) -> bytes:
    return ("\n\n".join(filter(None, sections)) + "\n").encode()


def _paper(problem_set: ProblemSet, version: Version, tr: Translator) -> Iterator[str]:
    is_written, points = problem_set.layout == "written", labels.points_labels(problem_set, tr)
    yield f"# {escape(problem_set.title)}"
    yield escape(labels.version_label(version, tr))
    yield markdown(free_text_blocks(problem_set.instructions))
    if is_written:
        yield labels.how_to_answer(problem_set, tr, "boxes")
    yield labels.points_note(problem_set, tr)
    for number, question, last in version.numbered_questions():
        if last:
            yield f"## {labels.shared_heading(number, last, tr)}"
            yield markdown(question.shared)
        yield ("### " if question.part else "## ") + _heading(number, points, tr)
        yield markdown(written.written_text(question, tr) if is_written else question.text)
        if not is_written or written.keeps_options(question):
            yield from (markdown(add_label(option.body, mark)) for mark, option in question.marked_options)


def _key(problem_set: ProblemSet, version: Version, tr: Translator) -> Iterator[str]:
    points = labels.points_labels(problem_set, tr)
    yield f"# {tr(labels.KEY_TITLE)}: {escape(problem_set.title)}"
    yield f"{escape(labels.version_label(version, tr))} ({labels.seed_label(problem_set.seed, tr)})"
    yield from labels.key_notes(problem_set, tr)
    for number, question in enumerate(version.questions, 1):
        heading = f"## {_heading(number, points, tr)} {tr(labels.ANSWER)}"
        if problem_set.layout == "written":
            yield heading
            yield markdown(written.written_answer(question, tr))
            title, reasons = labels.WRONG_ANSWERS, list(written.explain_wrong_answers(question, tr))
        else:
            yield f"{heading} {OPTION_MARKS[question.answer - 1]}"
            yield markdown(question.key.body)
            title, reasons = labels.WRONG_OPTIONS, list(explain_wrong_options(question, tr))
        yield markdown(question.solution)
        if reasons:
            yield f"**{tr(title)}**"
            yield from map(markdown, reasons)
        yield escape(question.code)


def _heading(number: int, points: list[str], tr: Translator) -> str:
    return labels.question_label(number, tr) + (f" ({points[number - 1]})" if points[number - 1] else "")
