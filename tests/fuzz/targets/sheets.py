"""What comes back from a class: scans, response sheets, rosters, and the files that are kept beside a set."""

import io
import shutil
from contextlib import suppress
from pathlib import Path
from random import Random
from zipfile import ZipFile

from openpyxl import Workbook
from PIL import Image

from fuzz import sample_sets
from fuzz.campaign import Case, read_case, write_case
from fuzz.mutators import csv_rows, mutate_bytes, mutate_csv, mutate_json, mutate_picture, mutate_text
from toukei.bank.bank import Bank
from toukei.classroom.formats import format_files
from toukei.classroom.grading.marking import mark_papers
from toukei.classroom.grading.reports.hand_back_markup import StudentPages
from toukei.classroom.grading.reports.page import report_html
from toukei.classroom.grading.reports.saving import workbook_file
from toukei.classroom.grading.reports.set_tables import ReportTables
from toukei.classroom.grading.reports.text import report_text
from toukei.classroom.grading.set_marker import SetMarker
from toukei.classroom.grading.term.gradebook import make_gradebook
from toukei.classroom.grading.term.gradebook_tables import GradebookTables
from toukei.classroom.grading.term.joined_sets import read_term
from toukei.classroom.scanning.overview import list_unread, make_overview
from toukei.classroom.scanning.page_images import count_pages
from toukei.classroom.scanning.pile import open_pile
from toukei.classroom.scanning.reading import read_page
from toukei.classroom.scanning.unread import Unreadable
from toukei.classroom.sets.storage.restore import restore_set
from toukei.classroom.sets.storage.saved_questions import read_set_with_questions
from toukei.classroom.sets.storage.set_file import read_set
from toukei.classroom.spreadsheets.roster import read_roster
from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator

_TR = Translator("ja")
_JSON_WORDS = ("A", "B", "Z", "?", "written", "compact", "en", "blank", "chart", r"\frac", "$", "@1")
_TEXT_FORMATS = ("markdown", "html", "moodle", "qti", "docx")


class Target:
    def __init__(self, folder: Path) -> None:
        self.folder, self.bank = folder / "case", Bank()
        sample_sets.make_marked_set(self.bank, folder / "quiz")
        sample_sets.make_marked_set(self.bank, folder / "written", written=True)
        quiz, written = read_case(folder / "quiz"), read_case(folder / "written")
        self.saved = read_set(folder / "quiz" / "set.json")
        self.picture = sample_sets.filled_sheet(folder / "quiz", dpi=100)

        def with_set(files: Case, *starts: str) -> Case:
            return {name: files[name] for name in files if name.startswith(("set.json", *starts))}

        tables = [
            {"roster.csv": sample_sets.ROSTER.encode()},
            {"roster.xlsx": _workbook(sample_sets.ROSTER)},
            with_set(quiz, "answers", "results"),
            with_set(quiz) | {"answers.csv": sample_sets.FORM_ANSWERS.encode()},
            with_set(quiz) | {"answers.xlsx": _workbook(sample_sets.ANSWERS)},
            with_set(written, "answers"),
            with_set(written, "results"),
            with_set(quiz, "results"),
            with_set(quiz, "scanned"),
            {name: data for name, data in with_set(quiz, "scan").items() if not name.endswith(".jpg")},
            with_set(quiz),
        ]
        self.seeds = tables * 2 + [_scan(self.picture, kind) for kind in ("pdf", "jpeg", "png", "tiff")]

    def mutate(self, case: Case, rng: Random) -> Case:
        name = rng.choice([name for name in case for _ in range(1 if name == "set.json" else 3)])
        data, kind = case[name], Path(name).suffix[1:]
        if kind == "json":
            return {**case, name: mutate_json(data, rng, _JSON_WORDS)}
        if kind == "csv":
            return {**case, name: mutate_csv(data, rng, sample_sets.CELLS)}
        if kind == "xlsx":
            return {**case, name: _mutate_workbook(data, rng)}
        if rng.random() < 0.3:
            return _scan(_spoil(self.picture, rng), kind)
        if kind == "pdf" and rng.random() < 0.7:  # Its objects are text, either side of the picture.
            at = rng.choice((0, max(0, len(data) - 900)))
            piece = mutate_text(data[at : at + 900].decode("latin-1"), rng).encode("latin-1", "replace")
            return {name: data[:at] + piece + data[at + 900 :]}
        return {name: mutate_picture(data, rng)}

    def run(self, case: Case) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        write_case(case, self.folder)
        paths = {path.stem: path for path in self.folder.iterdir()}
        if "scan" in paths:
            self._read_scan(paths["scan"])
        elif "roster" in paths:
            roster = read_roster(paths["roster"])
            _TR(Message.join([*roster.notes, roster.summary])).encode()
        elif "scanned" in paths:
            self._decide_doubts(paths["scanned"])
        elif "answers" in paths or "results" in paths:
            self._mark(paths.get("answers"))
        else:
            problem_set = restore_set(read_set_with_questions(paths["set"]), lambda: self.bank)
            for format_ in _TEXT_FORMATS:
                list(format_files(problem_set, format_))

    def _read_scan(self, path: Path) -> None:
        try:
            for index in range(min(count_pages(path), 2)):
                read_page(path, index, self.saved.sheet, self.saved.id)
        except Unreadable as failure:
            raise ToukeiError(Message(failure.reason)) from None

    def _decide_doubts(self, scanned: Path) -> None:
        with open_pile(self.folder) as pile:
            rows = len(pile.table.rows)
            overview = make_overview(pile, _TR)
            overview.describe_sheets(_TR), list_unread(overview.unread, _TR)
            with suppress(ToukeiError):
                pile.decide_answer(1, 2, "3")
                pile.decide_number(2, "2")
                pile.put_back(3)
                pile.leave_out(3)
                rows -= 1
        with open_pile(self.folder) as pile:
            assert len(pile.table.rows) >= rows, "a row of scanned.csv was lost"
        self._mark(scanned)

    def _mark(self, sheet: Path | None) -> None:
        marker = SetMarker(self.folder, "ja")
        if sheet:
            marker.read_sheet(sheet, add=True)
        marker.keep()
        try:
            kept = SetMarker(self.folder, "ja")
        except ToukeiError as error:
            raise AssertionError("the results that were kept do not open") from error
        assert not marker.is_marked or _rows(kept) >= _rows(marker), "an answer was not kept"
        report = ReportTables(marker.marked, _TR)
        report_html(report).encode(), report_text(report, 80), workbook_file(report.workbook_tables())
        GradebookTables(make_gradebook(read_term([self.folder], "ja"), _TR), _TR).html()
        versions, _ = read_set_with_questions(marker.path).decode_versions(lambda: self.bank)
        questions = {version.name: version.questions for version in versions}
        for student, paper in zip(report.results.students[:2], mark_papers(marker.marked), strict=False):
            StudentPages(report, student, paper, questions[student.version], 2).markup()


def _rows(marker: SetMarker) -> set[object]:
    return {(s.version.name, *s.choices, *s.written_marks) for s in marker.marked.answers.students}


def _workbook(text: str) -> bytes:
    book = Workbook()
    for row in csv_rows(text.encode()):
        book.active.append([int(cell) if cell.isdecimal() else cell for cell in row])
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def _mutate_workbook(data: bytes, rng: Random) -> bytes:
    """Change the XML of one part, most often the cells'."""
    with suppress(Exception), ZipFile(io.BytesIO(data)) as old:  # An earlier mutation may have broken it.
        if rng.random() < 0.9:
            chosen = rng.choice(old.namelist() + ["xl/worksheets/sheet1.xml"] * 20)
            with ZipFile(stream := io.BytesIO(), "w") as new:
                for name in old.namelist():
                    text = old.read(name).decode()
                    new.writestr(name, mutate_text(text, rng, sample_sets.CELLS) if name == chosen else text)
            return stream.getvalue()
    return mutate_bytes(data, rng)


def _spoil(picture: Image.Image, rng: Random) -> Image.Image:
    """The sheet cut, squeezed, turned, blotted, or with a piece of it repeated elsewhere."""
    (left, right), (top, bottom) = (sorted(rng.sample(range(side), 2)) for side in picture.size)
    box, picture = (left, top, right, bottom), picture.copy()
    match rng.randrange(6):
        case 0:
            return picture.crop(box)
        case 1:
            return picture.resize([rng.choice((1, 2, 30, 600, 1200, 3000)) for _ in range(2)])
        case 2:
            return picture.rotate(rng.uniform(0, 360), expand=rng.random() < 0.5)
        case 3:
            picture.paste(rng.choice((0, 128, 255)), box)
        case 4:
            corner = picture.crop((0, 0, picture.width // 6, picture.height // 9))
            picture.paste(255, (0, 0, *corner.size))
            picture.paste(corner, (left, top))
        case _:
            return picture.convert(rng.choice(("1", "P", "RGBA", "CMYK", "I;16", "F")))
    return picture


def _scan(picture: Image.Image, kind: str) -> Case:
    kind = kind if picture.mode == "L" else "tiff"  # Only TIFF holds every mode.
    options = {"compression": "tiff_lzw"} if kind == "tiff" else {}
    picture.save(stream := io.BytesIO(), kind, **options)
    return {f"scan.{kind}": stream.getvalue()}
