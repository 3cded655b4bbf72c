"""Reading a class list."""

import re

import pytest

from toukei.classroom.spreadsheets.people import Person
from toukei.classroom.spreadsheets.roster import read_roster
from toukei.errors import ToukeiError


@pytest.fixture
def roster_of(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "roster.csv").write_bytes(text.encode(encoding))
        return read_roster(tmp_path / "roster.csv")

    return read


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


@pytest.mark.parametrize("encoding", ["utf-8", "cp932", "utf-16"])
@pytest.mark.parametrize("names", [["ｽｽﾞｷJohn", "渡邊 陽菜"], ["斎藤結衣"]])
def test_short_lists_in_each_encoding(roster_of, names, encoding):
    assert roster_of("\n".join(["name", *names]), encoding).students == tuple(map(Person, names))


@pytest.mark.parametrize(
    "row",
    [
        "003,高橋一郎",
        "3,髙橋 一郎",
        "学籍番号,氏名",
        "Student ID,Name",
        "000,記入例",
        "例,山田太郎",
        ",模範解答",
    ],
)
def test_a_row_that_is_no_new_student_is_left_out_with_a_note(roster_of, row):
    students, notes = roster_of(f"学籍番号,氏名\n003,髙橋一郎\n{row}\n004,林")
    assert students == (Person("髙橋一郎", "003"), Person("林", "004"))
    assert [str(note)[:6] for note in notes] == ["row 3:"]


def test_two_classes_may_share_seat_numbers(roster_of):
    assert roster_of("組,出席番号,氏名\n1,1,愛\n2,1,林").students == (Person("愛", "1"), Person("林", "1"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('氏名,備考\n愛,"late\n林,\n森,\n', "from row 2 on: a quotation mark"),
        ('氏名,備考\n愛,"late\n林,\n森,early"\n', "from row 2 on: a quotation mark"),
        ('愛\n"林\n森\n', "from row 2 on: a quotation mark"),
        ('愛\n"林\n森"\n', "from row 2 on: a quotation mark"),
        ("学籍番号,氏名\n3,愛\n003,林", "row 3, column B: 林 (003) has the number or the paper of 愛 (3)"),
        ("学籍番号,氏名\n2.03E+11,愛", "has rounded the student number"),
        ("学籍番号,氏名\n1,愛\n氏名,学籍番号\n林,2", "row 3: a second header"),
    ],
)
def test_a_doubtful_roster_is_refused(roster_of, text, message):
    with pytest.raises(ToukeiError, match=re.escape(message)):
        roster_of(text)
