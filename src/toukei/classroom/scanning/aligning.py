"""Finding each printed bubble exactly. A feeder's drift or a curled page moves them by millimetres."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from toukei.classroom.scanning.geometry import BLOCK_ROWS, BubbleRow
from toukei.classroom.scanning.locating import PIXELS_PER_MM, Box, Floats, LocatedSheet

_BLOCK_SEARCH = 6 * PIXELS_PER_MM
"""How far a block of bubbles may be from where the corner codes put it."""
_END_SHIFTS = (0, -2, 2, -4, 4)
"""How far its ends may be from where its middle puts them, in pairs of pixels."""
_BUBBLE_SEARCH = PIXELS_PER_MM
"""How far a bubble may be from where its block puts it."""
_MARGIN_MM = 8
_WIDEST_MARK = 2.8
"""In radii. Anything dark that holds a square of this side is a shadow."""
_HALFTONE_DOTS = 0.5
"""In each square millimetre. Print and dust come to far fewer."""


class AlignedBubbles(NamedTuple):
    """A part of a sheet, and its bubbles row after row."""

    box: Box
    ink: Floats
    """For each pixel, 0 for the paper as it is lit there, and 1 for the black of the print."""
    centres: NDArray[np.int_]
    """Each bubble's pixel: its row, then its column."""
    rings: Floats
    """How clearly each bubble's printed ring shows; 1 is usual on this sheet."""
    blocks: list[NDArray[np.int_]]
    """For each block, a table of its bubbles' indices, padded with -1."""


def align_bubbles(
    sheet: LocatedSheet, rows: Sequence[BubbleRow], radius: float, black: float
) -> AlignedBubbles:
    """``black`` is how much darker than the paper the print is, as a share."""
    printed = np.concatenate(rows)
    margin = _MARGIN_MM + radius + 1.5
    (left, top), (right, bottom) = printed.min(0) - margin, printed.max(0) + margin
    box = (left, top, right, bottom)
    ink = _merge_dots(_darkness(np.asarray(sheet.cut_out(box)), radius) / np.float32(black))
    centres = np.floor((printed - (left, top)) * PIXELS_PER_MM).astype(int)[:, ::-1]
    response = _ring_response(ink, radius)
    tolerant = ndimage.maximum_filter(response[::2, ::2], 3)  # A block is never quite to scale.
    blocks = list(_blocks(rows))
    for block in blocks:
        members = block[block >= 0]
        lines = [line[line >= 0] for line in (block.T if block.shape[1] > BLOCK_ROWS else block)]
        for line, shift in zip(
            lines, _shift_lines(tolerant, [centres[line] // 2 for line in lines]), strict=True
        ):
            centres[line] += 2 * shift
        offsets = np.full((*block.shape, 2), np.nan)
        offsets[block >= 0] = _peaks(windows(response, centres[members], _BUBBLE_SEARCH))
        centres[members] += _mend_outliers(offsets)[block >= 0].round().astype(int)
    rings = windows(response, centres, 1).max((1, 2))
    return AlignedBubbles(box, ink, centres, rings / max(float(np.median(rings)), 0.08), blocks)


def windows(image: Floats, centres: NDArray[np.int_], reach: int) -> Floats:
    """The square of pixels around each centre."""
    squares = np.lib.stride_tricks.sliding_window_view(image, (2 * reach + 1,) * 2)
    corners = np.clip(centres - reach, 0, np.array(squares.shape[:2]) - 1)
    return np.asarray(squares[corners[:, 0], corners[:, 1]])


def distances_mm(reach: int) -> Floats:
    """For each pixel of such a square, how far it is from the centre."""
    y, x = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    return np.asarray(np.hypot(y, x) / PIXELS_PER_MM)


def _darkness(grey: NDArray[np.uint8], radius: float) -> Floats:
    """Against the paper nearby. A closing wipes out marks and print, and keeps the edge of a shadow sharp."""
    height, width = grey.shape
    even = np.pad(grey, ((0, height % 2), (0, width % 2)), "edge").astype(np.float32)
    coarse = (even[::2, ::2] + even[1::2, ::2] + even[::2, 1::2] + even[1::2, 1::2]) / 4
    paper = ndimage.grey_closing(coarse, round(_WIDEST_MARK * radius * PIXELS_PER_MM / 2))
    paper = paper.repeat(2, 0).repeat(2, 1)[:height, :width]
    return np.asarray(np.maximum(1 - grey / np.maximum(paper, 1), 0))


def _merge_dots(ink: Floats) -> Floats:
    """In black and white, a scanner may draw grey paper as fine dots, whose rows would pass for streaks."""
    middle = ink[len(ink) // 3 : -len(ink) // 3]
    if ndimage.label(middle > 0.3)[1] < _HALFTONE_DOTS * middle.size / PIXELS_PER_MM**2:
        return ink
    smooth = ndimage.gaussian_filter(ink, 1)
    paper = np.median(smooth)
    return np.asarray(np.maximum(smooth - paper, 0) / max(1 - paper, 0.5))


def _ring_response(ink: Floats, radius: float) -> Floats:
    """For each pixel, how much darker a ring around it is than what lies just inside and outside the ring."""
    shape = tuple(-(-side // 64) * 64 for side in ink.shape)  # Sizes with small factors transform fast.
    capped = np.minimum(ink, 0.6)  # Or a heavy mark would outweigh the print.
    return np.fft.irfft2(np.fft.rfft2(capped, shape) * _ring_spectrum(radius, shape), shape)


@lru_cache(maxsize=2)
def _ring_spectrum(radius: float, shape: tuple[int, ...]) -> NDArray[np.complexfloating]:
    reach = round((radius + 0.8) * PIXELS_PER_MM)
    off_ring = abs(distances_mm(reach) - radius)
    on, beside = off_ring < 0.2, (off_ring > 0.4) & (off_ring < 0.75)
    kernel = np.zeros(shape, np.float32)
    kernel[: len(on), : len(on)] = on / on.sum() - beside / beside.sum()
    return np.fft.rfft2(np.roll(kernel, (-reach, -reach), (0, 1)))


def _blocks(rows: Sequence[BubbleRow]) -> Iterator[NDArray[np.int_]]:
    """The bubbles that are printed close together: five rows, cut wherever their spacing widens."""
    starts = np.cumsum([0, *map(len, rows)])
    for first in range(0, len(rows), BLOCK_ROWS):
        chunk = rows[first : first + BLOCK_ROWS]
        steps = np.diff([x for x, _ in max(chunk, key=len)])
        table = np.full((len(chunk), len(steps) + 1), -1)
        for index, row in enumerate(chunk):
            table[index, : len(row)] = starts[first + index] + np.arange(len(row))
        cuts = [0, *(np.flatnonzero(steps > 1.2 * steps.min()) + 1), None]
        yield from (table[:, start:stop] for start, stop in pairwise(cuts))


def _shift_lines(response: Floats, lines: list[NDArray[np.int_]]) -> NDArray[np.int_]:
    """The shift of each row, or column, that best puts a block on its rings. It may be stretched or lean."""
    reach, spare, middle = _BLOCK_SEARCH // 2, max(_END_SHIFTS), len(lines) // 2
    sums = np.array([windows(response, line, reach + spare).sum(0) for line in lines])
    votes = ndimage.uniform_filter(sums, (1, 3, 3))
    towards_end = (np.arange(len(lines))[:, None] - middle) / max(middle, 2)
    bends = (towards_end * np.array([*product(_END_SHIFTS, repeat=2)])[:, None]).round().astype(int)
    shifted = np.lib.stride_tricks.sliding_window_view(votes, (2 * reach + 1,) * 2, (1, 2))
    totals = shifted[np.arange(len(lines)), bends[..., 0] + spare, bends[..., 1] + spare].sum(1)
    best = int(totals.max((1, 2)).argmax())
    return np.asarray(bends[best] + _peaks(totals)[best])


def _peaks(squares: Floats) -> NDArray[np.int_]:
    """Where each square is highest, from its centre."""
    side = squares.shape[1]
    highest = squares.reshape(len(squares), -1).argmax(1)
    return np.asarray(np.stack(np.divmod(highest, side), 1) - side // 2)


def _mend_outliers(offsets: Floats) -> Floats:
    """A mark can hide its bubble's ring. Such a bubble is moved as its row and its column are."""
    slope = _median(np.diff(offsets, axis=1).reshape(1, -1, 2), 1) if offsets.shape[1] > 1 else 0
    along_row = slope * np.arange(offsets.shape[1])[:, None]
    expected = along_row + _median(offsets - along_row, 1)
    if len(offsets) > 2:
        expected += _median(offsets - expected, 0)
    return np.where(abs(offsets - expected).max(2, keepdims=True) <= 1.5, offsets, expected)


def _median(values: Floats, axis: int) -> Floats:
    """Without the NaNs, which sort last. ``np.nanmedian`` is ten times slower on tables this small."""
    count = (~np.isnan(values)).sum(axis, keepdims=True)
    low, high = (np.take_along_axis(np.sort(values, axis), at // 2, axis) for at in (count - 1, count))
    return np.asarray((low + high) / 2)
