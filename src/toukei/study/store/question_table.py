"""The ``shown`` table: each question as it was shown, so that editing a template rewrites no history."""

import zlib
from typing import Any

import msgspec

from toukei.question.model import Question
from toukei.study.store.database import Database

_MAX_UNPACKED = 20_000_000


def pack(value: msgspec.Struct) -> bytes:
    """Compressed JSON."""
    # Text straight from a bank's file is a subclass of str, which msgspec leaves to the hook.
    return zlib.compress(msgspec.json.encode(value, enc_hook=str))


def unpack(packed: bytes, shape: type) -> Any:
    """What ``pack`` stored. Inside a transaction, anything else is reported as a damaged record."""
    if not isinstance(packed, bytes):
        raise msgspec.DecodeError("not a blob")
    return msgspec.json.decode(zlib.decompressobj().decompress(packed, _MAX_UNPACKED), type=shape)


class QuestionTable:
    """Stored questions, by their row."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, question: Question) -> int:
        """Store a question, and return its row."""
        with self._database.transaction(write=True) as db:
            return db.execute("INSERT INTO shown (question) VALUES (?)", (pack(question),)).lastrowid or 0

    def get(self, row: int) -> Question:
        """A stored question."""
        with self._database.transaction() as db:
            (packed,) = db.execute("SELECT question FROM shown WHERE id = ?", (row,)).fetchone() or [None]
            question: Question = unpack(packed, Question)
        return question
