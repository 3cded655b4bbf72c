"""The ``state`` table, which holds what is derived from the answer log."""

import sqlite3

import msgspec

from toukei.study.model.derived_state import (
    ChapterState,
    DayState,
    HabitState,
    OverallState,
    State,
    TopicState,
)

_STORED_AS: dict[type, str] = {
    OverallState: "Overall",
    ChapterState: "ChapterState",
    TopicState: "TopicState",
    HabitState: "HabitState",
    DayState: "DayState",
}
"""The names in the file, which never change with a class's name."""


class StateTable:
    """The table within one transaction. What ``edit`` returns is changed in place and written by ``save``."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._edited: dict[tuple[str, str], msgspec.Struct] = {}

    def read(self, kind: type[State], key: str = "") -> State:
        """One row, or a fresh value."""
        query = "SELECT value FROM state WHERE kind = ? AND key = ?"
        row = self._db.execute(query, (_STORED_AS[kind], key)).fetchone()
        return msgspec.json.decode(row[0], type=kind) if row else kind()

    def read_all(self, kind: type[State]) -> dict[str, State]:
        """The rows of a kind, in the order of their keys."""
        rows = self._db.execute(
            "SELECT key, value FROM state WHERE kind = ? ORDER BY key", (_STORED_AS[kind],)
        )
        decode = msgspec.json.Decoder(kind).decode
        return {key: decode(value) for key, value in rows}

    def edit(self, kind: type[State], key: str = "") -> State:
        """A row to change."""
        value = self._edited.get((_STORED_AS[kind], key))
        if not isinstance(value, kind):
            value = self._edited[_STORED_AS[kind], key] = self.read(kind, key)
        return value

    def save(self) -> None:
        """Write the rows that were changed."""
        rows = [(*name, msgspec.json.encode(value, enc_hook=str)) for name, value in self._edited.items()]
        self._db.executemany("INSERT OR REPLACE INTO state VALUES (?, ?, ?)", rows)

    def clear(self) -> None:
        """Delete every row."""
        self._db.execute("DELETE FROM state")
