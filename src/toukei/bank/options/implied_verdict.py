"""A verdict that can be told from an option's own numbers.

Crossed freely, "statistic 6.33, critical value 1.72, do not reject" could be struck out with no working. So
where the other blanks hold all that a verdict needs, each option gets the verdict of its own numbers.
"""

from collections.abc import Mapping, Sequence

from toukei.bank.errors import RejectedDraw
from toukei.bank.expr.calls import is_table_lookup
from toukei.bank.expr.compiler import Expression
from toukei.bank.expr.scope import Scope
from toukei.bank.options.slots import PickSlot, SlotValue
from toukei.i18n import Message


class ImpliedVerdict:
    """A verdict blank whose wording follows from the numbers that the same option prints."""

    def __init__(self, slot: PickSlot, blanks: Mapping[str, int], between: Mapping[str, Expression]) -> None:
        self._slot, self._blanks, self._between = slot, blanks, between

    @classmethod
    def of(
        cls, slot: PickSlot, blanks: Mapping[str, int], steps: Mapping[str, Expression], *, with_tables: bool
    ) -> "ImpliedVerdict | None":
        """The implied verdict of a slot, or None if the blanks leave something to work out.

        ``blanks`` gives the position of each step that is asked for as a blank. ``with_tables`` takes values
        from the printed tables as known too, since anyone can tell roughly where a critical value lies.
        """
        between: dict[str, Expression] = {}
        from_blanks, from_tables = set(blanks), set[str]()

        def is_evident(expr: Expression) -> bool:
            reads = expr.reads & steps.keys()
            looks_up = any(map(is_table_lookup, expr.calls))
            return (
                bool(reads & from_blanks)
                and reads <= from_blanks | from_tables
                and (with_tables or not looks_up)
            )

        for name, expr in steps.items():
            if name in blanks:
                continue
            is_point = expr.calls & {"table_upper", "table_lower", "upper", "lower"}
            if with_tables and (is_point or (expr.reads and expr.reads <= from_tables)):
                between[name] = expr
                from_tables.add(name)
            elif is_evident(expr):
                between[name] = expr
                from_blanks.add(name)
        return cls(slot, blanks, between) if all(map(is_evident, slot.conditions)) else None

    def slot_value(self, option: Sequence[SlotValue], right: object, scope: Scope) -> SlotValue:
        """The wording that these numbers imply. It counts as a mistake only if one of the numbers is."""
        own = scope.child(
            {name: option[place].value.printed for name, place in self._blanks.items()}, "lenient"
        )
        for name, expr in self._between.items():
            try:
                own.values[name] = expr(own)
            except RejectedDraw:  # A step of the solution that these numbers make no sense of.
                continue
        found = [(text, diagnosis) for text, holds, diagnosis in self._slot.alternatives if holds(own)]
        if len(found) != 1:
            raise RejectedDraw(self._slot.location, Message("an option's numbers imply no one wording"))
        text, diagnosis = found[0]
        named = any(slot_value.diagnosis for slot_value in option)
        return SlotValue(text, diagnosis if text is not right and named else None)
