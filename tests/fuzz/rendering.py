"""Drawing blocks in every way that toukei can, since what a parser accepts must also be shown."""

from functools import cache
from pathlib import Path
from xml.etree.ElementTree import fromstring

from toukei.classroom.formats.typesetting.typesetter import Typesetter
from toukei.errors import ToukeiError
from toukei.question.blocks import Blocks, Picture
from toukei.question.model import Question
from toukei.render.docx.blocks import DocxWriter, TextArea
from toukei.render.docx.package import to_xml
from toukei.render.html.blocks import html
from toukei.render.markdown import markdown
from toukei.render.plain.blocks import plain_text
from toukei.render.soundness import is_drawable, is_sound
from toukei.render.terminal.blocks import lay_out
from toukei.render.typst.blocks import typst


def render_everywhere(blocks: Blocks) -> None:
    assert all(map(is_drawable, blocks)), "a record with this block would be refused for merging"
    for write in (plain_text, markdown, html, typst):
        write(blocks).encode()
    lay_out(blocks, 38)
    word_xml = to_xml(DocxWriter().blocks(blocks, TextArea(450, 10.5)))
    fromstring(f"<body>{word_xml}</body>".replace(":", "-"))  # Without colons, no prefix needs declaring.


def typeset(blocks: Blocks) -> None:
    """Have Typst lay the blocks out. Only a picture, whose pixels nothing has read before, may be refused."""
    try:
        _typesetter().pdf(typst(blocks))
    except ToukeiError as error:
        assert any(isinstance(block, Picture) for block in blocks), str(error)


@cache
def _typesetter() -> Typesetter:
    return Typesetter(str(Path(__file__).parent), "ja", "")


def blocks_of(question: Question) -> Blocks:
    assert is_sound(question), "a record with this question would be refused for merging"
    options = (block for option in question.options for block in option.body)
    return (*question.shared, *question.text, *options, *question.solution)
