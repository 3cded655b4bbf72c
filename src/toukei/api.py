"""The Python API: load the bank, make a question, and evaluate an expression.

>>> bank = load_bank()
>>> q = make_question("regression/adjusted-r2-from-r2", seed=1, bank=bank, n=16, k=1, r2="0.898")
>>> q.key.values
('0.891',)
>>> print(calc("var([1, 2, 4])"))
7/3
"""

from numbers import Integral
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from toukei.bank.bank import Bank
from toukei.bank.expr.standalone import evaluate
from toukei.bank.selection import fresh_seed
from toukei.errors import ToukeiError
from toukei.i18n import LANGS, Lang, Message, Translator
from toukei.question.model import OPTION_MARKS, Question
from toukei.render.html.blocks import html
from toukei.render.json_and_text import question_data, question_text
from toukei.render.plain.blocks import plain_text

__all__ = ["Bank", "ShownQuestion", "ToukeiError", "calc", "load_bank", "make_question"]


class ShownQuestion(Question, frozen=True, kw_only=True):
    """A Question that prints, and displays in Jupyter with its solution folded away."""

    def data(self) -> dict[str, Any]:
        """What ``toukei show --format json`` prints."""
        return question_data(self)

    def __str__(self) -> str:
        return "\n\n".join(filter(None, (plain_text(self.shared), question_text(self))))

    def _repr_html_(self) -> str:
        options = "".join(
            f'<div style="display:flex;gap:.6em;align-items:baseline">{mark}{html(option.body)}</div>'
            for mark, option in self.marked_options
        )
        tr = Translator(self.lang)
        title = tr("Answer and solution")
        key = f"<summary>{title}</summary>{OPTION_MARKS[self.answer - 1]}{html(self.solution)}"
        return f"{html(self.shared + self.text)}{options}<details>{key}</details>"


def load_bank(*folders: str | Path) -> Bank:
    """The bundled bank, with these folders added. See ``bank.entries`` and ``bank.faults``."""
    return Bank([Path(folder) for folder in folders])


def make_question(
    template: str, /, seed: int | None = None, lang: Lang = "ja", bank: Bank | None = None, **given: object
) -> ShownQuestion:
    """A question from a template's id. Further keywords fix its given values, as ``--set`` does."""
    if lang not in LANGS:
        raise ToukeiError(
            Message("give one of {choices}, not `{value}`", choices=", ".join(LANGS), value=lang)
        )
    if not isinstance(seed, Integral | None):
        raise ToukeiError(Message("a seed is a whole number, not {value}", value=repr(seed)))
    bank, seed = bank or Bank(), fresh_seed() if seed is None else int(seed)
    fixed_values = {name: evaluate(str(value)) for name, value in given.items()}
    return ShownQuestion(**asdict(bank.question(template, seed, lang, fixed_values)))


def calc(expression: str) -> Any:
    """The exact value of an expression: an int, a Fraction, a list, or a result with named parts."""
    return evaluate(expression)
