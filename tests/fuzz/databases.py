"""SQLite databases as bytes."""

import sqlite3
from contextlib import closing


def load_database(data: bytes) -> sqlite3.Connection:
    """A database in memory with this content."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.deserialize(data[:18] + b"\1\1" + data[20:])  # These two bytes may ask for a write-ahead log.
    return db


def reset_database(db: sqlite3.Connection, data: bytes) -> None:
    """Replace what an open database holds. Deserializing into one that is in use can crash SQLite."""
    with closing(load_database(data)) as source:
        source.backup(db)
