"""Blocks as GitHub-flavoured Markdown, in which users' text stays text."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from toukei.formula import parse
from toukei.question.blocks import (
    Block,
    Blocks,
    Bold,
    DisplayFormula,
    FixedWidthText,
    InlineContent,
    InlineFormula,
    InlineSpan,
    Picture,
    Prose,
    Table,
)
from toukei.render.plain.blocks import plain_chart_lines
from toukei.render.plain.inline import one_line, output_lines
from toukei.render.terminal.table import numeric_columns

_MARKUP = re.compile(r"[\\`*_\[\]<>#$|~&]")
_LIST_OR_RULE = re.compile(r"^(?:[0-9]+(?=[.)](?: |$))|(?=[-+](?: |$)|[-= ]+$))")

# Markdown reads a formula before the maths renderer does, so each character that it would take as its own
# is spelt another way. Words and commands are matched whole to keep what is inside them as it is.
_FORMULA_TOKEN = re.compile(
    r"\\text\s*\{(?:[^\\{}]|\\.)*\}|\\[A-Za-z]+|\\.|[<>|*]|(?<![A-Za-z0-9])_|\](?=\()"
)
_SAFE_SPELLINGS = {
    "<": r"\lt ",
    ">": r"\gt ",
    "|": r"\vert ",
    "*": r"\ast ",
    "_": "_ ",  # cannot open emphasis
    "]": "] ",  # cannot end a link's text
    r"\{": r"\lbrace ",
    r"\}": r"\rbrace ",
    r"\,": r"\thinspace ",
    r"\:": r"\ ",
    r"\;": r"\ ",
    r"\!": " ",
    "\\\\": r"\cr ",
}
# What is left that Markdown would unescape, or take for emphasis, a link or code.
_CHANGED_BY_MARKDOWN = re.compile(r"\\[^A-Za-z ]|(?<![A-Za-z0-9])_(?! )|\]\(|[<*`~]")


def markdown(blocks: Blocks) -> str:
    """The blocks, with a blank line between them."""
    return "\n\n".join(text for block in blocks if (text := _block_markdown(block)))


def escape(text: str) -> str:
    r"""Words on one line, with a backslash before all that could be markup.

    >>> print(escape("a<b costs $5"))
    a\<b costs \$5
    """
    return _MARKUP.sub(r"\\\g<0>", one_line(text))


def line_markdown(line: InlineContent) -> str:
    """Words and inline formulas. GitHub sees a formula only when no letter touches its dollar signs."""
    text = ""
    after_formula = False
    for part in line:
        piece = _span_markdown(part)
        if not piece:
            continue
        before_formula = isinstance(part, InlineFormula)
        if (before_formula and text[-1:] not in " (") or (after_formula and piece[0] not in " .,;:?!)"):
            text += " "
        text += piece
        after_formula = before_formula
    return text


def _span_markdown(span: InlineSpan) -> str:
    if isinstance(span, str):
        return escape(span)
    # Markdown does not take ** for bold between a Japanese letter and a bracket, as in は**「平均」**です.
    return f"<b>{escape(span.text)}</b>" if isinstance(span, Bold) else _inline_formula(span.latex)


def _block_markdown(block: Block) -> str:
    if isinstance(block, Prose):
        text = f"{escape(block.label)} {line_markdown(block.line)}".strip(" ")
        return _LIST_OR_RULE.sub(r"\g<0>\\", text) if text else ""
    if isinstance(block, DisplayFormula):
        latex = _safe_latex(block.latex)
        return (
            _code_fence([latex], "math") if _CHANGED_BY_MARKDOWN.search(latex) else latex and f"$${latex}$$"
        )
    if isinstance(block, Table):
        return _table_markdown(block)
    if isinstance(block, Picture):
        return f"![{escape(block.alt)}]({block.data_url})"
    return _code_fence(
        output_lines(block.text) if isinstance(block, FixedWidthText) else plain_chart_lines(block), "text"
    )


def _safe_latex(latex: str) -> str:
    if not parse(latex):
        return ""
    respelt = _FORMULA_TOKEN.sub(
        lambda match: _SAFE_SPELLINGS.get(match[0], match[0]), one_line(latex)
    ).strip()
    return respelt + " {}" if respelt.endswith("\\") else respelt


def _inline_formula(latex: str) -> str:
    """``$…$``, or GitHub's ``$`…`$`` where Markdown would change what is between the dollar signs."""
    latex = _safe_latex(latex)
    if not _CHANGED_BY_MARKDOWN.search(latex):
        return latex and f"${latex}$"
    return "$`" + latex.replace("`", "‘") + "`$"


def _table_markdown(table: Table) -> str:
    alignments = ["--:" if right else ":--" for right in numeric_columns(table)]
    if not alignments:
        return ""
    # Only a bar in a formula's \text is still bare; a table takes the backslash off again.
    rows = [[re.sub(r"(?<!\\)\|", r"\\|", line_markdown(cell)) for cell in row] for row in table.rows]
    rows.insert(1, alignments)
    return "\n".join(
        "| " + " | ".join(cell for cell, _ in zip_longest(row, alignments, fillvalue="")) + " |"
        for row in rows
    )


def _code_fence(lines: Sequence[str], language: str) -> str:
    text = "\n".join(lines)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"
