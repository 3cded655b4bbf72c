"""Draw a formula once per shape. From one question to the next only its numbers change."""

import re
from collections.abc import Callable

from toukei.render.formula.linear import LOWERED, RAISED
from toukei.render.formula.nodes import Row
from toukei.render.formula.parser import parse
from toukei.render.formula.tokens import MAX_LENGTH, FormulaError

MAX_SHAPES = 20_000

# A digit straight after ^ or _ stays in the shape: there, the count of digits decides the meaning.
_split = re.compile(r"([0-9](?<![0-9^_][0-9])[0-9]*)").split

_DIGITS = "0123456789"
_SETS = (_DIGITS, *("".join(forms[digit] for digit in _DIGITS) for forms in (RAISED, LOWERED)))
_TO_SET = [str.maketrans(_DIGITS, digits) for digits in _SETS]
_TO_ASCII = str.maketrans("".join(_SETS), _DIGITS * len(_SETS))

# The shape is drawn with its i-th run of digits replaced by 9876 and i; those are then found again.
_STAND_IN = re.compile("|".join(f"{digits[9:5:-1]}[{digits}]{{4}}" for digits in _SETS))

_Fill = Callable[[list[str]], str]


def by_shape(draw: Callable[[Row], str]) -> Callable[[str], str]:
    """``draw(parse(latex))``, cached. ``draw`` must treat every run of digits alike."""
    fills: dict[tuple[str, ...], _Fill | None] = {}

    def drawn(latex: str) -> str:
        parts = _split(latex)
        shape = tuple(parts[::2])
        fill = fills.get(shape)
        if fill and len(latex) <= MAX_LENGTH:
            return fill(parts[1::2])
        text = draw(parse(latex))
        if shape not in fills:
            if len(fills) >= MAX_SHAPES:
                fills.clear()
            fill = _compiled(draw, shape)
            fills[shape] = fill if fill and fill(parts[1::2]) == text else None
        return text

    return drawn


def _compiled(draw: Callable[[Row], str], shape: tuple[str, ...]) -> _Fill | None:
    """What puts numbers into the drawn shape; None where their digits matter, as in ``\\frac12``."""
    count = len(shape) - 1
    try:
        text = draw(parse("".join(f"{part}9876{i:04}" for i, part in enumerate(shape[:-1])) + shape[-1]))
    except FormulaError:
        return None
    found = _STAND_IN.findall(text)
    slots = [(int(stand_in[4:].translate(_TO_ASCII)), stand_in[0]) for stand_in in found]
    if sorted(i for i, _ in slots) != list(range(count)):
        return None
    template = "%s".join(_STAND_IN.split(text.replace("%", "%%")))
    if slots == [(i, "9") for i in range(count)]:
        return lambda numbers: template % tuple(numbers)
    tables = {digits[9]: table for digits, table in zip(_SETS[1:], _TO_SET[1:], strict=True)}
    plan = [(i, tables.get(nine)) for i, nine in slots]
    return lambda numbers: template % tuple([numbers[i].translate(t) if t else numbers[i] for i, t in plan])
