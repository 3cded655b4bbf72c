"""A4 papers, and their keys in separate files, set by Typst with the fonts that are installed with toukei."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from toukei.classroom.formats.parts import Appendix, appendices, version_label, wrong_options
from toukei.classroom.formats.typesetter import Typesetter
from toukei.classroom.sets.problem_set import File, ProblemSet, Version
from toukei.classroom.words import WORDS, shared_heading
from toukei.errors import ToukeiError
from toukei.language import tr
from toukei.question.blocks import Formula, Math, Prose
from toukei.question.charts import Chart
from toukei.question.model import OPTION_MARKS, Option, Question
from toukei.render.typst.blocks import WIDTH, height, line_typst, literal, typst, width

MAX_COUNT = 1_000
"""Questions in a version. Typst holds a whole file in memory."""
_PAGE_LINES = 44


def files(problem_set: ProblemSet) -> Iterator[File]:
    """A paper and a key for each version. Many small files are set faster, and in less memory, than one."""
    if (count := len(problem_set.versions[0].questions)) > MAX_COUNT:
        raise ToukeiError(
            tr(
                f"1 つの版の問の数 {count:,} は、PDF の上限の {MAX_COUNT:,} を超えています",
                f"{count:,} questions in a version is past the limit of {MAX_COUNT:,} for a PDF",
            )
        )
    with tempfile.TemporaryDirectory() as root:
        setter = Typesetter(problem_set, root)
        # The tables are the slowest pages and the same in every paper, so they are set once and then placed.
        if tables := appendices(problem_set.tables, problem_set.lang):
            Path(root, "tables.pdf").write_bytes(setter.pdf("\n".join(map(_appendix, tables))))
        if tables and problem_set.separate_tables:
            yield File("tables.pdf", setter.pdf(f"#placed-tables({len(tables)})"), 0)
            tables = []
        for done, version in enumerate(problem_set.versions, 1):
            share, paper = done / len(problem_set.versions), _paper(problem_set, version, len(tables))
            yield File(f"paper-{version.name}.pdf", setter.pdf(paper), share)
            yield File(f"key-{version.name}.pdf", setter.pdf(_key(problem_set, version)), share)
        if missing := " ".join(setter.missing_characters()):
            problem_set.notes.append(
                tr(
                    f"フォントにない文字は四角で印刷されます: {missing}",
                    f"The PDF's fonts lack these, so they print as boxes: {missing}",
                )
            )


def _paper(problem_set: ProblemSet, version: Version, tables: int) -> str:
    lang, count = problem_set.lang, len(version.questions)
    words = WORDS[lang]
    notes = [*problem_set.instructions.splitlines(), words["how"].format(count=count)]
    notes += [words["tables follow"]] if tables else []
    title, owner = literal(problem_set.title), ", ".join(map(literal, (version.name, *version.owner)))
    parts = [f"#cover({title}, {owner}, {_array(notes)})"]
    for number, question, last in version.numbered():
        shared = (
            f"#shared({literal(shared_heading(number, last, lang))})[{typst(question.shared)}]"
            if last
            else ""
        )
        options, lines = _options(question)
        lines += height(question.text) + (height(question.shared) + 2 if last else 0)
        label = literal(words["number"].format(number=number))
        whole = str(lines < _PAGE_LINES).lower()
        parts.append(f"#together({whole})[{shared}#numbered({label})[{typst(question.text)}\n\n{options}]]")
    parts += ["#pagebreak()", f"#placed-tables({tables})"] if tables else []
    parts += ["#pagebreak()", f"#answer-sheet({owner}, {count})"]
    return f"#booklet({title}, {literal(version_label(version, lang))})[\n" + "\n".join(parts) + "]\n"


def _options(question: Question) -> tuple[str, float]:
    """The options in as many columns as fit, and their height in lines."""
    bodies = [option.body for option in question.options]
    if any(isinstance(block, Chart) for body in bodies for block in body):
        columns, lines = 2, 3 * 9.0
    else:
        widest = max(map(width, bodies)) + 6
        columns = next((n for n in (5, 3, 2) if widest * n <= WIDTH), 1)
        lines = sum(map(height, bodies)) / columns + 1
    items = ", ".join(
        _option(mark, option) for mark, option in zip(OPTION_MARKS, question.options, strict=True)
    )
    return f"#options({columns}, {items})", lines


def _option(mark: str, option: Option) -> str:
    match option.body:
        case (Prose(line, ""),):
            return f'labelled("{mark}")[{line_typst(line)}]'
        case (Formula(latex),):
            return f'labelled("{mark}")[{line_typst((Math(latex),))}]'
    return f'beside("{mark}")[{typst(option.body)}]'


def _appendix(appendix: Appendix) -> str:
    (corner, *header), *rows = appendix.table.rows
    cells = [str(text) for row in (header, *rows) for (text,) in row]
    size = "8.5pt" if len(header) > 12 else "9.5pt"
    return (
        f"#appendix({literal(appendix.title)}, {literal(appendix.note)}, {len(header) + 1}, {size}, "
        f"([{line_typst(corner)}],) + {_array(cells)})"
    )


def _key(problem_set: ProblemSet, version: Version) -> str:
    words = WORDS[problem_set.lang]
    label = version_label(version, problem_set.lang)
    marks = [OPTION_MARKS[question.answer - 1] for question in version.questions]
    parts = [
        "#set text(size: 9.5pt)",
        f"#banner({literal(words['key'] + '  ' + label)})",
        f"#answers({_array(marks)})",
    ]
    for number, (question, mark) in enumerate(zip(version.questions, marks, strict=True), 1):
        heading = literal(words["number"].format(number=number))
        parts.append(f'#solved({heading}, "{mark}", {literal(question.code)})')
        if question.style not in ("sentence", "chart"):
            parts.append("#" + _option(mark, question.key))
        parts.append(typst(question.solution))
        if reasons := "\n\n".join(map(typst, wrong_options(question))):
            parts.append(f"#reasons[{reasons}]")
    title = literal(f"{problem_set.title}  {words['key']}  ({words['seed']} {problem_set.seed})")
    return f"#booklet({title}, {literal(label)})[\n" + "\n\n".join(parts) + "]\n"


def _array(texts: Sequence[str]) -> str:
    return f"({''.join(literal(text) + ',' for text in texts if text)})"
