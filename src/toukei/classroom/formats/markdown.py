"""GitHub-flavoured Markdown: a paper and a key for each version."""

from collections.abc import Iterator

from toukei.classroom.formats import OutputFile, labels
from toukei.classroom.formats.statistical_tables import statistical_tables
from toukei.classroom.formats.wrong_options import explain_wrong_options
from toukei.classroom.sets.problem_set import ProblemSet, Version
from toukei.i18n import Translator
from toukei.question.blocks import Prose, add_label
from toukei.question.model import OPTION_MARKS
from toukei.render.markdown import escape, markdown


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """All the papers, then all the keys."""
    tr = Translator(problem_set.lang)
    tables = [
        f"## {table.title}\n\n{table.note}\n\n{markdown((table.table,))}"
        for table in statistical_tables(problem_set.tables, problem_set.lang)
    ]
    total = len(problem_set.versions)
    for done, version in enumerate(problem_set.versions, 1):
        yield OutputFile(
            f"paper-{version.name}.md",
            _join_sections([*_paper(problem_set, version, tr), *tables]),
            done / total / 2,
        )
    for done, version in enumerate(problem_set.versions, total + 1):
        yield OutputFile(
            f"key-{version.name}.md", _join_sections([*_key(problem_set, version, tr)]), done / total / 2
        )


def _join_sections(sections: list[str]) -> bytes:
    return ("\n\n".join(filter(None, sections)) + "\n").encode()


def _paper(problem_set: ProblemSet, version: Version, tr: Translator) -> Iterator[str]:
    yield f"# {escape(problem_set.title)}"
    yield escape(labels.version_label(version, tr))
    yield markdown(tuple(Prose((line,)) for line in problem_set.instructions.splitlines()))
    for number, question, last in version.numbered_questions():
        if last:
            yield f"## {labels.shared_heading(number, last, tr)}"
            yield markdown(question.shared)
        yield ("### " if question.part else "## ") + labels.question_label(number, tr)
        yield markdown(question.text)
        for mark, option in question.marked_options:
            yield markdown(add_label(option.body, mark))


def _key(problem_set: ProblemSet, version: Version, tr: Translator) -> Iterator[str]:
    yield f"# {tr(labels.KEY_TITLE)}: {escape(problem_set.title)}"
    yield f"{escape(labels.version_label(version, tr))} ({labels.seed_label(problem_set.seed, tr)})"
    for number, question in enumerate(version.questions, 1):
        mark = OPTION_MARKS[question.answer - 1]
        yield f"## {labels.question_label(number, tr)} {tr(labels.ANSWER)} {mark}"
        yield markdown(question.key.body)
        yield markdown(question.solution)
        if reasons := [markdown(blocks) for blocks in explain_wrong_options(question, tr)]:
            yield f"**{tr(labels.WRONG_OPTIONS)}**"
            yield from reasons
        yield escape(question.code)
