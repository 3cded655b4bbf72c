"""All the papers as one PDF, and all the keys as another, to send to a copier."""

import io
from collections.abc import Iterator

from pypdf import PdfWriter

from toukei.classroom.formats import OutputFile, pdf
from toukei.classroom.sets.problem_set import ProblemSet

_VERSIONS_PER_FILE = 50
"""More versions go on in ``papers-2.pdf``, since a file is held in memory until it is whole."""


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """Each version starts on an odd page, so that printing on both sides never joins two students' papers."""
    writers = {"paper": PdfWriter(), "key": PdfWriter()}
    names = [version.name for version in problem_set.versions]
    done = 0
    for file in pdf.files(problem_set):
        kind = file.name.partition("-")[0]
        if kind not in writers:
            yield file
            continue
        writer = writers[kind]
        writer.append(io.BytesIO(file.content), outline_item=names[done])
        if len(writer.pages) % 2:
            writer.add_blank_page()
        batch, position = divmod(done, _VERSIONS_PER_FILE)
        if position + 1 == _VERSIONS_PER_FILE or done + 1 == len(names):
            writer.write(buffer := io.BytesIO())
            writers[kind] = PdfWriter()
            yield OutputFile(
                f"{kind}s{f'-{batch + 1}' if batch else ''}.pdf", buffer.getvalue(), file.progress
            )
        done += kind == "key"
