"""A filled-in response sheet, as tutors save and type it."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from toukei.classroom.sets.set_file import SavedSet, SavedVersion
from toukei.classroom.spreadsheets.columns import Columns, header_lacking, header_rank
from toukei.classroom.spreadsheets.people import MAX_NAME, Person, Seen, compared, left_out
from toukei.classroom.spreadsheets.roster_lookup import Register
from toukei.classroom.spreadsheets.rows import Row
from toukei.classroom.spreadsheets.table_file import read_sheet, top
from toukei.errors import ToukeiError
from toukei.folding import fold_text
from toukei.language import tr

MAX_FAULTS = 30
"""Shown at once."""
_ABSENT = frozenset(["欠", "欠席", "公欠", "未受験", "未提出", "absent"])
_VERSION_WORD = re.compile("^(?:version|版)|版$")
_CHOICE = re.compile(r"'?\(?([1-5])(?:\.0+)?\)?\.?")
_BLANKS = frozenset(
    ["", "-", "−", "ー", "‐", "–", "—", "―", "無答", "無回答", "未回答", "未解答", "na", "n/a"]
)
_SOLID_DIGITS = str.maketrans("❶❷❸❹❺➀➁➂➃➄➊➋➌➍➎", "12345" * 3)


class Response(NamedTuple):
    """One student's answers; None is a blank."""

    who: Person
    version: SavedVersion
    choices: list[int | None]


class Responses(NamedTuple):
    """A class's answers."""

    students: list[Response]
    roll: list[tuple[Person, int | None]]
    """Everyone, in the roster's order and then the sheet's, with their place in ``students`` if any."""
    notes: list[str]
    """What was read in a way that the tutor should confirm."""


def read_responses(path: Path, saved: SavedSet, tab: str | None = None) -> Responses:
    """The answers, or an error that lists each cell to mend. Nobody is marked while any is in doubt."""
    header, rows, told = read_sheet(path, header_rank, tab)
    if header is None:
        lacking = header_lacking(top(rows))
        raise ToukeiError(
            tr(
                f"{path}: 見出しの行が見つかりません。「氏名」「版」「問1」「問2」…の列が必要です。{lacking}",
                f"{path} has no header row. It needs the columns `name`, `version`, `1`, `2`, … "
                f"(or `氏名`, `版`, `問1`, `問2`, …), as in the set's responses.csv. {lacking}",
            )
        )
    reader = _Reader(header, Columns(header, rows, saved.count), saved)
    if not reader.faults:
        for row in rows:
            reader.add(row)
    if faults := reader.faults:
        if (more := len(faults) - MAX_FAULTS) > 0:
            faults[MAX_FAULTS:] = [tr(f"ほか {more:,} 件", f"and {more:,} more")]
        raise ToukeiError(
            "\n  ".join([tr(f"{path} を採点できません:", f"{path} cannot be marked:"), *faults])
        )
    if not reader.students:
        raise ToukeiError(
            tr(
                f"{path}: まだ解答がありません。学生 1 人を 1 行として入力してください。",
                f"{path} has no answers yet: fill in a row for each student",
            )
        )
    return Responses(reader.students, list(reader.roll.values()), [*told, *reader.notes])


class _Reader:
    def __init__(self, header: Row, columns: Columns, saved: SavedSet) -> None:
        self.header, self.columns, self.saved, self.register = header, columns, saved, Register(saved)
        self.faults = columns.faults
        self.notes: list[str] = []
        self.students: list[Response] = []
        self.roll: dict[object, tuple[Person, int | None]] = {
            v.name: (v.owner, None) for v in self.register.roster
        }
        self.seen = Seen()
        self.versions = {fold_text(version.name): version for version in saved.versions}
        if columns.version is None and len(saved.versions) > 1 and not self.register.roster:
            self._fault(header.label, "「版」の列がありません", "there is no column `version` (or `版`)")

    def add(self, row: Row) -> None:
        if row.cells == self.header.cells:  # Two classes' sheets were pasted together.
            return
        written, typed = self.columns.people.of(row), row.cell(self.columns.version)
        if (label := self.columns.people.totals(row)) and not self.register.has(written.name):
            self.notes.append(left_out(row, label))
            return
        version = self.versions.get(_VERSION_WORD.sub("", fold_text(typed)))
        own = self.register.paper_of(written, version)
        who = _known_as(written, own)
        key = own.name if own else tuple(map(compared, who))
        cells = [row.cell(column) for column in self.columns.answers]
        self._check_strays(row)
        # The blank sheet itself gives versions, and with a roster names, so those alone are no response.
        untouched = not any(cells) and (
            self.register.has(written.name) or own or not written.name or not typed
        )
        unanswered = all(_read_choice(cell) == 0 or fold_text(cell) in _ABSENT for cell in cells)
        if untouched or (unanswered and any(fold_text(cell) in _ABSENT for cell in row.cells)):
            if who.name and not self.register.has(who.name):
                self.roll.setdefault(key, (who, None))
            return
        self._check_name(row, who, written, own)
        version = self._version(row, who.name, typed, version, own)
        choices = [self._choice(row, number, cell) for number, cell in enumerate(cells, 1)]
        if not any(choices):
            name = who.name
            self._note(row.label, f"{name} は解答がなく、0 点です", f"{name} answered nothing and scores 0")
        if version:
            self.roll[key] = who, len(self.students)
            self.students.append(Response(who, version, choices))

    def _fault(self, where: str, ja: str, en: str) -> None:
        self.faults.append(f"{where}: {tr(ja, en)}")

    def _note(self, where: str, ja: str, en: str) -> None:
        self.notes.append(f"{where}: {tr(ja, en)}")

    def _check_strays(self, row: Row) -> None:
        """An answer to no question means the wrong set, or a row that has slipped sideways."""
        for column, n in self.columns.unasked.items():
            if row.cell(column):
                self._fault(
                    row.place(column), f"この問題セットに問{n} はありません", f"the set has no question {n}"
                )
        after = max(self.columns.answers) + 1
        if not self.header.cell(after) and _read_choice(row.cell(after)):
            self._fault(
                row.place(after),
                "最後の問の右の、見出しのない列に解答があります",
                "an answer after the last question, under no heading",
            )

    def _check_name(self, row: Row, who: Person, written: Person, own: SavedVersion | None) -> None:
        where, name = row.place(self.columns.people.column or 0), who.name
        if not name:
            self._fault(where, "解答はありますが、氏名がありません", "there are answers but no name")
        elif written.fault:
            self.faults.append(f"{where}: {written.fault}")
        elif earlier := self.seen.earlier(own.owner if own else who, row):
            at = earlier.label
            self._fault(where, f"{name} は {at}にもあります", f"the student {name} is repeated from {at}")
        elif self.register.roster and not own:
            self._note(
                where,
                f"{name} は名簿にないか、同姓同名で特定できません",
                f"{name} is not on the roster, or cannot be told from a namesake",
            )
        elif any(a and compared(a) != compared(b) for a, b in zip(written, who, strict=True)):
            a, b = (" ".join(filter(None, person)) for person in (written, who))
            self._note(
                where, f"{a} は、名簿の {b} として採点しました", f"{a} is taken to be {b} of the roster"
            )

    def _version(
        self, row: Row, name: str, typed: str, version: SavedVersion | None, own: SavedVersion | None
    ) -> SavedVersion | None:
        column, versions = self.columns.version, self.saved.versions
        where = row.place(self.columns.people.column or 0 if column is None else column)
        if not typed:
            version = own or (versions[0] if len(versions) == 1 else None)
            if version is None:
                whose = name[:MAX_NAME] or tr("この行", "this row")
                self._fault(where, f"{whose} の版がありません", f"there is no version for {whose}")
        elif version is None:
            ends, typed = dict.fromkeys((versions[0].name, versions[-1].name)), typed[:20]
            self._fault(
                where,
                f"「{typed}」という版はありません（版は {'〜'.join(ends)}）",
                f"unknown version `{typed}`; the set has {' to '.join(ends)}",
            )
        elif own and own is not version:
            self._note(
                where,
                f"{name} の版は {own.name} ですが、記入どおり {version.name} として採点しました",
                f"{name} was given {own.name}, and is marked as {version.name}",
            )
        return version

    def _choice(self, row: Row, number: int, cell: str) -> int | None:
        if (choice := _read_choice(cell)) is None:
            self._fault(
                row.place(self.columns.answers[number - 1]) + tr(f"（問{number}）", f" (question {number})"),
                f"「{cell[:20]}」は選択肢ではありません。1〜5 を入力するか、無答や無効なら空欄にしてください",
                f"`{cell[:20]}` is not an option; give 1 to 5, or leave it blank",
            )
        return choice or None


def _known_as(written: Person, own: SavedVersion | None) -> Person:
    """As the roster has them, with whatever it lacks from the sheet."""
    if own is None or (written.name and compared(own.owner.name) == compared(written.number)):
        return Person(written.name or written.number, written.number)
    return Person(own.owner.name, own.owner.number or written.number)


@lru_cache(maxsize=256)
def _read_choice(cell: str) -> int | None:
    """The option's number, 0 for a blank, or None for anything else."""
    text = fold_text(cell.translate(_SOLID_DIGITS))
    return int(match[1]) if (match := _CHOICE.fullmatch(text)) else 0 if text in _BLANKS else None
