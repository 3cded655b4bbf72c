import pytest

from toukei.api import make_question
from toukei.render.json_and_text import solution_text


@pytest.mark.parametrize(
    ("lang", "answer", "headings", "summary"),
    [
        ("ja", "正解: ", ["解説:", "誤答の理由:"], "正解と解説"),
        ("en", "Answer: ", ["Solution:", "Wrong options:"], "Answer and solution"),
    ],
)
def test_headings_are_in_the_language_of_the_question(lang, answer, headings, summary):
    question = make_question("regression/adjusted-r2-from-r2", seed=1, lang=lang)
    first, *rest = solution_text(question).splitlines()
    assert first.startswith(answer) and first.endswith(f"({question.code})")
    assert set(headings) <= set(rest)
    assert f"<summary>{summary}</summary>" in question._repr_html_()
