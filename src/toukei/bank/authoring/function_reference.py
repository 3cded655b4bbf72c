"""The function reference, written from the code.

Run ``python -m toukei.bank.authoring.function_reference > docs/functions.md``.
"""

import inspect
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from toukei.bank.expr.all_functions import GROUPS
from toukei.bank.expr.calls import signature_of
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers.exact import exact_text


def reference_page() -> str:
    """The page, in Markdown."""
    lines = ["# Functions", "", "For templates and `toukei calc`. This page is generated from the code."]
    results: dict[type, None] = {}
    for title, functions in GROUPS.items():
        lines += ["", f"## {title[0].upper()}{title[1:]}", "", "| Function | Gives |", "|---|---|"]
        for name, function in functions.items():
            signature = signature_of(name)
            result = signature.return_annotation
            is_record = isinstance(result, type) and issubclass(result, NamedResult)
            results |= {result: None} if is_record else {}
            call = f"`{name}({', '.join(_parameters(signature))})`" + (
                f" → {result.__name__}" if is_record else ""
            )
            lines.append(f"| {call} | {_sentence(function, 1)} |")
    lines += ["", "## Results", "", "| Result | Its parts |", "|---|---|"]
    lines += [f"| {result.__name__} | {_sentence(result, 2)} |" for result in results]
    return "\n".join(lines) + "\n"


def _parameters(signature: inspect.Signature) -> Iterator[str]:
    for name, parameter in signature.parameters.items():
        default = parameter.default
        if parameter.kind is parameter.VAR_POSITIONAL:
            yield f"{name}…"
        elif default is parameter.empty:
            yield name
        elif isinstance(default, int | Fraction):
            yield f"{name}={str(default).lower() if isinstance(default, bool) else exact_text(default)}"
        else:
            yield f"[{name}]"


def _sentence(documented: Any, paragraphs: int) -> str:
    kept = [part for part in (inspect.getdoc(documented) or "").split("\n\n") if not part.startswith(">>>")]
    return " ".join(" ".join(kept[:paragraphs]).split()).replace("``", "`").replace("|", r"\|")


if __name__ == "__main__":
    print(reference_page(), end="")
