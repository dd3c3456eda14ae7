"""Reads the board in a link to a ZiNi calculator. The link is never opened."""

import re

from sweeper.formats.binary import FormatError, check_playable, check_sides
from sweeper.locale import gettext
from sweeper.model.grid import grid_of
from sweeper.model.layout import Layout

_SIZE = re.compile(r"(?:^|[?&#;])b=([0-9]+)")
_MINES = re.compile(r"(?:^|[?&#;])m=([0-9a-z]*)", re.IGNORECASE)
_LEVELS = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_LONGEST_SIZE = 6
_CELLS_PER_DIGIT = 5


def is_link(text: str) -> bool:
    return bool(_SIZE.search(text) and _MINES.search(text))


def parse_link(text: str) -> Layout:
    size, mines = _SIZE.search(text), _MINES.search(text)
    if not size or not mines:
        raise _incomplete()
    width, height = _sides(size[1])
    check_sides(width, height)
    cells, digits = width * height, mines[1].lower()
    if len(digits) != -(-cells // _CELLS_PER_DIGIT) or max(digits) > "v":
        raise _incomplete()
    bits = "".join(f"{int(digit, 32):05b}" for digit in digits)
    return check_playable(Layout(grid_of(width, height), bytes(map(int, bits[:cells]))))


def _sides(size: str) -> tuple[int, int]:
    """A level's number, or the width and then the height, which has at least as many digits."""
    if size in _LEVELS:
        return _LEVELS[size]
    if not 2 <= len(size) <= _LONGEST_SIZE:
        raise _incomplete()
    middle = len(size) // 2
    return int(size[:middle]), int(size[middle:])


def _incomplete() -> FormatError:
    return FormatError(gettext("That link is incomplete or mistyped; copy all of it again."))
