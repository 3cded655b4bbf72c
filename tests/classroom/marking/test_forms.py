"""What Google Forms and Microsoft Forms export."""

import io
from datetime import datetime

import pytest
from classroom.marking.sample_set import scores, workbook_of
from openpyxl import Workbook

JAPANESE, ENGLISH = "ID,開始時刻,完了時刻,メール,名前", "ID,Start time,Completion time,Email,Name"
ACCOUNT = "1,10/5/26 9:00:00,10/5/26 9:10:00,s1@example.com,TA AI"


@pytest.mark.parametrize(
    "header",
    [
        f"{JAPANESE},氏名,版,問1,問2,問3",
        f"{JAPANESE},名前2,版,問1,問2,問3",
        f"{JAPANESE},あなたの名前を入力してください,版,問1,問2,問3",
        f"{JAPANESE},1. 氏名,2. 版,3. 問1,4. 問2,5. 問3",
        f"{JAPANESE},1．氏名（漢字）,2．版を選んでください,3．問1 の解答,4．問2 の解答,5．問3 の解答",
        f"{ENGLISH},Name2,Version,Q1,Q2,Q3",
        f"{ENGLISH},Name,Version,Q1,Q2,Q3",
        f"{ENGLISH},What is your name?,Version,Question 1,Question 2,Question 3",
    ],
)
def test_the_asked_name_is_read_and_not_the_accounts(grade, header):
    sheet = f"{header}\n{ACCOUNT},田 愛,B,3,2,2"
    assert scores(grade(sheet)) == scores(grade(workbook_of(Form1=sheet))) == [("田 愛", "B", 2, 3)]


def test_a_quiz_has_points_and_feedback_beside_each_answer(grade):
    asked = ",".join(
        f"{word},点数 - {word},フィードバック - {word}" for word in ("氏名", "版", "問1", "問2", "問3")
    )
    sheet = f"{JAPANESE},合計点数,{asked}\n{ACCOUNT},2,田 愛,,,B,,,3,1,,2,1,,2,0,"
    assert scores(grade(sheet)) == [("田 愛", "B", 2, 3)]


def test_the_accounts_name_serves_if_none_was_asked(grade):
    assert scores(grade(f"{ENGLISH},Version,Q1,Q2,Q3\n{ACCOUNT},B,3,2,2")) == [("TA AI", "B", 2, 3)]


@pytest.mark.parametrize("word", ["選択肢 ", "Option ", "オプション "])
def test_options_that_keep_a_forms_own_labels(grade, word):
    assert grade(f"氏名,版,1,2,3\n愛,B,{word}3,{word}２,{word}5")["students"][0]["answers"] == [3, 2, 5]
    grade(f"氏名,版,1,2,3\n愛,B,{word}6,1,1", refused="is not an option of question 1")


def resubmission(earlier, later):
    """The later submission stands first, as in a sorted sheet. The earlier one has an impossible answer."""
    return f"タイムスタンプ,氏名,版,1,2,3\n{later},愛,A,1,2,3\n{earlier},林,B,3,1,2\n{earlier},愛,A,4,4,?"


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("2026/10/05 9:59:00", "2026/10/05 10:00:00"),
        ("2026/9/30 9:00", "2026/10/1 9:00"),
        ("2026/10/05 11:40:00 午前 GMT+9", "2026/10/05 1:05:00 午後 GMT+9"),
        ("2026/10/05 12:40:00 PM GMT+9", "2026/10/05 1:05:00 PM GMT+9"),
        ("2026年10月5日 午前11:00", "2026年10月5日 午後1:00"),
        ("2026-10-05T09:00:00Z", "2026-10-05T09:00:01Z"),
        ("46300.375", "46300.5"),
        ("12/31/26 23:00:00", "1/1/27 0:10:00"),
        ("30/09/2026 09:00:00", "01/10/2026 08:00:00"),
    ],
)
def test_the_latest_submission_counts(grade, earlier, later):
    results = grade(resubmission(earlier, later))
    assert scores(results) == [("愛", "A", 3, 3), ("林", "B", 1, 3)]
    assert results["notes"] == ["4 行目: 愛 は複数回提出しています。最新の 2 行目で採点しました"]


def test_a_workbooks_dates_order_submissions_too(grade):
    book = Workbook()
    book.active.append(["完了時刻", "氏名", "版", 1, 2, 3])
    book.active.append([datetime(2026, 10, 5, 9, 0), "愛", "B", 4, 4, 4])
    book.active.append([datetime(2026, 10, 5, 9, 0, 30), "愛", "A", 1, 2, 3])
    book.save(buffer := io.BytesIO())
    assert scores(grade(buffer.getvalue())) == [("愛", "A", 3, 3)]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("2026/10/05 9:00", "2026/10/05 9:00"),
        ("", "2026/10/05 9:00"),
        ("1/2/2026 9:00", "2/1/2026 9:00"),
        ("2026/10/05 9:00 GMT", "2026/10/05 10:00 GMT+9"),
    ],
)
def test_submissions_whose_order_is_in_doubt_are_refused(grade, earlier, later):
    grade(resubmission(earlier, later), refused=f"repeated from row 2. The times `{later}` and `{earlier}`")


@pytest.mark.parametrize(
    ("column", "first", "second", "message"),
    [
        ("メールアドレス", "a@example.com,佐藤", "b@example.com,佐藤", "is repeated from row 2"),
        (
            "学籍番号",
            "003,佐藤花子",
            "003,佐藤恵子",
            "has the number or the paper of 佐藤花子 (003) in row 2",
        ),
        ("学籍番号", "003,佐藤", ",佐藤", "is repeated from row 2"),
    ],
)
def test_a_later_row_never_replaces_someone_who_may_be_another(grade, column, first, second, message):
    rows = f"2026/10/5 9:00,{first},A,1,2,3\n2026/10/5 9:05,{second},A,1,1,1"
    grade(f"タイムスタンプ,{column},氏名,版,1,2,3\n{rows}", refused=message)
