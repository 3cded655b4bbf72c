"""A topic's note, as people write a Markdown file."""

import pytest

from toukei.bank.errors import TemplateError
from toukei.bank.text.topic_notes import read_note
from toukei.question.blocks import Bold, FixedWidthText, Prose
from toukei.render.plain.blocks import plain_text


@pytest.mark.parametrize(
    ("typed", "ja", "en"),
    [
        ("# ja\nあ\n# en\na\n", "あ", "a"),
        ("# ja\rあ\r# en\ra\r", "あ", "a"),
        ("#JA\t\r\nあ\r\n## En\r\na", "あ", "a"),
        ("＃\u3000ja\nあ\n＃\u3000en\na\n", "あ", "a"),
        ("SE\n# ja\nあ\n# en\na\n# ja\nい\n", "SE\nあ\nい", "SE\na"),
        ("# ja\n\n# en\na\n", "a", "a"),
        ("あ", "あ", "あ"),
    ],
)
def test_each_language_gets_all_that_was_written_for_it(write, typed, ja, en):
    note = write(typed, "notes/a.md")
    assert [plain_text(read_note(note, lang)) for lang in ("ja", "en")] == [ja, en]


def test_headings_and_starred_lists_print_without_their_marks(write):
    note = write("## 標準誤差\n* 一つ\n```\n# R\n* 2\n```\n#1 の人\n", "notes/a.md")
    assert read_note(note, "ja") == (
        Prose((Bold("標準誤差"),)),
        Prose(("一つ",), "・"),
        FixedWidthText("# R\n* 2"),
        Prose(("#1 の人",)),
    )


def test_a_fault_names_its_line(write):
    with pytest.raises(TemplateError) as raised:
        read_note(write("# ja\nあ\n# en\na\n$x\n", "notes/a.md"), "en")
    assert raised.value.location.line == 5
