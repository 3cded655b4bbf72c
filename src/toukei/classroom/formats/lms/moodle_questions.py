"""A set's questions as Moodle holds them, for its XML format and for its backups."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import lcm
from typing import Literal, NamedTuple

from toukei.bank.loading.syllabus import BilingualName
from toukei.classroom.formats.lms.lms_html import LmsWriter
from toukei.classroom.formats.lms.lms_problems import (
    LmsProblem,
    Part,
    ProblemVersion,
    options_html,
    part_solution,
    part_text,
)
from toukei.classroom.formats.wording import labels
from toukei.classroom.formats.wording.wrong_options import option_feedback
from toukei.classroom.sets.problem_set import ProblemSet
from toukei.i18n import Translator
from toukei.question.blocks import Blocks, DisplayFormula, Prose, add_label
from toukei.render.plain.formula import plain_formula
from toukei.render.plain.inline import one_line
from toukei.render.statistical_tables import statistical_tables

FILES = "@@PLUGINFILE@@/"
"""How the address of a field's own file starts."""

# Moodle's themes put an option's feedback beside it, and let neither shrink to a phone's width.
_STYLE = (
    "<style>"
    ".que:has(.toukei) .answer>div{flex-wrap:wrap}"
    ".que:has(.toukei) .answer [data-region=answer-label]{flex:1 1 0;min-width:0}"
    ".que:has(.toukei) .answer .flex-fill{min-width:0}"
    ".que:has(.toukei) .answer label{max-width:calc(100% - 2em)}"
    ".que:has(.toukei) .answer div.specificfeedback{display:block;width:100%;padding:.4em .7em}"
    ".que:has(.toukei) .answer .form-check{margin:.5em 0}"
    ".que.multianswer:has(.toukei) .answer .specificfeedback p{display:block}"
    ".que:has(.toukei) pre{font-size:min(.85em,2.5vw)}"
    ".que:has(.toukei) table[border] :is(td,th){border:1px solid #999;padding:2px 8px;word-break:keep-all}"
    "</style>"
)
_CLOZE_SYNTAX = re.compile(r"[&{}~#]")


class Field(NamedTuple):
    """Some HTML, and by name the files that it shows."""

    html: str
    files: dict[str, bytes]


class Choice(NamedTuple):
    """An option."""

    text: Field
    feedback: Field
    is_key: bool


class EmbeddedQuestion(NamedTuple):
    """One part of an "Embedded answers (Cloze)" question. Its choices cannot have files."""

    choices: list[Choice]
    points: float
    source: str
    """The choices in Cloze syntax."""


class MoodleQuestion(NamedTuple):
    """One version of a problem, or a description, which asks nothing."""

    kind: Literal["multichoice", "multianswer", "description"]
    name: str
    text: Field
    """In a ``multianswer``, ``{#1}`` stands for the first embedded question."""
    solution: Field = Field("", {})
    points: float = 0
    choices: tuple[Choice, ...] = ()
    embedded: tuple[EmbeddedQuestion, ...] = ()


class _RunningText(LmsWriter):
    """For an embedded question's feedback, where Moodle makes every element inline, even a fraction's."""

    def math(self, latex: str) -> str:
        return self.words(plain_formula(latex))


def category_name(problem_set: ProblemSet, problem: LmsProblem) -> str:
    """Moodle sorts categories by name, so a padded number keeps them in the order of the questions."""
    numbers = problem.numbers(digits=max(2, len(str(len(problem_set.points)))))
    question = problem_set.versions[0].questions[problem.first - 1]
    topic = problem_set.topics.get(question.topic, BilingualName()).name(question.lang)
    return one_line(f"{numbers} {topic} ({question.template})")


def moodle_question(each: ProblemVersion, tr: Translator) -> MoodleQuestion:
    """One version of a problem. Students never see a question's name, so that holds its code."""
    problem, version, parts = each
    name = one_line(f"{problem.label(tr)} {version} {parts[0].question.code}")
    return _single(name, parts[0], tr) if len(parts) == 1 else _multi_part(name, parts, tr)


def tables_description(problem_set: ProblemSet) -> MoodleQuestion:
    """The set's statistical tables."""
    writer = LmsWriter(FILES)
    html = "".join(map(writer.captioned_table, statistical_tables(problem_set.tables, problem_set.lang)))
    return MoodleQuestion("description", Translator(problem_set.lang)(labels.TABLES), _styled(html, writer))


def blocks_field(blocks: Blocks) -> Field:
    """The blocks as a field."""
    writer = LmsWriter(FILES)
    return Field(writer.blocks(blocks), writer.images)


def _single(name: str, part: Part, tr: Translator) -> MoodleQuestion:
    question, writer = part.question, LmsWriter(FILES)
    text = _styled(writer.blocks(question.shared + question.text), writer)
    solution = blocks_field(question.solution)
    return MoodleQuestion("multichoice", name, text, solution, part.points, tuple(_choices(part, tr)))


def _choices(part: Part, tr: Translator) -> Iterator[Choice]:
    for number, (mark, option) in enumerate(part.question.marked_options, 1):
        text = blocks_field(blocks := add_label(option.body, mark))
        if len(blocks) == 1:  # Moodle puts a tick after it, and words before it, on the same line.
            text = text._replace(html=text.html.removeprefix("<p>").removesuffix("</p>"))
        yield Choice(text, blocks_field(option_feedback(option, tr)), number == part.question.answer)


def _multi_part(name: str, parts: list[Part], tr: Translator) -> MoodleQuestion:
    """Options with images go into the text, and feedback with images or tables into the solution."""
    writer, html, embedded = LmsWriter(FILES), "", []
    solution: Blocks = ()
    for part, weight in zip(parts, _whole_weights(part.points for part in parts), strict=True):
        html += writer.blocks(part_text(part, tr))
        solution += part_solution(part, tr)
        choices = list(_choices(part, tr))
        if options_are_in_text := any(choice.text.files for choice in choices):
            html += "".join(options_html(part.question, writer))
        for index, (mark, option) in enumerate(part.question.marked_options):
            if options_are_in_text:
                choices[index] = choices[index]._replace(text=Field(mark, {}))
            feedback = option_feedback(option, tr)
            if not all(isinstance(block, Prose | DisplayFormula) for block in feedback):
                solution, feedback = solution + add_label(feedback, mark), ()
            choices[index] = choices[index]._replace(feedback=Field(_RunningText().blocks(feedback), {}))
        embedded.append(EmbeddedQuestion(choices, part.points, _cloze_source(choices, weight)))
        html += f'<div style="margin-bottom:1.5em">{{#{len(embedded)}}}</div>'
    points = sum(part.points for part in parts)
    return MoodleQuestion(
        "multianswer", name, _styled(html, writer), blocks_field(solution), points, embedded=tuple(embedded)
    )


def _whole_weights(points: Iterable[float]) -> list[int]:
    """Whole numbers in the ratio of these points, since Cloze syntax takes no others.

    >>> _whole_weights([2, 4]), _whole_weights([1.5, 2])
    ([2, 4], [3, 4])
    """
    exact = [Fraction(str(value)) for value in points]
    return [int(value * lcm(*(other.denominator for other in exact))) for value in exact]


def _cloze_source(choices: list[Choice], weight: int) -> str:
    """Radio buttons in a column, never shuffled."""
    alternatives = (
        "=" * choice.is_key + f"{_cloze_escape(choice.text.html)}#{_cloze_escape(choice.feedback.html)}"
        for choice in choices
    )
    return f"{{{weight}:MULTICHOICE_V:{'~'.join(alternatives)}}}"


def _cloze_escape(html: str) -> str:
    r"""Moodle decodes entities once, and then drops the backslash of any ``\#``, which LaTeX needs."""
    return _CLOZE_SYNTAX.sub(lambda match: f"&#{ord(match[0])};", html.replace(r"\#", r"\&num;"))


def _styled(html: str, writer: LmsWriter) -> Field:
    """A question's text, which carries the style of its options and solution too."""
    return Field(f'<div class="toukei">{html}</div>{_STYLE}', writer.images)
