"""Many Japanese terminals draw × ² σ ① two cells wide, and drop what then passes the right edge."""

from unicodedata import east_asian_width

from toukei.study.record import Record
from toukei.tui import runs
from toukei.tui.app import Toukei
from toukei.tui.frame import frame


def too_wide(view):
    rows = ("".join(part.text for part in line).rstrip(" ╌") for line in frame(view, [], "", 80, 200))
    return [row for row in rows if sum(1 + (east_asian_width(c) in "AWF") for c in row) >= 80]


def test_no_question_or_solution_loses_its_right_edge(bundled, tmp_path):
    with Record.open(tmp_path / "record", create=False) as record:
        for entry in bundled.entries.values():
            app = Toukei(bundled, record, "ja", lambda app, entry=entry: runs.chosen(app, [entry], 1, seed=3))
            assert not too_wide(app.views[-1]), entry.id
            app.views[-1].settle(None, None)
            assert not too_wide(app.views[-1]), entry.id
