"""Choosing, drawing and writing a set."""

import json
from pathlib import Path

import pytest
from classroom.folders import contents

from toukei.bank.errors import Location, TemplateError
from toukei.bank.mock_paper import MINUTES
from toukei.bank.template.template import Template
from toukei.classroom.formats import markdown
from toukei.errors import ToukeiError
from toukei.i18n import Message


@pytest.fixture
def versions(generate):
    def made(*arguments):
        data = json.loads(generate(*arguments, "--format", "json").stdout)
        return [version["questions"] for version in data["versions"]]

    return made


def names(questions):
    return [question["template"].removeprefix("own/") for question in questions]


def test_named_templates_come_once_each_in_the_order_given(versions):
    assert names(versions("tail parts sum")[0]) == ["tail", "parts", "parts", "parts", "sum"]


def test_a_count_cuts_the_last_problem_short(versions):
    assert names(versions("parts sum", "--count", 2)[0]) == ["parts", "parts"]
    (questions,) = versions("parts sum", "--count", 5)
    assert names(questions) == ["parts"] * 3 + ["sum", "parts"]
    assert questions[0]["group"] == questions[2]["group"] != questions[4]["group"]


@pytest.mark.parametrize("count", range(1, 20, 3))
def test_a_count_is_exact_and_repeats_only_when_the_selection_runs_out(versions, count):
    (questions,) = versions("", "--topic", "own", "--count", count)
    assert len(questions) == count
    problems = {question["group"] or question["code"] for question in questions}
    assert len(set(names(questions))) == min(len(problems), 6)


def test_ten_questions_by_default_and_named_ones_first(versions):
    (questions,) = versions("sum", "--topic", "own.marks")
    assert len(questions) == 10
    assert names(questions)[0] == "sum" and set(names(questions)[1:]) == {"charts", "marks"}


def test_levels_and_styles_narrow_the_choice(versions, generate):
    assert set(names(versions("", "--topic", "own", "--level", 1, "--level", 3)[0])) == {"sum", "few"}
    assert set(names(versions("", "--topic", "own", "--style", "chart")[0])) == {"charts"}
    generate("", "--topic", "own", "--style", "formula", refused="no template matches own, formula")
    generate("sum", "--level", 3, refused="`own/sum` is not of the level")


def test_versions_and_repeats_use_every_number_before_any_returns(versions, generate):
    drawn = [q["given"]["a"] for version in versions("few", "--count", 2, "--versions", 3) for q in version]
    assert len(set(drawn)) == 6
    for first, second in versions("few", "--count", 2, "--versions", 30):
        assert first["given"] != second["given"]
    assert "some repeat: own/few" in generate("few", "--versions", 7, "--lang", "en").stderr


def test_a_question_depends_on_neither_its_neighbours_nor_later_versions(versions):
    short, long = versions("few sum", "--versions", 2), versions("sum few", "--versions", 5)
    assert short == [version[::-1] for version in long[:2]]


def test_the_reported_seed_makes_the_set_again(run):
    first = run("generate", "--count", 3, "--versions", 28, "--format", "json")
    data = json.loads(first.stdout)
    assert f"Seed: {data['seed']}" in first.stderr
    assert [version["name"] for version in data["versions"][-3:]] == ["Z", "AA", "AB"]
    again = run("generate", "--count", 3, "--versions", 28, "--format", "json", "--seed", data["seed"])
    assert again.stdout == first.stdout


def test_show_reopens_each_code(versions, run):
    for question in versions("parts few few", "--versions", 2)[1]:
        shown = run("show", question["code"], "--bank", Path(__file__).parent / "bank", "--format", "json")
        assert json.loads(shown.stdout) == question


def test_a_template_that_fails_late_is_replaced_in_every_version_unless_named(generate, monkeypatch):
    real, calls = Template.draw, []

    def failing(self, seed, *rest, **named):
        if self.entry.id == "own/sum" and seed:
            calls.append(seed)
            if len(calls) > 2:
                raise TemplateError(Location(self.entry.path), Message("no luck"))
        return real(self, seed, *rest, **named)

    monkeypatch.setattr(Template, "draw", failing)
    result = generate("", "--topic", "own", "--count", 8, "--versions", 4, "--format", "json")
    assert "own/sum をすべての版で差し替えました" in result.stderr
    (lineup,) = {tuple(names(version["questions"])) for version in json.loads(result.stdout)["versions"]}
    assert len(lineup) == 8 and "sum" not in lineup
    generate("tail sum", refused="no luck")
    generate("", "--topic", "own", "--level", 1, refused="no luck")


def test_a_blueprint_takes_so_many_from_each(generate, tmp_path):
    blueprint = tmp_path / "小テスト 1.yaml"
    lines = "  - {template: own/sum}\n  - {topic: own.marks, count: 2}\n"
    lines += "  - {topic: [own], level: [1, 3], count: 1}"
    blueprint.write_text(f"title: 第1回\ninstructions: 30 分。\nquestions:\n{lines}\n", encoding="cp932")
    data = json.loads(generate("", "--blueprint", blueprint, "--format", "json").stdout)
    first, *middle, last = names(data["versions"][0]["questions"])
    assert (first, sorted(middle), last) == ("sum", ["charts", "marks"], "few")
    assert (data["title"], data["instructions"]) == ("第1回", "30 分。")
    blueprint.write_text("questions:\n  - topic: own\n    cuont: 2\n", encoding="utf-8")
    generate("", "--blueprint", blueprint, refused="1.yaml:3: `cuont`")


@pytest.mark.parametrize(
    "text",
    [
        "山田　花子\r\n=1+1\r\n\r\n",
        "1年2組\n番号,氏名\n1,山田　花子\n2,=1+1\n",
        "学籍番号\n山田　花子\n=1+1\n",
        "Name\tNo\n山田　花子\t1\n=1+1\t2",
    ],
)
def test_a_roster_gives_each_student_a_version(generate, tmp_path, text):
    (roster := tmp_path / "roster.csv").write_bytes(text.encode("cp932"))
    generate("sum", "--roster", roster, "--format", "json", "--out", tmp_path / "set")
    sheet = (tmp_path / "set" / "responses.csv").read_bytes()
    assert sheet == "name,version,1\r\n山田　花子,A,\r\n'=1+1,B,\r\n".encode("utf-8-sig")


def test_terminal_escapes_in_a_roster_do_not_reach_the_response_sheet(generate, tmp_path):
    (roster := tmp_path / "roster.txt").write_text("\x1b[31m鈴木\n\x1b[0m=1+1\n", encoding="utf-8")
    generate("sum", "--roster", roster, "--format", "json", "--out", tmp_path / "set")
    sheet = (tmp_path / "set" / "responses.csv").read_text(encoding="utf-8-sig")
    assert sheet.splitlines()[1:] == ["鈴木,A,", "'=1+1,B,"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a b\nc\nab\n", "row 3, column A: ab is also in row 1"),
        ("1,a\n2,b\n", "several columns"),
        ("name\n", "no names"),
    ],
)
def test_a_doubtful_roster_is_refused(generate, tmp_path, text, message):
    (roster := tmp_path / "roster.csv").write_text(text, encoding="utf-8")
    generate("sum", "--roster", roster, refused=message)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--count", 10**12, "--format", "json"], "limit of 120,000"),
        (["--versions", 10**12], "limit of 5,000"),
        (["--count", 300, "--versions", 300], "limit of 20,000"),
        (["--exam"], "only one of"),
        (["--format", "pdf"], "needs --out"),
    ],
)
def test_impossible_requests_are_refused(generate, arguments, message):
    generate("sum", *arguments, refused=message)


def test_nothing_is_overwritten_unless_forced(generate, tmp_path):
    out = tmp_path / "set"
    generate("sum", "--versions", 2, "--format", "markdown", "--out", out)
    (out / "responses.csv").write_bytes(b"name,version,1\nAi,A,3\n")
    (out / "notes.md").write_bytes(b"mine")
    before = contents(out)
    generate("tail", "--format", "markdown", "--out", out, refused="--force")
    assert contents(out) == before
    generate("tail", "--format", "markdown", "--out", out, "--force")
    after = contents(out)
    assert set(after) == {
        "paper-A.md",
        "key-A.md",
        "set.json",
        "responses.csv",
        "responses-old.csv",
        "set-old.json",
        "notes.md",
    }
    assert after["responses-old.csv"] == before["responses.csv"] and after["set.json"] != before["set.json"]


def test_a_tutors_file_of_the_same_name_stops_the_whole_set(generate, tmp_path):
    (out := tmp_path / "set").mkdir()
    (out / "paper-A.md").write_bytes(b"mine")
    generate("sum", "--format", "markdown", "--out", out, refused="paper-A.md already exists")
    assert contents(out) == {"paper-A.md": b"mine"}


def test_a_failed_run_leaves_nothing(generate, tmp_path, monkeypatch):
    real = markdown.files

    def failing(problem_set):
        yield next(real(problem_set))
        raise ToukeiError(Message("out of ink"))

    monkeypatch.setattr(markdown, "files", failing)
    generate("sum", "--format", "markdown", "--out", tmp_path / "new" / "set", refused="out of ink")
    assert not (tmp_path / "new").exists()


def test_a_locked_file_leaves_the_earlier_set_whole(generate, tmp_path, monkeypatch):
    generate("sum", "--format", "markdown", "--out", out := tmp_path / "set")
    before, real = contents(out), Path.replace

    def locked(self, target):
        if self == out / "responses.csv":
            raise PermissionError(13, "In use", str(self))
        return real(self, target)

    monkeypatch.setattr(Path, "replace", locked)
    generate(
        "tail", "--format", "markdown", "--out", out, "--force", refused="responses.csv: permission is denied"
    )
    assert contents(out) == before


def test_a_mock_exam_has_the_papers_templates_in_every_version(generate, monkeypatch):
    paper = ["own/tail", "own/charts", "own/sum"]
    monkeypatch.setattr(
        "toukei.bank.mock_paper.choose_mock_templates", lambda bank, seed, avoid: list(map(bank.entry, paper))
    )
    data = json.loads(generate("", "--exam", "--versions", 2, "--format", "json").stdout)
    assert [[q["template"] for q in version["questions"]] for version in data["versions"]] == [paper] * 2
    assert "模擬試験" in data["title"] and f"{MINUTES} 分" in data["instructions"]
