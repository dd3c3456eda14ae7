"""Randomness from a seed, the same on every platform and Python, and mines laid with it.

`random.Random` promises that only for `random()`, one call a number. SHAKE-128 is fixed by its
standard, and yields a byte for every cell of the largest board in one call.
"""

import os
import struct
from collections.abc import Collection
from hashlib import shake_128

from sweeper.model.options import Shape

_POOL = struct.Struct(">64Q")
_SPARSE = 16  # below one candidate in this many cells, listing beats trial and error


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
            self._pool = list(_POOL.unpack(self.bytes(_POOL.size)))
        return self._pool.pop() % limit  # 64 bits leave a bias far too small to measure

    def take(self, items: list[int]) -> int:
        """Remove one of the items at random, and return it."""
        return items.pop(self.below(len(items)))


def series_seed(seed: int, index: int) -> int:
    """Derive the seed of one board in a series. The first board keeps the seed itself."""
    return int.from_bytes(Dice(seed, f"series {index}").bytes(16), "big") if index else seed


def scatter(shape: Shape, dice: Dice, clear: Collection[int] = ()) -> bytearray:
    """Lay the mines evenly outside `clear`, as a byte for each cell: 1 for a mine, otherwise 0.

    It tosses a coin for every cell, and then corrects the count.
    """
    size = shape.width * shape.height
    threshold = round(256 * shape.mines / size)
    mined = bytearray(dice.bytes(size).translate(b"\1" * threshold + b"\0" * (256 - threshold)))
    clear_and_refill(mined, shape.mines, clear, dice)
    return mined


def clear_and_refill(mined: bytearray, mines: int, clear: Collection[int], dice: Dice) -> None:
    """Empty the `clear` cells, then add or remove mines elsewhere until there are `mines`."""
    for cell in clear:
        mined[cell] = 0
    size, present = len(mined), mined.count(1)
    wanted = int(present < mines)
    missing = abs(mines - present)
    left_over = size - len(clear) - mines if wanted else mines
    if missing and left_over * _SPARSE < size:
        candidates = [cell for cell in range(size) if mined[cell] != wanted and cell not in clear]
        for _ in range(missing):
            mined[dice.take(candidates)] = wanted
        return
    while missing:
        cell = dice.below(size)
        if mined[cell] != wanted and cell not in clear:
            mined[cell] = wanted
            missing -= 1


def opening_at(shape: Shape, start: int, dice: Dice) -> set[int]:
    """Choose the cells to keep clear: the start, and as many neighbours as the mines allow."""
    around = shape.grid.neighbours(start)
    while len(around) >= shape.grid.size - shape.mines:
        dice.take(around)
    return {start, *around}
