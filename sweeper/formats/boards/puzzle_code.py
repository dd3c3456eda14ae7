"""Puzzle codes: a small layout and its open cells, as text that survives a chat program."""

import re
from dataclasses import dataclass

from sweeper.formats.binary import FormatError
from sweeper.formats.boards.code import bytes_of_text, sealed_text, without_noise
from sweeper.locale import gettext
from sweeper.model.grid import grid_of
from sweeper.model.layout import Layout, bitmap_length

_PREFIX = "SWP1"
_BEGINNING = re.compile(r"(?<![a-z0-9])swp([1-9])", re.IGNORECASE)
_LONGEST_SIDE = 12  # so that every move is judged at once
_MOST_LETTERS = 68  # of a code with such sides


@dataclass(frozen=True)
class PuzzleBoard:
    """The mines of a puzzle, and the cells that are open when it begins."""

    layout: Layout
    opened: frozenset[int]


def write_puzzle_code(board: PuzzleBoard) -> str:
    grid = board.layout.grid
    body = bytes([grid.width, grid.height]) + board.layout.bitmap()
    return f"{_PREFIX}-{sealed_text(body + Layout.of(grid, board.opened).bitmap())}"


def has_puzzle_code(text: str) -> bool:
    """Whether something in the text begins as a puzzle's code does."""
    return bool(_BEGINNING.search(text))


def read_puzzle_code(message: str) -> PuzzleBoard:
    """Read the first whole code in a message, whatever stands before and after it."""
    pattern = f"{_PREFIX}(?=([A-Z2-7]{{4,{_MOST_LETTERS}}}))"
    for letters in re.findall(pattern, without_noise(message)):
        board = _unpack(bytes_of_text(letters))
        if board and f"{_PREFIX}-{letters}".startswith(write_puzzle_code(board)):
            return board
    versions = set(_BEGINNING.findall(message))
    if not versions:
        raise FormatError(gettext("That is not a puzzle's code; one starts with SWP1-."))
    if "1" not in versions:
        raise FormatError(
            gettext("That puzzle is from a newer version; update Sweeper to play it.")
        )
    raise FormatError(
        gettext("That puzzle's code is incomplete or mistyped; copy all of it again.")
    )


def _unpack(body: bytes) -> PuzzleBoard | None:
    """Read a board from the start of some bytes. The words after a code may follow it."""
    width, height, bitmaps = body[0], body[1], body[2:]
    if not (1 <= width <= _LONGEST_SIDE and 1 <= height <= _LONGEST_SIDE):
        return None
    grid = grid_of(width, height)
    length = bitmap_length(grid)
    if len(bitmaps) < 2 * length:
        return None
    layout = Layout.from_bitmap(grid, bitmaps[:length])
    opened = frozenset(Layout.from_bitmap(grid, bitmaps[length : 2 * length]).mines())
    return PuzzleBoard(layout, opened) if opened.isdisjoint(layout.mines()) else None
