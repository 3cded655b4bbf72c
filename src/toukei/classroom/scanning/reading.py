"""Reading one page: its answers, and pictures of whatever the tutor must decide."""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from toukei.classroom.scanning.aligning import AlignedBubbles, align_bubbles
from toukei.classroom.scanning.geometry import NUMBER_CHARACTERS, BubbleRow, SheetGeometry
from toukei.classroom.scanning.judging import judge_rows
from toukei.classroom.scanning.locating import PIXELS_PER_MM, Box, LocatedSheet, code_box, locate_sheet
from toukei.classroom.scanning.measuring import Bubble, measure_bubbles
from toukei.classroom.scanning.page_images import load_page
from toukei.classroom.scanning.readings import DOUBT, Choice, Crops, SheetReading
from toukei.classroom.scanning.unread import Unreadable

_LONG_SIDE = 1750
"""In pixels: A4 at 150 dpi."""
_NAME_BOX = (8, 29, 202, 125)
"""The handwritten name and number, and the number's bubbles."""


def read_page(path: Path, index: int, geometry: SheetGeometry, set_id: str) -> tuple[SheetReading, Crops]:
    """A page of a file. If it holds no sheet that can be read, ``Unreadable`` says why."""
    picture = load_page(path, index, _LONG_SIDE)
    if _is_blank(picture):
        raise Unreadable("blank")
    try:
        return read_picture(picture, geometry, set_id)
    except Unreadable as failure:
        if failure.reason not in ("no-sheet", "partial"):
            raise
        finer = load_page(path, index, 2 * _LONG_SIDE)  # The sheet may be a small part of a photograph.
        if finer.size == picture.size:
            raise
    return read_picture(finer, geometry, set_id)


def read_picture(picture: Image.Image, geometry: SheetGeometry, set_id: str) -> tuple[SheetReading, Crops]:
    """A grey picture of a sheet."""
    sheet = locate_sheet(picture, geometry, set_id)
    black = _black_level(sheet, geometry)
    aligned, rows = _measure(sheet, geometry.bubbles, geometry.radius, black)
    if 2 * sum(any(bubble.visible for bubble in row) for row in rows) <= len(rows):
        raise Unreadable("partial")
    answers, number = judge_rows(rows), None
    crops: Crops = {}
    for index, answer in enumerate(answers):
        if answer == DOUBT:
            crops[index + 1] = _crop(sheet, _row_box(aligned, geometry, index), 12)
    if not sheet.identity.seat:
        _, number_rows = _measure(sheet, geometry.number_bubbles, geometry.number_radius, black)
        number = _spell_number(judge_rows(number_rows))
        crops[0] = _crop(sheet, _NAME_BOX, 5)  # Even a clear number may be another student's.
    return SheetReading(sheet.identity.version, sheet.identity.seat, number, answers), crops


def _measure(
    sheet: LocatedSheet, rows: Sequence[BubbleRow], radius: float, black: float
) -> tuple[AlignedBubbles, list[list[Bubble]]]:
    aligned = align_bubbles(sheet, rows, radius, black)
    return aligned, measure_bubbles(aligned, rows, radius)


def _is_blank(picture: Image.Image) -> bool:
    """As the back of a sheet is, when both sides are scanned. The scanner's edge is left out."""
    small = np.asarray(ImageOps.crop(picture, min(picture.size) // 25).reduce(8))
    return bool(np.median(small) - np.quantile(small, 0.001) < 25)


def _black_level(sheet: LocatedSheet, geometry: SheetGeometry) -> float:
    """How much darker than the paper the codes are, as a share. A pale copy makes marks as much paler."""
    codes = [np.asarray(sheet.cut_out(code_box(geometry, corner, 1), 3)) for corner in sheet.corners]
    dark, light = np.quantile(codes, (0.05, 0.9), axis=(1, 2))
    return max(float(np.median(1 - dark / np.maximum(light, 1))), 0.25)


def _spell_number(choices: Sequence[Choice]) -> str | None:
    """None unless every character is certain. An empty row between two others may be a forgotten one."""
    text = "".join(NUMBER_CHARACTERS[c - 1] if isinstance(c, int) else c or " " for c in choices).strip()
    return text if text.isalnum() else None


def _row_box(aligned: AlignedBubbles, geometry: SheetGeometry, index: int) -> Box:
    """A row where it was found, with its question's number and the edges of its neighbours."""
    first, row = sum(map(len, geometry.bubbles[:index])), geometry.bubbles[index]
    y, x = aligned.centres[first] / PIXELS_PER_MM + (aligned.box[1], aligned.box[0])
    radius = geometry.radius
    return x - radius - 8, y - 2.2 * radius, x + row[-1][0] - row[0][0] + radius + 2, y + 2.2 * radius


def _crop(sheet: LocatedSheet, box: Box, pixels_per_mm: int) -> bytes:
    sheet.cut_out(box, pixels_per_mm).save(jpeg := io.BytesIO(), "JPEG", quality=85)
    return jpeg.getvalue()
