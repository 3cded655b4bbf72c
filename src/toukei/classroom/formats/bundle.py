"""All the papers as one PDF, and all the keys as another, to send to a copier."""

import gc
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from toukei.classroom.formats import OutputFile
from toukei.classroom.formats.pdf import paper_typesetter, separate_tables
from toukei.classroom.formats.typesetting.joined_pdf import JoinedPdf
from toukei.classroom.formats.typesetting.key_markup import key_markup
from toukei.classroom.formats.typesetting.paper_markup import paper_markup
from toukei.classroom.sets.problem_set import ProblemSet
from toukei.classroom.sets.seats import Seat
from toukei.classroom.spreadsheets.blank_responses import sheet_seats

LATE_NAME = "late-papers.pdf"
_VERSIONS_PER_FILE = 50
"""More versions go on in ``papers-2.pdf``, since a file is held in memory until it is whole."""
_STUDENTS_PER_FILE = 200
"""Likewise, where students share a few versions, which leaves more memory for the file."""
_FEW_PAPERS = 10
"""Their memory is not worth a collection, which takes half a second in a server that has run for long."""


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """A paper for each student of the roster, or else for each version; and a key for each version."""
    seats, versions = sheet_seats(problem_set), {version.name: version for version in problem_set.versions}
    papers_per_file = _STUDENTS_PER_FILE if len(seats) > len(versions) else _VERSIONS_PER_FILE
    keys = (key_markup(problem_set, version) for version in versions.values())
    done, total = 0, len(seats) + len(versions)
    with paper_typesetter(problem_set) as typesetter:
        yield from separate_tables(problem_set, typesetter)
        for stem, markups, titles, per_file in (
            ("papers", _paper_markups(problem_set, seats), list(map(_bookmark, seats)), papers_per_file),
            ("keys", keys, list(versions), _VERSIONS_PER_FILE),
        ):
            pdfs = typesetter.pdfs(markups)
            for number, start in enumerate(range(0, len(titles), per_file), 1):
                name, joined = f"{stem}-{number}.pdf" if start else f"{stem}.pdf", JoinedPdf()
                if done > _FEW_PAPERS:
                    gc.collect()  # The last file's objects refer to each other, and would stay for long.
                for title in titles[start : start + per_file]:
                    joined.add(next(pdfs), title)
                    done += 1
                    yield OutputFile(name, b"", done / total)  # Only to report progress: the file follows.
                yield OutputFile(name, joined.to_bytes(), done / total)


def papers_of(problem_set: ProblemSet, seats: Sequence[Seat]) -> bytes:
    """The papers of a few students, as one file."""
    joined = JoinedPdf()
    with paper_typesetter(replace(problem_set, notes=[])) as typesetter:  # `files` gives the same notes.
        for seat, pdf in zip(seats, typesetter.pdfs(_paper_markups(problem_set, seats)), strict=True):
            joined.add(pdf, _bookmark(seat))
    return joined.to_bytes()


def _paper_markups(problem_set: ProblemSet, seats: Sequence[Seat]) -> Iterator[str]:
    versions = {version.name: version for version in problem_set.versions}
    return (paper_markup(problem_set, versions[seat.version], seat.person) for seat in seats)


def _bookmark(seat: Seat) -> str:
    return f"{seat.version} {seat.person.name}".strip()
