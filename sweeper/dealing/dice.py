"""Randomness from a seed, the same on every platform and Python version.

`random.Random` promises that only for `random()`, one call a number. SHAKE-128 is fixed by its
standard, and yields a byte for every cell of the largest board in one call.
"""

import os
from hashlib import shake_128

_POOL = 512


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(16), "big")


class Dice:
    """Makes random draws from a seed. Each `purpose` gets a sequence of its own."""

    def __init__(self, seed: int, purpose: str) -> None:
        self._key = f"{purpose} {seed:x}"
        self._draws = 0
        self._pool: list[int] = []

    def bytes(self, count: int) -> bytes:
        self._draws += 1
        return shake_128(f"{self._key} {self._draws}".encode()).digest(count)

    def below(self, limit: int) -> int:
        if not self._pool:
            pool = self.bytes(_POOL)
            self._pool = [int.from_bytes(pool[at : at + 8], "big") for at in range(0, _POOL, 8)]
        return self._pool.pop() % limit  # 64 bits leave a bias far too small to measure

    def take(self, items: list[int]) -> int:
        """Remove one of the items at random, and return it."""
        return items.pop(self.below(len(items)))


def series_seed(seed: int, index: int) -> int:
    """Derive the seed of one board in a series. The first board keeps the seed itself."""
    return int.from_bytes(Dice(seed, f"series {index}").bytes(16), "big") if index else seed
