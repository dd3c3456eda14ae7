"""Drawing across cells, for what does not keep to one."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sweeper.gui.board.viewport import Viewport
from sweeper.gui.look.layers import Fill, Layer
from sweeper.gui.look.palettes import Palette
from sweeper.model.grid import Grid

Pieces = dict[int, tuple[Layer, ...]]  # by cell, each in the cell's own pixels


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
