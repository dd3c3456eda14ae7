"""Long columns of numbers, handled whole: a loop over each pointer event is too slow.

A *plane* holds one byte of each number in a column. Planes are listed lowest byte first.
A column can also be one huge integer, with its first number in the lowest bytes. One sum or
product then acts on every number.
"""

from __future__ import annotations

import sys
from array import array
from collections.abc import Sequence
from functools import lru_cache


def from_planes(typecode: str, *planes: bytes) -> array[int]:
    """Put a column together from its planes. High planes that are left out are 0."""
    size = array(typecode).itemsize
    joined = bytearray(size * len(planes[0]))
    for place, plane in enumerate(planes):
        joined[place::size] = plane
    return _little_endian(array(typecode, joined))


def as_integer(column: array[int]) -> int:
    return int.from_bytes(_little_endian(column).tobytes(), "little")


def weighted_sum(terms: Sequence[tuple[int, array[int]]], plus: int) -> array[int]:
    """Add up columns of type "I" row by row, each times its weight. No sum may leave 32 bits."""
    size, length = array("I").itemsize, len(terms[0][1])
    total = sum(weight * as_integer(column) for weight, column in terms)
    total += plus * repeated(1, size, length)
    return _little_endian(array("I", total.to_bytes(size * length, "little")))


def repeated(number: int, size: int, length: int) -> int:
    """Make the integer of a column that holds `number` `length` times, in `size` bytes each."""
    longer = 1 << length.bit_length()
    return _repeated(number, size, longer) >> 8 * size * (longer - length)


@lru_cache(maxsize=32)
def _repeated(number: int, size: int, length: int) -> int:
    return int.from_bytes(number.to_bytes(size, "little") * length, "little")


def _little_endian(column: array[int]) -> array[int]:
    if sys.byteorder == "big":
        column = column[:]
        column.byteswap()
    return column
