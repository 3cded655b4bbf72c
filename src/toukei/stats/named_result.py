"""The base class of results that have named attributes, such as a test's `statistic` and `p`."""


class NamedResult:
    """A read-only result. Templates can read its public attributes, but cannot call its methods."""

    __slots__ = ()
