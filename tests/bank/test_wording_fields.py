"""Editing the texts of a template's file one by one."""

import pytest

from toukei.bank.authoring.wording import with_wording, wording_fields

SOURCE = """\
title: {ja: 和, en: A sum}  # kept
given:
  text: integer(1, 9)
words:
  who: {ja: 学生, en: student}
text:
  - >
    Folded
    words.
  - |
    | a | b |
    | 1 | 2 |

answer:
  ask: wrong
  sentence:
    - {right: "It is.", why: 'Because.', mistake: some-id}
solution: Plain
  and long.
"""


def texts(source):
    return [field.text for field in wording_fields(source, "a.yaml")]


def test_only_wording_is_offered():
    assert [(field.section, field.text) for field in wording_fields(SOURCE, "a.yaml")] == [
        ("title", "和"),
        ("title", "A sum"),
        ("words", "学生"),
        ("words", "student"),
        ("question", "Folded words."),
        ("question", "| a | b |\n| 1 | 2 |"),
        ("options", "It is."),
        ("explanation", "Because."),
        ("explanation", "Plain and long."),
    ]


def test_unchanged_texts_leave_the_file_as_it_is():
    as_a_browser_sends = {place: text.replace("\n", "\r\n") for place, text in enumerate(texts(SOURCE))}
    assert with_wording(SOURCE, "a.yaml", as_a_browser_sends) == SOURCE


@pytest.mark.parametrize("typed", ["", 'It\'s: {a, b} # "c"', "$\\frac{1}{2}$\n- 𠮷\n\n---\nx: 1", "No"])
def test_any_text_can_go_in_any_field(typed):
    for place in range(len(texts(SOURCE))):
        expected = texts(SOURCE)
        expected[place] = typed
        edited = with_wording(SOURCE, "a.yaml", {place: typed})
        assert texts(edited) == expected and "# kept" in edited


@pytest.mark.parametrize("source", [SOURCE.replace("title: ", "title:\t"), f"---\n{SOURCE}---\n"])
def test_whatever_loads_can_be_edited(source):
    assert texts(source) == texts(SOURCE)
    assert with_wording(source, "a.yaml", {3: "pupil"}) == source.replace("student", "'pupil'")
