"""Random numbers that are the same on every machine and Python.

Only ``random.Random.random`` is used: it is the one method whose sequence Python promises never to change.
"""

from collections.abc import Sequence
from hashlib import sha256
from random import Random
from typing import TypeVar

T = TypeVar("T")


def derive_seed(*keys: object) -> int:
    """A 64-bit number that depends on the keys alone."""
    return int.from_bytes(sha256("\0".join(map(str, keys)).encode(errors="replace")).digest()[:8])


class Rng:
    """A random number generator, seeded by its keys."""

    def __init__(self, *keys: object) -> None:
        self.uniform = Random(derive_seed(*keys)).random

    def below(self, n: int) -> int:
        """One of 0, 1, …, n − 1."""
        return int(self.uniform() * 2.0**53) * n >> 53

    def choice(self, items: Sequence[T]) -> T:
        """One item."""
        return items[self.below(len(items))]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """Up to ``count`` different items, in random order."""
        pool = list(items)
        sizes = range(len(pool), max(len(pool) - count, 0), -1)
        return list(map(pool.pop, map(self.below, sizes)))

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """All the items, in random order."""
        return self.sample(items, len(items))
