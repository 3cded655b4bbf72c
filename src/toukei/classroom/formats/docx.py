"""Word files that a tutor can edit: a paper and a key for each version."""

from collections.abc import Iterator, Sequence
from functools import partial
from xml.etree.ElementTree import Element

from toukei.bank.text.free_text import free_text_blocks
from toukei.classroom.formats import OutputFile
from toukei.classroom.formats.wording import labels, written
from toukei.classroom.formats.wording.wrong_options import explain_wrong_options
from toukei.classroom.sets.problem_set import ProblemSet, Version
from toukei.classroom.sets.sharing import map_versions
from toukei.i18n import Message, Translator
from toukei.question.blocks import Prose, add_label
from toukei.question.model import OPTION_MARKS, Question
from toukei.render.docx.blocks import MIN_CHART_WIDTH, DocxWriter, TextArea, data_table, gap
from toukei.render.docx.boxes import answer_line, boxes_by_number, labelled_boxes, working_space
from toukei.render.docx.options import options
from toukei.render.docx.package import PageDesign, end_of_section, to_xml, word_file
from toukei.render.docx.paragraphs import paragraph, run
from toukei.render.statistical_tables import statistical_tables

_STANDARD = PageDesign(size=10, margin=57)
_COMPACT = PageDesign(size=8.5, margin=40)
_TABLE_SIZE = 8.5


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """A paper and a key for each version."""
    tr, title = Translator(problem_set.lang), problem_set.title
    design = _COMPACT if problem_set.layout == "compact" else _STANDARD
    tables = to_xml(_table_pages(problem_set, design))
    if tables and problem_set.separate_tables:
        yield OutputFile("tables.docx", word_file(tables, {}, design, title, tr(labels.TABLES)), 0)
        tables = ""
    names = [version.name for version in problem_set.versions]
    for index, (paper, key) in enumerate(map_versions(partial(_paper_and_key, design, tables), problem_set)):
        share = (index + 1) / len(names)
        yield OutputFile(f"paper-{names[index]}.docx", paper, share)
        yield OutputFile(f"key-{names[index]}.docx", key, share)


def _paper_and_key(
    design: PageDesign, tables: str, problem_set: ProblemSet, version: Version
) -> tuple[bytes, bytes]:
    tr, title = Translator(problem_set.lang), problem_set.title
    key_title = f"{title}  {tr(labels.KEY_TITLE)}  ({labels.seed_label(problem_set.seed, tr)})"
    label = labels.version_label(version, tr)
    paper, key = (_VersionDocument(problem_set, version, design) for _ in range(2))
    body = to_xml(paper.paper(has_tables=bool(tables))) + tables
    return (
        word_file(body, paper.writer.pictures, design, title, label),
        word_file(to_xml(key.key()), key.writer.pictures, design, key_title, label),
    )


def _table_pages(problem_set: ProblemSet, design: PageDesign) -> Iterator[Element]:
    area = TextArea(design.column_width(), design.size, style="Note")
    for index, captioned in enumerate(statistical_tables(problem_set.tables, problem_set.lang)):
        yield paragraph("Heading1", run(captioned.title), on_new_page=not index)
        yield paragraph("Note", run(captioned.note), keep_with_next=True)
        yield from data_table(captioned.table, area, keep_whole=True, max_size=_TABLE_SIZE)


class _VersionDocument:
    """The body of one file: a version's paper, or its key."""

    def __init__(self, problem_set: ProblemSet, version: Version, design: PageDesign) -> None:
        self.writer = DocxWriter()
        self._set, self._version, self._design = problem_set, version, design
        self._tr = Translator(problem_set.lang)
        self._is_written = problem_set.layout == "written"
        self._columns = 2 if problem_set.layout == "compact" else 1
        self._page = TextArea(design.column_width(), design.size)
        self._column = TextArea(design.column_width(self._columns), design.size)
        if self._columns > 1:
            self._column = self._column._replace(chart_width=MIN_CHART_WIDTH)
        self._points = labels.points_labels(problem_set, self._tr)

    def paper(self, *, has_tables: bool) -> Iterator[Element]:
        """The title, the boxes that a student fills in, and the questions."""
        tr, owner = self._tr, self._version.owner
        yield paragraph("Title", run(self._set.title))
        fields = [
            (tr(labels.VERSION), self._version.name, 1),
            (tr(Message.in_context("on a paper", "Number")), owner.number, 3),
            (tr(Message.in_context("on a paper", "Name")), owner.name, 5),
        ]
        yield from labelled_boxes(fields, self._page)
        notes = [labels.how_to_answer(self._set, tr, "boxes"), labels.points_note(self._set, tr)]
        notes += [tr("The statistical tables follow the questions.")] if has_tables else []
        blocks = (*free_text_blocks(self._set.instructions), Prose((labels.join_sentences(notes, tr),)))
        yield from self.writer.blocks(blocks, self._page._replace(style="Instructions"))
        if not self._is_written:
            answer = Message.in_context("before the line for an answer", "Answer")
            yield from self._answer_boxes(answer, [""] * len(self._version.questions))
        yield from self._in_columns(self._questions())

    def key(self) -> Iterator[Element]:
        """The answers at a glance, and then each solution."""
        tr, questions = self._tr, self._version.questions
        yield paragraph("Title", run(f"{tr(labels.KEY_TITLE)}  {labels.version_label(self._version, tr)}"))
        for note in labels.key_notes(self._set, tr):
            yield paragraph("Instructions", run(note))
        if not self._is_written:
            yield from self._answer_boxes(
                labels.ANSWER, [OPTION_MARKS[question.answer - 1] for question in questions]
            )
        solutions = (self._solution(number, question) for number, question in enumerate(questions, 1))
        yield from self._in_columns(made for solution in solutions for made in solution)

    def _answer_boxes(self, heading: Message, marks: Sequence[str]) -> Iterator[Element]:
        headings = self._tr(Message.in_context("on a paper", "Q")), self._tr(heading)
        return boxes_by_number(headings, marks, self._page)

    def _in_columns(self, content: Iterator[Element]) -> Iterator[Element]:
        if self._columns > 1:
            yield end_of_section(self._design)
        yield from content
        if self._columns > 1:
            yield end_of_section(self._design, self._columns)

    def _heading(self, number: int, style: str, suffix: str = "") -> Element:
        text = run(labels.question_label(number, self._tr) + suffix)
        points = self._points[number - 1]
        return paragraph(style, text, *([run(f"  [{points}]")] if points else []))

    def _questions(self) -> Iterator[Element]:
        # A compact paper fills its columns. In any other, a question stays on the page of its options.
        area = self._column._replace(keep_with_next=self._columns == 1)
        for number, question, last in self._version.numbered_questions():
            if last:
                yield paragraph("Heading1", run(labels.shared_heading(number, last, self._tr)))
                yield from self.writer.blocks(question.shared, area)
            yield self._heading(number, "Heading2" if question.part else "Heading1")
            text = written.written_text(question, self._tr) if self._is_written else question.text
            yield from self.writer.blocks(text, area)
            if not self._is_written or written.keeps_options(question):
                marked = [(mark, option.body) for mark, option in question.marked_options]
                yield from options(marked, self.writer, area)
            if self._is_written:
                yield from working_space(area)
                yield from (answer_line(*ends, area) for ends in written.answer_lines(question, self._tr))
                yield gap(self._column)

    def _solution(self, number: int, question: Question) -> Iterator[Element]:
        tr, mark = self._tr, OPTION_MARKS[question.answer - 1]
        yield self._heading(number, "Heading1", "" if self._is_written else f"  {tr(labels.ANSWER)} {mark}")
        yield paragraph("Note", run(question.code), keep_with_next=True)
        if self._is_written:
            answer = add_label(written.written_answer(question, tr), "", tr(labels.ANSWER) + "  ")
            heading, reasons = labels.WRONG_ANSWERS, list(written.explain_wrong_answers(question, tr))
        else:
            answer = () if question.style == "chart" else add_label(question.key.body, mark)
            heading, reasons = labels.WRONG_OPTIONS, list(explain_wrong_options(question, tr))
        yield from self.writer.blocks(answer + question.solution, self._column)
        if reasons:
            yield paragraph("Heading2", run(tr(heading)))
        for blocks in reasons:
            yield from self.writer.blocks(blocks, self._column)
