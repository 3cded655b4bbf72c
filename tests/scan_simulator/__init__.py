"""Simulated students and scanners.

``filled_sheets`` and ``save_pdf`` make clean scans for any test. The families spoil sheets: the first three
share no spoiling, and the fourth varies the third. ``trial`` counts how the reader fares with one.
"""

from contextlib import closing

import pypdfium2
from PIL import ImageDraw

from toukei.classroom.scanning.geometry import NUMBER_CHARACTERS
from toukei.classroom.sets.storage.set_file import read_set


def blank_sheet(folder, page, dpi=150, file="sheets.pdf"):
    """A page of a PDF in the folder, counted like a list's items, as a grey picture."""
    with closing(pypdfium2.PdfDocument(folder / file)) as pdf:
        return pdf[page % len(pdf)].render(scale=dpi / 72, grayscale=True).to_pil().convert("L")


def fill_sheet(picture, geometry, answers, number=""):
    """Fill in a picture of a whole sheet. An answer is an option's number, a tuple of several, or None."""
    draw, scale = ImageDraw.Draw(picture), picture.width / 210
    marks = [
        (row[option - 1], geometry.radius)
        for row, answer in zip(geometry.bubbles, answers, strict=True)
        for option in (answer if isinstance(answer, tuple) else [answer] if answer else [])
    ]
    marks += [(centre, geometry.number_radius) for centre in number_centres(geometry, number)]
    for (x, y), radius in marks:
        draw.circle((x * scale, y * scale), radius * scale, fill=50)
    return picture


def number_centres(geometry, number):
    """The bubbles that spell a student number."""
    return [row[NUMBER_CHARACTERS.index(c)] for row, c in zip(geometry.number_bubbles, number, strict=False)]


def filled_sheets(folder, answers):
    """The pages of sheets.pdf in order, each filled with one list of answers. None leaves a page out."""
    geometry = read_set(folder / "set.json").sheet
    for page, own in enumerate(answers):
        if own is not None:
            yield fill_sheet(blank_sheet(folder, page), geometry, own)


def save_pdf(pictures, path, dpi=150):
    """Save pictures as a copier does, and give the path."""
    first, *rest = pictures
    first.save(path, save_all=True, append_images=rest, resolution=dpi)
    return path
