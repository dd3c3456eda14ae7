"""Which part of a board is on the screen, how large its cells are, and drawing across them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sweeper.gui.kit.artwork.palettes import Palette
from sweeper.gui.kit.artwork.stencils import TILE_SIZES, nearest
from sweeper.gui.kit.artwork.tiles import Fill, Layer
from sweeper.model.grid import Grid

MOST_BUTTONS = 2500  # Tk's cost grows faster than the number of widgets
# In pixels at 96 dpi.
SCROLLING_TILE, SCROLL_BAR = 28, 16
MARGIN, RIM = 12, 4  # beside the board; above and below it, for the Classic theme's bevel
Pieces = dict[int, tuple[Layer, ...]]  # by cell, each in the cell's own pixels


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


class Surface(NamedTuple):
    """The board as it is on the screen. Pixels count from the top left of the whole grid."""

    grid: Grid
    viewport: Viewport
    size: int
    colours: Palette

    def corner(self, cell: int) -> tuple[int, int]:
        row, column = self.grid.locate(cell)
        return column * self.size, row * self.size

    def in_view(self, cell: int) -> bool:
        row, column = self.grid.locate(cell)
        view = self.viewport
        return 0 <= row - view.top < view.rows and 0 <= column - view.left < view.columns

    def cells_under(self, x: int, y: int, width: int, height: int) -> Iterator[int]:
        """The cells in view that a rectangle covers."""
        view, size = self.viewport, self.size
        bottom = min(view.top + view.rows, (y + height - 1) // size + 1)
        right = min(view.left + view.columns, (x + width - 1) // size + 1)
        for row in range(max(view.top, y // size), bottom):
            for column in range(max(view.left, x // size), right):
                yield self.grid.cell(row, column)

    def cut(self, layers: Iterable[Layer]) -> Pieces:
        pieces: Pieces = {}
        for layer in layers:
            extent = layer[3:] if isinstance(layer, Fill) else (self.size, self.size)
            for cell in self.cells_under(layer.x, layer.y, *extent):
                left, top = self.corner(cell)
                piece = layer._replace(x=layer.x - left, y=layer.y - top)
                pieces[cell] = (*pieces.get(cell, ()), piece)
        return pieces
