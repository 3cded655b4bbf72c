"""Many Japanese terminals draw × ² σ ① two cells wide, and drop what then passes the right edge."""

from unicodedata import east_asian_width

from toukei.i18n import Translator
from toukei.study import Record, StudySession
from toukei.tui.drawing.question import fit_question
from toukei.tui.drawing.solution import explanation_lines, solution_lines

WIDTH, SIDE_WIDTH = 78, 52


def too_wide(lines, width):
    rows = ("".join(part.text for part in line).rstrip(" ╌") for line in lines)
    return [row for row in rows if sum(1 + (east_asian_width(c) in "AWF") for c in row) > width]


def test_no_question_or_solution_loses_its_right_edge(bundled, tmp_path):
    tr = Translator("ja")
    with Record.open(tmp_path / "record") as record:
        session = StudySession(bundled, record, tr)
        for entry in bundled.entries.values():
            flow = session.start_practice(templates=[entry.id], count=entry.parts, seed=3)
            page = fit_question(flow.view().question, 1, 1, WIDTH, 22, tr)
            solution = flow.choose(1).solution
            assert not too_wide(page.text + page.pinned + solution_lines(solution, WIDTH, tr), WIDTH), (
                entry.id
            )
            assert not too_wide(explanation_lines(solution, SIDE_WIDTH, tr), SIDE_WIDTH), entry.id
