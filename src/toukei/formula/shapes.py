"""Rendering once for all the formulas that differ only in their numbers, as a template's draws do."""

import re
from collections.abc import Callable
from functools import lru_cache, wraps

from toukei.formula.errors import FormulaError
from toukei.formula.tokeniser import MAX_LENGTH

# A short script is part of the shape, since its digits may be printed small.
_NUMBER = re.compile(r"([0-9](?<![_^0-9].)(?<![_^]\{.)[0-9]*(?:\.[0-9]+)?)")
_STAND_IN = re.compile("987([0-9]{4})")


def once_for_each_shape(render: Callable[[str], str]) -> Callable[[str], str]:
    """``render``, made faster. It must treat all numbers of several digits alike.

    A shape is rendered with stand-ins for its numbers. If they all come out as they went in, the result is
    a pattern for any numbers. Any other formula is rendered in the ordinary way.
    """

    @lru_cache(maxsize=4096)
    def pattern_for(shape: tuple[str, ...]) -> str | None:
        places = [f"{place:04}" for place in range(len(shape) - 1)]
        latex = shape[0] + "".join(f"987{place}{rest}" for place, rest in zip(places, shape[1:], strict=True))
        try:
            rendered = render(latex)
        except FormulaError:
            return None
        if _STAND_IN.findall(rendered) != places:
            return None
        return _STAND_IN.sub("%s", rendered.replace("%", "%%"))

    @lru_cache(maxsize=1024)
    @wraps(render)
    def render_by_shape(latex: str) -> str:
        pieces = _NUMBER.split(latex)
        has_plain_numbers = len(latex) <= MAX_LENGTH and "{,}" not in latex
        pattern = pattern_for(tuple(pieces[::2])) if has_plain_numbers else None
        return render(latex) if pattern is None else pattern % tuple(pieces[1::2])

    return render_by_shape
