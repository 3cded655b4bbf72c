"""Encodings, delimiters, quotation marks, workbooks and zip files."""

import io
import json
import random
import re
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from classroom.marking.sample_set import SCORES, SHEET, scores, workbook_of, write_set
from openpyxl import Workbook

from toukei.classroom.sets.storage.set_file import read_set
from toukei.classroom.spreadsheets.responses import read_responses
from toukei.errors import ToukeiError


@pytest.mark.parametrize(
    "sheet",
    [
        SHEET.replace("\n", "\r\n").encode("cp932"),
        SHEET.encode("utf-8-sig"),
        SHEET.replace(",", "\t").encode("utf-16"),
        SHEET.replace(",", ";"),
        SHEET.replace(",5", ",5.00E+00"),
        SHEET.replace("\n", "\r"),
        "第1回 小テスト,,\n\n" + SHEET.replace("\n", "\n,,,,\n"),
        SHEET.replace("name,version,1,2,3", "氏　名,版,問１,問 2,第3問"),
        SHEET.replace("name,version,1,2,3", "Student Name,Version,Q1,Q2 (5点),(3)"),
        SHEET.replace(",3", ",③").replace(",5", ", ５ ").replace(",4", ",4.0").replace(",A", ",ａ"),
        SHEET + "name,version,1,2,3\n,A,,,\n,B\n",
        "番号,3,2,1,版,氏名,メモ\n1,3,2,1,A,山田　花子,\n2,-,5,3,B,=1+1,早退\n"
        "3,3,5,5,A,<b>髙橋</b>\n4,4,4,4,B,007\n",
    ],
)
def test_sheets_as_tutors_save_and_type_them(grade, sheet):
    assert scores(grade(sheet)) == SCORES


def test_a_workbook_with_a_cover_sheet(grade, tmp_path):
    book = Workbook()
    book.active.append(["メモ"])
    sheet = book.create_sheet()
    for row in ([], [None, "氏名", "版", 1, 2, 3], [None, "愛", "B", 3.0, "②", None]):
        sheet.append(row)
    book.save(tmp_path / "in.xlsx")
    data = (tmp_path / "in.xlsx").read_bytes()
    assert scores(grade(data)) == [("愛", "B", 2, 3)] and "「Sheet1」" in grade(data)["notes"][0]
    sheet.append([None, "=1+1", "A", "=2-1", '=""', 3])
    book.save(tmp_path / "in.xlsx")
    grade((tmp_path / "in.xlsx").read_bytes(), refused="`=2-1` is not an option")
    with ZipFile(tmp_path / "in.xlsx") as source, ZipFile(calculated := io.BytesIO(), "w") as target:
        for name in source.namelist():  # As Excel would save the two answers' results.
            xml = re.sub(rb"(<f>2-1</f>)<v ?/?>(</v>)?", rb"\1<v>1</v>", source.read(name))
            target.writestr(name, xml.replace(b'><f>""', b' t="str"><f>""'))
    assert scores(grade(calculated.getvalue()))[1] == ("=1+1", "A", 2, 3)
    grade(data[:300], refused="cannot be read as an xlsx workbook")


def test_one_of_several_tabs_is_never_guessed(grade):
    book = workbook_of(
        第8回="氏名,版,1,2,3\n愛,A,4,4,4", 第9回="氏名,版,1,2,3\n愛,A,1,2,3", 第10回="氏名,版,1,2,3"
    )
    grade(book, refused="シートが複数あります（第8回, 第9回）")
    grade(book, "--sheet", "第7回", refused="has no tab `第7回`")
    chosen = grade(book, "--sheet", "第９回", "--format", "json")
    assert scores(json.loads(chosen.stdout)) == [("愛", "A", 3, 3)]


def test_a_mangled_sheet_is_read_or_refused(tmp_path):
    write_set(tmp_path)
    saved, rng, outcomes = read_set(tmp_path / "set.json"), random.Random(1), set()
    pieces = [*(piece.encode() for piece in ',\t;"\r\n\0①9問 '), b"\xff", b"name", b""]
    for _ in range(500):
        data = bytearray(SHEET.encode())
        for _ in range(rng.randrange(1, 4)):
            data[(at := rng.randrange(len(data))) : at + rng.randrange(3)] = rng.choice(pieces)
        (tmp_path / "in.csv").write_bytes(data)
        try:
            students = read_responses(tmp_path / "in.csv", saved).students
            assert all(len(s.choices) == 3 and set(s.choices) <= {None, 1, 2, 3, 4, 5} for s in students)
            outcomes.add("read")
        except ToukeiError:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}


def test_a_table_past_its_limits_is_refused(grade, monkeypatch):
    grade("a," * 20_000, refused="16,384 columns")
    monkeypatch.setattr("toukei.table_rows.MAX_CELLS", 30)
    assert grade(workbook_of(a=SHEET.replace("=", "")))
    grade(workbook_of(a=SHEET.replace("=", ""), b="x\n" * 10), refused="or 30 cells")
    monkeypatch.setattr("toukei.classroom.spreadsheets.xlsx._MAX_ROW_BYTES", 100)
    grade(workbook_of(a="1,2,3,4,5,6,7,8,9"), refused="is past the limit")


NOTED = "name,version,1,2,3,note\na,A,1,2,3,{}\nb,B,3,2,2,\nc,A,1,1,1,{}\n"


@pytest.mark.parametrize("delimiter", ",\t;")
@pytest.mark.parametrize(
    ("sheet", "row"),
    [
        (NOTED.format('"late', ""), 2),
        (NOTED.format('"late', '"late'), 2),
        (NOTED.format('"late', 'early"'), 2),
        (NOTED.format('"two\nlines"', '"late'), 4),
        (NOTED.format('"late', "").replace("c,", 'c",'), 2),
        (NOTED.format("", "").replace("c,", '"c,'), 4),
        pytest.param(NOTED.format('"late', "x" * 200_000), 2, id="long"),
    ],
)
def test_a_stray_quotation_mark_is_refused_by_its_row(grade, sheet, row, delimiter):
    grade(sheet.replace(",", delimiter), refused=f"from row {row} on: a quotation mark")


@pytest.mark.parametrize("note", ['"late, by bus,\nsorry, again"', '5" ruler', '"said ""late"""'])
def test_quoted_notes_are_only_notes(grade, note):
    assert scores(grade(NOTED.format(note, note))) == [("a", "A", 3, 3), ("b", "B", 2, 3), ("c", "A", 1, 3)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp932", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["斎藤結衣", "ｽｽﾞｷJohn", "渡邊 陽菜", "髙﨑"])
def test_a_name_is_read_as_typed_in_each_encoding(grade, name, encoding):
    mark = "\ufeff" if "16" in encoding else ""
    assert scores(grade(f"{mark}name,version,1,2,3\n{name},A,1,2,3".encode(encoding))) == [(name, "A", 3, 3)]


@pytest.mark.parametrize(
    "data",
    [
        "name,version,1,2,3\n斎藤,A,1,2,3".encode("utf-8-sig") + b"\xb1",
        "name,version,1,2,3\n斎藤,A,1,2,3\n".encode("utf-16")[:-1],
        b"\xff\xfe",
        "name,version,1,2,3\n山田,A,1,2,3\n".encode("utf-16-le"),
        "name,version,1,2,3\n斎藤,A,1,2,3\n".encode() + "①山田,A,1,2,3、".encode("cp932") + b"\x81",
    ],
)
def test_damaged_text_is_refused_and_not_garbled(grade, data):
    grade(data, refused="is not text in UTF-8")


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def test_a_zip_is_read_if_it_holds_one_csv_file(grade, monkeypatch):
    assert scores(grade(zipped({"小テスト.csv": SHEET, "__MACOSX/._小テスト.csv": "x"}))) == SCORES
    grade(zipped({"a.csv": SHEET, "b.csv": SHEET}), refused="holds 2 CSV files")
    grade(zipped({"a.pdf": SHEET}), refused="holds 0 CSV files")
    grade(zipped({"a.csv": SHEET}, ZIP_BZIP2), refused="Unpack it first")
    grade(zipped({"a.csv": SHEET})[:60], refused="cannot be read as an xlsx workbook or a zip file")
    grade(zipped({"a.csv": SHEET + "\n" * 20_000_000}), refused="unpacks past the limit of 20 MB")
    monkeypatch.setattr("toukei.classroom.spreadsheets.xlsx.MAX_UNPACKED_BYTES", 1000)
    grade(workbook_of(a=SHEET), refused="unpacks past the limit")
