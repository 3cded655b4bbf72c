"""How much has been written in each bubble, compared with the sheet's own blank ones."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from toukei.classroom.scanning.aligning import AlignedBubbles, distances_mm, windows
from toukei.classroom.scanning.geometry import BubbleRow
from toukei.classroom.scanning.locating import PIXELS_PER_MM, Floats

_STREAK_MM = 17
"""A straight line as long as this is a fold, or dirt on the scanner's glass."""
_FAINTEST_RING = 0.3


class Bubble(NamedTuple):
    """What was added to one printed bubble. Darkness runs from 0, the paper, to 1, the print."""

    tone: float
    """The mean darkness inside it."""
    depth: float
    """The darkness of its darkest part. A tick has depth and little tone; a smudge has tone and no depth."""
    stroke: float
    """The length in millimetres of the longest dark stroke in it."""
    around: float
    """The darkness on and near its ring, along at least half of the way round."""
    ring: float
    """The mean darkness along its ring, with the print. It is greater if the ring has been traced."""
    spill: float
    """The darkness beyond it on two sides, as where a stain, a narrow shadow or a line runs through."""
    visible: bool
    """False if it is cut off, covered, or not where it should be."""


def measure_bubbles(aligned: AlignedBubbles, rows: Sequence[BubbleRow], radius: float) -> list[list[Bubble]]:
    """The bubbles of each row."""
    reach = round((radius + 1.2) * PIXELS_PER_MM)
    distance = distances_mm(reach)
    inside, near_ring = distance < radius - 0.45, abs(distance - radius - 0.3) < 0.9
    ink = windows(aligned.ink, aligned.centres, reach)
    labels = np.concatenate([np.arange(len(row)) for row in rows])
    blank = _blank_bubbles(ink, labels, inside)[labels]
    clear = ~windows(_streaks(aligned.ink), aligned.centres, reach).astype(bool)
    added = np.maximum(ink - blank, 0) * clear
    room = (np.maximum(1 - blank[:, inside], 0) * clear[:, inside]).sum(1)
    tone = added[:, inside].sum(1) / np.maximum(room, 1)
    smooth = ndimage.uniform_filter(added, (1, 2, 2))
    depth = np.sort(smooth[:, inside])[:, -inside.sum() // 14 :].mean(1)
    noise = np.quantile(depth, 0.3)
    dark = np.clip(0.45 * depth, 0.14, 0.3)[:, None, None]
    columns = (
        np.maximum(tone - np.quantile(tone, 0.3), 0),
        np.maximum(depth - noise, 0) / max(1 - noise, 0.5),
        _longest_strokes((added > dark) & (distance < radius), (ink > dark) & inside),
        np.median([pixels.max(1) for pixels in _sectors(smooth, near_ring)], axis=0),
        ink[:, abs(distance - radius) < 0.6].mean(1) - tone,
        _on_two_sides(np.array([pixels.mean(1) for pixels in _sectors(added, distance > radius + 0.9)])),
        _visible(aligned, tone) & (room > 0.25 * inside.sum()),
    )
    bubbles = map(Bubble, *(column.tolist() for column in columns))
    return [list(islice(bubbles, len(row))) for row in rows]


def _blank_bubbles(ink: Floats, labels: NDArray[np.int_], inside: NDArray[np.bool_]) -> Floats:
    """For each label, how its bubble looks on this sheet when it is empty; a little bolder, to be safe."""
    tone = ink[:, inside].mean(1)
    usual = np.quantile(tone, 0.3)
    is_empty = tone <= usual + max(0.035, 0.5 * usual)
    samples = [ink[is_empty & (labels == label)][:11] for label in range(labels.max() + 1)]
    pictures = [np.sort(sample, 0)[(len(sample) - 1) // 2] if len(sample) else None for sample in samples]
    any_label = np.max([picture for picture in pictures if picture is not None], 0)
    blanks = np.array([any_label if picture is None else picture for picture in pictures])
    return np.asarray(ndimage.maximum_filter(blanks, (1, 3, 3)))


def _streaks(ink: Floats) -> Floats:
    """The pixels of long lines that run down or across the sheet, give or take a few degrees."""
    height, width = ink.shape
    dark = np.pad(ink > 0.17, ((0, height % 2), (0, width % 2)))
    coarse = (dark[::2, ::2] | dark[1::2, ::2] | dark[::2, 1::2] | dark[1::2, 1::2]).view(np.uint8)
    lines = np.zeros_like(coarse)
    for along in (0, 1):
        widened = ndimage.maximum_filter1d(coarse, 3, 1 - along)
        long = ndimage.minimum_filter1d(widened, _STREAK_MM * PIXELS_PER_MM // 2, along)
        if long.any():
            lines |= ndimage.maximum_filter1d(long, _STREAK_MM * PIXELS_PER_MM // 2 + 6, along)
    return np.asarray(lines.repeat(2, 0).repeat(2, 1))


def _longest_strokes(written: NDArray[np.bool_], dark_inside: NDArray[np.bool_]) -> Floats:
    """The printed label joins the parts of a stroke that crosses it, and adds nothing to its length."""
    lengths = np.zeros(len(written))
    for index in np.flatnonzero((written & dark_inside).sum((1, 2)) > 3):
        pieces = ndimage.label(written[index] | dark_inside[index], np.ones((3, 3)))[0] * written[index]
        boxes = filter(None, ndimage.find_objects(pieces))
        lengths[index] = max(np.hypot(y.stop - y.start, x.stop - x.start) for y, x in boxes)
    return lengths / PIXELS_PER_MM


def _sectors(squares: Floats, where: NDArray[np.bool_]) -> list[Floats]:
    """Some pixels of each square, divided like a clock's hours."""
    y, x = np.indices(where.shape) - len(where) // 2
    hour = (np.arctan2(y, x) * 6 / np.pi // 1) % 12
    return [squares[:, where & (hour == each)] for each in range(12)]


def _on_two_sides(by_hour: Floats) -> Floats:
    """The greatest darkness that two sectors at least four hours apart both have."""
    return np.asarray(np.max([np.minimum(by_hour, np.roll(by_hour, gap, 0)) for gap in (4, 5, 6)], (0, 1)))


def _visible(aligned: AlignedBubbles, tone: Floats) -> NDArray[np.bool_]:
    """A block with a whole row or column out of sight may have been found one place off, so none of it is."""
    visible: NDArray[np.bool_] = (aligned.rings > _FAINTEST_RING) | (tone > 0.3)
    smudged = tone > 0.06  # Hard erasing takes the ring too.
    for block in aligned.blocks:
        printed = block >= 0
        seen = visible[block] & printed
        rows_seen = 2 * seen.sum(1) > printed.sum(1)
        edges_seen = (2 * seen.sum(0) >= printed.sum(0))[[0, -1]]
        in_place = rows_seen.all() and edges_seen.all()
        visible[block[printed]] = (seen | smudged[block])[printed] & in_place
    return visible
