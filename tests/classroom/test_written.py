"""Written homework, and what a key says of wrong answers."""

import re

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from toukei.bank.bank import Bank
from toukei.classroom.formats.wording import written
from toukei.classroom.formats.wording.wrong_options import explain_wrong_options
from toukei.classroom.sets.picking.drawing import make_set
from toukei.classroom.sets.request import QuestionFilter, SetRequest
from toukei.i18n import Translator
from toukei.question.blocks import Prose
from toukei.render.plain.blocks import plain_text


@pytest.fixture(scope="module", params=["ja", "en"])
def questions(request):
    """One of each bundled template."""
    bank = Bank()
    asked = SetRequest(seed=1, picks=(QuestionFilter(templates=tuple(bank.entries)),), lang=request.param)
    return make_set(bank, asked).versions[0].questions


def unwrapped(blocks):
    return "".join(plain_text(blocks).split())


def test_no_bundled_question_still_speaks_of_options(questions):
    tr = Translator(questions[0].lang)
    for question in questions:
        assert written.keeps_options(question) == (question.style in ("sentence", "chart")), question.code
        if not written.keeps_options(question):
            assert not re.search(
                "選べ|最も適切|[①-⑤]|Which(?!ever)|mostappropriate",
                unwrapped(written.written_text(question, tr)),
            ), question.code
            mistakes = "".join(map(unwrapped, written.explain_wrong_answers(question, tr)))
            assert not re.search("この選択肢|[Tt]heoption|[①-⑤]", mistakes), question.code


def test_each_blank_has_a_line_and_a_verdict_has_its_words(questions):
    tr = Translator(questions[0].lang)
    for question in (question for question in questions if question.style == "blanks"):
        marks = [mark for mark, _ in written.answer_lines(question, tr)]
        assert len(marks) > 1 and all(mark in plain_text(question.key.body) for mark in marks)
    verdict = next(
        q for q in questions if q.style == "blanks" and re.search("棄却|reject", unwrapped(q.key.body))
    )
    assert re.search("棄却しない/棄却する|donotreject/reject", unwrapped(written.written_text(verdict, tr)))


def test_a_key_has_the_feedback_of_every_named_mistake_and_none_on_fillers(questions):
    tr = Translator(questions[0].lang)
    filler = unwrapped(
        (Prose((tr("No common mistake gives this value. The right one is {right}.", right=""),)),)
    )
    for question in (question for question in questions if question.has_own_feedback):
        explained = list(explain_wrong_options(question, tr))
        marks = "".join(blocks[0].label for blocks in explained)
        assert all(mark in marks for mark, option in question.marked_options if option.mistake), question.code
        assert question.marked_options[question.answer - 1][0] not in marks
        assert filler[:12] not in "".join(map(unwrapped, explained))
        assert len(set(explained)) == len(explained)


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("平均はいくらか。次の①〜⑤のうちから適切なものを一つ選べ。", "平均はいくらか。"),
        ("分散として、最も近いものを1つ選びなさい。", "分散を答えよ。"),
        ("平均は次のうちどれか。", None),
        ("Which of these is the mean?", None),
        ("Find the mean. Choose the closest value.", "Find the mean."),
    ],
)
def test_a_tutors_own_wording_is_reworded_or_keeps_its_options(typed, asked):
    lang = "en" if typed.isascii() else "ja"
    request = SetRequest(seed=1, picks=(QuestionFilter(count=1, styles=("number",)),), lang=lang)
    question = replace(make_set(Bank(), request).versions[0].questions[0], text=(Prose((typed,)),))
    assert written.keeps_options(question) == (asked is None)
    assert written.written_text(question, Translator(lang))[0] == Prose((asked or typed,))


def test_a_written_paper_has_boxes_for_marks_and_no_options_or_sheet(run, tmp_path):
    asked = ("--layout", "written", "--count", 4, "--points", "2,3,4,5", "--seed", 3)
    run("generate", *asked, "--format", "pdf", "--format", "markdown", "--out", tmp_path)
    paper, key = (
        "".join(page.extract_text() for page in PdfReader(tmp_path / f"{kind}-A.pdf").pages)
        for kind in ("paper", "key")
    )
    assert re.findall(r"/ (\d+)\b", paper) == ["14", "2", "3", "4", "5"]
    markdown = "".join((tmp_path / f"{kind}-A.md").read_text(encoding="utf-8") for kind in ("paper", "key"))
    assert not re.search("[①-⑤]|選べ|解答用紙", paper + key + markdown)
    assert "よくある間違い" in key and "よくある間違い" in markdown
