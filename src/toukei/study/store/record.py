"""A candidate's record: opening its file safely, and the tables in it."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Self

from toukei.study.dates import study_day
from toukei.study.model.derived_state import ChapterState, DayState, OverallState, State, TopicState
from toukei.study.model.snapshot import SavedState
from toukei.study.store import migrations
from toukei.study.store.answer_log import AnswerLog
from toukei.study.store.choice_table import ChoiceTable
from toukei.study.store.database import Database, connect, connect_to_memory, connect_to_read, unused_name
from toukei.study.store.errors import errors_as_messages, record_path
from toukei.study.store.mock_table import MockTable
from toukei.study.store.question_table import QuestionTable
from toukei.study.store.run_table import RunTable
from toukei.study.store.state_table import StateTable


class Record:
    """One candidate's file. Several processes can have it open; nothing is cached between transactions."""

    def __init__(self, database: Database) -> None:
        self.database, self.path = database, database.path
        self.answers = AnswerLog(database)
        self.questions = QuestionTable(database)
        self.mocks = MockTable(database)
        self.runs = RunTable(database)
        self.choices = ChoiceTable(database)

    @classmethod
    def open(cls, path: Path | None = None) -> Self:
        """The record at ``path``, or the user's. It is created or migrated if need be."""
        path = path or record_path()
        with errors_as_messages(path):
            if not path.exists():
                cls._create(path)
            record = cls(Database(connect(path), path))
            with record._closed_on_error():
                version = migrations.schema_version(record.database.connection, path)
                is_old = version < len(migrations.MIGRATIONS)
                if version and is_old:
                    with suppress(FileExistsError):  # Another process is making the same copy.
                        record.database.copy_to(unused_name(path, f"version-{version}"))
                record.database.make_durable()
                if is_old:
                    record._migrate()
        return record

    @classmethod
    def open_to_read(cls, path: Path | None = None, *, thorough: bool = False) -> Self:
        """The record, with no need to write to its disk. A missing one is empty.

        With ``thorough``, the whole file is checked for damage, however large it is.
        """
        path = path or record_path()
        with errors_as_messages(path):
            if not path.exists():
                return cls.in_memory(path)
            record = cls(Database(connect_to_read(path), path))
            with record._closed_on_error():
                version = migrations.schema_version(record.database.connection, path, thorough=thorough)
                if version < len(migrations.MIGRATIONS):
                    record.database.move_to_memory()
                    record._migrate()
        return record

    @classmethod
    def in_memory(cls, path: Path = Path("memory")) -> Self:
        """An empty record that is never saved."""
        record = cls(Database(connect_to_memory(), path))
        record._migrate()
        return record

    def close(self) -> None:
        """Let go of the file."""
        with self.database.lock:
            self.database.connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def transaction(self, *, write: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        """Make the calls inside see one state of the record, and commit all or none of their changes."""
        return self.database.transaction(write=write)

    def overall(self) -> OverallState:
        """The totals."""
        with self.transaction() as db:
            return StateTable(db).read(OverallState)

    def states(self, kind: type[State]) -> dict[str, State]:
        """The derived state of each chapter, topic, mistake or day."""
        with self.transaction() as db:
            return StateTable(db).read_all(kind)

    def state_of(self, kind: type[State], key: str) -> State:
        """The derived state of one chapter, topic, mistake or day."""
        with self.transaction() as db:
            return StateTable(db).read(kind, key)

    def saved_state(self, today: int) -> SavedState:
        """What a snapshot is made from. Its cost depends on the number of topics, not of answers."""
        with self.transaction():
            scores, unfinished = self.mocks.scores(), self.mocks.unfinished()
            handed_in = [self.mocks.handed_in(s.id) for s in scores if study_day(s.finished) == today]
            return SavedState(
                overall=self.overall(),
                chapters=self.states(ChapterState),
                topics=self.states(TopicState),
                exam_date=self.choices.exam_date(),
                daily_minutes=self.choices.daily_minutes(),
                today=self.state_of(DayState, str(today)),
                day_done=self.choices.day_done(),
                lessons_read=self.choices.lessons_read(),
                last_mock_day=study_day(scores[-1].finished) if scores else 0,
                unfinished_mock_minutes=unfinished.sitting.seconds_left / 60 if unfinished else 0,
                mock_seconds_today=unfinished.sitting.seconds_on(today) if unfinished else 0,
                mock_seconds_earlier=sum(mock.sitting.seconds_before(today) for mock in handed_in if mock),
                unfinished_mock_day=study_day(unfinished.sitting.started) if unfinished else 0,
            )

    @classmethod
    def _create(cls, path: Path) -> None:
        """The file is never empty, not even for a moment, so an empty one is known to be damaged."""
        path.parent.mkdir(parents=True, exist_ok=True)
        if (log := Path(f"{path}-wal")).exists() and not path.exists():
            # It outlived a deleted record, and SQLite would apply it to this one.
            log.unlink(missing_ok=True)
        with cls.in_memory(path) as empty, suppress(FileExistsError):
            empty.database.copy_to(path)

    def _migrate(self) -> None:
        with self.transaction(write=True) as db:
            migrations.migrate(db)
            self.answers.rebuild_state()

    @contextmanager
    def _closed_on_error(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise
