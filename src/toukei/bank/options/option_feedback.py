"""What is said of each wrong value in an option."""

from collections.abc import Sequence

from toukei.bank.expr.scope import Scope
from toukei.bank.options.number_slot import OptionNumber
from toukei.bank.options.slots import SlotValue
from toukei.bank.template.mistakes import Diagnosis
from toukei.bank.text import number_formats
from toukei.i18n import Message, Translator
from toukei.question.blocks import Blocks, Prose
from toukei.stats.numbers.exact import Number, difference_sign


def ascii_text(value: Number) -> str:
    """A printed number as it goes into `values`."""
    return number_formats.default_format(value)[0]


def shown_text(number: OptionNumber) -> str:
    """A printed number as it goes into a sentence."""
    return ascii_text(number.printed).replace("-", "−")


def diagnoses_of(slot_values: Sequence[SlotValue]) -> list[Diagnosis]:
    """The different mistakes behind an option."""
    return list(dict.fromkeys(slot_value.diagnosis for slot_value in slot_values if slot_value.diagnosis))


def feedback_on(slot_values: Sequence[SlotValue], scope: Scope) -> Blocks:
    """The feedback of each mistake behind an option, once each."""
    by_diagnosis = {diagnosis: value for value, diagnosis in slot_values if diagnosis}
    return tuple(
        block
        for diagnosis, value in by_diagnosis.items()
        for block in diagnosis.feedback(scope, value.printed if isinstance(value, OptionNumber) else value)
    )


def is_filler(slot_value: SlotValue, right: object) -> bool:
    """Whether a number is wrong, with no mistake behind it."""
    value, diagnosis = slot_value
    return (
        isinstance(value, OptionNumber)
        and isinstance(right, OptionNumber)
        and (diagnosis is None and difference_sign(value.printed, right.printed) != 0)
    )


def last_filler_inputs(
    slot_values: Sequence[SlotValue], rights: Sequence[object], inputs: Sequence[frozenset[str]]
) -> frozenset[str]:
    """Of the names that each slot is worked from, those of the last slot that holds a filler."""
    slots = reversed(list(zip(slot_values, rights, inputs, strict=True)))
    return next((names for value, right, names in slots if is_filler(value, right)), frozenset())


def filler_feedback(filler: OptionNumber, right: OptionNumber | None, scope: Scope) -> Blocks:
    """That no known mistake gives this number; with ``right``, also what it should be."""
    if right is None:
        text = Message("No common mistake gives {value}.", value=shown_text(filler))
    else:
        text = Message(
            "No common mistake gives this value. The right one is {right}.",
            right=shown_text(right),
        )
    return (Prose((Translator(scope.lang)(text),)),)
