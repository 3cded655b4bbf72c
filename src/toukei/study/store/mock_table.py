"""The ``mocks`` and ``mock_items`` tables."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from toukei.study.model.mock_sitting import MockSitting, SheetRow, UndrawnQuestion
from toukei.study.store.database import Database
from toukei.study.store.errors import damaged_file

_FIELDS = ("paper", "seed", "started", "place", "finished", "discarded", "tailored")
_SHEET_COLUMNS = ", ".join(SheetRow.__struct_fields__)


class StoredMock(NamedTuple):
    """A sitting, with the rows that hold it and its questions."""

    id: int
    sitting: MockSitting
    question_rows: tuple[int, ...]
    undrawn: tuple[UndrawnQuestion, ...] = ()
    """The questions that follow those. A paper that was handed in has none."""


class MockScoreRow(NamedTuple):
    """A mock exam that was handed in."""

    id: int
    finished: float
    correct: int
    questions: int


class MockTable:
    """Mock exams, finished or not. A ``holder`` is the token of the window that may change a sitting."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, sitting: MockSitting) -> int:
        """Store a new sitting and return its row. Call ``set_questions`` in the same transaction."""
        insert = "INSERT INTO mocks (paper, seed, started, tailored) VALUES (?, ?, ?, ?)"
        with self._database.transaction(write=True) as db:
            values = (sitting.paper, sitting.seed, sitting.started, sitting.tailored)
            row = db.execute(insert, values).lastrowid or 0
            places = [(row, place) for place in range(len(sitting.sheet))]
            db.executemany("INSERT INTO mock_items (mock, place, shown) VALUES (?, ?, 0)", places)
        return row

    def update(self, row: int, sitting: MockSitting, correct: int | None = None) -> None:
        """Save a sitting's changes. ``correct`` is its number of right answers, once it is handed in."""
        with self._database.transaction(write=True) as db:
            db.execute(
                "UPDATE mocks SET place = ?, finished = ?, discarded = ?, correct = ? WHERE id = ?",
                (sitting.place, sitting.finished, sitting.discarded, correct, row),
            )
            db.executemany(
                f"UPDATE mock_items SET ({_SHEET_COLUMNS}) = (?, ?, ?, ?) WHERE mock = ? AND place = ?",
                [(*msgspec.structs.astuple(item), row, place) for place, item in enumerate(sitting.sheet)],
            )

    def set_questions(
        self, row: int, question_rows: Sequence[int], undrawn: Sequence[UndrawnQuestion]
    ) -> None:
        """Save which of a sitting's questions have been drawn, and which have not."""
        with self._database.transaction(write=True) as db:
            db.executemany(
                "UPDATE mock_items SET shown = ? WHERE mock = ? AND place = ?",
                [(question, row, place) for place, question in enumerate(question_rows)],
            )
            listed = msgspec.json.encode(undrawn, enc_hook=str).decode()
            db.execute("UPDATE mocks SET undrawn = ? WHERE id = ?", (listed, row))

    def delete(self, row: int) -> None:
        """Remove a sitting whose marks another sitting of the paper holds."""
        with self._database.transaction(write=True) as db:
            db.execute("DELETE FROM mock_items WHERE mock = ?", (row,))
            db.execute("DELETE FROM mocks WHERE id = ?", (row,))

    def all(self) -> list[StoredMock]:
        """Every sitting, discarded ones included."""
        return self._select("ORDER BY id")

    def handed_in(self, row: int) -> StoredMock | None:
        """The sitting in this row, if it was handed in."""
        return next(iter(self._select("WHERE id = ? AND finished NOT NULL AND NOT discarded", row)), None)

    def unfinished(self) -> StoredMock | None:
        """The latest sitting that can be resumed."""
        return next(iter(self._select("WHERE finished IS NULL ORDER BY started DESC, id DESC LIMIT 1")), None)

    def scores(self) -> list[MockScoreRow]:
        """The sittings that were handed in, oldest first."""
        query = """
            SELECT id, finished, correct, (SELECT count(*) FROM mock_items WHERE mock = mocks.id) FROM mocks
            WHERE finished NOT NULL AND NOT discarded ORDER BY finished, paper, correct
        """
        with self._database.transaction() as db:
            return msgspec.convert(db.execute(query).fetchall(), list[MockScoreRow])

    def holder(self, row: int, paper: str) -> str:
        """The window that last took a sitting; empty if a restore or a merge has since replaced it."""
        with self._database.transaction() as db:
            found = db.execute("SELECT holder FROM mocks WHERE id = ? AND paper = ?", (row, paper)).fetchone()
        return str(found[0]) if found else ""

    def set_holder(self, row: int, holder: str) -> None:
        """Give a sitting to one window, or with an empty token to none."""
        with self._database.transaction(write=True) as db:
            db.execute("UPDATE mocks SET holder = ? WHERE id = ?", (holder, row))

    def release_all(self) -> None:
        """Take every sitting from the window that holds it."""
        with self._database.transaction(write=True) as db:
            db.execute("UPDATE mocks SET holder = ''")

    def _select(self, clauses: str, *values: object) -> list[StoredMock]:
        found = []
        with self._database.transaction() as db:
            columns = f"id, CAST(undrawn AS BLOB), {', '.join(_FIELDS)}"
            for row, listed, *fields in db.execute(f"SELECT {columns} FROM mocks {clauses}", values):
                query = f"SELECT shown, {_SHEET_COLUMNS} FROM mock_items WHERE mock = ? ORDER BY place"
                items = db.execute(query, (row,)).fetchall()
                stored = dict(zip(_FIELDS, fields, strict=True), sheet=[item[1:] for item in items])
                sitting = msgspec.convert(stored, MockSitting, strict=False)
                undrawn = msgspec.json.decode(listed or b"", type=tuple[UndrawnQuestion, ...])
                drawn = len(items) - len(undrawn)
                if drawn < sitting.questions_needed:
                    raise damaged_file(self._database.path)
                found.append(StoredMock(row, sitting, tuple(item[0] for item in items[:drawn]), undrawn))
        return found
