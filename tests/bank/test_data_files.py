"""Templates that draw on CSV files."""

import json

import pytest

from toukei.bank.bank import Bank
from toukei.bank.errors import TemplateError
from toukei.bank.loading import yaml_reader
from toukei.bank.loading.folder_files import BUNDLED
from toukei.bank.loading.schema import DataNotesSpec
from toukei.render.json_and_text import question_data

TEMPLATE = """
title: {ja: 売上の合計, en: Total sales}
data: {shops: 店.csv}
draw: {rows: 'window([r for r in shops if has(r, "売上")], 3)'}
given: {names: '[r.name for r in rows]', sales: 'column(rows, "売上")'}
text: <<names>> / <<sales>>
answer: {number: sum(sales), digits: 1}
"""
CLEAN = "name_ja,name_en,売上\n東,<<East>> $x$,1200.5\n西,West,-3.0\n南,South,\n北,North,40\n"


@pytest.fixture
def question(write, ask):
    def draw(csv, encoding="utf-8", lang="en"):
        write(csv, "data/店.csv", encoding)
        return question_data(ask(TEMPLATE, lang=lang))

    return draw


def test_rows_are_printed_as_text_with_their_decimals_and_credit(question, write):
    write("credit: {ja: 社内資料, en: Company records}", "data/店.csv.yaml")
    data = question(CLEAN)
    assert data["text"] == "<<East>> $x$, West, North / 1200.5, −3.0, 40\nSource: Company records"
    assert data["source"] == "Company records" and data["options"][data["answer"] - 1]["values"] == (
        "1237.5",
    )
    assert question(CLEAN, lang="ja")["text"].startswith("東、西、北")


@pytest.mark.parametrize(
    ("csv", "encoding"),
    [
        (CLEAN, "cp932"),
        (CLEAN, "utf-8-sig"),
        (CLEAN.replace(",", "\t"), "utf-16"),
        (CLEAN.replace(",", ";").replace(".", ","), "utf-8"),
        ("売上の一覧,,\n,,\n" + CLEAN.replace("\n", "\r\n\r\n"), "utf-8"),
        ("売上の一覧\n" + CLEAN, "utf-8"),
        ("売上の一覧,,（単位：万円）\n" + CLEAN, "utf-8"),
        ("表 1,売上の一覧\n" + CLEAN, "utf-8"),
        (CLEAN.replace(",40", ",+40").replace("South,", "South,—"), "utf-8"),
        (CLEAN.replace(",", ";").replace(".", ",").replace("1200", "1.200"), "utf-8"),
        (CLEAN.replace("1200", "1\u202f200"), "utf-8"),
        (
            CLEAN.replace("1200.5", '"1,200.5"').replace("-3.0", "▲３．０").replace("South,", "South,NA"),
            "utf-8",
        ),
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_files_question(question, csv, encoding):
    assert question(csv, encoding) == question(CLEAN)


@pytest.mark.parametrize(
    ("other", "printed"), [("2,5", "1200, 2.5"), ("2.5", "1.200, 2.5"), ("2.000.000", "1200, 2000000")]
)
def test_between_semicolons_the_rest_of_a_column_tells_what_a_point_means(question, other, printed):
    assert f"/ {printed}, 40" in question(f"name;売上\nA;1.200\nB;{other}\nC;40\n")["text"]


@pytest.mark.parametrize(
    ("other", "printed"), [("2,5", "1.200, 2.5"), ("0,125", "1.200, 0.125"), ("2,000,000", "1200, 2000000")]
)
def test_between_semicolons_the_rest_of_a_column_tells_what_a_comma_means(question, other, printed):
    assert f"/ {printed}, 40" in question(f"name;売上\nA;1,200\nB;{other}\nC;40\n")["text"]


@pytest.mark.parametrize(("first", "printed"), [("1,200", "1200"), ("1,200.5", "1200.5")])
def test_between_semicolons_a_comma_groups_thousands_beside_decimal_points(question, first, printed):
    assert f"/ {printed}, 2.5, 40" in question(f"name;売上\nA;{first}\nB;2.5\nC;40\n")["text"]


@pytest.mark.parametrize(
    ("csv", "message"),
    [
        (CLEAN + "中,Mid,5\n外,Out,12kg\n", "row 7, column C: `12kg` is not a number"),
        (CLEAN.replace("West", '"West'), "quotation mark"),
        (CLEAN.replace("売上", "sales"), "no column `売上`"),
        (CLEAN.replace("name_en", "売上"), "two columns"),
        (CLEAN.replace("40", "1,040"), "more cells in row 5"),
        ("name;売上\nA;1.200\nB;950\nC;40\n", "`1.200`, whose separator could mark decimals or thousands"),
        ("name;売上\nA;1,200\nB;950\nC;40\n", "`1,200`, whose separator could mark decimals or thousands"),
        ("a,b\n", "needs a header"),
        ("a\n" + "1\n" * 10_001, "10,000 rows"),
        ("a\n" + "1" * 2_000_000, "limit"),
        (CLEAN + "合計,,1237.5\n", "has a total.*row 6"),
        (CLEAN + "合\u3000計,,1237.5\n（注）単位は万円\n", "has a total.*row 6"),
        (CLEAN + "平均,,412.5\n", "has a total or a mean.*row 6"),
        (CLEAN.replace("売上\n", "売上\n総計,,1237.5\n"), "has a total.*row 2"),
        (",売上\n東,1\n西,2\n南,3\n合計,6\n", "has a total.*row 5"),
        (",".join(map(str, range(1001))) + "\n1" * 1000, "1,000,000 cells"),
    ],
    ids=range(16),
)
def test_a_bad_file_is_refused_with_its_cause(question, csv, message):
    with pytest.raises(TemplateError, match=message):
        question(csv)


@pytest.mark.parametrize("name", ["../店.csv", "/etc/hosts.csv", "t.yaml", "missing.csv"])
def test_only_a_csv_file_inside_the_bank_is_read(ask, write, name):
    write(CLEAN, "../店.csv")
    with pytest.raises(TemplateError, match="data file"):
        ask(TEMPLATE.replace("店.csv", name))


def test_the_data_cannot_be_read_by_the_answer(ask, write):
    write(CLEAN, "店.csv")
    with pytest.raises(TemplateError, match="not on the page"):
        ask(TEMPLATE.replace("sum(sales)", "len(shops)"))


def test_a_folder_with_data_lists_its_template_by_title(write, toukei):
    write(CLEAN, "data/店.csv"), write("credit: 社内資料", "data/店.csv.yaml")
    folder = write(TEMPLATE, "mine/sales.yaml").parents[1]
    assert Bank([folder]).faults == []
    listed = json.loads(toukei("list", "--bank", folder, "--format", "json", "--lang", "en").stdout)
    assert listed[-1]["title"] == "Total sales" and "売上の合計" in toukei("list", "--bank", folder).stdout


@pytest.mark.parametrize("path", sorted((BUNDLED / "data").glob("*.csv")), ids=lambda path: path.name)
def test_each_bundled_file_has_its_credit_terms_and_columns(path):
    notes = yaml_reader.load(path.with_name(f"{path.name}.yaml"), DataNotesSpec)
    assert all((notes.credit.ja, notes.credit.en, notes.publisher, notes.edition, notes.terms, notes.changes))
    assert list(notes.columns) == path.read_text("utf-8").partition("\n")[0].split(",")


@pytest.mark.parametrize(
    "csv",
    [
        "店,売上\n東,1\n西,2\n南,4\n\n出典: 社内資料,\n※単位は万円\n",
        "店,売上\n-,-\n東,1\n西,6\n",
        '"","売上"\n"1",1\n"2",2\n"3",4\n',
        "区分,売上\n計,1\n男,2\n計,4\n女,0\n",
    ],
)
def test_every_row_of_data_is_read_and_nothing_else(ask, write, csv):
    write(csv, "店.csv")
    source = (
        "data: {shops: 店.csv}\ngiven: {n: 'sum(column(shops, \"売上\"))'}\ntext: <<n>>\nanswer: {number: n}"
    )
    assert ask(source).key.values == ("7",)
