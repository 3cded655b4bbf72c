"""A formula as rows of terminal cells.

Rows are dear on a small screen, so only the outermost fractions are stacked, and a root has a bar only
when it holds one of those.
"""

from typing import NamedTuple

from rich.cells import cell_len

from toukei.formula import parse
from toukei.formula.nodes import Cases, Fence, Frac, Node, Root, Row, Scripts, is_atom, kind
from toukei.render.plain import linear
from toukei.render.terminal.wrap import RULE, padded, spill, wrap

HANG = "  "

# Top, middle and bottom. None is of ambiguous width.
_TALL = {"(": "⎛⎜⎝", ")": "⎞⎟⎠", "[": "⎡⎢⎣", "]": "⎤⎥⎦", "{": "⎧⎪⎩", "}": "⎫⎪⎭"}
_TALL |= {"⌊": "⎢⎢⎣", "⌋": "⎥⎥⎦", "⌈": "⎡⎢⎢", "⌉": "⎤⎥⎥"}


class _Box(NamedTuple):
    rows: list[str]
    baseline: int = 0

    @property
    def width(self) -> int:
        return max(map(cell_len, self.rows))

    @property
    def widest(self) -> int:
        return self.width + max(map(spill, self.rows))


def stack(row: Row, width: int) -> list[str]:
    """Rows at most ``width`` cells wide."""
    parts, pieces = _parts(row), linear.pieces(row)
    lines: list[_Box] = []
    is_open = False
    for start, end in _clauses(row):
        gap, box = parts[start][0], _joined(parts[start:end])
        hang = HANG if lines and width > 4 * len(HANG) else ""
        if is_open and lines[-1].widest + len(gap) + box.widest <= width:
            lines[-1] = _joined([("", lines[-1]), (gap, box)])
        elif is_open := len(hang) + box.widest <= width:
            lines.append(_Box([hang + text for text in box.rows], box.baseline))
        else:
            flat = "".join(gap + text for gap, text in pieces[start:end]).strip()
            for runs in wrap([(flat, "")], width - len(hang)):
                lines.append(_Box([hang + "".join(text for text, _ in runs)]))
    rows: list[str] = []
    for i, box in enumerate(lines):
        if i and len(box.rows) > 1 and len(lines[i - 1].rows) > 1:
            rows.append("")  # or a denominator would touch the next numerator
        rows += [text.rstrip() for text in box.rows]
    return rows or [""]


def _clauses(row: Row) -> list[tuple[int, int]]:
    """Where a line may break: before a relation, and after a comma."""
    shown = [i for i, node in enumerate(row) if kind(node) != "space"]
    starts = [
        i
        for at, i in enumerate(shown)
        if at == 0
        or kind(row[shown[at - 1]]) == "punctuation"
        or (kind(row[i]) == "relation" and not is_atom(row[i], ":", "∣"))
    ]
    return list(zip(starts, [*starts[1:], len(row)], strict=False))


def _parts(row: Row) -> list[tuple[str, _Box]]:
    """Each node's box, and the space before it."""
    parts: list[tuple[str, _Box]] = []
    previous = None
    for node, (gap, text) in zip(row, linear.pieces(row), strict=True):
        tall = _tall(node)
        if text and parts and (previous or tall) and kind(node) != "punctuation":
            gap = gap or " "  # a minus sign must not run into a fraction bar
        parts.append((gap, tall or _Box([text])))
        previous = tall if text else previous
    return parts


def _joined(parts: list[tuple[str, _Box]]) -> _Box:
    """Boxes side by side on one baseline, without the space before the first."""
    above = max(box.baseline for _, box in parts)
    below = max(len(box.rows) - box.baseline for _, box in parts)
    rows = [""] * (above + below)
    for n, (gap, box) in enumerate(parts):
        column = [""] * (above - box.baseline) + box.rows + [""] * len(rows)
        width = box.width
        rows = [text + (gap if n else "") + padded(column[i], width) for i, text in enumerate(rows)]
    return _Box(rows, above)


def _tall(node: Node) -> _Box | None:
    """The node's box, if it takes more than one row."""
    match node:
        case Frac(top, bottom):
            over, under = linear.line(top), linear.line(bottom)
            width = max(cell_len(over), cell_len(under), 1) + 2
            return _Box([_centred(over, width), RULE * width, _centred(under, width)], 1)
        case Fence(left, body, right) if box := _tall_row(body):
            return _fenced(left, box, right)
        case Root(body, index) if box := _tall_row(body):
            return _radical(box, linear.line(index))
        case Scripts(base, sub, sup) if box := _tall(base):
            box = box if isinstance(base, Fence) else _fenced("(", box, ")")
            # On a row of its own a script needs no small characters.
            column = [linear.line(sup), *[""] * (len(box.rows) - 2), linear.line(sub)]
            return _joined([("", box), ("", _Box(column, box.baseline))])
        case Cases(rows) if len(rows) > 1:
            values = [linear.line(value) for value, _ in rows]
            width = max(map(cell_len, values))
            texts = [
                f" {padded(v, width)}  {linear.line(when)}" for v, (_, when) in zip(values, rows, strict=True)
            ]
            if len(texts) == 2:
                texts.insert(1, "")
            return _fenced("{", _Box(texts, len(texts) // 2), "")
    return None


def _tall_row(row: Row) -> _Box | None:
    parts = _parts(row)
    return _joined(parts) if any(len(box.rows) > 1 for _, box in parts) else None


def _centred(text: str, width: int) -> str:
    return " " * ((width - cell_len(text)) // 2) + text


def _fenced(left: str, box: _Box, right: str) -> _Box:
    return _joined([("", _bracket(left, box)), ("", box), ("", _bracket(right, box))])


def _bracket(bracket: str, box: _Box) -> _Box:
    top, middle, bottom = list(_TALL.get(bracket, [bracket] * 3))
    rows = [top, *[middle] * (len(box.rows) - 2), bottom]
    if bracket in ("{", "}"):
        rows[len(rows) // 2] = "⎨" if bracket == "{" else "⎬"
    return _Box(rows, box.baseline)


def _radical(box: _Box, index: str) -> _Box:
    height, margin = len(box.rows), max(cell_len(index), 1)
    sign = [" " * (margin + height - 1 - i) + "/" for i in range(height)]
    sign[-1] = " " * (margin - 1) + "\\/"
    sign[-2] = padded(index, margin) + " /"
    rows = [padded(stroke, margin + height) + text for stroke, text in zip(sign, box.rows, strict=True)]
    return _Box([" " * (margin + height) + "_" * box.width, *rows], box.baseline + 1)


def formula_lines(latex: str, width: int) -> list[str]:
    """Rows of at most ``width`` cells with fractions stacked, broken before a relation where too wide."""
    return stack(parse(latex), width)
