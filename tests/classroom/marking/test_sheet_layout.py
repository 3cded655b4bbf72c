"""Which columns and rows of a response sheet are read, and which cells stop the marking."""

import pytest
from classroom.marking.sample_set import SHEET, scores, write_set


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("x,C,1,2,3", "row 6, column B: unknown version `C`"),
        ("x,,1,2,3", "row 6, column B: there is no version"),
        ("山田 花子,B,1,2,3", "row 6, column A: the student 山田 花子 is repeated from row 2"),
        (",A,1,2,3", "row 6, column A: there are answers but no name"),
        ("x,A,1,2,3,4", "row 6, column F: an answer after the last question"),
        *[
            (f"x,A,1,{cell},3", f"row 6, column D: `{cell}` is not an option of question 2")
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
    grade("氏名,版,備考\n愛,A,123", refused="In row 1 no column is question 1")
    grade("誰,版,1,2,3\n愛,A,1,2,3", refused="In row 1 no column is the name")


@pytest.mark.parametrize(
    "row",
    [
        "学籍番号,氏名,版,1,2,3",
        "Student ID,Name,Version,Q1,Q2,Q3",
        ",模範解答,A,1,2,3",
        ",【模範解答】B版,B,3,2,1",
        "模範解答,,A,1,2,3",
        "000,記入例,A,1,1,1",
        "記入例,山田太郎,A,1,1,1",
        "999,（例）山田太郎,A,1,1,1",
        "999,山田太郎（記入例）,A,1,1,1",
        ",Answer key,A,1,2,3",
    ],
)
def test_a_row_that_is_no_student_is_left_out_with_a_note(grade, row):
    results = grade(f"学籍番号,氏名,版,1,2,3\n1,愛,A,1,2,2\n{row}\n2,林,B,3,1,2")
    assert scores(results) == [("愛", "A", 2, 3), ("林", "B", 1, 3)] and results["absent"] == []
    (note,) = results["notes"]
    assert note.startswith("3 行目") and note.endswith("この行は除きました")


@pytest.mark.parametrize("name", ["Student", "Student 2", "name1", "学生", "Francis Key", "例田 花"])
def test_a_name_like_a_heading_or_a_label_is_a_student(grade, name):
    assert scores(grade(f"name,version,1,2,3\n{name},A,1,2,3")) == [(name, "A", 3, 3)]


def test_a_second_header_in_another_order_is_refused(grade):
    grade(SHEET + "name,version,3,2,1\n愛,A,3,2,1", refused="row 6: a second header")


@pytest.mark.parametrize(("heading", "cell"), [("名字,名前", "田,愛"), ("名前,氏名", "ai01,田 愛")])
def test_the_fullest_name_is_chosen(grade, heading, cell):
    assert scores(grade(f"{heading},版,1,2,3\n{cell},A,1,2,3")) == [("田 愛", "A", 3, 3)]
