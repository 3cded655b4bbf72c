"""Finding a sheet in a picture by its corner codes, and cutting out upright parts of it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

import numpy as np
import zxingcpp
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps

from toukei.classroom.scanning.corner_code import SheetIdentity, parse_code
from toukei.classroom.scanning.geometry import SheetGeometry
from toukei.classroom.scanning.unread import Unreadable

Floats: TypeAlias = NDArray[np.floating]
Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, right and bottom, in millimetres on the sheet."""

PIXELS_PER_MM = 6
_UNIT_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
_PERSPECTIVE_PENALTY = 2000
"""About a corner's error, one pixel, over a photograph's usual perspective, 0.0005 for each millimetre."""
_SEARCH_MM = 14
"""How far from its expected place a missing code is looked for."""


class LocatedSheet(NamedTuple):
    """A picture, and where the sheet lies in it."""

    picture: Image.Image
    identity: SheetIdentity
    homography: Floats
    """Takes millimetres on the sheet to pixels in the picture."""
    corners: tuple[int, ...]
    """Those whose codes were read."""

    def cut_out(self, box: Box, pixels_per_mm: int = PIXELS_PER_MM) -> Image.Image:
        """A part of the sheet, upright and to scale. What lies outside the picture is white."""
        left, top, right, bottom = box
        size = round((right - left) * pixels_per_mm), round((bottom - top) * pixels_per_mm)
        matrix = self.homography @ [[1 / pixels_per_mm, 0, left], [0, 1 / pixels_per_mm, top], [0, 0, 1]]
        coefficients = (matrix / matrix[2, 2]).flatten()[:8].tolist()
        return self.picture.transform(
            size, Image.Transform.PERSPECTIVE, coefficients, Image.Resampling.BILINEAR, fillcolor=255
        )


def locate_sheet(picture: Image.Image, geometry: SheetGeometry, set_id: str) -> LocatedSheet:
    """The one sheet in a picture. Two of its four codes are enough."""
    identity, outlines = _find_codes(picture)
    if identity.set_id != set_id:
        raise Unreadable("other-set")
    sheet = _fit(picture, identity, outlines, geometry)
    for corner in [*range(4)] * 2:  # Twice, since each code that is found shows better where the rest are.
        if corner not in outlines and (outline := _look_closer(sheet, corner, geometry)) is not None:
            outlines[corner] = outline
            sheet = _fit(picture, identity, outlines, geometry)
    if len(outlines) < 2:
        raise Unreadable("partial")
    return sheet


def code_box(geometry: SheetGeometry, corner: int, margin: float = 0) -> Box:
    """Where a corner's code is printed."""
    (x, y), size = geometry.codes[corner], geometry.code_size
    return x - margin, y - margin, x + size + margin, y + size + margin


def _find_codes(picture: Image.Image) -> tuple[SheetIdentity, dict[int, Floats]]:
    """The sheet with the most codes in sight, and their outlines. A corner of another may peep out."""
    for attempt in _cleaned(picture):
        sheets: dict[SheetIdentity, list[tuple[int, Floats]]] = defaultdict(list)
        for identity, corner, outline in _read_codes(attempt):
            sheets[identity].append((corner, outline))
        if not sheets:
            continue
        identity, *others = sorted(sheets, key=lambda each: -len(sheets[each]))
        codes = sheets[identity]
        if len(dict(codes)) < len(codes) or any(len(sheets[other]) >= min(3, len(codes)) for other in others):
            raise Unreadable("several-sheets")
        return identity, dict(codes)
    raise Unreadable("no-sheet")


def _look_closer(sheet: LocatedSheet, corner: int, geometry: SheetGeometry) -> Floats | None:
    """A code that is blurred, speckled or in shadow can often be read once it is cut out and cleaned."""
    box = code_box(geometry, corner, _SEARCH_MM)
    for attempt in _cleaned(sheet.cut_out(box)):
        for identity, found, outline in _read_codes(attempt):
            if (identity, found) == (sheet.identity, corner):
                return _project(sheet.homography, outline / PIXELS_PER_MM + box[:2])
    return None


def _cleaned(picture: Image.Image) -> Iterator[Image.Image]:
    """The picture as it is; without specks; sharpened; and with heavy and with thin print made up for."""
    yield picture
    smooth = ImageOps.autocontrast(picture.filter(ImageFilter.BoxBlur(1)), cutoff=1)
    yield smooth
    yield smooth.filter(ImageFilter.UnsharpMask(3, 250, 0))
    yield smooth.point(lambda grey: min(255, 3 * grey))
    yield smooth.point(lambda grey: max(0, 3 * grey - 450))


def _read_codes(picture: Image.Image) -> Iterator[tuple[SheetIdentity, int, Floats]]:
    only_qr = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCodeModel2)
    for code in zxingcpp.read_barcodes(picture, only_qr, try_invert=False):
        if parsed := parse_code(code.text):
            at = code.position
            points = [at.top_left, at.top_right, at.bottom_right, at.bottom_left]
            yield *parsed, np.array([(point.x, point.y) for point in points], float)


def _fit(
    picture: Image.Image, identity: SheetIdentity, outlines: dict[int, Floats], geometry: SheetGeometry
) -> LocatedSheet:
    """In a mirror image, as a phone's front camera gives, each outline runs the other way round."""
    seen = np.concatenate(list(outlines.values()))
    (plain, plain_error), (mirrored, mirrored_error) = (
        _solve(np.concatenate([geometry.codes[c] + square * geometry.code_size for c in outlines]), seen)
        for square in (_UNIT_SQUARE, _UNIT_SQUARE[:, ::-1])
    )
    homography = mirrored if 2 * mirrored_error < plain_error else plain
    return LocatedSheet(picture, identity, homography, tuple(outlines))


def _solve(on_sheet: Floats, seen: Floats) -> tuple[Floats, float]:
    """The homography by least squares, and its error. Perspective that the codes do not show is none."""
    (u, v), points = seen.T, np.c_[on_sheet, np.ones(len(on_sheet))]
    equations = np.block(
        [[points, 0 * points, -u[:, None] * on_sheet], [0 * points, points, -v[:, None] * on_sheet]]
    )
    no_perspective = np.eye(8)[6:] * _PERSPECTIVE_PENALTY
    solution, error, *_ = np.linalg.lstsq(np.r_[equations, no_perspective], np.r_[u, v, 0, 0])
    return np.r_[solution, 1].reshape(3, 3), float(error.sum())


def _project(homography: Floats, points: Floats) -> Floats:
    mapped = np.c_[points, np.ones(len(points))] @ homography.T
    return np.asarray(mapped[:, :2] / mapped[:, 2:])
