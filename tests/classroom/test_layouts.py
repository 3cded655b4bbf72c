"""The layouts of a PDF paper: what is on each side, and that nothing is cut off."""

import io
import json
import re
from itertools import combinations
from pathlib import Path

import pypdfium2
import pytest
from msgspec.structs import replace
from PIL import Image
from pypdf import PdfReader
from scan_simulator import blank_sheet, fill_sheet

from toukei.bank.bank import Bank
from toukei.classroom.formats import pdf
from toukei.classroom.formats.typesetting import typesetter
from toukei.classroom.sets.picking import drawing
from toukei.classroom.sets.picking.drawing import make_set
from toukei.classroom.sets.request import QuestionFilter, SetRequest
from toukei.classroom.sets.storage import saved_questions
from toukei.classroom.sets.storage.set_file import read_set
from toukei.question.blocks import DisplayFormula, FixedWidthText, InlineFormula, Picture, Prose, Table
from toukei.question.model import Option
from toukei.render.typst.blocks import typst

MM = 72 / 25.4
LONG_FRACTION = r"\frac{" + " + ".join(["123.45 \\times 678.9"] * 9) + "}{2}"


def texts(source):
    return ["".join(page.extract_text().split()) for page in PdfReader(source).pages]


def first_paper(problem_set):
    return io.BytesIO(next(iter(pdf.files(problem_set))).content)


def sides_of_questions(problem_set):
    return [text for text in texts(first_paper(problem_set)) if "⑤" in text]


@pytest.fixture(scope="module")
def bank():
    return Bank()


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_a_compact_quiz_and_its_boxes_take_one_side(bank, lang):
    for seed in range(4):
        request = SetRequest(seed=seed, picks=(QuestionFilter(count=5),), lang=lang, layout="compact")
        problem_set = make_set(bank, request)
        first, *rest = texts(first_paper(problem_set))
        assert first.count("問5" if lang == "ja" else "Q5") >= 2 and first.count("⑤") == 5
        assert bool(rest) == bool(problem_set.tables) and not any("⑤" in text for text in rest)


def test_a_compact_quiz_is_set_smaller_to_fit_two_questions_of_five_charts(bank):
    charts = ("bivariate/scatter-from-summary", "timeseries/correlogram-of-series")
    picks = (QuestionFilter(templates=charts), QuestionFilter(styles=("number",), count=3))
    assert len(sides_of_questions(make_set(bank, SetRequest(seed=1, picks=picks, layout="compact")))) == 1


def test_a_compact_mock_takes_at_most_seven_sides(bank):
    assert len(sides_of_questions(make_set(bank, SetRequest(seed=2, exam=True, layout="compact")))) <= 7


def test_a_chart_with_five_charts_leaves_room_on_the_first_page(bank):
    picks = (QuestionFilter(templates=("descriptive/histogram-of-cumulative-graph",)),)
    assert "⑤" in texts(first_paper(make_set(bank, SetRequest(seed=1, picks=picks))))[0]


def png():
    Image.new("L", (900, 600), 128).save(buffer := io.BytesIO(), "png")
    return Picture(buffer.getvalue(), "png", 900, 600, "")


def options_of(block):
    return tuple(Option((block,)) for _ in range(5))


@pytest.mark.parametrize("layout", ["standard", "compact", "written"])
def test_nothing_wide_or_long_is_cut_off_or_overprinted(bank, layout):
    problem_set = make_set(bank, SetRequest(seed=1, picks=(QuestionFilter(count=1, styles=("number",)),)))
    (version,) = problem_set.versions
    story, model = Prose(("A short story. " * 12,)), replace(version.questions[0], part=0, shared=())
    figures = [
        Table(((("1234.567",),) * 16,) * 3),
        Table((((InlineFormula(r"\frac{12345.678 + 12345.678}{2}"),),) * 6,) * 2),
        Table(((("1",), ("2",)),) * 90),
        FixedWidthText("0123456789" * 13),
        FixedWidthText("line\n" * 110),
        DisplayFormula(LONG_FRACTION),
        Prose((InlineFormula(LONG_FRACTION.replace(r"\frac", r"\sqrt").removesuffix("{2}")),)),
    ]
    questions = [replace(model, text=(story, figure)) for figure in figures]
    questions += [replace(model, options=options_of(body)) for body in (*figures[::3], png())]
    version = replace(version, questions=questions)
    points = (1,) * len(questions)
    problem_set = replace(problem_set, versions=[version], points=points, layout=layout, tables=frozenset())
    margin = (13 if layout == "compact" else 20) * MM - 1
    document = pypdfium2.PdfDocument(first_paper(problem_set))
    for page in list(document)[: None if layout == "written" else -1]:  # The last is the mark sheet.
        objects = list(page.get_objects(max_depth=1))
        for left, bottom, right, _ in (item.get_bounds() for item in objects):
            assert left >= margin and right <= page.get_width() - margin and bottom > 8 * MM
        words = [item.get_bounds() for item in objects if isinstance(item, pypdfium2.PdfTextObj)]
        for a, b in combinations(words, 2):
            assert min(a[2], b[2]) - max(a[0], b[0]) < 3 or min(a[3], b[3]) - max(a[1], b[1]) < 3


def test_pictures_as_options_stay_with_their_question(bank):
    problem_set = make_set(bank, SetRequest(seed=1, picks=(QuestionFilter(count=1, styles=("number",)),)))
    question = replace(problem_set.versions[0].questions[0], options=options_of(png()))
    problem_set = replace(problem_set, versions=[replace(problem_set.versions[0], questions=[question])])
    assert "⑤" in texts(first_paper(problem_set))[0]


@pytest.mark.parametrize("templates", ["sum", "tail"])
def test_the_answer_sheet_has_a_leaf_to_itself(generate, tmp_path, templates):
    generate(templates, "--out", tmp_path)
    pages = texts(tmp_path / "paper-A.pdf")
    assert len(pages) == 3 and pages[2].startswith("解答用紙")


def test_a_class_list_gets_named_papers_whose_sheets_can_be_scanned(generate, run, tmp_path):
    names = [f"学生0{number}" for number in range(1, 4)]
    (roster := tmp_path / "r.txt").write_text("\n".join(names), encoding="utf-8")
    out = tmp_path / "set"
    generate("sum marks", "--roster", roster, "--versions", 2, "--format", "bundle", "--out", out)
    pages = texts(out / "papers.pdf")
    assert len(pages) == 12 and len(PdfReader(out / "keys.pdf").outline) == 2
    for first, name, version in zip(range(0, 12, 4), names, "ABA", strict=True):
        assert f"版{version}番号氏名{name}" in pages[first] and "問1" in pages[first]
        assert name in pages[first + 2] and pages[first + 3] == ""
    sheet = pypdfium2.PdfDocument(out / "papers.pdf")[6].render(scale=150 / 72).to_pil().convert("L")
    fill_sheet(sheet, read_set(out / "set.json").sheet, [4, 2]).save(tmp_path / "scan.png")
    (read,) = json.loads(run("scan", out, tmp_path / "scan.png", "--format", "json").stdout)["sheets"]
    assert (read["version"], read["answers"]) == ("B", [4, 2])


@pytest.mark.parametrize(("templates", "answers"), [("sum", [3]), ("sum " * 7, [1, 2, 3, 4, 5, None, 2])])
def test_a_named_compact_quiz_is_scanned_as_it_is(generate, run, tmp_path, templates, answers):
    (roster := tmp_path / "r.txt").write_text("学生01\n学生02\n学生03", encoding="utf-8")
    out, formats = tmp_path / "set", ("--format", "bundle", "--format", "sheets", "--format", "pdf")
    generate(templates, "--layout", "compact", "--roster", roster, "--versions", 2, *formats, "--out", out)
    assert len(texts(out / "papers.pdf")) == 6 and "解答欄" in texts(out / "paper-A.pdf")[0]
    for file, page in (("papers.pdf", 2), ("sheets.pdf", 2)):
        sheet = fill_sheet(blank_sheet(out, page, file=file), read_set(out / "set.json").sheet, answers)
        sheet.rotate(180).save(tmp_path / f"{file}.png")
    scans = json.loads(run("scan", out, *sorted(tmp_path.glob("*.png")), "--format", "json").stdout)
    assert [(s["student"], s["answers"]) for s in scans["sheets"]] == [
        ("学生02", answers),
        ("学生03", answers),
    ]
    assert json.loads(run("grade", out, "--format", "json").stdout)["absent"] == ["学生01"]


def test_a_compact_quiz_with_the_three_commonest_tables_takes_one_leaf(bank):
    problem_set = make_set(bank, SetRequest(seed=1, picks=(QuestionFilter(count=1),), layout="compact"))
    assert len(texts(first_paper(replace(problem_set, tables=frozenset({"normal", "t", "chi2"}))))) == 2


def test_a_late_student_gets_a_file_with_their_paper_alone(generate, run, tmp_path):
    (roster := tmp_path / "r.txt").write_text("学生01\n学生02", encoding="utf-8")
    generate("sum", "--layout", "compact", "--roster", roster, "--format", "bundle", "--out", tmp_path)
    for name in ("学生03", "学生04"):
        roster.write_text(name, encoding="utf-8")
        run("reprint", tmp_path, "--roster", roster, "--bank", Path(__file__).parent / "bank")
        front, _ = texts(tmp_path / "late-papers.pdf")
        assert name in front and front == texts(tmp_path / "papers.pdf")[-2]


@pytest.mark.parametrize(
    ("points", "printed"),
    [("1", []), ("2", ["各問2点", "満点は4点"]), ("1,2.5", ["満点は3.5点", "1点", "2.5点"])],
)
def test_points_are_printed_only_where_they_say_something(generate, tmp_path, points, printed):
    generate("sum marks", "--points", points, "--format", "pdf", "--format", "markdown", "--out", tmp_path)
    markdown = "".join((tmp_path / "paper-A.md").read_text(encoding="utf-8").split())
    for text in (texts(tmp_path / "paper-A.pdf")[0], markdown):
        found = re.findall(
            r"(?:各問|満点は)?(?<![0-9.])(?:[124]|[23]\.5)点", re.sub("問[12](?![点])", "|", text)
        )
        assert found == printed


def test_the_files_depend_neither_on_the_cores_nor_on_how_questions_are_held(
    generate, run, tmp_path, monkeypatch
):
    asked = ("sum parts charts", "--versions", 3, "--format", "pdf", "--format", "markdown", "--out")
    monkeypatch.setattr(typesetter.os, "cpu_count", lambda: 1)
    generate(*asked, tmp_path / "one")
    monkeypatch.setattr(typesetter.os, "cpu_count", lambda: 4)
    monkeypatch.setattr(drawing, "MOST_DECODED", 0)
    monkeypatch.setattr(saved_questions, "MOST_DECODED", 0)
    generate(*asked, tmp_path / "four")
    (tmp_path / "four" / "key-B.pdf").unlink()
    run("reprint", tmp_path / "four")
    for path in (tmp_path / "one").iterdir():
        assert path.read_bytes() == (tmp_path / "four" / path.name).read_bytes()


def test_a_table_is_not_split_between_pages(tmp_path):
    table = typst((Table(tuple(((f"row{number}",),) for number in range(12))),))
    content = typesetter.Typesetter(str(tmp_path), "en", "").pdf(f"#v(220mm)\nAbove\n\n{table}")
    assert [text.count("row") for text in texts(io.BytesIO(content))] == [0, 12]
