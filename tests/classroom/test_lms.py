"""Moodle XML, Moodle backups and QTI, each read back by the rules of the site that takes it."""

import base64
import hashlib
import html
import json
import re
import shutil
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from toukei.classroom.formats.lms.lms_formula import for_mathjax, split_formula
from toukei.classroom.formats.lms.lms_html import LmsWriter

TITLE = 'a/b <i>&"#panic() $x$'
AWKWARD = ["X~N(0,1)", "a<b", "number # one", "costs $5", '<script>alert(1)</script> #read("/x") ]]> &amp;']
RICH = r"""
topic: own.sums
given: {a: 'integer(20, 900)'}
text: |
  **Bold** {1:MC:=x~y} {#1} <<a>>
  ![an oval](a.png)
parts:
  - text: Twice that?
    answer: {number: 2 * a, digits: 0, options: 4}
    mistakes: {own-subtracted: 3 * a}
    solution: Double <<a>>.
  - text: Which holds?
    answer:
      sentence:
        - {right: '$\#\{1\} < \frac{3}{2}$', why: 'Count ~ one } # & all.'}
        - {wrong: 'X~N(0,1)', why: '![proof](a.png)', mistake: own-doubled}
        - {wrong: 'a<b', why: 'Not ~ so } # &amp;', mistake: own-doubled}
        - {wrong: 'number # one', why: No., mistake: own-doubled}
        - {wrong: '=%50% }', why: No., mistake: own-doubled}
  - text: Which histogram?
    answer:
      chart: histogram([0, 1, 2, 3], [4, 16, 28])
    mistakes:
      own-doubled: histogram([0, 1, 2, 3], [16, 4, 28])
      own-doubled#2: histogram([0, 1, 2, 3], [28, 16, 4])
      own-doubled#3: histogram([0, 1, 2, 3], [28, 4, 16])
      own-doubled#4: histogram([0, 1, 2, 3], [4, 28, 16])
"""
BLUEPRINT = r"""
instructions: Take **all** at $\alpha = 0.05$.
questions:
  - {template: own/sum, points: 2}
  - {template: own/rich, points: 1.5}
  - {template: [own/tail, own/charts, own/marks]}
"""
PROBLEMS = [[0], [1, 2, 3], [4], [5], [6]]
POINTS = [2, 4.5, 1, 1, 1]


@pytest.fixture
def bank(tmp_path):
    folder = shutil.copytree(Path(__file__).parent / "bank", tmp_path / "bank")
    (folder / "own" / "rich.yaml").write_text(RICH, encoding="utf-8")
    Image.new("RGB", (60, 40), "navy").save(folder / "own" / "a.png")
    return folder


@pytest.fixture
def made(run, bank, tmp_path):
    """Writes two versions in a format. Gives the folder, and the questions by problem, version and part."""

    def make(format_, seed=7):
        (blueprint := tmp_path / "plan.yaml").write_text(BLUEPRINT, encoding="utf-8")
        out = tmp_path / f"試験 {seed}"
        asked = ("--blueprint", blueprint, "--versions", 2, "--seed", seed, "--title", TITLE)
        run("generate", "--bank", bank, *asked, "--format", format_, "--out", out)
        versions = json.loads((out / "set.json").read_bytes())["versions"]
        return out, [[[v["questions"][i] for i in places] for v in versions] for places in PROBLEMS]

    return make


def shown(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def assert_intact(markup):
    assert all(piece in shown(markup) for piece in AWKWARD)


def assert_offers(choices, question):
    """The choices, each a text, a feedback and whether it scores, are this question's options."""
    assert [shown(text)[0] for text, _, _ in choices] == list("①②③④⑤"[: len(question["options"])])
    assert [n for n, (_, _, scores) in enumerate(choices, 1) if scores] == [question["answer"]]
    for (text, feedback, _), option in zip(choices, question["options"], strict=True):
        if question["style"] == "number":
            assert len(text) == 1 or option["values"][0] in text
            assert ("【" in feedback) == bool(option["mistake"])


def members_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def cloze_parts(text):
    """The weight and the choices of each embedded question."""

    def decode(part):
        return html.unescape(part).replace(r"\}", "}").replace(r"\#", "#")

    for weight, body in re.findall(r"\{(\d*):[A-Z_]+:(.*?)\}", text):
        pairs = [re.split("(?<!&)#", choice, maxsplit=1) for choice in body.split("~")]
        yield int(weight), [(decode(a.removeprefix("=")), decode(b), a[0] == "=") for a, b in pairs]


def test_moodle_xml_has_a_category_for_each_problem_and_keeps_its_parts_together(made):
    out, problems = made("moodle")
    categories, root = {}, ElementTree.parse(out / "moodle.xml").getroot()
    for element in root:
        if element.get("type") == "category":
            categories[element.findtext("category/text")] = members = []
        else:
            members.append(element)
    (instructions,), *drawn, (tables,) = categories.values()
    title = re.escape(TITLE.replace("/", "//").replace("<", "＜"))
    assert re.fullmatch(rf"\$course\$/top/{title} \[\w{{10}}\]/02–04 足し算 \(own//rich\)", [*categories][2])
    assert r"<strong>all</strong> at \(\alpha = 0.05\)" in instructions.findtext("questiontext/text")
    assert "0.4960" in tables.findtext("questiontext/text")
    for elements, versions, points in zip(drawn, problems, POINTS, strict=True):
        for element, parts in zip(elements, versions, strict=True):
            assert float(element.findtext("defaultgrade")) == points
            offered = [choices for _, choices in cloze_parts(element.findtext("questiontext/text"))] or [
                [
                    (a.findtext("text"), a.findtext("feedback/text"), a.get("fraction") == "100")
                    for a in element.findall("answer")
                ]
            ]
            for choices, question in zip(offered, parts, strict=True):
                assert_offers(choices, question)
    for field in root.iter():
        images = re.findall('@@PLUGINFILE@@/([^"]*)', field.findtext("text") or "")
        assert set(images) == {file.get("name") for file in field.findall("file")}
    contents = [base64.b64decode(file.text) for file in root.iter("file")]
    assert {content[:4] for content in contents} == {b"<svg", b"\x89PNG"}
    assert_intact("".join(element.text or "" for element in root.iter("text")))
    assert {element.text for element in root.iter("answernumbering")} == {"none"}


def test_cloze_syntax_loses_nothing_and_holds_no_image(made):
    out, problems = made("moodle")
    element = ElementTree.parse(out / "moodle.xml").find("*[@type='cloze']")
    text, solution = element.findtext("questiontext/text"), element.findtext("generalfeedback/text")
    weights, (_, sentences, charts) = zip(*cloze_parts(text), strict=True)
    assert weights == (3, 3, 3)
    assert {shown(choice)[2:] for choice, _, _ in sentences} == {
        r"\(\displaystyle \#\lbrace 1\rbrace  < \frac{3}{2}\)",
        *("X~N(0,1)", "a<b", "number # one", "=%50% }"),
    }
    assert any("Not ~ so } # &amp;" in shown(feedback) for _, feedback, _ in sentences)
    assert "<img" not in repr((sentences, charts)) and text.count("<img") == 6
    assert shown(text).count("Bold {1:MC:=x~y} {#1}") == 1
    first = problems[1][0][0]
    assert f"問2　正解 {'①②③④'[first['answer'] - 1]}Double {first['given']['a']}." in shown(solution)
    assert 'alt="proof"' in solution


def test_a_backup_holds_a_finished_quiz(made):
    out, problems = made("mbz")
    members = members_of(out / "quiz.mbz")
    folder = ElementTree.fromstring(members["moodle_backup.xml"]).findtext(".//activity/directory")
    quiz = ElementTree.fromstring(members[f"{folder}/quiz.xml"]).find("quiz")
    bank = ElementTree.fromstring(members["questions.xml"])
    *slots, tables = quiz.iter("question_instance")
    assert [slot.findtext("displaynumber") for slot in slots] == ["1", "2–4", "5", "6", "7"]
    assert [float(slot.findtext("maxmark")) for slot in slots] == POINTS
    assert float(quiz.findtext("grade")) == float(quiz.findtext("sumgrades")) == sum(POINTS)
    assert "<strong>all</strong>" in quiz.findtext("intro")
    entry = bank.find(f".//question_bank_entry[@id='{tables.findtext('.//questionbankentryid')}']")
    assert "0.4960" in entry.findtext(".//questiontext")
    for slot, versions in zip(slots, problems, strict=True):
        category = json.loads(slot.findtext(".//filtercondition"))["questioncategoryid"]
        drawn = bank.findall(f"*[@id='{category}']//question[parent='0']")
        for element, parts in zip(drawn, versions, strict=True):
            assert "@@PLUGINFILE@@/tables.html" in element.findtext("questiontext")
            for part_id, part in zip(
                element.findtext(".//sequence", element.get("id")).split(","), parts, strict=True
            ):
                answers = bank.findall(f".//questions/question[@id='{part_id}']//answer")
                columns = [map(answer.findtext, ("answertext", "feedback", "fraction")) for answer in answers]
                assert_offers([(text, feedback, mark == "1") for text, feedback, mark in columns], part)
    listed = ElementTree.fromstring(members[f"{folder}/inforef.xml"]).iterfind(".//question_category/id")
    assert [element.text for element in listed] == [category.get("id") for category in bank]
    assert_intact("".join(bank.itertext()))


def test_a_backup_holds_the_file_of_every_field_and_no_other(made):
    members = members_of(made("mbz")[0] / "quiz.mbz")
    areas = {"answertext": "answer", "feedback": "answerfeedback"}
    needed = {
        (areas.get(field.tag, field.tag), owner.get("id"), name)
        for owner in ElementTree.fromstring(members["questions.xml"]).iter()
        for field in owner
        for name in re.findall('@@PLUGINFILE@@/([^"]*)', field.text or "")
    }
    records = ElementTree.fromstring(members["files.xml"])
    assert {tuple(map(file.findtext, ("filearea", "itemid", "filename"))) for file in records} == needed
    for digest in (file.findtext("contenthash") for file in records):
        assert hashlib.sha1(members[f"files/{digest[:2]}/{digest}"]).hexdigest() == digest
    assert {name.rpartition(".")[2] for _, _, name in needed} == {"svg", "png", "html"}


def test_two_backups_share_no_stamp(made):
    banks = [members_of(made("mbz", seed)[0] / "quiz.mbz")["questions.xml"] for seed in (1, 2)]
    stamps = [stamp.text for bank in banks for stamp in ElementTree.fromstring(bank).iter("stamp")]
    assert len(set(stamps)) == len(stamps) > 40


def test_qti_draws_one_version_of_each_problem_and_scores_only_the_keys(made):
    out, problems = made("qti")
    members = members_of(out / "qti.zip")
    listed = [f.get("href") for f in ElementTree.fromstring(members["imsmanifest.xml"]).findall(".//{*}file")]
    assert sorted([*listed, "imsmanifest.xml"]) == sorted(members)
    quiz = ElementTree.fromstring(re.sub(b' xmlns="[^"]*"', b"", members[listed[0]]))
    assert quiz.find("assessment").get("title") == TITLE
    instructions, *groups, table = quiz.find("assessment/section")
    assert "<strong>all</strong>" in instructions.findtext(".//mattext")
    assert "0.4960" in table.findtext(".//mattext")
    for group, versions, points in zip(groups, problems, POINTS, strict=True):
        assert group.findtext(".//selection_number") == "1"
        assert float(group.findtext(".//points_per_item")) == points
        for item, parts in zip(group.findall("item"), versions, strict=True):
            feedback = {f.get("ident"): f.findtext(".//mattext") for f in item.iter("itemfeedback")}
            assert [link.get("linkrefid") for link in item.iter("displayfeedback")] == list(feedback)
            keys = [key.text for key in item.iterfind(".//respcondition[setvar]//varequal")]
            for response, part in zip(item.iter("response_lid"), parts, strict=True):
                labels = {c.get("ident"): c.findtext(".//mattext") for c in response.iter("response_label")}
                choices = [(text, feedback.get(f"{i}_fb", ""), i in keys) for i, text in labels.items()]
                assert_offers(choices, part)
                if len(parts) > 1:
                    blank = response.get("ident").removeprefix("response_")
                    assert item.findtext("presentation/material/mattext").count(f"[{blank}]") == 1
                    assert f"Double {part['given']['a']}." in feedback["general_fb"]
    text = "".join(quiz.itertext())
    assert set(re.findall('src="([^"]*)', text)) == set(listed[1:]) != set()
    assert_intact(text)
    assert b"own/" not in members[listed[0]]


def test_a_question_too_long_for_canvas_is_refused_by_name(run, bank, tmp_path):
    rows = "".join(f"  | row {n} | red | blue | green | black | white |\n" for n in range(90))
    head = "topic: own.sums\ngiven: {a: 'integer(20, 90)'}\nanswer: {number: 2 * a}\n"
    template = f"{head}text: |\n  <<a>>\n{rows}"
    (bank / "own" / "long.yaml").write_text(template, encoding="utf-8")
    asked = ("generate", "--bank", bank, "--seed", 1, "--template", "own/long", "--out", tmp_path / "set")
    run(*asked, "--format", "qti", refused="`own/long` is too long for Canvas")
    assert not (tmp_path / "set" / "qti.zip").exists()
    run(*asked, "--format", "mbz")


@pytest.mark.parametrize(("points", "is_told"), [("2,2,2", False), ("1,2,3", True)])
def test_the_tutor_is_told_when_canvas_evens_out_points(generate, tmp_path, points, is_told):
    result = generate("parts", "--points", points, "--format", "qti", "--out", tmp_path / "set")
    assert ("問1〜3 は配点の合計だけ" in result.stderr) == is_told


def test_an_anki_deck_brings_its_pictures(made):
    members = members_of(made("anki")[0] / "deck.apkg")
    (number,) = [n for n, name in json.loads(members["media"]).items() if name.endswith(".png")]
    assert members[number].startswith(b"\x89PNG") and b"<strong>Bold</strong>" in members["collection.anki2"]


@pytest.mark.parametrize(
    ("latex", "pieces"),
    [
        (r"a = b", 1),
        (r"\frac{1000 + 2000 + 3000 + 4000 + 5000 + 6000}{7}", 1),
        (r"\left(1000 + 2000 + 3000 + 4000 + 5000 + 6000\right)^2 = -7", 2),
        (r"\begin{cases} 1000 + 2000 + 3000 & x < 0 \\ 4000 + 5000 & x \ge 0 \end{cases}", 1),
        (r"P(1000 < X < 2000) = P(-1.25 < Z < 1.25) \approx 0.78870", 3),
        (r"\{1000, 2000, 3000, 4000, 5000, 6000\}", 2),
    ],
)
def test_a_formula_breaks_only_outside_its_groups(latex, pieces):
    split = split_formula(latex := for_mathjax(latex))
    assert len(split) == pieces
    assert "".join(piece.removeprefix("{}") for piece in split) == latex


@pytest.mark.parametrize(
    "text", ["(n)", "( )", ":-)", "B-)", "{mlang}", r"\(", "$$", "[[a]]", "@@PLUGINFILE@@"]
)
def test_words_trigger_none_of_a_sites_filters(text):
    markup = LmsWriter().words(text)
    assert text not in markup and shown(markup) == text
