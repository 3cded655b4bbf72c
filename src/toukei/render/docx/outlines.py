"""Reads the path data that ``render.svg`` writes, as straight lines and Bézier curves."""

import cmath
import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import TypeAlias

Step: TypeAlias = tuple[complex, ...]
"""The end of a line, or the two control points and the end of a curve. A point is x + yj."""
Outline: TypeAlias = list[Step]
"""A starting point and the steps from it. An empty step closes the outline."""

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_NUMBER = re.compile(r"-?[0-9.]+")


def read_outlines(data: str) -> list[Outline]:
    """The outlines of an SVG path that uses M, L, H, V, Z and arcs of circles.

    >>> read_outlines("M1 1m1 0h2V3z")
    [[((2+1j),), ((4+1j),), ((4+3j),), ()]]
    """
    outlines: list[Outline] = []
    here = 0j
    for letter, arguments in _COMMAND.findall(data):
        numbers = [float(number) for number in _NUMBER.findall(arguments)]
        origin = here if letter.islower() else 0j
        match letter.upper(), numbers:
            case "M", [x, y]:
                outlines.append([(origin + complex(x, y),)])
            case "L", [x, y]:
                outlines[-1].append((origin + complex(x, y),))
            case "H", [x]:
                outlines[-1].append((complex(origin.real + x, here.imag),))
            case "V", [y]:
                outlines[-1].append((complex(here.real, origin.imag + y),))
            case "A", [radius, _, _, large, clockwise, x, y]:
                outlines[-1] += _arc(here, origin + complex(x, y), radius, bool(large), bool(clockwise))
            case "Z", []:
                outlines[-1].append(())
            case _:
                raise ValueError(f"unknown path command: {letter}{arguments}")
        here = (outlines[-1][-1] or outlines[-1][0])[-1]
    return [outline for outline in outlines if len(outline) > 1]


def _arc(start: complex, end: complex, radius: float, large: bool, clockwise: bool) -> Iterator[Step]:
    """An arc as curves of at most a quarter turn each (SVG 1.1, appendix F.6)."""
    if not (half_chord := (end - start) / 2):
        return
    rise = math.sqrt(max(0.0, (radius / abs(half_chord)) ** 2 - 1))
    centre = start + half_chord + half_chord * rise * (1j if large != clockwise else -1j)
    turn = cmath.phase((end - centre) / (start - centre)) % math.tau - (0 if clockwise else math.tau)
    count = max(1, math.ceil(abs(turn) / (math.pi / 2) - 0.001))
    spokes = [(start - centre) * cmath.rect(1, turn * i / count) for i in range(count + 1)]
    handle = 4j / 3 * math.tan(turn / count / 4)
    for before, after in pairwise(spokes):
        yield centre + before * (1 + handle), centre + after * (1 - handle), centre + after
