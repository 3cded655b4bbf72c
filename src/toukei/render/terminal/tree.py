"""A probability tree in ASCII: across the screen, or as an indented list where that is too wide."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len, set_cell_size

from toukei.question.diagrams import Branch, ProbabilityTree
from toukei.render.terminal.wrap import Segments, wrap

_HIGHLIGHT = "series1"
_POINTER = " <<"
_MAX_SPACED_LEAVES = 9
"""Up to so many leaves, a blank line parts the branches of the first stage."""


def tree_lines(tree: ProbabilityTree, width: int) -> list[Segments]:
    """The tree, with each highlighted path drawn in ``=`` and its leaf pointed at."""
    lines = _wide_lines(tree)
    if _widest(lines) <= width:
        return lines
    headings = " > ".join(filter(None, tree.headings))
    return (wrap([(headings, "header")], width) if headings else []) + [
        *_indented_lines(tree.branches, "", width)
    ]


def tree_width(tree: ProbabilityTree) -> int:
    """The cells that the tree needs to be drawn across the screen."""
    return _widest(_wide_lines(tree))


def _widest(lines: Sequence[Segments]) -> int:
    return max(sum(cell_len(text) for text, _ in line) for line in lines)


def _wide_lines(tree: ProbabilityTree) -> list[Segments]:
    stages = list(tree.stages())
    widths = []
    heading_line = ""
    for stage, heading in zip(stages, tree.headings, strict=False):
        probability = max(cell_len(branch.probability) for branch in stage)
        name = max(cell_len(heading) - probability - 4, *(cell_len(branch.name) for branch in stage))
        widths.append((probability, name))
        heading_line += "    " + set_cell_size(heading, probability + name + 5)
    heading_line = (heading_line + " " + tree.headings[-1]).rstrip()
    lines = _grow(tree.branches, widths, spaced=len(stages[-1]) <= _MAX_SPACED_LEAVES)
    return [[(heading_line, "header")], *lines] if heading_line else lines


def _grow(branches: Sequence[Branch], widths: Sequence[tuple[int, int]], *, spaced: bool) -> list[Segments]:
    """The lines of branches that share a parent; the first line continues the parent's."""
    (probability_width, name_width), *later = widths
    lines: list[Segments] = []
    for i, branch in enumerate(branches):
        rule, role = ("=", _HIGHLIGHT) if branch.highlighted else ("-", "axis")
        is_last = i == len(branches) - 1
        label = branch.probability and f" {branch.probability} "
        line = [
            (f"{' ' if i else '-'}+{rule}", role),
            (label, ""),
            (rule * (probability_width + 4 - cell_len(label)), role),
            (" " + branch.name, ""),
        ]
        padding = " " * (name_width - cell_len(branch.name) + 1)
        if branch.children:
            first, *rest = _grow(branch.children, later, spaced=False)
            stem = ("  " if is_last else " |").ljust(probability_width + name_width + 9)
            lines += [[*line, (padding, ""), *first], *([(stem, "axis"), *below] for below in rest)]
        else:
            line += [(f"{padding} {branch.result}", "")] if branch.result else []
            lines.append(line + [(_POINTER, role)] * branch.highlighted)
        if spaced and not is_last:
            lines.append([(" |", "axis")])
    return lines


def _indented_lines(branches: Sequence[Branch], stems: str, width: int) -> Iterator[Segments]:
    for i, branch in enumerate(branches):
        joint = ("+= ", _HIGHLIGHT) if branch.highlighted else ("+- ", "axis")
        below = stems + ("   " if i == len(branches) - 1 else "|  ")
        words = [(branch.name + (f" ({branch.probability})" if branch.probability else ""), "")]
        words += [(f": {branch.result}", "")] if branch.result else []
        words += [(_POINTER, _HIGHLIGHT)] if branch.highlighted and not branch.children else []
        first, *rest = wrap(words, width - len(below)) or [[]]
        yield [(stems, "axis"), joint, *first]
        yield from ([(below, "axis"), *line] for line in rest)
        yield from _indented_lines(branch.children, below, width)
