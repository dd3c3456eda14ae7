"""MBF boards, also called ABF: a size and a list of mines."""

import re
import struct
from collections.abc import Iterable

from sweeper.formats.binary import FormatError, Reader, check_playable, check_sides
from sweeper.locale import gettext
from sweeper.model.grid import grid_of
from sweeper.model.layout import Layout

_HEX_BYTES = re.compile(r"\b[0-9a-f]{2}(?:\s{1,9}[0-9a-f]{2}\b){3,}", re.IGNORECASE)


def is_mbf(data: bytes) -> bool:
    """Whether the bytes read as MBF without fault. There is no signature to go by."""
    if len(data) != 4 + 2 * int.from_bytes(data[2:4], "big"):
        return False
    try:
        read_mbf(data)
    except FormatError:
        return False
    return True


def read_mbf(data: bytes) -> Layout:
    reader = Reader(data)
    layout = read_mine_list(reader)
    if not reader.finished:
        raise FormatError(gettext("The file goes on after its mines, so it is damaged or not MBF."))
    return layout


def is_hex_mbf(text: str) -> bool:
    """Whether the text is all bytes in hex, or has such bytes in it that make a board."""
    found = _HEX_BYTES.search(text)
    return bool(found and (found[0] == text.strip() or is_mbf(_hex_bytes(text))))


def parse_hex_mbf(text: str) -> Layout:
    return read_mbf(_hex_bytes(text))


def _hex_bytes(text: str) -> bytes:
    found = _HEX_BYTES.search(text)
    return bytes.fromhex("".join(found[0].split())) if found else b""


def read_mine_list(reader: Reader, first: int = 0) -> Layout:
    """Read the fields of an MBF file, which RMV and MVF replays hold too."""
    width, height, count = reader.unpack("BBH")
    return lay_out(width, height, reader.pairs(count), first)


def lay_out(width: int, height: int, mines: Iterable[tuple[int, int]], first: int = 0) -> Layout:
    """Make a layout from each mine's column and row, which count from `first`."""
    check_sides(width, height)
    mined = bytearray(width * height)
    for column, row in mines:
        column, row = column - first, row - first
        if not (0 <= column < width and 0 <= row < height) or mined[row * width + column]:
            raise FormatError(
                gettext(
                    "The mine at row {row}, column {column} is outside the board or listed twice; "
                    "get a good copy."
                ).format(row=row + 1, column=column + 1)
            )
        mined[row * width + column] = 1
    return check_playable(Layout(grid_of(width, height), bytes(mined)))


def write_mbf(layout: Layout) -> bytes:
    pairs = (bytes(reversed(layout.grid.locate(cell))) for cell in layout.mines())
    return struct.pack(">BBH", *layout.shape) + b"".join(pairs)
