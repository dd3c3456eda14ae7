"""Which part of a board is on the screen, and how large its cells are."""

from typing import NamedTuple

from sweeper.gui.look.sheets import TILE_SIZES, nearest
from sweeper.model.grid import Grid

MOST_BUTTONS = 2500  # Tk's cost grows faster than the number of widgets
SCROLLING_TILE = 28  # in pixels at 96 dpi


class Viewport(NamedTuple):
    """The rows and columns that have Buttons, and where they begin."""

    rows: int = 0
    columns: int = 0
    top: int = 0
    left: int = 0

    def scrolled(self, grid: Grid, top: int, left: int) -> "Viewport":
        return self._replace(
            top=max(0, min(top, grid.height - self.rows)),
            left=max(0, min(left, grid.width - self.columns)),
        )

    def showing(self, grid: Grid, cell: int) -> "Viewport":
        """The view, scrolled as little as brings the cell and its surroundings into view."""

        def start(first: int, length: int, wanted: int) -> int:
            margin = min(2, (length - 1) // 2)
            return min(max(first, wanted + margin - length + 1), wanted - margin)

        row, column = grid.locate(cell)
        top, left = start(self.top, self.rows, row), start(self.left, self.columns, column)
        return self.scrolled(grid, top, left)

    def cells(self, grid: Grid) -> list[int]:
        starts = (grid.cell(self.top + row, self.left) for row in range(self.rows))
        return [cell for start in starts for cell in range(start, start + self.columns)]


def fitting_size(grid: Grid, width: int, height: int, scale: float) -> int:
    """Choose the largest tile at which the whole board fits, or else a good one for scrolling."""
    fitting = [each for each in TILE_SIZES if each <= min(width / grid.width, height / grid.height)]
    if fitting and grid.size <= MOST_BUTTONS:
        return fitting[-1]
    filling = (each for each in TILE_SIZES if (width // each) * (height // each) <= MOST_BUTTONS)
    return max(nearest(TILE_SIZES, SCROLLING_TILE * scale), next(filling, TILE_SIZES[-1]))


def fit(grid: Grid, size: int, width: int, height: int, bar: int) -> tuple[int, int]:
    """Work out the rows and columns to show. `bar` is a scroll bar's thickness."""
    if size * grid.width > width or size * grid.height > height or grid.size > MOST_BUTTONS:
        width, height = width - bar, height - bar
    rows = min(grid.height, max(1, height // size))
    columns = min(grid.width, max(1, width // size))
    while rows * columns > MOST_BUTTONS:
        rows, columns = (rows, columns - 1) if columns > 1.6 * rows else (rows - 1, columns)
    return rows, columns
