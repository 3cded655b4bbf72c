"""Marking, on a set written out here so that every figure can be followed."""

import io
import json
import random
import re
import shutil
from zipfile import ZipFile

import numpy as np
import pytest
from openpyxl import Workbook, load_workbook
from pypdf import PdfReader

from toukei.classroom.sets.publish import set_for
from toukei.classroom.sets.set_file import read_set
from toukei.classroom.spreadsheets.responses import read_responses
from toukei.classroom.spreadsheets.roster import read_roster
from toukei.errors import ToukeiError

KEYS = {"A": [1, 2, 3], "B": [3, 2, 1]}
SHEET = "name,version,1,2,3\n山田　花子,A,1,2,3\n=1+1,B,3,5,\n<b>髙橋</b>,A,5,5,3\n007,B,4,4,4\n"
SCORES = [("山田　花子", "A", 3, 3), ("=1+1", "B", 1, 3), ("<b>髙橋</b>", "A", 1, 3), ("007", "B", 0, 3)]


def write_set(folder, students=(None, None), **changes):
    """Option 5 is always the mistake `five`, and option 4 a filler."""
    options = [{"mistake": None}] * 4 + [{"mistake": "five"}]
    versions = [
        {
            "name": name,
            "student": student,
            "questions": [
                {"template": "gone/away", "topic": topic, "answer": answer, "options": options}
                for topic, answer in zip("xxy", answers, strict=True)
            ],
        }
        for (name, answers), student in zip(KEYS.items(), students, strict=True)
    ]
    five = {"name": {"ja": "五を選ぶ", "en": "Chose five"}, "advice": {"ja": "選ばない。"}}
    data = {"format": 1, "topics": {"x": {"ja": "甲"}, "y": {"ja": "乙"}}, "mistakes": {"five": five}}
    (folder / "set.json").write_text(json.dumps({**data, "versions": versions, **changes}), encoding="utf-8")


@pytest.fixture
def grade(run, tmp_path):
    write_set(tmp_path)

    def invoke(sheet, *arguments, refused=None):
        (path := tmp_path / "答案 1.csv").write_bytes(sheet.encode() if isinstance(sheet, str) else sheet)
        result = run("grade", tmp_path, path, *(arguments or ("--format", "json")), refused=refused)
        return result if refused or arguments else json.loads(result.stdout)

    return invoke


def scores(results):
    return [(s["name"], s["version"], s["correct"], s["total"]) for s in results["students"]]


def test_students_questions_and_mistakes(grade):
    results = grade(SHEET)
    assert scores(results) == SCORES
    assert [student["weak_topics"] for student in results["students"]] == [[], ["y", "x"], ["x"], ["x", "y"]]
    marks = np.array([[1, 1, 1], [1, 0, 0], [0, 0, 1], [0, 0, 0]])
    for item, column in zip(results["questions"], marks.T, strict=True):
        assert item["difficulty"] == column.mean()
        assert item["discrimination"] == pytest.approx(np.corrcoef(column, marks.sum(axis=1) - column)[0, 1])
    assert [item["blank"] for item in results["questions"]] == [0, 0, 1]
    assert results["mistakes"] == [
        {
            "id": "five",
            "name": "五を選ぶ",
            "advice": "選ばない。",
            "students": 2,
            "count": 3,
            "questions": [1, 2],
        }
    ]


def test_one_student_gives_no_discrimination(grade):
    assert [item["discrimination"] for item in grade("name,version,1,2,3\na,A,1,1,1")["questions"]] == [
        None
    ] * 3


@pytest.mark.parametrize(
    "sheet",
    [
        SHEET.replace("\n", "\r\n").encode("cp932"),
        SHEET.encode("utf-8-sig"),
        SHEET.replace(",", "\t").encode("utf-16"),
        SHEET.replace(",", ";"),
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


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("x,C,1,2,3", "row 6, column B: unknown version `C`"),
        ("x,,1,2,3", "row 6, column B: there is no version"),
        ("山田 花子,B,1,2,3", "row 6, column A: the student 山田 花子 is repeated from row 2"),
        (",A,1,2,3", "row 6, column A: there are answers but no name"),
        ("x,A,1,2,3,4", "row 6, column F: an answer after the last question"),
        *[
            (f"x,A,1,{cell},3", "row 6, column D (question 2)")
            for cell in ("6", "0", "2.5", "1 2", "①②", "b", "-1")
        ],
    ],
)
def test_a_doubtful_cell_stops_the_marking(grade, tmp_path, row, message):
    assert not grade(SHEET + row, refused=message).stdout
    assert not (tmp_path / "report.html").exists()


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("", "no header row"),
        ("name,version,1,2\na,A,1,2", "no column for question 3"),
        ("name,version,1,2,3,4\na,A,1,2,3,4", "column F: the set has no question 4"),
        ("name,version,1,2,3,問3\na,A,1,2,3,4", "question 3 has a column already"),
        ("name,1,2,3\na,1,2,3", "no column `version`"),
        ("name,version,1,2,3\n,A,,,\n", "no answers yet"),
        (SHEET + "x,C,9,2,3", "set has A to B\n  row 6, column C"),
    ],
)
def test_a_sheet_that_does_not_fit_the_set(grade, sheet, message):
    grade(sheet, refused=message)


def test_an_untouched_row_is_absent_but_an_empty_paper_scores_nothing(grade, tmp_path):
    write_set(tmp_path, students=("=1+1", "愛"))
    results = grade("name,version,1,2,3\n'=1+1,,1,2,\n愛,B,,,\n飛び入り,A,,,\n")
    assert scores(results) == [("=1+1", "A", 2, 3), ("飛び入り", "A", 0, 3)]
    assert results["absent"] == ["愛"]


@pytest.mark.parametrize(
    ("changes", "message"), [({"format": 2, "versions": 0}, "Upgrade"), ({"versions": []}, "not a set")]
)
def test_a_newer_or_damaged_set_is_refused(grade, tmp_path, changes, message):
    write_set(tmp_path, **changes)
    grade(SHEET, refused=message)


def test_reports_keep_names_as_text_and_overwrite_nothing(grade, tmp_path):
    (tmp_path / "marks.xlsx").write_bytes(b"mine")
    text = grade(SHEET + "\x1b[2Jesc,A,1,1,1", "--lang", "en").stdout
    assert "Chose five" in text and "=1+1" in text and "Mean 1.2 of 3" in text and "\x1b" not in text
    assert (tmp_path / "marks.xlsx").read_bytes() == b"mine"
    sheet = load_workbook(tmp_path / "marks-2.xlsx")["Students"]
    assert [(cell.value, cell.data_type) for cell in sheet[3][:4]] == [
        ("=1+1", "s"),
        ("B", "s"),
        (1, "n"),
        (33.3, "n"),
    ]
    assert sheet["A5"].value == "007"
    page = (tmp_path / "report-2.html").read_text(encoding="utf-8")
    assert page.count("<svg") == 3 and "&lt;b&gt;髙橋" in page and "<b>" not in page


def test_from_generate_to_grade_without_the_bank(generate, run, tmp_path):
    generate("sum parts", "--versions", 3, "--format", "json", "--out", tmp_path)
    questions = json.loads((tmp_path / "set.json").read_bytes())["versions"][1]["questions"]
    slip, option = next((n, o) for n, o in enumerate(questions[0]["options"], 1) if o["mistake"])
    answers = ",".join(map(str, [slip, *(question["answer"] for question in questions[1:])]))
    sheet = tmp_path / "responses.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b",B,,,,", f"Ai,B,{answers}".encode()))
    results = json.loads(run("grade", tmp_path, sheet, "--format", "json", "--lang", "en").stdout)
    assert scores(results) == [("Ai", "B", 3, 4)] and results["topics"][0]["name"] == "Sums"
    assert [(c["id"], c["correct"], c["total"]) for c in results["chapters"]] == [("own", 3, 4)]
    wording = {"own-subtracted": ("Subtracted", "Add a²."), "own-doubled": ("Doubled", "Add it once.")}
    assert [(m["name"], m["advice"]) for m in results["mistakes"]] == [wording[option["mistake"]]]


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


def workbook_of(**tabs):
    book = Workbook()
    book.remove(book.active)
    for name, text in tabs.items():
        sheet = book.create_sheet(name)
        for line in text.splitlines():
            sheet.append(line.split(","))
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def test_one_of_several_tabs_is_never_guessed(grade):
    book = workbook_of(
        第8回="氏名,版,1,2,3\n愛,A,4,4,4", 第9回="氏名,版,1,2,3\n愛,A,1,2,3", 第10回="氏名,版,1,2,3"
    )
    grade(book, refused="シートが複数あります（第8回, 第9回）")
    grade(book, "--sheet", "第7回", refused="has no tab `第7回`")
    chosen = grade(book, "--sheet", "第９回", "--format", "json")
    assert scores(json.loads(chosen.stdout)) == [("愛", "A", 3, 3)]


@pytest.mark.parametrize(
    "sheet",
    [
        "氏名を入力してください,問題用紙の版,問1 の解答,問2 の解答,問3 の解答,問1 の得点\n田 愛,B,3,2,2,1",
        "氏名,版,解答 [問1],解答 [問2],解答 [問3]\n田 愛,B,3,2,2",
        "名前を書いたか,氏名,版,版は正しいか,1,2,3,備考\n○,田 愛,B,○,3,2,2\n,林,A,,-,-,-,欠席",
        "氏名,版を選んでください,版を選んでください [スコア],問1 2群の比較,問2 x,問3 y\n田 愛,B,0,3,2,2",
        "ID,名前,氏名,版,問1,問2,問3\n1,,田 愛,B,3,2,2",
        "姓,名,版,1,2,3\n田,愛,B,3,2,2",
        "氏名,版,1,2,3\n正解,B,3,2,1\n田 愛,B,3,2,2\n平均,,2.5,2,1.5\n林,A,欠席,,\n森,欠席,,,",
    ],
)
def test_exports_of_forms_and_rows_that_are_no_students(grade, sheet):
    assert scores(grade(sheet)) == [("田 愛", "B", 2, 3)]


def test_a_sheet_without_a_header_is_told_what_it_lacks(grade):
    grade("氏名,版,解答\n愛,A,123", refused="In row 1 no column is question 1")
    grade("誰,版,1,2,3\n愛,A,1,2,3", refused="In row 1 no column is the name")


def test_the_roster_finds_the_missing_and_the_unknown(grade, tmp_path):
    write_set(tmp_path, students=("佐藤 翔太", "愛"))
    results = grade("氏名,版,1,2,3\n佐藤 翔汰,A,1,2,3")
    assert results["absent"] == ["佐藤 翔太", "愛"]
    assert results["notes"] == ["2 行目の A 列: 佐藤 翔汰 は名簿にないか、同姓同名で特定できません"]
    assert results["notes"][0] in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_student_numbers_go_from_the_roster_to_the_marks(generate, run, tmp_path):
    (roster := tmp_path / "名簿.csv").write_text(
        "学籍番号,氏名\n007,佐藤\n008,林\n009,佐藤\n010,髙橋\n合計,4名", encoding="cp932"
    )
    generate("sum", "--roster", roster, "--out", out := tmp_path / "set")
    assert "009" in PdfReader(out / "paper-C.pdf").pages[0].extract_text()
    keys = [v["questions"][0]["answer"] for v in json.loads((out / "set.json").read_bytes())["versions"]]
    (sheet := tmp_path / "in.csv").write_text(
        f"学籍番号,氏名,問1,版\n10,高橋,{keys[3]},D\n9,佐藤,{keys[2]}\n7,,{keys[0] % 5 + 1}", encoding="utf-8"
    )
    results = json.loads(run("grade", out, sheet, "--format", "json").stdout)
    assert scores(results) == [("髙橋", "D", 1, 1), ("佐藤", "C", 1, 1), ("佐藤", "A", 0, 1)]
    assert len(results["notes"]) == 1 and "高橋 10 は、名簿の 髙橋 010" in results["notes"][0]
    rows = list(load_workbook(out / "marks.xlsx")["受験者"].iter_rows(min_row=2, max_col=4, values_only=True))
    assert rows == [
        ("007", "佐藤", "A", 0),
        ("008", "林", None, None),
        ("009", "佐藤", "C", 1),
        ("010", "髙橋", "D", 1),
    ]
    sheet.write_text("学籍番号,氏名,版,問1\n8,木村,A,1\n99,髙橋,,1\n77,佐藤,C,1", encoding="utf-8")
    results = json.loads(run("grade", out, sheet, "--format", "json").stdout)
    assert [(s["name"], s["student_number"]) for s in results["students"]] == [
        ("木村", "8"),
        ("髙橋", "010"),
        ("佐藤", "77"),
    ]
    assert len(results["notes"]) == 3 and results["absent"] == ["佐藤", "林", "佐藤"]
    sheet.write_text("氏名,問1\n佐藤,1", encoding="utf-8")
    run("grade", out, sheet, refused="there is no version for 佐藤")


def test_answers_to_a_replaced_set_are_still_marked_by_its_key(generate, run, tmp_path):
    generate("sum", "--count", 10, "--format", "json", "--out", tmp_path)
    keys = [q["answer"] for q in json.loads((tmp_path / "set.json").read_bytes())["versions"][0]["questions"]]
    sheet = tmp_path / "responses.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b",A" + b"," * 10, f"Ai,A,{str(keys)[1:-1]}".encode()))
    replaced = generate("sum", "--count", 10, "--format", "json", "--out", tmp_path, "--force", "--seed", 8)
    assert "シード 7" in replaced.stderr
    shutil.copy(tmp_path / "responses-old.csv", tmp_path / "mine.csv")
    for arguments in (
        (tmp_path, tmp_path / "responses-old.csv"),
        (tmp_path / "set-old.json", tmp_path / "mine.csv"),
    ):
        assert scores(json.loads(run("grade", *arguments, "--format", "json").stdout)) == [
            ("Ai", "A", 10, 10)
        ]


def test_a_class_at_chance_is_queried(grade):
    def notes(answers):
        return grade("name,version,1,2,3\n" + "".join(f"s{n},A,{answers}\n" for n in range(20)))["notes"]

    assert "別の回" in notes("3,1,2")[0] and notes("1,1,2") == []


def test_a_table_past_its_limits_is_refused(grade, monkeypatch):
    grade("a," * 20_000, refused="16,384 columns")
    monkeypatch.setattr("toukei.classroom.spreadsheets.rows.MAX_CELLS", 30)
    assert grade(workbook_of(a=SHEET.replace("=", "")))
    grade(workbook_of(a=SHEET.replace("=", ""), b="x\n" * 10), refused="or 30 cells")
    monkeypatch.setattr("toukei.classroom.spreadsheets.xlsx._MAX_ROW_BYTES", 100)
    grade(workbook_of(a="1,2,3,4,5,6,7,8,9"), refused="is past the limit")


@pytest.mark.parametrize(
    "roster",
    [
        "担当教員,氏名,山田\n\n学籍番号,氏名\n1,髙橋\n2,林",
        "氏名,区分\n髙橋,学生\n林,学生",
        "氏名を記入すること\n所属,氏名\n計,髙橋\n所属,氏名\n文,林\n合計,2名",
        "氏名（カナ）,氏名（漢字）\nタカハシ,髙橋\nハヤシ,林",
    ],
)
def test_a_roster_with_more_than_one_place_for_names(tmp_path, roster):
    (tmp_path / "r.csv").write_text(roster, encoding="utf-8")
    assert [student.name for student in read_roster(tmp_path / "r.csv").students] == ["髙橋", "林"]


@pytest.mark.parametrize(("second", "twice"), [("1", True), ("", True), ("2", False)])
def test_namesakes_need_numbers_of_their_own(grade, second, twice):
    sheet = f"学籍番号,氏名,版,1,2,3\n001,山田,A,1,2,3\n{second},山田,A,1,2,3"
    result = grade(sheet, refused="is repeated from row 2" if twice else None)
    assert twice or len(result["students"]) == 2


def test_a_roster_of_numbers_survives_a_spreadsheet(grade, tmp_path):
    write_set(tmp_path, students=("001", "002"))
    results = grade("name,version,1,2,3\n1,A,1,2,3\n2,B,,,")
    assert (scores(results), results["absent"]) == ([("001", "A", 3, 3)], ["002"])
    results = grade("学籍番号,氏名,1,2,3\n2,愛,3,2,1")
    assert (scores(results), results["notes"]) == ([("愛", "B", 3, 3)], [])


def test_only_a_sheet_kept_in_the_folder_is_paired_with_its_old_set(tmp_path):
    (tmp_path / "set-old-2.json").touch()
    (other := tmp_path / "other").mkdir()
    assert set_for(tmp_path, tmp_path / "responses-old-2 - コピー.csv")[0].name == "set-old-2.json"
    assert set_for(tmp_path, other / "responses-old-2.csv") == (tmp_path / "set.json", [])
    assert "was not kept" in set_for(tmp_path, tmp_path / "responses-old.csv")[1][0]
