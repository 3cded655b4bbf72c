"""Placeholders: ``<<expression>>`` or ``<<expression:format>>``."""

import ast
import re
from typing import Any

from toukei.bank.errors import Location, TemplateError
from toukei.bank.expr.compiler import Expression, ReadableNames
from toukei.bank.expr.operators import describe_type, is_number
from toukei.bank.text import number_formats
from toukei.i18n import Message
from toukei.stats.numbers.exact import MAX_DIGITS

PLACEHOLDER = re.compile(r"<<(?!<)(.*?)>>", re.DOTALL)

_TRAILING_FORMAT = re.compile(r":([^:\[\]()\"']*)$")
_SIGN_BEFORE = re.compile(r"(?:[-+−＋×÷/]|\\times|\\cdot|\\div|\\pm|\\mp)\s*$")


class Placeholder:
    """A compiled placeholder: its expression, its format, and whether an exponent follows it."""

    def __init__(self, source: str, after: str, names: ReadableNames, location: Location) -> None:
        spec = ""
        if match := _TRAILING_FORMAT.search(source):
            source, spec = source[: match.start()], match[1].strip()
            if spec != "sum" and not number_formats.FORMAT.fullmatch(spec.removesuffix("sum").strip()):
                raise TemplateError(
                    location,
                    Message("`:{spec}` is not a format", spec=spec),
                    Message("Use .2f, .3g, %, .1%, frac, coef, sum or a comma."),
                )
        self.expr = Expression(source, names, location)
        self.format = number_formats.formatter(spec.removesuffix("sum").strip())
        self.separator = " + " if spec.endswith("sum") else ", "
        """What stands between the items of a list."""
        self.has_exponent = after.lstrip().startswith(("^", "²", "³"))
        self.must_print_all_digits = False
        """Set where this prints a `given` in the question, so that no digit may be dropped."""

    def format_number(self, value: Any) -> number_formats.PrintedNumber:
        """The value as printed, and whether it is rounded."""
        if not is_number(value):
            hint = Message(
                "A chart or output stands on a line of its own; for a condition write `a if c else b`."
            )
            raise self.expr.fault(Message("{kind} cannot be printed here", kind=describe_type(value)), hint)
        try:
            text, rounded = self.format(value)
        except ValueError:  # A function's result can be longer than any number that it was given.
            raise self.expr.fault(
                Message("the number is past the limit of {limit:,} digits", limit=MAX_DIGITS)
            ) from None
        if rounded and self.must_print_all_digits:
            hint = Message(
                "Round it under `given`, so that the answer follows from the page, or print it with :frac."
            )
            raise self.expr.fault(
                Message("this prints {text}, dropping digits of a `given`", text=text), hint
            )
        return text, rounded

    def append_number(self, text: str, out: list[str]) -> None:
        """Add a printed number to ``out``, minding its sign: 3 − 2x, not 3 + −2x, and (−3)²."""
        negative = text.startswith(("-", "−"))
        if not (negative or self.has_exponent):
            out.append(text)
            return
        before = _SIGN_BEFORE.search(out[-1][-12:]) if negative and out else None
        if self.has_exponent and (negative or not text[-1:].isdigit() or "/" in text):
            text = rf"\left({text}\right)" if "\\" in text else f"({text})"
        elif before and before[0][0] in "+＋":
            out[-1] = out[-1][: -len(before[0])] + text[0] + before[0][1:]
            text = text[1:]
        elif before:
            text = f"({text}1)" if len(text) == 1 else f"({text})"
        out.append(text)

    def revealed_names(self) -> set[str]:
        """The names whose values can be read back from what this prints."""
        return _revealed_names(self.expr.tree) & self.expr.reads


def _revealed_names(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Name):
        return {node.id}
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("round", "signif", "floor", "ceil"):
        return set()
    children = [
        _revealed_names(child)
        for child in ast.iter_child_nodes(node)
        if child is not getattr(node, "func", 0)
    ]
    if isinstance(node, ast.BinOp) and all(children):
        return set()
    return set().union(*children)
