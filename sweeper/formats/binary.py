"""Reading big-endian fields without running off the end."""

import struct

from sweeper.model.errors import SweeperError
from sweeper.model.layout import Layout


class FormatError(SweeperError):
    pass


class Reader:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0

    def take(self, length: int) -> bytes:
        if self._at + length > len(self._data):
            raise _truncated()
        self._at += length
        return self._data[self._at - length : self._at]

    def unpack(self, fields: str) -> tuple[int, ...]:
        return struct.unpack(">" + fields, self.take(struct.calcsize(">" + fields)))

    def number(self, length: int) -> int:
        return int.from_bytes(self.take(length), "big")

    def skip_strings(self, count: int) -> None:
        """They are never decoded, so a name in any encoding does no harm."""
        for _ in range(count):
            self._at = self._data.find(b"\0", self._at) + 1
            if not self._at:
                raise _truncated()


def _truncated() -> FormatError:
    return FormatError("The file is truncated: it ends too early, so get a complete copy.")


def check_sides(width: int, height: int) -> None:
    if not width or not height:
        raise FormatError(f"The board is {width}x{height}, so this file is damaged or not a board.")


def check_playable(layout: Layout) -> Layout:
    if layout.shape.mines == layout.grid.size:
        raise FormatError("Every cell is a mine; a board needs at least one safe cell.")
    return layout
