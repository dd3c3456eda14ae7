"""Where the mines are."""

from collections.abc import Iterable
from itertools import compress, islice

from sweeper.model.grid import Grid
from sweeper.model.options import Shape
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FROM_DIGITS, MINE

_DIGITS = bytes.maketrans(b"\0\1", b"01")
_OWN_MINE = 16  # more than any count, so a sum tells the two apart
_SUM_TO_TILE = bytes(range(_OWN_MINE)) + bytes([MINE]) * (256 - _OWN_MINE)
_FEWEST_NUMBERS_IN_A_PART = 4  # fewer are found somewhere on almost any board
_MOST_MISREAD, _NUMBERS_PER_MISREAD = 3, 40  # a picture may be read with a slip or two


class Layout:
    """The mines of one board, and the numbers that follow from them."""

    def __init__(self, grid: Grid, mined: bytes) -> None:
        """Take the mines as a byte for each cell: 1 for a mine, otherwise 0."""
        self.grid = grid
        self.mined = mined
        self.shape = Shape(grid.width, grid.height, mined.count(1))
        self._numbers = b""

    @classmethod
    def of(cls, grid: Grid, mines: Iterable[int]) -> "Layout":
        mined = bytearray(grid.size)
        for cell in mines:
            mined[cell] = 1
        return cls(grid, bytes(mined))

    @classmethod
    def from_bitmap(cls, grid: Grid, bitmap: bytes) -> "Layout":
        digits = format(int.from_bytes(bitmap, "big"), f"0{8 * len(bitmap)}b")
        return cls(grid, digits[: grid.size].encode().translate(FROM_DIGITS))

    def bitmap(self) -> bytes:
        """Pack the mines at one bit a cell, with the first cell in the first byte's highest bit."""
        length = bitmap_length(self.grid)
        digits = self.mined.translate(_DIGITS).ljust(8 * length, b"0")
        return int(digits, 2).to_bytes(length, "big")

    def mines(self) -> list[int]:
        return list(compress(range(self.grid.size), self.mined))

    def numbers(self) -> bytes:
        """Each cell's number, with MINE for a mine."""
        if not self._numbers:
            width, size = self.grid.width, self.grid.size
            # The board read as one integer has a byte for each cell, so one addition sums them all.
            own = int.from_bytes(self.mined, "little")
            column = (own << 8 * width) + own + (own >> 8 * width)
            not_last = int.from_bytes((b"\xff" * (width - 1) + b"\0") * self.grid.height, "little")
            sums = ((column & not_last) << 8) + column + (column >> 8 & not_last) + _OWN_MINE * own
            self._numbers = sums.to_bytes(size + width, "little")[:size].translate(_SUM_TO_TILE)
        return self._numbers

    def gives(self, position: Position, start: int | None = None) -> bool:
        """Whether the position shows this board, or a part of it, by its numbers.

        A few numbers fit many boards, so they count only if the game's `start` is open among them.
        """
        position = position.without_margin()
        (width, height, _), grid = position.shape, self.grid
        same_size = (width, height) == (grid.width, grid.height)
        if position.complete and not same_size:
            return False
        # Each number with its distance from the corner. The large ones rule a place out soonest.
        shown = sorted(
            (
                (tile, grid.cell(*divmod(cell, width)))
                for cell, tile in enumerate(position.tiles)
                if tile < COVERED
            ),
            reverse=True,
        )
        rows, columns = range(grid.height - height + 1), range(grid.width - width + 1)
        # A total may be misread or mistyped, so one that differs only asks for more numbers.
        alike = same_size and position.total in (None, self.shape.mines)
        if alike and (start is None or position.tiles[start] < COVERED):
            telling = bool(shown)
        else:
            telling = sum(tile > 0 for tile, _ in shown) >= _FEWEST_NUMBERS_IN_A_PART
        misread = min(_MOST_MISREAD, len(shown) // _NUMBERS_PER_MISREAD)
        numbers = self.numbers()

        def fits(corner: int) -> bool:
            wrong = (at for tile, at in shown if numbers[corner + at] != tile)
            return next(islice(wrong, misread, None), None) is None

        return telling and any(fits(grid.cell(row, column)) for row in rows for column in columns)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and (self.shape, self.mined) == (other.shape, other.mined)

    def __hash__(self) -> int:
        return hash((self.shape, self.mined))


def bitmap_length(grid: Grid) -> int:
    return (grid.size + 7) // 8
