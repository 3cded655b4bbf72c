import json
import os
import subprocess
import sys

import pytest

ADJUSTED = "regression/adjusted-r2-from-r2"


def test_list_gives_the_documented_fields(toukei):
    rows = {row["id"]: row for row in json.loads(toukei("list", "--format", "json").stdout)}
    assert {"topic": "regression.adjusted-r2", "style": "number", "level": 1}.items() <= rows[
        ADJUSTED
    ].items()


@pytest.mark.parametrize("template", [ADJUSTED, "bivariate/line-from-table"])
def test_a_code_reopens_its_question(toukei, template):
    made = json.loads(toukei("generate", "--template", template, "--count", 4, "--format", "json").stdout)
    for question in made["versions"][0]["questions"]:
        assert (
            json.loads(toukei("show", question["code"], "--format", "json").stdout).items()
            <= question.items()
        )


@pytest.mark.parametrize("args", [("--lang", "en", "show", ADJUSTED), ("show", ADJUSTED, "--lang", "en")])
def test_the_language_goes_before_or_after_the_command(toukei, args):
    assert "What is the adjusted" in toukei(*args).stdout


def test_calc_prints_the_bare_value(toukei):
    assert toukei("calc", "-1 / 8", "--digits", 2).stdout == "-0.13\n"
    assert toukei("calc", "quartiles([1, 2, 3, 4, 5, 6, 7])").stdout == "[2, 4, 6]\n"


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (("show", "regression/adjusted-r2-from-r"), f"Did you mean `{ADJUSTED}`"),
        (("show", "missing.yaml"), "missing.yaml: the file cannot be read"),
        (("show", ADJUSTED, "--set", "m=3"), "`m` is not a `given`"),
        (("show", ADJUSTED, "--set", "n"), "NAME=VALUE"),
        (("show", ADJUSTED, "--set", "n=3", "--set", "k=3"), "df >= 6"),
        (("show", ADJUSTED, "--seed", "x"), "--seed"),
        (("list", "--topic", "regresion"), "Did you mean `regression`"),
        (("list", "--bank", "nowhere"), "nowhere"),
        (("calc", "t(3)"), "add the part"),
        (("practice",), "terminal"),
    ],
)
def test_bad_input_names_the_cause(toukei, args, message):
    result = toukei(*args, "--lang", "en")
    assert result.exit_code and message in result.stderr


def run(*args, **env):
    command = [sys.executable, "-m", "toukei", *map(str, args)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=os.environ | env)


def test_output_is_utf8_in_a_cp932_pipe(toukei):
    out, _ = run("show", ADJUSTED, "--seed", 1, PYTHONIOENCODING="cp932").communicate()
    assert out.decode().replace("\r\n", "\n") == toukei("show", ADJUSTED, "--seed", 1).stdout


def test_no_file_is_opened_in_the_default_encoding(tmp_path):
    strict = {"PYTHONWARNDEFAULTENCODING": "1", "PYTHONWARNINGS": "always::EncodingWarning"}
    folder = tmp_path / "第1回 テスト"
    for args in (
        ("new", folder / "bank" / "q.yaml"),
        (
            "generate",
            "--bank",
            folder / "bank",
            "--template",
            "q",
            "--format",
            "html",
            "--out",
            folder / "set",
        ),
        ("progress",),
    ):
        process = run(*args, **strict)
        errors = process.communicate()[1].decode()
        assert process.returncode == 0, errors
        assert not [
            line for line in errors.splitlines() if "EncodingWarning" in line and "site-packages" not in line
        ]


def test_messages_follow_the_language(toukei):
    assert "regression  回帰分析" in toukei("list", "--topic", "回帰").stderr
    assert "there is no topic" in toukei("list", "--topic", "回帰", "--lang", "en").stderr


def test_the_list_follows_the_language(toukei):
    assert "レベル 1" in toukei("list", "--topic", "regression").stdout
    assert "level 1" in toukei("list", "--topic", "regression", "--lang", "en").stdout


@pytest.mark.parametrize("bank_first", [True, False])
def test_the_bank_goes_before_or_after_the_command(toukei, write, bank_first):
    path = write("given: {a: 'integer(1, 900)'}\ntext: <<a>>\nanswer: {number: a + 50}", "mine.yaml")
    bank, command = ("--bank", path.parent), ("list", "--format", "json")
    listed = json.loads(toukei(*(bank + command if bank_first else command + bank)).stdout)
    assert "mine" in [row["id"] for row in listed]


def test_the_mistakes_can_be_listed(toukei, bundled):
    listed = json.loads(toukei("list", "--mistakes", "--format", "json").stdout)
    assert [mistake["id"] for mistake in listed] == list(bundled.mistakes)
    assert 0 < len(toukei("list", "--mistakes", "--topic", "anova").stdout.splitlines()) < len(listed) / 2


def test_check_takes_a_pattern_that_no_shell_has_expanded(toukei, write):
    for name in ("a.yaml", "b[1].yaml"):
        path = write("given: {a: 'integer(1, 900)'}\ntext: <<a>>\nanswer: {number: a + 50}", name)
    assert (
        "Templates: 2,"
        in toukei("check", path.with_name("*.yaml"), "--seeds", 2, "--jobs", 1, "--lang", "en").stdout
    )
    assert "Templates: 1," in toukei("check", path, "--seeds", 2, "--lang", "en").stdout
