"""A4 papers, and their keys in separate files, set by Typst with the fonts that are installed with toukei."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from toukei.classroom.formats import OutputFile
from toukei.classroom.formats.typesetting.key_markup import key_markup
from toukei.classroom.formats.typesetting.paper_markup import paper_markup
from toukei.classroom.formats.typesetting.table_pages import set_tables
from toukei.classroom.formats.typesetting.typesetter import Typesetter
from toukei.classroom.sets.problem_set import ProblemSet
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.render.statistical_tables import statistical_tables

MAX_COUNT = 1_000
"""Questions in a version. Typst holds a whole file in memory."""


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """A paper and a key for each version. Many small files are set faster, and in less memory, than one."""
    versions = problem_set.versions

    def markups() -> Iterator[str]:
        for version in versions:
            yield paper_markup(problem_set, version, version.owner)
            yield key_markup(problem_set, version)

    with paper_typesetter(problem_set) as typesetter:
        yield from separate_tables(problem_set, typesetter)
        names = [f"{kind}-{version.name}.pdf" for version in versions for kind in ("paper", "key")]
        for done, (name, pdf) in enumerate(zip(names, typesetter.pdfs(markups()), strict=True), 1):
            yield OutputFile(name, pdf, done / len(names))


@contextmanager
def paper_typesetter(problem_set: ProblemSet) -> Iterator[Typesetter]:
    """A typesetter that has the set's tables ready. Afterwards the set's notes say what its fonts lacked."""
    if (count := len(problem_set.points)) > MAX_COUNT:
        raise ToukeiError(
            Message(
                "{count:,} questions in a version is past the limit of {limit:,} for a PDF",
                count=count,
                limit=MAX_COUNT,
            )
        )
    with tempfile.TemporaryDirectory() as root:
        names = "".join(seat.person.name for seat in problem_set.students)
        typesetter = Typesetter(root, problem_set.lang, problem_set.title, names)
        if tables := statistical_tables(problem_set.tables, problem_set.lang):
            set_tables(tables, typesetter, compact=problem_set.layout == "compact")
        yield typesetter
        problem_set.notes.extend(typesetter.font_notes())


def separate_tables(problem_set: ProblemSet, typesetter: Typesetter) -> Iterator[OutputFile]:
    """``tables.pdf``, if the tables are to be handed out apart from the papers."""
    if problem_set.separate_tables and (tables := statistical_tables(problem_set.tables, problem_set.lang)):
        yield OutputFile("tables.pdf", typesetter.pdf(f"#placed-tables({len(tables)})"), 0)
