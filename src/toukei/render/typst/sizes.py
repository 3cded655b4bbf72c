"""Estimates of the room that blocks take on paper, in half-width characters and lines. They err high."""

import re
from functools import lru_cache
from itertools import zip_longest
from math import ceil

from rich.cells import cell_len

from toukei.formula import parse
from toukei.formula.nodes import Accent, Atom, Brackets, Cases, Choose, Frac, Node, Nodes, Root
from toukei.question.blocks import (
    Block,
    Blocks,
    DisplayFormula,
    FixedWidthText,
    InlineContent,
    InlineFormula,
    Picture,
    Prose,
    Table,
    span_source,
)
from toukei.question.charts import Chart, SideBySide
from toukei.question.diagrams import ProbabilityTree, VennDiagram
from toukei.render.plain.inline import output_lines
from toukei.render.svg.chart import can_be_narrow

WIDTH = 88
"""How many half-width characters fit on a line of a question, in the standard layout."""
CHART_WIDTH = 48
NARROW_CHART_LINES = 9

_LINE_MM = 5.5
_CHARACTER_MM = 1.5
_TALL_COMMAND = re.compile(r"frac|binom|cases")
_SPACED_SIGNS = frozenset("+−-×÷±·=≈≠<>≤≥~∼→⇒⇔∩∪")
_WRAPPED_CELL = 12
"""Words in a table wrap down to this width."""


def is_tall_formula(latex: str) -> bool:
    """Whether it is higher than a line of text."""
    return bool(_TALL_COMMAND.search(latex))


@lru_cache(maxsize=1024)
def line_width(line: InlineContent) -> float:
    """The width of words and formulas that do not wrap."""
    return sum(
        sum(_formula_pieces(span.latex)) if isinstance(span, InlineFormula) else cell_len(span_source(span))
        for span in line
    )


def unbreakable_width(latex: str) -> float:
    """The widest piece of a formula that must stay on one line."""
    return max(_formula_pieces(latex))


def natural_width(block: Block) -> float:
    """The width of a block that is given all the room that it wants."""
    match block:
        case Prose(line, label):
            return line_width(line) + (4 if label else 0)
        case DisplayFormula(latex):
            return sum(_formula_pieces(latex))
        case Table():
            return table_width(block, wrapped=False)
        case FixedWidthText(text):
            return max(map(cell_len, output_lines(text)), default=0) + 3
        case Picture():
            return block.size_mm[0] / _CHARACTER_MM
    return 2 * CHART_WIDTH if isinstance(block.diagram, SideBySide) else CHART_WIDTH


def least_width(block: Block) -> float:
    """The width below which a block would be cut off or shrunk."""
    match block:
        case Prose(line):
            formulas = (unbreakable_width(span.latex) for span in line if isinstance(span, InlineFormula))
            return max(formulas, default=0) + 4
        case DisplayFormula(latex):
            return unbreakable_width(latex)
    return natural_width(block)


def table_width(table: Table, *, wrapped: bool) -> float:
    """Its width with each cell on one line or, if ``wrapped``, as narrow as its cells allow."""
    measure = _wrapped_width if wrapped else line_width
    return sum(max(map(measure, column)) + 2.4 for column in zip_longest(*table.rows, fillvalue=()))


def panels_are_narrow(row: SideBySide) -> bool:
    """Whether they stand three to a row, and not two."""
    return len(row.charts) % 3 == 0 and all(map(can_be_narrow, row.charts))


def estimate_height(blocks: Blocks, width: float = WIDTH) -> float:
    """The height in lines of text."""
    return sum(_block_height(block, width) for block in blocks)


def _block_height(block: Block, width: float) -> float:
    match block:
        case Prose(line):
            tall = sum(isinstance(span, InlineFormula) and is_tall_formula(span.latex) for span in line)
            lines = ceil(natural_width(block) / (width - 2))
            return lines + 0.8 * min(tall, lines) + 0.2
        case DisplayFormula():
            return 1.8 * ceil(natural_width(block) / (width - 2)) + 0.2
        case Table(rows):
            return 1.1 * len(rows) * ceil(natural_width(block) / width) + 1
        case FixedWidthText(text):
            return 0.8 * len(output_lines(text)) + 1.5
        case Picture():
            return block.size_mm[1] * min(1, width / natural_width(block)) / _LINE_MM + 1
    return _chart_height(block)


def _chart_height(chart: Chart) -> float:
    match chart.diagram:
        case SideBySide(charts) as row if panels_are_narrow(row):
            return (NARROW_CHART_LINES + 1) * len(charts) / 3
        case SideBySide(charts):
            return sum(max(map(_chart_height, charts[i : i + 2])) + 2 for i in range(0, len(charts), 2))
        case ProbabilityTree() as tree:
            return 1.3 * max(map(len, tree.stages())) + 3
        case VennDiagram(names):
            return 5 * len(names) + 1
    return 1.8 * len(chart.rows) + 3.5 if chart.rows and chart.shape != "pie" else 12


def _wrapped_width(cell: InlineContent) -> float:
    words = " ".join(span_source(span) for span in cell if not isinstance(span, InlineFormula))
    unbroken = [unbreakable_width(span.latex) for span in cell if isinstance(span, InlineFormula)]
    return max([min(line_width(cell), _WRAPPED_CELL), *unbroken, *map(len, re.findall("[!-~]+", words))])


@lru_cache(maxsize=4096)
def _formula_pieces(latex: str) -> tuple[float, ...]:
    """The widths of a formula's pieces, between which a line may end."""
    pieces = [0.0]
    for node in parse(latex):
        pieces[-1] += _node_width(node)
        if isinstance(node, Atom) and node.text in _SPACED_SIGNS:
            pieces.append(0)
    return tuple(pieces)


def _nodes_width(nodes: Nodes) -> float:
    return sum(map(_node_width, nodes))


def _node_width(node: Node) -> float:
    match node:
        case Atom(kind, text):
            return 2.6 if text in _SPACED_SIGNS else cell_len(text) * (1 if kind == "number" else 1.3)
        case Frac(top, bottom) | Choose("", top, bottom):
            return max(_nodes_width(top), _nodes_width(bottom)) + 1
        case Root(body) | Brackets(_, body):
            return _nodes_width(body) + 2
        case Accent(_, body):
            return _nodes_width(body)
        case Choose(_, n, k):
            return 0.8 * _nodes_width(n + k) + 2
        case Cases(rows):
            return sum(max(map(_nodes_width, column)) for column in zip(*rows, strict=True)) + 4
    return _node_width(node.base) + 0.8 * max(_nodes_width(node.sub), _nodes_width(node.sup))
