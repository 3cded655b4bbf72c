"""Word files, read back with python-docx."""

import json
import zipfile

import docx
import pytest
from PIL import Image

TITLE = 'a/b <i>&"</w:body>'


@pytest.fixture
def made(generate, tmp_path):
    def make(templates, *arguments, folder="set"):
        generate(templates, "--format", "docx", "--out", tmp_path / folder, *arguments)
        return tmp_path / folder

    return make


def text_of(path):
    return "".join(docx.Document(path).element.xpath("//w:t/text() | //m:t/text()"))


def styled(path, *names):
    return [(p.style.name, p.text) for p in docx.Document(path).paragraphs if p.style.name in names]


def test_a_paper_has_real_styles_equations_tables_and_shapes(made):
    paper = made("sum tail parts charts marks", "--title", TITLE) / "paper-A.docx"
    document = docx.Document(paper)
    page = document.sections[0]
    assert (round(page.page_width.mm), round(page.page_height.mm)) == (210, 297)
    assert styled(paper, "Title") == [("Title", TITLE)] and document.core_properties.title == TITLE
    assert [style for style, _ in styled(paper, "Heading 1", "Heading 2")][:5] == (
        ["Heading 1"] * 3 + ["Heading 2"] * 2
    )
    assert document.element.xpath("//m:oMath//m:f") and document.element.xpath("//a:custGeom")
    assert any(table.cell(1, 1).text == "0.5000" for table in document.tables if len(table.rows) > 30)
    assert '<script>alert(1)</script> #read("/x") ]]> &amp;' in text_of(paper)
    used = set(document.element.xpath("//w:pStyle/@w:val | //w:tblStyle/@w:val"))
    assert used <= {style.style_id for style in document.styles}
    ids = document.element.xpath("//*[local-name()='docPr' or local-name()='cNvPr']/@id")
    assert len(ids) == len(set(ids)) > 5
    assert not document.element.xpath(
        "//w:tc[*[last()][not(self::w:p)]] | //w:tbl[following-sibling::*[1][self::w:tbl]]"
    )


def test_only_the_key_gives_the_answers_away(made):
    out = made("sum tail marks", "--versions", 2)
    for version in json.loads((out / "set.json").read_bytes())["versions"]:
        key, paper = (out / f"{kind}-{version['name']}.docx" for kind in ("key", "paper"))
        marks = [cell.text for cell in docx.Document(key).tables[0].rows[1].cells[1:]]
        assert marks == ["①②③④⑤"[question["answer"] - 1] for question in version["questions"]]
        with zipfile.ZipFile(paper) as parts:
            everything = b"".join(map(parts.read, parts.namelist())).decode()
        assert "own/sum@" in text_of(key) and "own/" not in everything and "シード" not in everything


def test_a_reprint_gives_the_same_bytes(made, generate, run, tmp_path):
    first = made("sum charts")
    generate("sum charts", "--format", "json", "--out", tmp_path / "later")
    run("reprint", tmp_path / "later", "--format", "docx")
    for name in ("paper-A.docx", "key-A.docx"):
        assert (first / name).read_bytes() == (tmp_path / "later" / name).read_bytes()
        assert {entry.date_time[0] for entry in zipfile.ZipFile(first / name).infolist()} == {1980}


def test_names_points_and_separate_tables(made, run, tmp_path):
    (tmp_path / "roster.csv").write_text("学籍番号,氏名\n007,学生01\n", encoding="utf-8")
    out = made("sum tail", "--roster", tmp_path / "roster.csv", "--points", "2,3.5", "--separate-tables")
    paper = out / "paper-A.docx"
    assert [cell.text for cell in docx.Document(paper).tables[0].rows[0].cells[1::2]] == [
        "A",
        "007",
        "学生01",
    ]
    assert [text for _, text in styled(paper, "Heading 1")] == ["問1  [2点]", "問2  [3.5点]"]
    assert "0.5000" in text_of(out / "tables.docx") and "0.5000" not in text_of(paper)
    (tmp_path / "roster.csv").write_text("学籍番号,氏名\n008,学生02\n", encoding="utf-8")
    run("reprint", out, "--roster", tmp_path / "roster.csv")
    assert "0.5000" not in text_of(out / "paper-B.docx")


def test_a_compact_paper_has_two_columns_and_a_written_one_no_options(made):
    compact = made("sum", "--layout", "compact", folder="compact") / "paper-A.docx"
    assert docx.Document(compact).element.xpath("//w:cols/@w:num") == ["1", "2", "1"]
    assert "⑤" in text_of(compact)
    written = made("sum", "--layout", "written", folder="written") / "paper-A.docx"
    assert "①" not in text_of(written) and len(styled(written, "Answer Line")) == 1


def test_bold_words_four_options_and_a_picture(run, tmp_path):
    (bank := tmp_path / "bank").mkdir()
    Image.new("RGB", (60, 40), "navy").save(bank / "a.jpg")
    (bank / "q.yaml").write_text(
        "topic: own.q\ngiven: {a: '7'}\ntext: |\n  **<<a>> 人**\n\n  ![箱の写真](a.jpg)\n"
        "answer: {number: 200 * a, options: 4}\n",
        encoding="utf-8",
    )
    options = ("--own", "--count", 1, "--seed", 1, "--format", "docx")
    run("generate", "--bank", bank, *options, "--out", tmp_path / "set")
    paper = tmp_path / "set" / "paper-A.docx"
    document = docx.Document(paper)
    assert [r.text[-1] for p in document.paragraphs for r in p.runs if r.bold] == ["人"]
    assert "④" in text_of(paper) and "⑤" not in text_of(paper)
    [shape], [part] = document.inline_shapes, document.part.package.image_parts
    assert shape.width / shape.height == pytest.approx(1.5)
    assert part.blob == (bank / "a.jpg").read_bytes()
    assert document.element.xpath("//wp:docPr/@descr") == ["箱の写真"]
