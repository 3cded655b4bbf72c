"""The list functions that expressions can call."""

import builtins
from collections.abc import Callable, Sequence
from typing import Any

from toukei.bank.expr.operators import nonzero_step
from toukei.bank.expr.scope import MAX_ITEMS
from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.stats.numbers.exact import DomainError, LimitError, Number


def check_list_length(count: int) -> int:
    """``count``, if a list may be that long."""
    if count > MAX_ITEMS:
        raise LimitError(Message("a list is past the limit of {limit:,} values", limit=MAX_ITEMS))
    return count


def length(xs: list[Any]) -> int:
    """How many items the list has."""
    return len(xs)


def whole_numbers(start: int, stop: int | None = None, step: int = 1) -> list[int]:
    """Whole numbers from `start` up to but not including `stop`; `range(3)` is `[0, 1, 2]`."""
    span = range(start) if stop is None else range(start, stop, nonzero_step(step))
    check_list_length(len(span[: MAX_ITEMS + 1]))
    return list(span)


def zip_lists(*lists: list[Any]) -> list[Any]:
    """Lists of equal length side by side: `[x * y for x, y in zip(xs, ys)]`."""
    if len(set(map(len, lists))) > 1:
        raise BadValue(Message("the lists differ in length"))
    return [list(row) for row in zip(*lists, strict=True)]


def transpose(rows: list[Any]) -> list[Any]:
    """A table's columns as its rows."""
    if any(type(row) is not list for row in rows):
        raise BadValue(Message("a list of lists is needed"))
    return zip_lists(*rows)


def ascending(xs: Sequence[Number]) -> list[Number]:
    """The numbers in ascending order."""
    return sorted(xs)


def backwards(xs: list[Any]) -> list[Any]:
    """The items from last to first."""
    return xs[::-1]


def order(xs: Sequence[Number]) -> list[int]:
    """The positions of the numbers, from the smallest to the largest."""
    return sorted(range(len(xs)), key=xs.__getitem__)


def concat(*lists: list[Any]) -> list[Any]:
    """The lists joined end to end."""
    return [item for xs in lists for item in xs]


def repeat(value: Any, times: int) -> list[Any]:
    """A list holding the value so many times."""
    return [value] * check_list_length(times)


def unique(xs: list[Any]) -> list[Any]:
    """The items without repeats, in order of first appearance."""
    return list({repr(x) if type(x) is list else x: x for x in xs}.values())


def count(xs: list[Any], value: Any) -> int:
    """How many items equal the value."""
    return xs.count(value)


def index(xs: list[Any], value: Any) -> int:
    """The position, from 0, of the first item that equals the value."""
    if value not in xs:
        raise DomainError(Message("the value is not in the list"))
    return xs.index(value)


def every(conditions: list[Any]) -> bool:
    """Whether every condition holds."""
    return builtins.all(conditions)


def some(conditions: list[Any]) -> bool:
    """Whether at least one condition holds."""
    return builtins.any(conditions)


LISTS: dict[str, Callable[..., Any]] = {
    "len": length,
    "range": whole_numbers,
    "zip": zip_lists,
    "transpose": transpose,
    "sorted": ascending,
    "reversed": backwards,
    "order": order,
    "concat": concat,
    "repeat": repeat,
    "unique": unique,
    "count": count,
    "index": index,
    "all": every,
    "any": some,
}
