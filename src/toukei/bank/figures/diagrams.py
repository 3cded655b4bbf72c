"""Figures without axes of their own: probability trees, Venn diagrams, and figures side by side."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction

from rich.cells import cell_len

from toukei.bank.figures.argument_checks import (
    check_label,
    each_of,
    names_for,
    require_length,
    require_length_within,
)
from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.question.charts import Chart, SideBySide
from toukei.question.diagrams import VENN_REGIONS, Branch, ProbabilityTree, VennDiagram
from toukei.stats.numbers.exact import LimitError, exact_text

MAX_PANELS = 4
MAX_BRANCHES = 4
MAX_LEAVES = 16
MAX_NAME_WIDTH = 24
MAX_VALUE_WIDTH = 12
MAX_RESULT_WIDTH = 24

_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+|/0*[1-9][0-9]*)?%?")


def side_by_side(*charts: Chart, titles: Sequence[str] | None = None) -> Chart:
    """Two to four charts in a row under their `titles` (A, B, … unless given), each with its own scales.
    Those that do not fit go below: a page or an 80-column terminal takes two across, and a phone one.
    """
    require_length_within("charts", charts, MAX_PANELS, 2)
    if any(isinstance(chart.diagram, SideBySide) for chart in charts):
        raise BadValue(Message("side_by_side cannot hold another side_by_side; give it all the charts"))
    if titles is not None:
        require_length("titles", titles, len(charts))
    return Chart(diagram=SideBySide(charts, names_for(len(charts), titles)))


def tree(
    first_names: Sequence[str],
    first_probabilities: Sequence[str],
    second_names: Sequence[str],
    second_probabilities: Sequence[Sequence[str]],
    third_names: Sequence[str] | None = None,
    third_probabilities: Sequence[Sequence[str]] | None = None,
    products: bool = False,
    leaves: Sequence[str] | None = None,
    highlight: Sequence[int] | None = None,
    headings: Sequence[str] | None = None,
) -> Chart:
    """A probability tree of two or three stages, with 2 to 4 branches at each and at most 16 leaves. A later
    stage has one list of probabilities for each branch before it, from the top. A probability is a number,
    or a text such as `"?"`, `"2/8"` or `"30%"`. `products` prints the product at each leaf (? after a text
    that is no number), or `leaves` gives a text for each. `highlight` lists leaves, 0 being the top one.
    `headings` names each stage, and then perhaps the leaves' column.
    """
    stages = [("first", first_names, [first_probabilities]), ("second", second_names, second_probabilities)]
    if third_names is not None or third_probabilities is not None:
        stages.append(("third", third_names or [], third_probabilities or []))
    paths: list[tuple[str, ...]] = [()]
    for stage, names, rows in stages:
        argument = f"{stage}_probabilities"
        require_length_within(f"{stage}_names", names, MAX_BRANCHES, 2)
        require_length(argument, rows, len(paths))
        for row in rows:
            require_length(argument if stage == "first" else each_of(argument), row, len(names))
            _require_width(argument, row, MAX_VALUE_WIDTH)
        _require_width(f"{stage}_names", names, MAX_NAME_WIDTH)
        paths = [(*path, text) for path, row in zip(paths, rows, strict=True) for text in row]
    if len(paths) > MAX_LEAVES:
        raise LimitError(Message("a tree has at most {limit} leaves", limit=MAX_LEAVES))
    in_fractions = any("/" in text and _NUMBER.fullmatch(text) for path in paths for text in path)
    results = _leaf_texts(paths, leaves, products, in_fractions)
    chosen = _places("highlight", highlight, len(paths))
    headings = headings or [""] * len(stages)
    require_length_within("headings", headings, len(stages) + 1, len(stages))
    _require_width("headings", headings, MAX_NAME_WIDTH)

    def grow(depth: int, parent: int) -> tuple[Branch, ...]:
        _, names, rows = stages[depth]
        branches = []
        for place, (name, text) in enumerate(zip(names, rows[parent], strict=True), parent * len(names)):
            text = _as_fraction(text) if in_fractions else text
            if depth + 1 < len(stages):
                children = grow(depth + 1, place)
                branches.append(Branch(name, text, children, "", any(c.highlighted for c in children)))
            else:
                branches.append(Branch(name, text, (), results[place], place in chosen))
        return tuple(branches)

    return Chart(diagram=ProbabilityTree(grow(0, 0), (*headings, "")[: len(stages) + 1]))


def venn(
    names: Sequence[str],
    regions: Sequence[str] | None = None,
    shade: Sequence[int] | None = None,
    frame: str = "",
) -> Chart:
    """A Venn diagram of two or three sets, in a frame that `frame` names. `regions` has a number or a text
    for each region: `[A only, B only, both, outside]`, or `[A only, B only, C only, A and B only, A and C
    only, B and C only, all three, outside]`. `shade` lists regions by their place in that order, from 0.
    """
    require_length_within("names", names, max(VENN_REGIONS), min(VENN_REGIONS))
    count = len(VENN_REGIONS[len(names)])
    regions = [""] * count if regions is None else regions
    require_length("regions", regions, count)
    _require_width("names", names, MAX_NAME_WIDTH)
    _require_width("frame", [frame], MAX_NAME_WIDTH)
    _require_width("regions", regions, MAX_VALUE_WIDTH)
    return Chart(diagram=VennDiagram(tuple(names), tuple(regions), _places("shade", shade, count), frame))


def _require_width(name: str, texts: Sequence[str], most: int) -> None:
    for text in texts:
        if cell_len(text) > most:
            raise LimitError(
                Message(
                    "`{text}` in {name} is wider than {most} characters (a Japanese one counts as two); "
                    "shorten or round it",
                    text=text[: 2 * most],
                    name=name,
                    most=most,
                )
            )
        check_label(text)


def _places(name: str, places: Sequence[int] | None, count: int) -> tuple[int, ...]:
    if any(not 0 <= place < count for place in places or ()):
        raise BadValue(Message("{name} takes whole numbers from 0 to {last}", name=name, last=count - 1))
    return tuple(sorted(set(places or ())))


def _leaf_texts(
    paths: Sequence[Sequence[str]], leaves: Sequence[str] | None, products: bool, in_fractions: bool
) -> Sequence[str]:
    if leaves is None:
        return [_product_text(path, in_fractions) if products else "" for path in paths]
    if products:
        raise BadValue(Message("give either products or leaves, not both"))
    require_length("leaves", leaves, len(paths))
    _require_width("leaves", leaves, MAX_RESULT_WIDTH)
    return leaves


def _product_text(path: Sequence[str], in_fractions: bool) -> str:
    if not all(map(_NUMBER.fullmatch, path)):
        return "?"
    factors = [Fraction(text.removesuffix("%")) / (100 if text.endswith("%") else 1) for text in path]
    if any(not 0 <= factor <= 1 for factor in factors):
        raise BadValue(Message("products needs probabilities from 0 to 1"))
    product = math.prod(factors)
    if all(text.endswith("%") for text in path):
        return exact_text(100 * product) + "%"
    return str(product) if in_fractions else exact_text(product)


def _as_fraction(text: str) -> str:
    """A decimal as a fraction, since 0.3 looks out of place beside 2/9."""
    is_decimal = "." in text and "%" not in text and _NUMBER.fullmatch(text)
    return str(Fraction(text)) if is_decimal else text
