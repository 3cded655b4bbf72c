"""A version's answers, solutions and mistakes as Typst markup: a key for the tutor, or one for students."""

from collections.abc import Container, Iterator

from toukei.classroom.formats.wording import labels, written
from toukei.classroom.formats.wording.wrong_options import explain_wrong_options
from toukei.classroom.sets.problem_set import ProblemSet, Version
from toukei.i18n import Message, Translator
from toukei.question.blocks import Blocks
from toukei.question.model import OPTION_MARKS, Question
from toukei.render.typst.blocks import string_literal, typst
from toukei.render.typst.options import option_typst, options_typst


def key_markup(problem_set: ProblemSet, version: Version) -> str:
    """The whole document. It shows the seed, so it is for the tutor alone."""
    tr, is_written = Translator(problem_set.lang), problem_set.layout == "written"
    label = labels.version_label(version, tr)
    marks = [OPTION_MARKS[question.answer - 1] for question in version.questions]
    parts = ["#set text(size: 9.5pt)", f"#banner({string_literal(tr(labels.KEY_TITLE) + '  ' + label)})"]
    if not is_written:
        parts.append(f"#answer-boxes(({''.join(string_literal(mark) + ',' for mark in marks)}))")
    parts += [f"#{string_literal(note)}" for note in labels.key_notes(problem_set, tr)]
    rows = zip(version.questions, marks, labels.points_labels(problem_set, tr), strict=True)
    for number, (question, mark, points) in enumerate(rows, 1):
        heading = labels.question_label(number, tr), "" if is_written else mark, question.code
        parts.append(
            f"#solution-heading({', '.join(map(string_literal, heading))}, points: {string_literal(points)})"
        )
        parts += _written_solution(question, tr) if is_written else _solution(question, mark, tr)
    title = f"{problem_set.title}  {tr(labels.KEY_TITLE)}  ({labels.seed_label(problem_set.seed, tr)})"
    return _booklet(title, label, parts)


def solutions_markup(problem_set: ProblemSet, version: Version, numbers: Container[int]) -> str:
    """A document for students, with these questions in full and their solutions. It hides the seed."""
    tr, is_written = Translator(problem_set.lang), problem_set.layout == "written"
    label, heading = labels.version_label(version, tr), tr("Solutions")
    parts = ["#set text(size: 9pt)", f"#banner({string_literal(f'{heading}  {label}')})"]
    for number, question in enumerate(version.questions, 1):
        if number in numbers:
            mark = OPTION_MARKS[question.answer - 1]
            texts = labels.question_label(number, tr), "" if is_written else mark, question.code
            parts.append(f"#solution-heading({', '.join(map(string_literal, texts))})")
            parts.append(
                typst(
                    (*question.shared, *(written.written_text(question, tr) if is_written else question.text))
                )
            )
            if not is_written or written.keeps_options(question):
                parts.append(options_typst(question))
            parts.append(f"#block(sticky: true, sans({string_literal(tr('Solution'))}))")
            parts += _written_solution(question, tr) if is_written else _solution(question, mark, tr)
    return _booklet(f"{problem_set.title}  {heading}", label, parts)


def _booklet(title: str, label: str, parts: list[str]) -> str:
    return f"#booklet({string_literal(title)}, {string_literal(label)})[\n" + "\n\n".join(parts) + "]\n"


def _solution(question: Question, mark: str, tr: Translator) -> Iterator[str]:
    if question.style not in ("sentence", "chart"):
        yield "#" + option_typst(mark, question.key)
    yield typst(question.solution)
    yield _mistakes(labels.WRONG_OPTIONS, explain_wrong_options(question, tr), tr)


def _written_solution(question: Question, tr: Translator) -> Iterator[str]:
    yield f"#written-answer[{typst(written.written_answer(question, tr))}]"
    yield typst(question.solution)
    yield _mistakes(labels.WRONG_ANSWERS, written.explain_wrong_answers(question, tr), tr)


def _mistakes(heading: Message, explanations: Iterator[Blocks], tr: Translator) -> str:
    body = "\n\n".join(map(typst, explanations))
    return body and f"#wrong-options({string_literal(tr(heading))})[{body}]"
