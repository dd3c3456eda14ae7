"""Sets of cells as integers, bit n for cell n, so that one operation covers the whole board."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import compress, count

from sweeper.model.grid import Grid
from sweeper.model.tiles import FROM_DIGITS, table

_IN_MASK = re.compile(b"\1")
_SPARSE = 12  # below one cell in so many, searching for them beats looking at each


def selector(*values: int) -> bytes:
    """Make the table with which `select` picks the cells that hold one of `values`."""
    return table(*values, true=ord("1"), false=ord("0"))


def select(cells: bytes | bytearray, selector: bytes) -> int:
    """Make a mask of the cells that a `selector` picks."""
    return int(cells.translate(selector)[::-1], 2)


def bytes_of(mask: int, size: int = 0) -> bytes:
    """Turn a mask into a byte for each cell: 1 if it is in the mask, otherwise 0."""
    return format(mask, f"0{size}b").encode()[::-1].translate(FROM_DIGITS)


def cells_of(mask: int) -> list[int]:
    first = max(0, lowest(mask))  # from there, a few cells of a huge board are listed quickly
    cells = bytes_of(mask >> first)
    if _SPARSE * mask.bit_count() < len(cells):
        return [first + found.start() for found in _IN_MASK.finditer(cells)]
    return list(compress(count(first), cells))


def mask_of(cells: Iterable[int]) -> int:
    cells = list(cells)
    digits = bytearray(b"0") * (max(cells, default=0) + 1)
    for cell in cells:
        digits[cell] = ord("1")
    return int(digits[::-1], 2)


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


class BitGrid:
    """Works on sets of cells that are integers, with a bit for each cell."""

    def __init__(self, grid: Grid) -> None:
        self.width = grid.width
        self.everything = (1 << grid.size) - 1
        first_column = self.everything // ((1 << grid.width) - 1)
        self._not_first = self.everything ^ first_column
        self._not_last = self.everything ^ first_column << grid.width - 1

    def east(self, mask: int) -> int:
        return mask << 1 & self._not_first

    def west(self, mask: int) -> int:
        return mask >> 1 & self._not_last

    def south(self, mask: int) -> int:
        return mask << self.width & self.everything

    def north(self, mask: int) -> int:
        return mask >> self.width

    def spread(self, mask: int) -> int:
        """Add all their neighbours to the cells of a mask."""
        row = mask | mask << 1 & self._not_first | mask >> 1 & self._not_last
        return (row | row << self.width | row >> self.width) & self.everything

    def count_around(self, mask: int) -> tuple[int, int, int, int]:
        """Count each cell's neighbours in the mask. Returns a mask for each bit, lowest first."""
        east, west, width = self.east(mask), self.west(mask), self.width
        beside_1, beside_2 = east ^ west, east & west
        row_1, row_2 = beside_1 ^ mask, beside_2 | beside_1 & mask
        ones, carry = _add(beside_1, row_1 << width, row_1 >> width)
        twos, fours = _add(beside_2, row_2 << width, row_2 >> width)
        return ones, twos ^ carry, fours ^ twos & carry, fours & twos & carry


def _add(first: int, second: int, third: int) -> tuple[int, int]:
    either = first ^ second
    return either ^ third, first & second | either & third


@lru_cache(maxsize=8)
def bit_grid(grid: Grid) -> BitGrid:
    return BitGrid(grid)
