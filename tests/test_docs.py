"""The docs' commands, templates and generated pages are today's."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from toukei.bank.authoring.coverage_page import coverage_markdown
from toukei.bank.authoring.function_reference import reference_page
from toukei.bank.bank import Bank

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "README.ja.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_generated_pages_are_current(bundled):
    assert read("docs/functions.md") == reference_page()
    assert read("docs/coverage.md") == coverage_markdown(bundled)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    outside_code = re.sub(r"`!\[[^`\n]*`", "", read(page))  # A picture's markup, quoted as an example.
    links = re.findall(r"""(?:\]\(|<img src=")([\w./-]+\.\w+)(?:#[\w-]+)?[)"]""", outside_code)
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("name", ["README.md", "README.ja.md"])
def test_the_readmes_commands_run(toukei, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    commands = [
        shlex.split(line, comments=True) for line in re.findall(r"^toukei (.+)", read(name), re.MULTILINE)
    ]
    needs_more = ("practice", "exam", "web", "site", "scan", "grade", "gradebook")
    headless = [args for args in commands if args[0] not in needs_more]
    assert len(headless) >= 4
    for args in headless:
        assert toukei(*args).exit_code == 0, args


@pytest.mark.parametrize("page", ["docs/templates.md", "docs/templates.ja.md"])
def test_the_guides_first_template_passes_the_checker(toukei, write, page):
    source = re.search(r"```yaml\n(.*?)```", read(page), re.DOTALL)[1]
    assert toukei("check", write(source)).exit_code == 0


@pytest.mark.parametrize(
    ("page", "opening", "name"),
    [
        ("docs/templates.md", "stories:", "t.yaml"),
        ("docs/lessons.md", "# lessons/", "lessons/sampling.sample-mean.lesson.yaml"),
    ],
)
def test_the_story_and_the_lesson_pass_the_checker(toukei, write, page, opening, name):
    source = re.search(f"```yaml\n({opening}.*?)```", read(page), re.DOTALL)[1]
    result = toukei("check", write(source, name))
    assert result.exit_code == 0, result.output


def test_the_python_page_runs():
    result = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_references_own_folder_is_read(write):
    for source, name in re.findall(r"```yaml\n(# (\w+\.yaml):.*?)```", read("docs/templates.md"), re.DOTALL):
        folder = write(source, name).parent
    bank = Bank([folder])
    assert (
        not bank.faults
        and "sign-of-z" in bank.mistakes
        and bank.topic_name("mine.scores", "ja") == "標準化と偏差値"
    )
