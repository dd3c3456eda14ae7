"""Where the pointer went during a game."""

from __future__ import annotations

import struct
import zlib
from array import array
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import dist
from typing import NamedTuple

from sweeper.model.input.columns import as_integer, from_planes, repeated

CELL_PIXELS = 16  # positions are in pixels of cells this large, whatever was on the screen
LEFT_HELD, MIDDLE_HELD, RIGHT_HELD = 1, 2, 4
MOST_EVENTS = 500_000  # a longer path is stored up to here

# A packed path is this header and one zlib stream. For each of time, x, y and buttons, the stream
# has the planes of the steps from one event to the next.
_VERSION = 1
_HEADER = struct.Struct(">BBII")  # version, cell size in pixels, the clock's zero, events
_TYPECODES = "IHHB"
_EVENT_BYTES = 9
_BIAS = 128  # added to each step, so that a small one either way leaves the high planes empty
_FARTHEST = 0x7FFF


class PointerEvent(NamedTuple):
    """The pointer after a motion, a press or a release."""

    ms: int  # on the game's clock
    x: int  # from the board's top left corner; it may lie off the board
    y: int
    buttons: int = 0  # those held after the event


class PointerPath:
    """The pointer's events in order, and the bytes that the history keeps of them."""

    def __init__(self, events: Sequence[PointerEvent] = ()) -> None:
        self._events: Sequence[PointerEvent] | None = events
        self._packed: bytes | None = None

    @classmethod
    def unpack(cls, packed: bytes) -> PointerPath:
        """Make a path from its packed bytes. Damaged ones give an empty path."""
        path = cls()
        path._events, path._packed = None, packed
        return path

    @classmethod
    def of_columns(
        cls, columns: Sequence[array[int]], pixels: int = CELL_PIXELS, zero: int = 0
    ) -> PointerPath:
        """Make a path from times (32 bits), x and y (16 bits, signed) and buttons (8 bits).

        Cells are `pixels` wide, and the game's clock starts at the time `zero`.
        """
        count = min(len(columns[0]), MOST_EVENTS)
        if not count:
            return cls()
        planes = (plane for column in columns for plane in _step_planes(column[:count]))
        # Steps are noise around a few values: searching for repeats takes longer and packs worse.
        packer = zlib.compressobj(strategy=zlib.Z_RLE)
        body = b"".join(packer.compress(plane) + packer.flush(zlib.Z_BLOCK) for plane in planes)
        return cls.unpack(_HEADER.pack(_VERSION, pixels, zero, count) + body + packer.flush())

    def pack(self) -> bytes:
        if self._packed is not None:
            return self._packed
        if not self.events:
            return b""
        ms, x, y, buttons = zip(*self.events, strict=True)
        columns = (
            _clamped("I", ms, 0, 2**32 - 1),
            _clamped("h", x, -_FARTHEST, _FARTHEST),
            _clamped("h", y, -_FARTHEST, _FARTHEST),
            array("B", buttons),
        )
        return self.of_columns(columns).pack()

    @property
    def events(self) -> Sequence[PointerEvent]:
        if self._events is None:
            try:
                self._events = _unpack(self._packed or b"")
            except (ValueError, struct.error, zlib.error):
                self._events = ()
        return self._events

    def travel(self) -> list[float]:
        """For each event, how far the pointer has come by then."""
        steps = (dist(before[1:3], after[1:3]) for before, after in pairwise(self.events))
        return list(accumulate(steps, initial=0.0)) if self.events else []

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PointerPath) and list(self.events) == list(other.events)


def _clamped(typecode: str, numbers: Sequence[int], least: int, most: int) -> array[int]:
    if least <= min(numbers) and max(numbers) <= most:
        return array(typecode, numbers)
    return array(typecode, (min(max(number, least), most) for number in numbers))


def _step_planes(column: array[int]) -> list[bytes]:
    """Split the steps from each number to the next into planes.

    A step too far back borrows from the next one.
    """
    size, count, whole = column.itemsize, len(column), as_integer(column)
    steps = whole + repeated(_BIAS, size, count) - (whole << 8 * size)
    joined = steps.to_bytes(size * (count + 2), "little", signed=True)
    return [joined[place : size * count : size] for place in range(size)]


def _totals(steps: array[int]) -> Iterator[int]:
    """Add the steps up again, which undoes `_step_planes`."""
    bits, total = 8 * steps.itemsize, 0
    mask = (1 << bits) - 1
    for step in steps:
        total = (total & mask) + (total >> bits) + step - _BIAS
        yield total & mask


def _unpack(packed: bytes) -> list[PointerEvent]:
    version, pixels, zero, count = _HEADER.unpack_from(packed)
    if version != _VERSION or not pixels or not 0 < count <= MOST_EVENTS:
        raise ValueError
    unpacker = zlib.decompressobj()
    body = unpacker.decompress(packed[_HEADER.size :], _EVENT_BYTES * count + 1)
    if len(body) != _EVENT_BYTES * count or not unpacker.eof:
        raise ValueError
    planes = (body[start : start + count] for start in range(0, len(body), count))
    ms, x, y, buttons = (
        _totals(from_planes(typecode, *(next(planes) for _ in range(array(typecode).itemsize))))
        for typecode in _TYPECODES
    )
    clock = accumulate((max(0, moment - zero) for moment in ms), max)
    places = ([((at ^ 0x8000) - 0x8000) * CELL_PIXELS // pixels for at in axis] for axis in (x, y))
    return list(map(PointerEvent, clock, *places, buttons))
