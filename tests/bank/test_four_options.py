"""Templates that ask for four options."""

import pytest

from toukei.bank.authoring.starter import starter_text
from toukei.bank.check.one_template import check_template
from toukei.bank.errors import TemplateError
from toukei.bank.loading.schema import STYLES
from toukei.i18n import Translator
from toukei.render.json_and_text import question_text


def with_options(style, count):
    return starter_text(style, Translator("en")).replace("options: 5", f"options: {count}")


@pytest.mark.parametrize("style", STYLES)
def test_every_style_gives_four_sound_options(bundled, write, style):
    path = write(with_options(style, 4))
    entry = bundled.entry_at(path)
    questions = [bundled.questions(entry, seed)[0] for seed in range(20)]
    assert {len(question.options) for question in questions} == {4}
    assert {question.answer for question in questions} == {1, 2, 3, 4}
    assert "⑤" not in question_text(questions[0])
    assert check_template(bundled, path, 30).faults == []


def test_other_counts_are_refused(ask):
    with pytest.raises(TemplateError, match="options"):
        ask(with_options("number", 3))
