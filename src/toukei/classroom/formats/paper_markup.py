"""A student's paper as Typst markup, in the set's layout. It holds no seed, code or template id."""

from importlib.resources import files
from math import ceil

from toukei.bank.text.free_text import free_text_blocks
from toukei.classroom.formats import labels, sheets
from toukei.classroom.formats.question_markup import question_markups
from toukei.classroom.sets.problem_set import ProblemSet, Version
from toukei.classroom.spreadsheets.people import Person
from toukei.i18n import Translator
from toukei.question.blocks import Prose
from toukei.render.statistical_tables import statistical_tables
from toukei.render.typst.blocks import string_literal, typst

_QUESTIONS_PER_SIDE = 5
"""What the compact layout sets its type smaller to reach."""
_MOST_BOXES = 10
"""A compact paper with no more questions has boxes for its answers, and no mark sheet."""


def paper_markup(problem_set: ProblemSet, version: Version, student: Person) -> str:
    """The whole document: the questions, the tables, and the answer sheet on a leaf of its own."""
    tr, layout, count = Translator(problem_set.lang), problem_set.layout, len(version.questions)
    has_boxes = layout == "compact" and count <= _MOST_BOXES
    tables = 0 if problem_set.separate_tables else len(statistical_tables(problem_set.tables, tr.lang))
    title = string_literal(problem_set.title)
    names = _name_box(problem_set, version, student)
    boxes = "".join(string_literal(labels.question_label(n, tr)) + "," for n in range(1, count + 1))
    head = f"{names} + row-of-boxes(({boxes}))" if has_boxes else names
    notes = _notes(problem_set, tr, has_boxes=has_boxes, has_tables=bool(tables))
    blocks = [f"cover({title}, {head})[{notes}]", *question_markups(problem_set, version, tr)]
    if layout == "compact":
        style = files(__package__).joinpath("compact.typ").read_text(encoding="utf-8")
        parts = [f"#within-sides({ceil(count / _QUESTIONS_PER_SIDE)}, {', '.join(blocks)})"]
    else:
        style, parts = "", [f"#{block}" for block in blocks]
    if tables:
        parts += ["#pagebreak()", f"#placed-tables({tables})"]
    if layout != "written" and not has_boxes:
        parts.append('#pagebreak(to: "odd")')
        if sheets.can_be_scanned(problem_set):
            parts.append(sheets.sheet_markup(problem_set, version, student))
        else:
            parts.append(f"#page-of-boxes({names}, {count})")
    label = string_literal(labels.version_label(version, tr, student))
    return f"{style}#booklet({title}, {label})[\n" + "\n".join(parts) + "]\n"


def _name_box(problem_set: ProblemSet, version: Version, student: Person) -> str:
    total = f'"{labels.points_text(sum(problem_set.points))}"' if problem_set.layout == "written" else "none"
    return f"name-box({', '.join(map(string_literal, (version.name, *student)))}, total: {total})"


def _notes(problem_set: ProblemSet, tr: Translator, *, has_boxes: bool, has_tables: bool) -> str:
    """The tutor's instructions, then ours."""
    sentences = [
        labels.how_to_answer(problem_set, tr, on_sheet=not has_boxes),
        labels.points_note(problem_set, tr),
        tr("The statistical tables follow the questions.") if has_tables else "",
    ]
    ours = Prose((("" if tr.lang == "ja" else " ").join(filter(None, sentences)),))
    return typst((*free_text_blocks(problem_set.instructions), ours))
