"""The tables that every report shows."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from statistics import median
from typing import NamedTuple, TypeAlias

from toukei.classroom.grading.marking import Results
from toukei.classroom.spreadsheets.people import Person
from toukei.classroom.words import WORDS
from toukei.i18n import Lang
from toukei.question.blocks import Table

WEAK_TOPICS_SHOWN = 3

Cell: TypeAlias = str | int | Decimal | None


class Listing(NamedTuple):
    """Rows under a header. Numbers stay numbers, for the workbook's sake."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]

    def table(self, columns: int | None = None, rows: int | None = None) -> Table:
        """As a block, cut to its first columns and rows."""
        lines = [self.header, *self.rows[:rows]]
        return Table(tuple(tuple(("" if c is None else str(c),) for c in line[:columns]) for line in lines))


class ReportTables:
    """The results in one language."""

    def __init__(self, results: Results, roll: Sequence[tuple[Person, int | None]], lang: Lang) -> None:
        self._roll = roll
        self.results, self.lang, self.words = results, lang, WORDS[lang]
        self._topics = {topic.id: topic.name for topic in results.topics}
        self._comma = "、" if lang == "ja" else "; "

    def summary(self) -> list[str]:
        """The class's scores in a line, and who was left out."""
        scores = [student.correct for student in self.results.students]
        line = self.words["summary"].format(
            students=len(scores),
            mean=_fixed(Decimal(sum(scores)) / len(scores), 1),
            total=len(self.results.questions),
            median=f"{median(scores):g}",
            low=min(scores),
            high=max(scores),
        )
        absent = self._comma.join(self.results.absent)
        return [line, f"{self.words['absent']}: {absent}"] if absent else [line]

    def students(self, topics: int | None = WEAK_TOPICS_SHOWN) -> Listing:
        """Each student's score and weakest topics."""
        rows = []
        for s in self.results.students:
            weak = [self._topics.get(topic, topic) for topic in s.weak_topics[:topics]]
            more = f" (+{len(s.weak_topics) - len(weak)})" if len(weak) < len(s.weak_topics) else ""
            rows.append(
                (s.name, s.version, s.correct, _percent(s.correct, s.total), self._comma.join(weak) + more)
            )
        return self._listing("students", ("name", "version", "score", "percent", "weak topics"), rows)

    def questions(self) -> Listing:
        """Each question's difficulty and discrimination."""
        names = {mistake.id: mistake.name for mistake in self.results.mistakes}
        rows = [
            (
                item.number,
                self._topics[item.topic],
                _percent(item.correct, len(self.results.students)),
                None if item.discrimination is None else _fixed(Decimal(item.discrimination), 2),
                item.blank,
                names.get(item.commonest_mistake or ""),
                item.template,
            )
            for item in self.results.questions
        ]
        header = ("question", "topic", "percent", "discrimination", "blank", "commonest", "template")
        return self._listing("questions", header, rows)

    def mistakes(self) -> Listing:
        """The named mistakes, the most widespread first."""
        rows = [
            (m.name, m.students, m.count, ", ".join(map(str, m.questions)), m.advice)
            for m in self.results.mistakes
        ]
        return self._listing("mistakes", ("mistake", "people", "times", "question", "advice"), rows)

    def topics(self) -> Listing:
        """The class's share of right answers in each topic, the weakest first."""
        rows = [(topic.name, _percent(topic.correct, topic.total)) for topic in self.results.topics]
        return self._listing("topics", ("topic", "percent"), rows)

    def chapters(self) -> Listing:
        """The same by chapter, which says more where each topic has one question."""
        rows = [(chapter.name, _percent(chapter.correct, chapter.total)) for chapter in self.results.chapters]
        return self._listing("chapters", ("chapter", "percent"), rows)

    def marks(self) -> Listing:
        """1 for each right answer, 0 for a wrong one, and nothing for a blank."""
        numbers = [self.words["number"].format(number=item.number) for item in self.results.questions]
        rows = [
            (
                s.name,
                s.version,
                *(answer and int(right) for answer, right in zip(s.answers, s.marks, strict=True)),
            )
            for s in self.results.students
        ]
        return Listing(self.words["marks"], [self.words["name"], self.words["version"], *numbers], rows)

    def enrolled(self, listing: Listing) -> Listing:
        """A listing of the students made to paste beside the roster: in its order, with the absent too."""
        gap = [None] * (len(listing.header) - 1)
        rows = [[who.name, *gap] if place is None else listing.rows[place] for who, place in self._roll]
        if not any(who.number for who, _ in self._roll):
            return listing._replace(rows=rows)
        numbered = [[who.number, *row] for (who, _), row in zip(self._roll, rows, strict=True)]
        return Listing(listing.title, [self.words["student number"], *listing.header], numbered)

    def _listing(self, title: str, header: Sequence[str], rows: Sequence[Sequence[Cell]]) -> Listing:
        return Listing(self.words[title], [self.words[key] for key in header], rows)


def _percent(part: int, whole: int) -> Decimal:
    return _fixed(Decimal(100 * part) / whole, 1)


def _fixed(value: Decimal, digits: int) -> Decimal:
    return value.quantize(Decimal(10) ** -digits, ROUND_HALF_UP) + 0  # Adding 0 turns −0.00 into 0.00.
