"""GitHub-flavoured Markdown: a paper and a key for each version."""

from collections.abc import Iterator

from toukei.classroom.formats.parts import appendices, version_label, wrong_options
from toukei.classroom.sets.problem_set import File, ProblemSet, Version
from toukei.classroom.words import WORDS, shared_heading
from toukei.question.blocks import Prose, add_label
from toukei.question.model import OPTION_MARKS
from toukei.render.markdown import escape, markdown


def files(problem_set: ProblemSet) -> Iterator[File]:
    """All the papers, then all the keys."""
    tables = [
        f"## {appendix.title}\n\n{appendix.note}\n\n{markdown((appendix.table,))}"
        for appendix in appendices(problem_set.tables, problem_set.lang)
    ]
    total = len(problem_set.versions)
    for done, version in enumerate(problem_set.versions, 1):
        yield File(
            f"paper-{version.name}.md", _joined([*_paper(problem_set, version), *tables]), done / total / 2
        )
    for done, version in enumerate(problem_set.versions, total + 1):
        yield File(f"key-{version.name}.md", _joined([*_key(problem_set, version)]), done / total / 2)


def _joined(sections: list[str]) -> bytes:
    return ("\n\n".join(filter(None, sections)) + "\n").encode()


def _paper(problem_set: ProblemSet, version: Version) -> Iterator[str]:
    lang = problem_set.lang
    yield f"# {escape(problem_set.title)}"
    yield escape(version_label(version, lang))
    yield markdown(tuple(Prose((line,)) for line in problem_set.instructions.splitlines()))
    for number, question, last in version.numbered():
        if last:
            yield f"## {shared_heading(number, last, lang)}"
            yield markdown(question.shared)
        yield ("### " if question.part else "## ") + WORDS[lang]["number"].format(number=number)
        yield markdown(question.text)
        for mark, option in zip(OPTION_MARKS, question.options, strict=True):
            yield markdown(add_label(option.body, mark))


def _key(problem_set: ProblemSet, version: Version) -> Iterator[str]:
    words = WORDS[problem_set.lang]
    yield f"# {words['key']}: {escape(problem_set.title)}"
    yield f"{escape(version_label(version, problem_set.lang))} ({words['seed']} {problem_set.seed})"
    for number, question in enumerate(version.questions, 1):
        mark = OPTION_MARKS[question.answer - 1]
        yield f"## {words['number'].format(number=number)} {words['answer']} {mark}"
        yield markdown(question.key.body)
        yield markdown(question.solution)
        if reasons := [markdown(blocks) for blocks in wrong_options(question)]:
            yield f"**{words['wrong options']}**"
            yield from reasons
        yield escape(question.code)
