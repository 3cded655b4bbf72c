"""A formula with its fractions stacked, as rows of terminal cells.

A small screen has few rows, so only the outermost fractions are stacked, and a root has a bar only
when it holds one of those.
"""

from typing import NamedTuple

from rich.cells import cell_len

from toukei.formula import parse
from toukei.formula.nodes import Brackets, Cases, Frac, Node, Nodes, Root, SubSup, is_atom
from toukei.render.plain.formula import gaps_and_texts, nodes_text
from toukei.render.terminal.wrap import RULE, extra_ambiguous_width, pad_right, wrap

_CONTINUATION_INDENT = "  "

# Top, middle and bottom. None is of ambiguous width.
_BRACKET_PIECES = {"(": "⎛⎜⎝", ")": "⎞⎟⎠", "[": "⎡⎢⎣", "]": "⎤⎥⎦", "{": "⎧⎪⎩", "}": "⎫⎪⎭"}
_BRACKET_PIECES |= {"⌊": "⎢⎢⎣", "⌋": "⎥⎥⎦", "⌈": "⎡⎢⎢", "⌉": "⎤⎥⎥"}


class _Box(NamedTuple):
    """Rows of text, of which row ``baseline`` lines up with the neighbours."""

    rows: list[str]
    baseline: int = 0

    @property
    def width(self) -> int:
        return max(map(cell_len, self.rows))

    @property
    def max_width(self) -> int:
        """The width in a terminal that draws characters of ambiguous width wide."""
        return self.width + max(map(extra_ambiguous_width, self.rows))


def formula_lines(latex: str, width: int) -> list[str]:
    """Rows of at most ``width`` cells with fractions stacked, broken before a relation where too wide."""
    nodes = parse(latex)
    parts, pieces = _gaps_and_boxes(nodes), gaps_and_texts(nodes)
    lines: list[_Box] = []
    can_extend = False
    for start, end in _clauses(nodes):
        gap, box = parts[start][0], _side_by_side(parts[start:end])
        indent = _CONTINUATION_INDENT if lines and width > 4 * len(_CONTINUATION_INDENT) else ""
        if can_extend and lines[-1].max_width + len(gap) + box.max_width <= width:
            lines[-1] = _side_by_side([("", lines[-1]), (gap, box)])
        elif can_extend := len(indent) + box.max_width <= width:
            lines.append(_Box([indent + text for text in box.rows], box.baseline))
        else:
            flat = "".join(gap + text for gap, text in pieces[start:end]).strip()
            for segments in wrap([(flat, "")], width - len(indent)):
                lines.append(_Box([indent + "".join(text for text, _ in segments)]))
    rows: list[str] = []
    for i, box in enumerate(lines):
        if i and len(box.rows) > 1 and len(lines[i - 1].rows) > 1:
            rows.append("")  # or a denominator would touch the next numerator
        rows += [text.rstrip() for text in box.rows]
    return rows or [""]


def _clauses(nodes: Nodes) -> list[tuple[int, int]]:
    """The start and end of each stretch between possible breaks: before a relation, and after a comma."""
    shown = [i for i, node in enumerate(nodes) if node.kind != "space"]
    starts = [
        i
        for at, i in enumerate(shown)
        if at == 0
        or nodes[shown[at - 1]].kind == "punctuation"
        or (nodes[i].kind == "relation" and not is_atom(nodes[i], ":", "∣"))
    ]
    return list(zip(starts, [*starts[1:], len(nodes)], strict=False))


def _gaps_and_boxes(nodes: Nodes) -> list[tuple[str, _Box]]:
    """Each node's box, and the space before it."""
    parts: list[tuple[str, _Box]] = []
    previous = None
    for node, (gap, text) in zip(nodes, gaps_and_texts(nodes), strict=True):
        tall = _tall_box(node)
        if text and parts and (previous or tall) and node.kind != "punctuation":
            gap = gap or " "  # a minus sign must not run into a fraction bar
        parts.append((gap, tall or _Box([text])))
        previous = tall if text else previous
    return parts


def _side_by_side(parts: list[tuple[str, _Box]]) -> _Box:
    """Boxes side by side on one baseline, without the space before the first."""
    above = max(box.baseline for _, box in parts)
    below = max(len(box.rows) - box.baseline for _, box in parts)
    rows = [""] * (above + below)
    for n, (gap, box) in enumerate(parts):
        column = [""] * (above - box.baseline) + box.rows + [""] * len(rows)
        width = box.width
        rows = [text + (gap if n else "") + pad_right(column[i], width) for i, text in enumerate(rows)]
    return _Box(rows, above)


def _tall_box(node: Node) -> _Box | None:
    """The node's box, if it takes more than one row."""
    match node:
        case Frac(top, bottom):
            over, under = nodes_text(top), nodes_text(bottom)
            width = max(cell_len(over), cell_len(under), 1) + 2
            return _Box([_centre(over, width), RULE * width, _centre(under, width)], 1)
        case Brackets(left, body, right) if box := _tall_box_of_all(body):
            return _add_brackets(left, box, right)
        case Root(body, index) if box := _tall_box_of_all(body):
            return _add_root_sign(box, nodes_text(index))
        case SubSup(base, sub, sup) if box := _tall_box(base):
            box = box if isinstance(base, Brackets) else _add_brackets("(", box, ")")
            # On a row of its own a script needs no small characters.
            column = [nodes_text(sup), *[""] * (len(box.rows) - 2), nodes_text(sub)]
            return _side_by_side([("", box), ("", _Box(column, box.baseline))])
        case Cases(rows) if len(rows) > 1:
            values = [nodes_text(value) for value, _ in rows]
            width = max(map(cell_len, values))
            texts = [
                f" {pad_right(v, width)}  {nodes_text(when)}"
                for v, (_, when) in zip(values, rows, strict=True)
            ]
            if len(texts) == 2:
                texts.insert(1, "")
            return _add_brackets("{", _Box(texts, len(texts) // 2), "")
    return None


def _tall_box_of_all(nodes: Nodes) -> _Box | None:
    parts = _gaps_and_boxes(nodes)
    return _side_by_side(parts) if any(len(box.rows) > 1 for _, box in parts) else None


def _centre(text: str, width: int) -> str:
    return " " * ((width - cell_len(text)) // 2) + text


def _add_brackets(left: str, box: _Box, right: str) -> _Box:
    return _side_by_side([("", _tall_bracket(left, box)), ("", box), ("", _tall_bracket(right, box))])


def _tall_bracket(bracket: str, box: _Box) -> _Box:
    top, middle, bottom = list(_BRACKET_PIECES.get(bracket, [bracket] * 3))
    rows = [top, *[middle] * (len(box.rows) - 2), bottom]
    if bracket in ("{", "}"):
        rows[len(rows) // 2] = "⎨" if bracket == "{" else "⎬"
    return _Box(rows, box.baseline)


def _add_root_sign(box: _Box, index: str) -> _Box:
    height, margin = len(box.rows), max(cell_len(index), 1)
    sign = [" " * (margin + height - 1 - i) + "/" for i in range(height)]
    sign[-1] = " " * (margin - 1) + "\\/"
    sign[-2] = pad_right(index, margin) + " /"
    rows = [pad_right(stroke, margin + height) + text for stroke, text in zip(sign, box.rows, strict=True)]
    return _Box([" " * (margin + height) + "_" * box.width, *rows], box.baseline + 1)
