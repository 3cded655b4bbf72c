"""One student's hand-back pages as Typst markup: the score, the missed questions, and what to study.

Every miss is listed. If all their solutions fit, the questions get what room is left. Otherwise the solutions
are set in two columns of small print. If even that is too long, those that most of the class got right are
kept first, since they are the quickest to put right.
"""

import shlex
from collections.abc import Iterable, Iterator, Sequence

from toukei.classroom.formats.wording import labels, written
from toukei.classroom.formats.wording.wrong_options import option_feedback
from toukei.classroom.grading.decisions import mistake_name
from toukei.classroom.grading.marking import MarkedAnswer, topic_scores
from toukei.classroom.grading.reports.set_tables import ReportTables
from toukei.classroom.grading.reports.table import OUT_OF, points_cell
from toukei.classroom.grading.results import StudentResult
from toukei.classroom.sets.storage.set_file import SavedVersion
from toukei.i18n import Message, Translator
from toukei.question.blocks import (
    Block,
    Blocks,
    Bold,
    DisplayFormula,
    InlineFormula,
    Prose,
    add_label,
    run_on,
)
from toukei.question.charts import Chart
from toukei.question.model import OPTION_MARKS, Question
from toukei.render.typst.blocks import string_literal, typst
from toukei.render.typst.options import options_typst
from toukei.render.typst.sizes import least_width

_TOPICS_TO_STUDY = 4
_MOST_PAGES = 999
_COLUMN_WIDTH = 66
"""How many half-width characters fit on a line of the small print."""
_YOUR_ANSWER = Message.in_context("on a hand-back page", "Your answer")
_NO_ANSWER = "–"


class StudentPages:
    """Writes one student's call of ``hand-back``."""

    def __init__(
        self,
        report: ReportTables,
        student: StudentResult,
        paper: Sequence[MarkedAnswer],
        questions: Sequence[Question],
        pages: int,
    ) -> None:
        self.report, self.student, self.paper, self.questions = report, student, paper, questions
        self.saved, self.pages = report.marked.saved, pages
        self.tr, self.is_written = Translator(self.saved.lang), self.saved.layout == "written"
        self.misses = [answer for answer in paper if answer.is_miss]

    def markup(self) -> str:
        """The call, which needs ``hand_back.typ`` before it."""
        tr, student = self.tr, self.student
        misses = (f"({self._full(m)}, small: {self._small(m)}, brief: {self._brief(m)})" for m in self.misses)
        difficulty = [self.report.results.questions[miss.number - 1].difficulty for miss in self.misses]
        easiest_first = sorted(range(len(self.misses)), key=lambda index: -difficulty[index])
        rest = tr(
            "There was no room for these solutions. They are in your tutor's booklet of solutions, under "
            "version {version}. Or open one by its code: toukei show CODE, or ?code=CODE after the "
            "address of the browser app.",
            version=student.version,
        )
        heading = string_literal(tr("Your other misses"))
        label = student.who.label
        arguments = [
            string_literal(f"{self.saved.title}   {label}"),
            str(min(self.pages, _MOST_PAGES)),
            " + ".join(self._top(label)),
            _array(misses),
            _array(map(str, easiest_first)),
            f"small-piece(gap: 1.4em)[#subheading({heading}) #{string_literal(rest)}]",
            string_literal(tr("The question is on your paper.")),
        ]
        return f"#hand-back({', '.join(arguments)})\n"

    def _top(self, label: str) -> Iterator[str]:
        tr, student = self.tr, self.student
        title = f"{self.saved.title}   {tr(labels.VERSION)} {student.version}"
        score = tr(
            "{points} / {most} points",
            points=points_cell(student.points),
            most=points_cell(student.max_points),
        )
        head = ", ".join(map(string_literal, (label, title, score)))
        remarks = [
            f"#block(above: 0.7em, {string_literal(tr(line))})"
            for line in self.report.marked.decisions.describe_dropped()
        ]
        yield f"piece(gap: 0pt)[#score-line({head}) {self._answer_strip()} {' '.join(remarks)}]"
        if not self.misses:
            yield f"piece(gap: 1.4em, {string_literal(tr('Full marks. There is nothing to go over.'))})"
            return
        how = tr(
            "The command shows the lesson. To practise, run toukei practice --topic with the same id, or add "
            "the text on the right to the address of the browser app."
        )
        heading = string_literal(tr("What to study"))
        table = f"#study-table({', '.join(self._study_cells())})"
        yield f"piece(gap: 1.4em)[#subheading({heading}) {table} #{string_literal(how)}]"

    def _answer_strip(self) -> str:
        tr = self.tr
        points = tr(Message.in_context("earned on a question", "Points"))
        middle = [tr(OUT_OF)] if self.is_written else [tr(_YOUR_ANSWER), tr(labels.ANSWER)]
        rows = [tr(Message.in_context("on a paper", "Q")), *middle, points]
        right = self.report.marked.decisions.right_options(self._version())
        columns = []
        for answer, options in zip(self.paper, right, strict=True):
            keys = "".join(OPTION_MARKS[option - 1] for option in sorted(options))
            between = [str(points_cell(answer.max_points))] if self.is_written else [self._own(answer), keys]
            earned = str(points_cell(answer.earned or 0)) if answer.counts else _NO_ANSWER
            cells = _array(map(string_literal, [str(answer.number), *between, earned]))
            columns.append(f"(missed: {str(answer.is_miss).lower()}, cells: {cells})")
        return f"#answer-strip({_array(map(string_literal, rows))}, {_array(columns)})"

    def _study_cells(self) -> Iterator[str]:
        """The topics that cost most points. Among equals, those that the class did best in come first."""
        class_share = {topic.id: topic.share for topic in self.report.results.topics}
        topics = topic_scores(self.misses, self.saved.topics, self.saved.lang)
        topics.sort(key=lambda topic: (topic.points - topic.max_points, -class_share[topic.id]))
        for topic in topics[:_TOPICS_TO_STUDY]:
            yield string_literal(topic.name)
            yield f"command({string_literal(f'toukei learn {shlex.quote(topic.id)}')})"
            yield f"command({string_literal(f'?topic={topic.id}')})"

    def _brief(self, miss: MarkedAnswer) -> str:
        tr, question = self.tr, self.questions[miss.number - 1]
        answers = self._earned(miss)
        if not self.is_written:
            answers = f"{self._own(miss)} → {OPTION_MARKS[question.answer - 1]}"
        what = self._topic(miss)
        if miss.mistake:
            what = tr("[{mistake}] ", mistake=mistake_name(self.saved, miss.mistake, tr.lang))
        words = f"{labels.question_label(miss.number, tr)}   {answers}   {what}"
        return f"brief-row({string_literal(words)}, {string_literal(question.code)})"

    def _full(self, miss: MarkedAnswer) -> str:
        """The fields that print a miss in full. A page may end between any two of its pieces."""
        tr, question = self.tr, self.questions[miss.number - 1]
        answers = "".join(_beside(*row) for row in self._answers(miss, question))
        pieces = _array(f"piece[{piece}]" for piece in (answers, _beside(tr("Solution"), question.solution)))
        text = written.written_text(question, tr) if self.is_written else question.text
        options = options_typst(question) if question.style == "sentence" else ""  # Its solution cites them.
        asked = f"[{typst((*question.shared, *text))}\n\n{options}]"
        return f"heading: {self._heading(miss)}, solution: {pieces}, question: {asked}"

    def _small(self, miss: MarkedAnswer) -> str:
        """Its pieces in small print. The question, and any option that is a chart, are left to the paper."""
        question = self.questions[miss.number - 1]
        answers: Blocks = ()
        for label, blocks in self._answers(miss, question):
            answers = run_on(
                answers, "　", _after_label(label, [b for b in blocks if not isinstance(b, Chart)])
            )
        opening = "\n\n".join(map(_within_column, _run_in_formulas(answers)))
        solution = (f"small-piece[{_within_column(block)}]" for block in _run_in_formulas(question.solution))
        return _array([f"small-opening({self._heading(miss)})[{opening}]", *solution])

    def _heading(self, miss: MarkedAnswer) -> str:
        title = f"{labels.question_label(miss.number, self.tr)}   {self._topic(miss)}   {self._earned(miss)}"
        return (
            f"miss-heading({string_literal(title)}, {string_literal(self.questions[miss.number - 1].code)})"
        )

    def _answers(self, miss: MarkedAnswer, question: Question) -> Iterator[tuple[str, Blocks]]:
        """The student's answer, its mistake and the right answer, each with its label."""
        tr = self.tr
        if self.is_written:
            yield tr(labels.ANSWER), written.written_answer(question, tr)
            return
        if choice := self.student.answers[miss.number - 1]:
            option = question.options[choice - 1]
            yield tr(_YOUR_ANSWER), add_label(option.body, OPTION_MARKS[choice - 1])
            if option.mistake:  # The feedback on any other option only quotes the solution.
                name_only = (Prose((option.mistake_name,)),)
                yield tr("Mistake"), option_feedback(option, tr) if question.has_own_feedback else name_only
        else:
            yield tr(_YOUR_ANSWER), (Prose((tr("You left it blank."),)),)
        yield tr(labels.ANSWER), add_label(question.key.body, OPTION_MARKS[question.answer - 1])

    def _version(self) -> SavedVersion:
        return next(version for version in self.saved.versions if version.name == self.student.version)

    def _own(self, answer: MarkedAnswer) -> str:
        choice = self.student.answers[answer.number - 1]
        return OPTION_MARKS[choice - 1] if choice else _NO_ANSWER

    def _earned(self, answer: MarkedAnswer) -> str:
        return f"{points_cell(answer.earned or 0)} / {points_cell(answer.max_points)}"

    def _topic(self, answer: MarkedAnswer) -> str:
        return topic_scores([answer], self.saved.topics, self.saved.lang)[0].name


def _beside(label: str, blocks: Blocks) -> str:
    return f"#beside({string_literal(label)})[{typst(blocks)}]"


def _after_label(label: str, blocks: Sequence[Block]) -> Blocks:
    """The label in bold, and the blocks run on from it. Their own labels go into the line."""
    joined: Blocks = (Prose((Bold(label),)),)
    for block in blocks:
        if isinstance(block, Prose) and block.label:
            block = Prose((f"{block.label} ", *block.line))
        joined = run_on(joined, " ", (block,))
    return joined


def _run_in_formulas(blocks: Blocks) -> Blocks:
    """The blocks with each displayed formula at the end of the paragraph before it."""
    joined: Blocks = ()
    for block in blocks:
        if isinstance(block, DisplayFormula):
            joined = run_on(joined, "　", (Prose((InlineFormula(block.latex),)),))
        else:
            joined += (block,)
    return joined


def _within_column(block: Block) -> str:
    """A chart, and a table or a formula that is wider than a column, are set smaller."""
    if isinstance(block, Chart):
        return typst((block,)) if block.diagram else f"#small-chart[{typst((block,))}]"
    size = min(1, _COLUMN_WIDTH / max(1, least_width(block)))
    return typst((block,)) if size == 1 else f"#text({size:.2f}em)[{typst((block,))}]"


def _array(items: Iterable[str]) -> str:
    return f"({''.join(f'{item},' for item in items)})"
