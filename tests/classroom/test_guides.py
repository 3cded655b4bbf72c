"""The examples in the tutors' guides work as written."""

import json
import re
import shlex
from pathlib import Path

import pytest


@pytest.mark.parametrize("name", ["tutors.md", "tutors.ja.md"])
def test_a_guides_quiz_blueprint_and_sheet(run, tmp_path, monkeypatch, name):
    guide = (Path(__file__).parents[2] / "docs" / name).read_text(encoding="utf-8")
    blocks = re.findall(r"```(\w+)\n(.*?)```", guide, re.DOTALL)
    commands = [shlex.split(line)[1:] for kind, code in blocks if kind == "sh" for line in code.splitlines()]
    make = next(words for words in commands if words[-2:] == ["--out", "quiz"])
    mark = next(words for words in commands if words == ["grade", "quiz", "quiz/responses.csv"])
    first = dict(reversed(blocks))
    monkeypatch.chdir(tmp_path)
    run(*make)
    Path("quiz/responses.csv").write_text(first["csv"], encoding="utf-8")
    assert "受験者 2 人" in run(*mark).stdout
    Path("plan.yaml").write_text(first["yaml"], encoding="utf-8")
    data = json.loads(run("generate", "--blueprint", "plan.yaml", "--seed", 1, "--format", "json").stdout)
    assert len(data["versions"][0]["questions"]) == 6


def test_the_two_guides_have_the_same_outline_options_and_files():
    def outline(name):
        guide = (Path(__file__).parents[2] / "docs" / name).read_text(encoding="utf-8")
        sections = re.split(r"^(?=#+ )", guide, flags=re.MULTILINE)
        return [
            (
                text.split()[0],
                text.count("\n|"),
                set(re.findall(r"--[a-z-]{3,}|[\w-]+\.(?:pdf|csv|xlsx)", text, re.ASCII)),
            )
            for text in sections[1:]
        ]

    assert outline("tutors.md") == outline("tutors.ja.md")
