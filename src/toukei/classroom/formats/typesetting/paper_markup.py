"""A student's paper as Typst markup, in the set's layout. It holds no seed, code or template id."""

from importlib.resources import files
from math import ceil

from toukei.bank.text.free_text import free_text_blocks
from toukei.classroom.formats import sheets
from toukei.classroom.formats.typesetting.question_markup import question_markups
from toukei.classroom.formats.wording import labels
from toukei.classroom.scanning.geometry import BLOCK_ROWS
from toukei.classroom.sets.problem_set import QUESTIONS_PER_SIDE, ProblemSet, Version
from toukei.classroom.spreadsheets.people import Person
from toukei.i18n import Translator
from toukei.question.blocks import Prose
from toukei.render.statistical_tables import statistical_tables
from toukei.render.typst.blocks import string_literal, typst


def paper_markup(problem_set: ProblemSet, version: Version, student: Person) -> str:
    """The whole document: the questions, the tables, and the answer sheet on a leaf of its own."""
    tr, layout, count = Translator(problem_set.lang), problem_set.layout, len(version.questions)
    tables = _table_count(problem_set)
    quiz_head = sheets.quiz_head_markup(problem_set, version, student)
    blocks = [_cover(problem_set, version, student, quiz_head), *question_markups(problem_set, version, tr)]
    if layout == "compact":
        style = f"#let has-bubbles = {str(bool(quiz_head)).lower()}\n"
        style += files(__package__).joinpath("compact.typ").read_text(encoding="utf-8")
        parts = [f"#within-sides({ceil(count / QUESTIONS_PER_SIDE)}, {', '.join(blocks)})"]
        parts += [f"#compact-tables({tables})"] if tables else []
    else:
        style, parts = "", [f"#{block}" for block in blocks]
        parts += ["#pagebreak()", f"#placed-tables({tables})"] if tables else []
    if layout != "written" and not sheets.is_quiz(problem_set):
        parts.append('#pagebreak(to: "odd")')
        if sheets.can_be_scanned(problem_set):
            parts.append(sheets.sheet_markup(problem_set, version, student))
        else:
            parts.append(f"#page-of-boxes({_name_box(problem_set, version, student)}, {count})")
    title, label = (
        string_literal(problem_set.title),
        string_literal(labels.version_label(version, tr, student)),
    )
    return f"{style}#booklet({title}, {label})[\n" + "\n".join(parts) + "]\n"


def _cover(problem_set: ProblemSet, version: Version, student: Person, quiz_head: str | None) -> str:
    """All that stands above the first question."""
    tr, count = Translator(problem_set.lang), len(version.questions)
    instructions = typst(free_text_blocks(problem_set.instructions))
    if quiz_head:
        notes = _notes(problem_set, labels.how_to_answer(problem_set, tr, "bubbles"), tr)
        return f"cover-with-bubbles([{quiz_head}], {ceil(count / BLOCK_ROWS)}, [{notes}], [{instructions}])"
    names, has_boxes = _name_box(problem_set, version, student), sheets.is_quiz(problem_set)
    if has_boxes:
        boxes = "".join(string_literal(labels.question_label(n, tr)) + "," for n in range(1, count + 1))
        names += f" + row-of-boxes(({boxes}))"
    notes = _notes(problem_set, labels.how_to_answer(problem_set, tr, "boxes" if has_boxes else "sheet"), tr)
    return f"cover({string_literal(problem_set.title)}, {names})[{instructions}\n\n{notes}]"


def _table_count(problem_set: ProblemSet) -> int:
    return 0 if problem_set.separate_tables else len(statistical_tables(problem_set.tables, problem_set.lang))


def _name_box(problem_set: ProblemSet, version: Version, student: Person) -> str:
    total = f'"{labels.points_text(sum(problem_set.points))}"' if problem_set.layout == "written" else "none"
    return f"name-box({', '.join(map(string_literal, (version.name, *student)))}, total: {total})"


def _notes(problem_set: ProblemSet, how_to_answer: str, tr: Translator) -> str:
    sentences = [
        how_to_answer,
        labels.points_note(problem_set, tr),
        tr("The statistical tables follow the questions.") if _table_count(problem_set) else "",
    ]
    return typst((Prose((labels.join_sentences(sentences, tr),)),))
