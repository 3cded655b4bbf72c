"""Bold words and pictures in a template's text, and markup in a set's instructions."""

import io
from base64 import b64encode

import msgspec
import pytest
from PIL import Image

from toukei.bank.errors import Location, TemplateError
from toukei.bank.text.free_text import free_text_blocks, parse_free_text
from toukei.bank.text.topic_notes import read_note
from toukei.question.blocks import Bold, InlineFormula, Picture, Prose
from toukei.question.model import Question
from toukei.render.html.blocks import html
from toukei.render.markdown import markdown
from toukei.render.plain.blocks import plain_text
from toukei.render.terminal.blocks import lay_out


def template(text):
    return f"given: {{a: '7'}}\ntext: |\n  {text}\n  <<a>>\nanswer: {{number: 200 * a}}\n"


def image(kind="PNG", size=(60, 40), **options):
    stream = io.BytesIO()
    Image.new("RGB", size, "navy").save(stream, kind, **options)
    return stream.getvalue()


def turned_photograph():
    exif = Image.Exif()
    exif[0x0112] = 6
    return image("JPEG", exif=exif)


@pytest.fixture
def folder(write):
    folder = write("").parent
    (folder / "a.png").write_bytes(image())
    return folder


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("最も**適切でない**もの", ("最も", Bold("適切でない"), "もの")),
        ("最も＊＊「不適切」＊＊な", ("最も", Bold("「不適切」"), "な")),
        ("**<<a>> 人** and **b*c**", (Bold("7 人"), " and ", Bold("b*c"))),
        ("**有意水準 $a**b$ で**", (Bold("有意水準 "), InlineFormula("a**b"), Bold(" で"))),
    ],
)
def test_bold(ask, typed, line):
    assert ask(template(typed)).text[0] == Prose(line)


@pytest.mark.parametrize(
    "typed",
    [
        "x**2 + y**2",
        "0.52**、0.61**",
        "*** で隠し、*** とする",
        "** は 1%、** は有意",
        "**閉じない",
        "n![x](y)",
    ],
)
def test_stars_and_brackets_with_another_meaning_stay(ask, typed):
    assert ask(template(typed)).text[0] == Prose((typed,))


def test_bold_in_each_form(ask):
    blocks = ask(template("a **<b>** c")).text[:1]
    assert "a <strong>&lt;b&gt;</strong> c" in html(blocks)
    assert markdown(blocks) == r"a <b>\<b\></b> c"
    assert plain_text(blocks) == "a <b> c"
    assert ("<b>", "bold") in lay_out(blocks, 40)[0]


@pytest.mark.parametrize(
    ("name", "kind", "options"),
    [("図 (1).PNG", "PNG", {}), ("img/b.jpg", "JPEG", {}), ("img\\c.png", "JPEG", {"progressive": True})],
)
def test_a_picture_is_stored_with_its_question(ask, folder, name, kind, options):
    (folder / "img").mkdir()
    (folder / name.replace("\\", "/")).write_bytes(data := image(kind, **options))
    question = ask(template(f"次の図 ![<<a>> 人の図]({name}) を見よ。"))
    picture = Picture(data, kind.lower(), 60, 40, "7 人の図")
    assert question.text[:3] == (Prose(("次の図",)), picture, Prose(("を見よ。",)))
    assert msgspec.json.decode(msgspec.json.encode(question, enc_hook=str), type=Question) == question


def test_a_picture_in_each_form(ask, folder):
    blocks = ask(template('!["x"<](a.png)')).text[:1]
    assert f'src="{blocks[0].data_url}" alt="&quot;x&quot;&lt;"' in html(blocks)
    assert markdown(blocks) == rf'!["x"\<]({blocks[0].data_url})'
    assert plain_text(blocks) == '["x"<]'


def test_a_note_shows_a_picture_and_names_it_in_its_language(folder):
    (note := folder / "n.md").write_text("![](a.png)")
    assert [read_note(note, lang)[0].alt for lang in ("ja", "en")] == ["図", "Picture"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"<svg/>", "neither PNG nor JPEG"),
        (b"", "neither PNG nor JPEG"),
        (image("GIF"), "neither PNG nor JPEG"),
        (image()[:-20], "damaged"),
        (image().replace(b"IDAT", b"IDAX"), "damaged"),
        (image("JPEG")[:-20], "damaged"),
        (image() + bytes(500_000), "limit of 500 kB"),
        (image(size=(4001, 1)), "limit of 4,000 pixels"),
        (turned_photograph(), "on its side"),
    ],
    ids=range(9),
)
def test_an_unusable_file_is_refused(ask, folder, content, message):
    (folder / "b.png").write_bytes(content)
    with pytest.raises(TemplateError, match=rf"t\.yaml:3: the picture `b.png` .*{message}"):
        ask(template("![](b.png)"))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("![](b.png)", "no such file"),
        ("![](../outside.png)", "outside"),
        ("![](link.png)", "outside"),
        ("![](https://example.invalid/a.png)", "outside"),
        ("![](<<a>>.png)", "cannot hold a placeholder"),
        ("| a | ![](a.png) |", "a table cannot hold a picture"),
        ("![](a.png)" * 11, "limit of 10 pictures"),
    ],
)
def test_a_misplaced_picture_is_refused(ask, folder, typed, message):
    (folder.parent / "outside.png").write_bytes(image())
    (folder / "link.png").symlink_to(folder.parent / "outside.png")
    with pytest.raises(TemplateError, match=message):
        ask(template(typed))


def test_instructions_have_no_placeholders():
    assert free_text_blocks("<<注意>> a << b") == (Prose(("<<注意>> a << b",)),)


@pytest.mark.parametrize("text", [r"$\alpha", r"$\farc{1}{2}$", "![](a.png)"])
def test_faulty_instructions_are_refused_when_typed_and_printed_when_stored(text):
    with pytest.raises(TemplateError, match=r"b\.yaml:4"):
        parse_free_text(text, Location("b.yaml", 4))
    assert free_text_blocks(text) == (Prose((text,)),)


def test_a_set_holds_a_picture_once_and_reprints_without_the_bank(toukei, write, folder, tmp_path):
    write(template("![図](a.png)").replace("'7'", "'integer(2, 99)'"))
    out, data = tmp_path / "set", b64encode(image()).decode()
    made = toukei(
        "generate",
        "--bank",
        folder,
        "--template",
        "t",
        "--count",
        1,
        "--versions",
        3,
        "--out",
        out,
        "--format",
        "json",
    )
    assert made.exit_code == 0, made.output
    (folder / "a.png").unlink()
    assert toukei("reprint", out, "--format", "html").exit_code == 0
    assert (out / "set.json").read_text(encoding="utf-8").count(data) == 1
    assert any(data in page.read_text(encoding="utf-8") for page in out.glob("*.html"))


def test_a_word_may_be_bold(ask):
    question = ask("words: {wrong: '**not** right', power: 'x**2'}\n" + template("<<wrong>>: <<power>>"))
    assert question.text[0] == Prose((Bold("not"), " right: x**2"))
