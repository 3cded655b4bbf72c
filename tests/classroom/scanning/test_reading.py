"""One page at a time: what is read, what is doubted, and which files are refused."""

import zlib

import numpy as np
import pypdf
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps
from scan_simulator import blank_sheet, fill_sheet, first_family, fourth_family, second_family, third_family
from scan_simulator.trial import run_trial

from toukei.classroom.scanning.locating import code_box
from toukei.classroom.scanning.page_images import count_pages
from toukei.classroom.scanning.reading import read_page, read_picture
from toukei.classroom.scanning.unread import Unreadable
from toukei.classroom.sets.storage.set_file import read_set

ANSWERS = [5, 2, 3, None, 1, 4, 4, 4, None, 2, 1, 3]
PER_MM = 150 / 25.4


@pytest.fixture(scope="module")
def saved(printed):
    return read_set(printed / "unnamed" / "set.json")


@pytest.fixture
def blank(printed):
    return blank_sheet(printed / "unnamed", 1)


@pytest.fixture
def page(blank, saved):
    return fill_sheet(blank.copy(), saved.sheet, ANSWERS, "24A1234")


@pytest.fixture
def read(saved):
    return lambda picture: read_picture(picture, saved.sheet, saved.id)[0]


@pytest.fixture
def draw_on(saved):
    """Draw a disc, a tick or a ring at a question's option."""

    def draw(picture, question, option, grey, shape="disc"):
        layer = Image.new("L", picture.size, 255)
        x, y = centre = np.array(saved.sheet.bubbles[question - 1][option - 1]) * PER_MM
        pen = ImageDraw.Draw(layer)
        if shape == "tick":
            pen.line([(x - 11, y), (x - 3, y + 9), (x + 12, y - 12)], grey, 3)
        elif shape == "ring":
            pen.circle(tuple(centre), 18, outline=grey, width=3)
        else:
            pen.circle(tuple(centre), 14, grey)
        picture.paste(ImageChops.multiply(picture, layer))

    return draw


def shadowed(page):
    y, x = np.indices(page.size[::-1])
    return Image.fromarray((np.asarray(page) * np.where(x + y > 1250, 0.35, 1)).astype(np.uint8))


def drifted(page):
    """The middle of the page is 4 mm lower than its corners say."""
    y = np.arange(page.height)
    return Image.fromarray(np.asarray(page)[(y - 4 * PER_MM * np.sin(np.pi * y / len(y))).astype(int)])


SPOILING = {
    "upside down": lambda page: page.rotate(180),
    "sideways and skewed": lambda page: page.rotate(97, Image.Resampling.BILINEAR, True, fillcolor=60),
    "mirrored": ImageOps.mirror,
    "a pale copy": lambda page: page.point(lambda grey: 170 + grey // 3),
    "a dark copy": lambda page: page.filter(ImageFilter.MinFilter(3)).point(lambda grey: grey // 2),
    "grey paper drawn as dots": lambda page: page.point(lambda grey: grey * 0.87).convert("1").convert("L"),
    "in shadow": shadowed,
    "drifted in the feeder": drifted,
}


@pytest.mark.parametrize("how", SPOILING)
def test_a_spoilt_sheet_is_read(page, read, how):
    reading = read(SPOILING[how](page))
    assert (reading.version, reading.marked_number, reading.answers) == ("B", "24A1234", ANSWERS)


def test_two_corners_are_enough_and_one_is_not(page, read, saved):
    def tear(corner):
        page.paste(255, tuple(round(mm * PER_MM) for mm in code_box(saved.sheet, corner, 1)))

    tear(0)
    tear(3)
    assert read(page).answers == ANSWERS
    tear(2)
    with pytest.raises(Unreadable, match="partial"):
        read(page)


def test_a_blank_is_blank_and_one_option_throughout_is_not(blank, read, saved):
    assert read(blank).answers == [None] * 12
    assert read(fill_sheet(blank, saved.sheet, [3] * 12)).answers == [3] * 12


def test_an_erased_mark_is_not_a_mark(page, read, draw_on):
    draw_on(page, 1, 2, 205)
    draw_on(page, 4, 3, 205)
    assert read(page).answers == ANSWERS


@pytest.mark.parametrize(
    ("question", "grey", "shape"),
    [(1, 40, "disc"), (1, 150, "disc"), (1, 30, "tick"), (4, 165, "disc"), (4, 30, "tick"), (4, 30, "ring")],
)
def test_a_second_or_unusual_mark_is_doubted(page, saved, draw_on, question, grey, shape):
    draw_on(page, question, 2, grey, shape)
    reading, crops = read_picture(page, saved.sheet, saved.id)
    assert reading.answers == [*ANSWERS[: question - 1], "?", *ANSWERS[question:]]
    assert set(crops) == {0, question}


@pytest.mark.parametrize(("grey", "shape"), [(175, "disc"), (40, "tick")])
def test_a_light_pencil_or_ticks_throughout_are_read(blank, read, draw_on, grey, shape):
    for question, option in enumerate(ANSWERS, 1):
        if option:
            draw_on(blank, question, option, grey, shape)
    assert read(blank).answers == ANSWERS


def test_a_smudge_among_light_ticks_is_not_read_as_a_mark(blank, read, draw_on):
    for question in range(1, 12):
        draw_on(blank, question, 1, 140, "tick")
    draw_on(blank, 12, 2, 185)
    assert read(blank).answers == [1] * 11 + ["?"]


def test_a_streak_from_the_scanner_is_not_a_mark(page, read, saved):
    x = saved.sheet.bubbles[0][1][0] * PER_MM + 5
    ImageDraw.Draw(page).line([(x, 0), (x, page.height)], 0, 2)
    assert read(page).answers == ANSWERS


def test_a_covered_row_is_doubted_not_blank(page, read, saved):
    y = saved.sheet.bubbles[10][0][1]
    page.paste(255, tuple(round(mm * PER_MM) for mm in (58, y - 4, 110, y + 4)))
    answers = read(page).answers
    assert answers[:10] == ANSWERS[:10] and answers[10] == "?"


def test_a_number_with_a_double_mark_or_a_gap_is_missing(blank, page, read, saved):
    assert read(fill_sheet(page, saved.sheet, ANSWERS, "3")).marked_number is None
    x, y = saved.sheet.number_bubbles[3][7]
    ImageDraw.Draw(fill_sheet(blank, saved.sheet, ANSWERS, "24")).circle((x * PER_MM, y * PER_MM), 10, 50)
    assert read(blank).marked_number is None


def test_two_sheets_in_one_picture_are_refused(page, read):
    with pytest.raises(Unreadable, match="several-sheets"):
        read(Image.fromarray(np.hstack([page, page])))


SAVING = {
    "transparent.png": lambda page: Image.merge("LA", (Image.new("L", page.size), ImageOps.invert(page))),
    "16-bit.png": lambda page: Image.fromarray(np.asarray(page).astype(np.uint16) * 257),
    "palette.png": lambda page: page.convert("P"),
    "cmyk.jpg": lambda page: page.convert("CMYK"),
    "bilevel.tif": lambda page: page.convert("1", dither=Image.Dither.NONE),
}


@pytest.mark.parametrize("name", SAVING)
def test_each_kind_of_picture_is_read(page, saved, tmp_path, name):
    SAVING[name](page).save(tmp_path / name)
    assert read_page(tmp_path / name, 0, saved.sheet, saved.id)[0].answers == ANSWERS


def test_each_page_of_a_tiff_is_read(blank, page, saved, tmp_path):
    blank.save(path := tmp_path / "pile.tif", save_all=True, append_images=[page])
    assert count_pages(path) == 2
    assert read_page(path, 1, saved.sheet, saved.id)[0].answers == ANSWERS


def test_a_png_with_a_changed_byte_is_refused(page, tmp_path):
    page.save(path := tmp_path / "scan.png")
    data = bytearray(path.read_bytes())
    data[5000] ^= 1
    path.write_bytes(data)
    with pytest.raises(Unreadable, match="damaged"):
        count_pages(path)


def huge_png(path):
    """Its header claims 12,000 × 12,000 pixels."""
    Image.new("L", (1, 1)).save(path, "PNG")
    data = path.read_bytes()
    header = b"IHDR" + (12_000).to_bytes(4) * 2 + data[24:29]
    path.write_bytes(data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:])


def huge_picture_in_pdf(path):
    Image.new("L", (1000, 1000)).save(path, "PDF")
    data = path.read_bytes()
    path.write_bytes(data.replace(b"/Width 1000\n/Height 1000", b"/Width 99999/Height 9999"))


def locked_pdf(path):
    (writer := pypdf.PdfWriter()).add_blank_page(595, 842)
    writer.encrypt("word")
    writer.write(path)


def giant_page(path):
    (writer := pypdf.PdfWriter()).add_blank_page(10**6, 10**6)
    writer.write(path)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "damaged"),
        (b"%PDF-1.7\n1 0 obj", "damaged"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "damaged"),
        (b"name,version\n", "wrong-kind"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "heic"),
        (huge_png, "too-large"),
        (huge_picture_in_pdf, "too-large"),
        (locked_pdf, "password"),
        (giant_page, "blank"),
        (lambda path: Image.new("L", (1, 3)).save(path, "PNG"), "blank"),
        (lambda path: Image.linear_gradient("L").save(path, "PNG"), "no-sheet"),
    ],
)
def test_a_file_that_gives_no_sheet_says_why(saved, tmp_path, content, reason):
    path = tmp_path / "scan"
    content(path) if callable(content) else path.write_bytes(content)
    with pytest.raises(Unreadable, match=reason):
        read_page(path, 0, saved.sheet, saved.id)


@pytest.mark.parametrize("family", [first_family, second_family, third_family, fourth_family])
def test_no_mark_of_a_simulated_pile_is_misread(printed, tmp_path, family):
    counts = run_trial(family, [printed / "unnamed"], range(12), tmp_path)
    assert counts["rows"] == 12 * 12
    assert counts["rows misread"] == counts["numbers misread"] == 0
    assert counts["rows needlessly doubted"] <= 2
