"""The base of every result that has named parts."""


class NamedResult:
    """A read-only result. Templates can read its public attributes and properties, and call nothing."""

    __slots__ = ()
