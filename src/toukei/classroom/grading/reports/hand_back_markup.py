"""One student's hand-back pages as Typst markup: the score, the missed questions, and what to study.

Every miss is listed. If all their solutions fit, all are printed, and the questions get what room is left.
Otherwise as many as fit are printed in full: first those that most of the class got right, which are the
quickest to put right.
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
from toukei.question.blocks import Blocks, Prose, add_label
from toukei.question.model import OPTION_MARKS, Question
from toukei.render.typst.blocks import string_literal, typst
from toukei.render.typst.options import options_typst
from toukei.render.typst.sizes import estimate_height

_TOPICS_TO_STUDY = 4
_WIDTH, _LINES_OF_ANSWERS = 104, 7
_LINES_TRIED_A_PAGE = 90
"""Measuring costs time, so no more solutions are tried than could fit by this generous estimate."""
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
        wanted = list(self._worth_trying())
        misses = (
            f"(brief: {self._brief(miss)}, {self._full(miss) if i in wanted else ''})"
            for i, miss in enumerate(self.misses)
        )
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
            str(self.pages),
            _array(self._top(label)),
            _array(misses),
            _array(map(str, wanted)),
            f"piece(gap: 1.4em)[#subheading({heading}) #{string_literal(rest)}]",
            string_literal(tr("The question is on your paper.")),
        ]
        return f"#hand-back({', '.join(arguments)})\n"

    def _worth_trying(self) -> Iterator[int]:
        difficulty = [question.difficulty for question in self.report.results.questions]
        room = float(_LINES_TRIED_A_PAGE * self.pages - len(self.misses))
        for index, miss in sorted(enumerate(self.misses), key=lambda pair: -difficulty[pair[1].number - 1]):
            if (lines := self._lines(miss)) <= room:
                room -= lines
                yield index

    def _lines(self, miss: MarkedAnswer) -> float:
        return _LINES_OF_ANSWERS + estimate_height(self.questions[miss.number - 1].solution, _WIDTH)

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
        cells = (labels.question_label(miss.number, tr), answers, what, question.code)
        return f"brief-row({', '.join(map(string_literal, cells))})"

    def _full(self, miss: MarkedAnswer) -> str:
        """The fields that print a miss in full. A page may end between any two of its pieces."""
        tr, question = self.tr, self.questions[miss.number - 1]
        title = f"{labels.question_label(miss.number, tr)}   {self._topic(miss)}   {self._earned(miss)}"
        pieces = ["".join(self._answers(miss, question)), _beside(tr("Solution"), question.solution)]
        fields = [
            f"heading: miss-heading({string_literal(title)}, {string_literal(question.code)})",
            f"solution: {_array(f'piece[{piece}]' for piece in pieces)}",
        ]
        text = written.written_text(question, tr) if self.is_written else question.text
        options = options_typst(question) if question.style == "sentence" else ""  # Its solution cites them.
        return ", ".join([*fields, f"question: [{typst((*question.shared, *text))}\n\n{options}]"])

    def _answers(self, miss: MarkedAnswer, question: Question) -> Iterator[str]:
        tr = self.tr
        if self.is_written:
            yield _beside(tr(labels.ANSWER), written.written_answer(question, tr))
            return
        if choice := self.student.answers[miss.number - 1]:
            option = question.options[choice - 1]
            yield _beside(tr(_YOUR_ANSWER), add_label(option.body, OPTION_MARKS[choice - 1]))
            if option.mistake:  # The feedback on any other option only quotes the solution.
                name_only = (Prose((option.mistake_name,)),)
                yield _beside(
                    tr("Mistake"), option_feedback(option, tr) if question.has_own_feedback else name_only
                )
        else:
            yield _beside(tr(_YOUR_ANSWER), (Prose((tr("You left it blank."),)),))
        yield _beside(tr(labels.ANSWER), add_label(question.key.body, OPTION_MARKS[question.answer - 1]))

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


def _array(items: Iterable[str]) -> str:
    return f"({''.join(f'{item},' for item in items)})"
