"""Reading big-endian fields without running off the end, and the complaints that files share."""

import struct

from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.layout import Layout
from sweeper.model.position import complaint_about_sides


class FormatError(SweeperError):
    """A file or a code cannot be read or written."""


class Reader:
    """Steps through the fields of a file."""

    def __init__(self, data: bytes, at: int = 0) -> None:
        self.data = data
        self.at = at

    @property
    def finished(self) -> bool:
        return self.at >= len(self.data)

    def take(self, length: int) -> bytes:
        if self.at + length > len(self.data):
            raise truncated()
        self.at += length
        return self.data[self.at - length : self.at]

    def unpack(self, fields: str) -> tuple[int, ...]:
        return struct.unpack(">" + fields, self.take(struct.calcsize(">" + fields)))

    def number(self, length: int) -> int:
        return int.from_bytes(self.take(length), "big")

    def string(self) -> bytes:
        """The bytes up to a zero byte."""
        end = self.data.find(0, self.at)
        if end < 0:
            raise truncated()
        return self.take(end + 1 - self.at)[:-1]

    def pairs(self, count: int) -> list[tuple[int, int]]:
        both = self.take(2 * count)
        return list(zip(both[::2], both[1::2], strict=True))


def truncated() -> FormatError:
    return FormatError(gettext("The file is truncated: it ends too early, so get a complete copy."))


def empty() -> FormatError:
    return FormatError(gettext("The file is empty; get a complete copy."))


def damaged() -> FormatError:
    return FormatError(gettext("The file is damaged; get a good copy."))


def check_sides(width: int, height: int) -> None:
    if complaint := complaint_about_sides(width, height):
        raise FormatError(complaint)


def check_playable(layout: Layout) -> Layout:
    if layout.shape.mines == layout.grid.size:
        raise FormatError(gettext("Every cell is a mine; a board needs at least one safe cell."))
    return layout
