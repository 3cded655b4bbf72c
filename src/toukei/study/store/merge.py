"""Joining two copies of a record. Nothing is lost or doubled, in either order, however often it is done."""

from collections.abc import Sequence
from typing import NamedTuple

from toukei.question.model import Question
from toukei.render.soundness import is_sound
from toukei.study.model.answer import Answer
from toukei.study.model.mock_sitting import MockSitting, join_sittings
from toukei.study.store.answer_log import StoredAnswer
from toukei.study.store.errors import damaged_file
from toukei.study.store.mock_table import StoredMock
from toukei.study.store.record import Record


class MergeCounts(NamedTuple):
    """How many answers a merge added, and how many mock exams it added or changed."""

    answers: int
    mocks: int


def merge_records(record: Record, other: Record) -> MergeCounts:
    """Add what ``other`` has and ``record`` lacks, all or nothing. An unfinished run stays behind."""
    with record.transaction(write=True):
        with other.transaction():
            answers, mocks, choices = other.answers.all(), other.mocks.all(), other.choices.all()
            other.choices.exam_date()  # It refuses a date that cannot be read.
        merger = _Merger(record, other)
        counts = MergeCounts(merger.add_answers(answers), merger.add_mocks(mocks))
        present = record.choices.all()
        for name, choice in choices.items():
            if name not in present or choice > present[name]:
                record.choices.put(name, choice)
    return counts


class _Merger:
    """One merge, which remembers the questions that it has copied."""

    def __init__(self, record: Record, other: Record) -> None:
        self._record, self._other = record, other
        self._copied: dict[int, tuple[int, int]] = {}
        """For a question's row in the other copy: its row here, and how many options it has."""

    def add_answers(self, theirs: Sequence[StoredAnswer]) -> int:
        """Join the logs in order of time, which both copies agree on. Return how many answers are new."""
        ours = self._record.answers.all()
        joined = {stored.answer.uid: stored for stored in ours}
        for row, answer in theirs:
            if not answer.uid.isprintable():  # With zeroed bytes in it, no query would find the answer.
                raise damaged_file(self._other.path)
            known = joined.get(answer.uid)
            # The same answer to the same question of one run or paper, given in both copies, counts once.
            if known is None or _is_earlier(answer, known.answer):
                joined[answer.uid] = StoredAnswer(self._copy_question(row, answer.chosen), answer)
        log = sorted(joined.values(), key=lambda stored: (stored.answer.at, stored.answer.uid))
        if log != ours:
            self._record.answers.replace_all(log)
        return sum(s.answer.mode != "guessed" for s in log) - sum(s.answer.mode != "guessed" for s in ours)

    def add_mocks(self, theirs: Sequence[StoredMock]) -> int:
        """Join the sittings of each paper. Return how many papers are new or changed."""
        our_papers = _by_paper(self._record.mocks.all())
        return sum(
            self._add_paper(our_papers.get(paper, []), own) for paper, own in _by_paper(theirs).items()
        )

    def _add_paper(self, ours: Sequence[StoredMock], theirs: Sequence[StoredMock]) -> bool:
        sittings, mocks = [mock.sitting for mock in (*ours, *theirs)], self._record.mocks
        size = len(sittings[0].sheet)
        if any(len(sitting.sheet) != size or not 0 <= sitting.place < size for sitting in sittings):
            raise damaged_file(self._other.path)
        joined = join_sittings(sittings)
        undrawn = min((mock.undrawn for mock in (*ours, *theirs)), key=len)
        if {(sitting, undrawn) for sitting in joined} == {(mock.sitting, mock.undrawn) for mock in ours}:
            return False
        rows = list(_most_drawn(ours))
        rows += map(self._copy_question, _most_drawn(theirs)[len(rows) :])
        questions = [self._record.questions.get(row) for row in rows]
        replaced = {mock.sitting.identity: mock for mock in ours}
        kept = set()
        for sitting in joined:
            old = replaced.get(sitting.identity)
            kept.add(row := old.id if old else mocks.add(sitting))
            mocks.update(row, sitting, self._count_correct(sitting, questions))
            mocks.set_questions(row, rows, undrawn)
            if not old or (old.sitting, old.undrawn) != (sitting, undrawn):
                mocks.set_holder(row, "")
        for mock in ours:
            if mock.id not in kept:
                mocks.delete(mock.id)
        return any(not sitting.discarded for sitting in joined)

    def _count_correct(self, sitting: MockSitting, questions: Sequence[Question]) -> int | None:
        marked = list(zip(questions, sitting.chosen[: len(questions)], strict=True))
        for question, chosen in marked:
            self._check_choice(chosen, len(question.options))
        if sitting.finished is None or sitting.discarded:
            return None
        return sum(chosen == question.answer for question, chosen in marked)

    def _copy_question(self, row: int, chosen: int | None = None) -> int:
        if row not in self._copied:
            if not is_sound(question := self._other.questions.get(row)):
                raise damaged_file(self._other.path)
            self._copied[row] = self._record.questions.add(question), len(question.options)
        copy, option_count = self._copied[row]
        self._check_choice(chosen, option_count)
        return copy

    def _check_choice(self, chosen: int | None, option_count: int) -> None:
        if chosen is not None and not 1 <= chosen <= option_count:
            raise damaged_file(self._other.path)


def _by_paper(mocks: Sequence[StoredMock]) -> dict[str, list[StoredMock]]:
    papers: dict[str, list[StoredMock]] = {}
    for mock in mocks:
        papers.setdefault(mock.sitting.paper, []).append(mock)
    return papers


def _most_drawn(mocks: Sequence[StoredMock]) -> tuple[int, ...]:
    """The question rows of the sitting that has drawn most of the paper."""
    return max((mock.question_rows for mock in mocks), key=len, default=())


def _is_earlier(one: Answer, other: Answer) -> bool:
    """An order on two rows of one uid that both copies of the record agree on."""
    return one != other and (one.at, repr(one)) < (other.at, repr(other))
