"""The values of a template's or a lesson's `words`, and of its stories."""

from typing import Any

import msgspec

from toukei.bank.errors import TemplateError
from toukei.bank.expr.syntax import parse_numeral
from toukei.bank.loading.schema import BilingualText
from toukei.bank.loading.yaml_reader import location_of
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.text.compiled_text import INLINE_PAIR
from toukei.bank.text.markup import has_bold
from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.stats.numbers import exact


def has_number(spec: Any) -> bool:
    """Whether a word is a number, or a list that holds one."""
    if isinstance(spec, list):
        return any(map(has_number, spec))
    return _number(spec) is not None


def _number(spec: Any) -> exact.Number | None:
    try:
        return parse_numeral(spec) if isinstance(spec, str) and not getattr(spec, "quoted", False) else None
    except BadValue as error:
        raise TemplateError(location_of(spec), error.message) from None


def compile_word(spec: Any, context: CompileContext) -> Any:
    """A number, true or false, a bare string, a text, or a list of these."""
    if isinstance(spec, list):
        return [compile_word(item, context) for item in spec]
    if isinstance(spec, dict):
        try:
            spec = msgspec.convert(spec, BilingualText)
        except msgspec.ValidationError:
            hint = Message("Inside {{ }}, put a text that holds a comma in 'single quotes'.")
            raise TemplateError(
                location_of(spec), Message("a text has the keys `ja` and `en` only"), hint
            ) from None
    if (
        isinstance(spec, BilingualText)
        or any(sign in spec for sign in ("<<", "$", "\n", "!["))
        or INLINE_PAIR.search(spec)
        or has_bold(spec)
    ):
        return context.text(spec)
    if spec in ("true", "false"):
        return spec == "true"
    return str(spec) if (number := _number(spec)) is None else number
