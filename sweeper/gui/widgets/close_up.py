"""The close-up on the card: the cells of an argument, drawn larger than the board has them."""

import tkinter as tk
from collections.abc import Collection, Iterator

from sweeper.coach.pages import Page
from sweeper.gui.board.view import BoardView
from sweeper.gui.board.viewport import Viewport
from sweeper.gui.look.sheets import TILE_SIZES
from sweeper.gui.look.theme import Theme
from sweeper.gui.widgets.diagram import Diagram
from sweeper.model.grid import Grid

_LARGE_ENOUGH, _LARGEST = 40, 60  # tiles, in pixels at 96 dpi
_LEAST_GAIN = 1.15
_FEW_CELLS = 3  # along a side


class CloseUp(Diagram):
    """Shows the page that is on the board, when it can show it better."""

    def __init__(self, parent: tk.Misc, theme: Theme, board: BoardView) -> None:
        super().__init__(parent, theme)
        self._board = board

    def fit(self, width: int, height: int) -> tuple[int, int]:
        """Draw within this room and return the size used, or (0, 0) if a close-up is no help."""
        board, px = self._board, self._theme.px
        page, field = board.page, board.field
        if not page or field.paused or board.sprites.size >= px(_LARGE_ENOUGH):
            return 0, 0
        for cells in _subjects(page, field.grid):
            part = _around(cells, field.grid)
            room = min(width // part.columns, height // part.rows, px(_LARGEST))
            size = max((size for size in TILE_SIZES if size <= room), default=0)
            if size >= _LEAST_GAIN * board.sprites.size:
                self.show(field.grid, field.tiles, size, page, part, board.cut)
                return part.columns * size, part.rows * size
        return 0, 0


def _subjects(page: Page, grid: Grid) -> Iterator[Collection[int]]:
    """What to enlarge, the best first. The whole argument stays still as its pages turn."""
    if not (page.dims and (page.numbers or page.groups or page.also_lit or page.argument)):
        return
    for cells in filter(None, (page.argument, page.lit(grid))):
        if max(_around(cells, grid)[:2]) <= _FEW_CELLS:
            yield cells.union(*map(grid.neighbours, cells))  # with landmarks to find them by
        yield cells
    if len(page.numbers) == 1:
        yield [*page.numbers, *grid.neighbours(*page.numbers)]


def _around(cells: Collection[int], grid: Grid) -> Viewport:
    """The smallest rectangle that holds the cells."""
    rows, columns = zip(*map(grid.locate, cells), strict=True)
    top, left = min(rows), min(columns)
    return Viewport(max(rows) - top + 1, max(columns) - left + 1, top, left)
