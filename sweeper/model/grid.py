"""Board geometry. A cell is the number `row * width + column`, both from 0."""

from functools import lru_cache

_FIRST, _LAST = 1, 2


def _edges(length: int) -> list[int]:
    return [(_FIRST if i == 0 else 0) | (_LAST if i == length - 1 else 0) for i in range(length)]


def _steps(edge: int) -> range:
    return range(0 if edge & _FIRST else -1, 1 if edge & _LAST else 2)


class Grid:
    """Which cells there are, and which touch."""

    def __init__(self, width: int, height: int, first: tuple[int, int] = (1, 1)) -> None:
        """Lay out a grid. `first` is what players call its first row and column: 0 in a margin."""
        self.first = first
        self.width = width
        self.height = height
        self.size = width * height
        # Cells on the same edges share their offsets, so a huge board needs no huge table.
        self.offsets = [
            tuple(
                down * width + right
                for down in _steps(kind // 4)
                for right in _steps(kind % 4)
                if down or right
            )
            for kind in range(16)
        ]
        columns = _edges(width)
        rows = [bytes(4 * edge + column for column in columns) for edge in range(4)]
        self.kinds = b"".join(rows[edge] for edge in _edges(height))

    def neighbours(self, cell: int) -> list[int]:
        return [cell + offset for offset in self.offsets[self.kinds[cell]]]

    def cell(self, row: int, column: int) -> int:
        return row * self.width + column

    def contains(self, row: int, column: int) -> bool:
        return 0 <= row < self.height and 0 <= column < self.width

    def locate(self, cell: int) -> tuple[int, int]:
        return divmod(cell, self.width)

    def from_one(self, cell: int) -> list[int]:
        """The `[row, column]` that players and JSON use."""
        return [cell // self.width + self.first[0], cell % self.width + self.first[1]]

    def label(self, cell: int) -> str:
        return "({}, {})".format(*self.from_one(cell))

    def distance(self, first: int, second: int) -> int:
        (row, column), (other_row, other_column) = self.locate(first), self.locate(second)
        return max(abs(row - other_row), abs(column - other_column))


@lru_cache(maxsize=8)
def grid_of(width: int, height: int, first: tuple[int, int] = (1, 1)) -> Grid:
    return Grid(width, height, first)
