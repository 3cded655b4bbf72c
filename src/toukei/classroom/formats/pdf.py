"""A4 papers, and their keys in separate files, set by Typst with the fonts that are installed with toukei."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from toukei.classroom.formats import OutputFile, labels
from toukei.classroom.formats.statistical_tables import CaptionedTable, statistical_tables
from toukei.classroom.formats.typesetter import Typesetter
from toukei.classroom.formats.wrong_options import explain_wrong_options
from toukei.classroom.sets.problem_set import ProblemSet, Version
from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator
from toukei.question.blocks import DisplayFormula, InlineFormula, Prose
from toukei.question.charts import Chart, SideBySide
from toukei.question.model import OPTION_MARKS, Option, Question
from toukei.render.typst.blocks import (
    WIDTH,
    estimate_height,
    estimate_width,
    line_typst,
    string_literal,
    typst,
)

MAX_COUNT = 1_000
"""Questions in a version. Typst holds a whole file in memory."""
_PAGE_LINES = 44


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """A paper and a key for each version. Many small files are set faster, and in less memory, than one."""
    if (count := len(problem_set.versions[0].questions)) > MAX_COUNT:
        raise ToukeiError(
            Message(
                "{count:,} questions in a version is past the limit of {limit:,} for a PDF",
                count=count,
                limit=MAX_COUNT,
            )
        )
    with tempfile.TemporaryDirectory() as root:
        names = "".join(version.owner.name for version in problem_set.versions)
        typesetter = Typesetter(root, problem_set.lang, problem_set.title, names)
        # The tables are the slowest pages and the same in every paper, so they are set once and then placed.
        if tables := statistical_tables(problem_set.tables, problem_set.lang):
            set_tables(tables, typesetter, root)
        if tables and problem_set.separate_tables:
            yield OutputFile("tables.pdf", typesetter.pdf(f"#placed-tables({len(tables)})"), 0)
            tables = []
        for done, version in enumerate(problem_set.versions, 1):
            share, paper = done / len(problem_set.versions), _paper(problem_set, version, len(tables))
            yield OutputFile(f"paper-{version.name}.pdf", typesetter.pdf(paper), share)
            yield OutputFile(f"key-{version.name}.pdf", typesetter.pdf(_key(problem_set, version)), share)
        problem_set.notes.extend(typesetter.font_notes())


def set_tables(tables: Sequence[CaptionedTable], typesetter: Typesetter, root: str) -> None:
    """Typeset the tables into the file that ``placed-tables`` reads."""
    Path(root, "tables.pdf").write_bytes(typesetter.pdf("\n".join(map(_table_page, tables))))


def _paper(problem_set: ProblemSet, version: Version, tables: int) -> str:
    tr, count = Translator(problem_set.lang), len(version.questions)
    how = tr(
        "Questions: {count}. For each, choose one of ① to ⑤ and mark it on the answer sheet.", count=count
    )
    notes = [*problem_set.instructions.splitlines(), how]
    notes += [tr("The statistical tables follow the questions.")] if tables else []
    title, owner = (
        string_literal(problem_set.title),
        ", ".join(map(string_literal, (version.name, *version.owner))),
    )
    parts = [f"#cover({title}, {owner}, {_array(notes)})"]
    for number, question, last in version.numbered_questions():
        shared = (
            f"#shared-text({string_literal(labels.shared_heading(number, last, tr))})"
            f"[{typst(question.shared)}]"
            if last
            else ""
        )
        options, lines = options_typst(question)
        lines += estimate_height(question.text) + (estimate_height(question.shared) + 2 if last else 0)
        label = string_literal(labels.question_label(number, tr))
        whole = _fits_a_page(lines)
        parts.append(
            f"#keep-together({whole})[{shared}#question({label})[{typst(question.text)}\n\n{options}]]"
        )
    parts += ["#pagebreak()", f"#placed-tables({tables})"] if tables else []
    parts += ["#pagebreak()", f"#answer-sheet({owner}, {count})"]
    return (
        f"#booklet({title}, {string_literal(labels.version_label(version, tr))})[\n"
        + "\n".join(parts)
        + "]\n"
    )


def options_typst(question: Question) -> tuple[str, float]:
    """The options in as many columns as fit, and their height in lines."""
    bodies = [option.body for option in question.options]
    charts = [block for body in bodies for block in body if isinstance(block, Chart)]
    if any(isinstance(chart.diagram, SideBySide) for chart in charts):
        columns, lines = 1, sum(map(estimate_height, bodies))
    elif any(chart.diagram for chart in charts):
        columns, lines = 2, 3 * max(map(estimate_height, bodies))
    elif charts:
        columns, lines = 2, 3 * 9.0
    else:
        widest = max(map(estimate_width, bodies)) + 6
        columns = next((n for n in (5, 3, 2) if widest * n <= WIDTH), 1)
        lines = sum(map(estimate_height, bodies)) / columns + 1
    items = ", ".join(_option(mark, option) for mark, option in question.marked_options)
    return f"#options({columns}, {_fits_a_page(lines)}, {items})", lines


def _fits_a_page(lines: float) -> str:
    """Typst's ``true`` or ``false``."""
    return str(lines < _PAGE_LINES).lower()


def _option(mark: str, option: Option) -> str:
    match option.body:
        case (Prose(line, ""),):
            return f'labelled("{mark}")[{line_typst(line)}]'
        case (DisplayFormula(latex),):
            return f'labelled("{mark}")[{line_typst((InlineFormula(latex),))}]'
    return f'marked-block("{mark}")[{typst(option.body)}]'


def _table_page(captioned: CaptionedTable) -> str:
    (corner, *header), *rows = captioned.table.rows
    cells = [str(text) for row in (header, *rows) for (text,) in row]
    size = "8.5pt" if len(header) > 12 else "9.5pt"
    return (
        f"#table-page({string_literal(captioned.title)}, {string_literal(captioned.note)}, "
        f"{len(header) + 1}, {size}, "
        f"([{line_typst(corner)}],) + {_array(cells)})"
    )


def _key(problem_set: ProblemSet, version: Version) -> str:
    tr = Translator(problem_set.lang)
    label = labels.version_label(version, tr)
    marks = [OPTION_MARKS[question.answer - 1] for question in version.questions]
    parts = [
        "#set text(size: 9.5pt)",
        f"#banner({string_literal(tr(labels.KEY_TITLE) + '  ' + label)})",
        f"#answer-table({_array(marks)})",
    ]
    for number, (question, mark) in enumerate(zip(version.questions, marks, strict=True), 1):
        heading = string_literal(labels.question_label(number, tr))
        parts.append(f'#solution-heading({heading}, "{mark}", {string_literal(question.code)})')
        if question.style not in ("sentence", "chart"):
            parts.append("#" + _option(mark, question.key))
        parts.append(typst(question.solution))
        if reasons := "\n\n".join(map(typst, explain_wrong_options(question, tr))):
            parts.append(f"#wrong-options[{reasons}]")
    title = string_literal(
        f"{problem_set.title}  {tr(labels.KEY_TITLE)}  ({labels.seed_label(problem_set.seed, tr)})"
    )
    return f"#booklet({title}, {string_literal(label)})[\n" + "\n\n".join(parts) + "]\n"


def _array(texts: Sequence[str]) -> str:
    return f"({''.join(string_literal(text) + ',' for text in texts if text)})"
