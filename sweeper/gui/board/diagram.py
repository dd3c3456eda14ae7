"""Pictures of a few cells with a page's marks on them, such as the close-up on the card."""

import tkinter as tk
from collections.abc import Collection, Iterator, Sequence

from sweeper.coach.pages import Page
from sweeper.gui.board.pages import draw_page, torn_edges
from sweeper.gui.board.view import BoardView
from sweeper.gui.board.viewport import Surface, Viewport
from sweeper.gui.kit.artwork.sprites import Sprites
from sweeper.gui.kit.artwork.stencils import TILE_SIZES, nearest
from sweeper.gui.kit.artwork.tiles import TILES, Look
from sweeper.gui.kit.theme import Theme
from sweeper.model.grid import Grid

_NO_PAGE = Page("")
_LARGE_ENOUGH, _LARGEST = 40, 60  # tiles, in pixels at 96 dpi
_LEAST_GAIN = 1.15
_FEW_CELLS = 3  # along a side


class Diagram(tk.Canvas):
    """Draws cells as the board does, takes no input, and follows the theme by itself."""

    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(parent, width=1, height=1, borderwidth=0, highlightthickness=0)
        self._theme = theme
        self._sprites: Sprites | None = None
        self._shown: tuple[Grid, Sequence[int], int, Page, Viewport] | None = None
        self._cut: Collection[str] = ()
        self.bind("<<ThemeChanged>>", lambda event: self._draw())

    def show(
        self,
        grid: Grid,
        tiles: Sequence[int],
        size: int,
        page: Page = _NO_PAGE,
        part: Viewport | None = None,
        cut: Collection[str] = (),
    ) -> None:
        """Draw the whole grid, or a `part` of it, with tiles of about `size` pixels."""
        part = part or Viewport(grid.height, grid.width)
        self._shown = (grid, tiles, nearest(TILE_SIZES, size), page, part)
        self._cut = cut
        self._draw()

    def destroy(self) -> None:
        super().destroy()
        if self._sprites:
            self._sprites.discard()
            self._sprites = None

    def _draw(self) -> None:
        if not self._shown:
            return
        grid, tiles, size, page, part = self._shown
        self.delete("all")
        sprites = self._sprites_of(size)
        looks = draw_page(page, tiles, Surface(grid, part, size, sprites.colours))
        for slot, cell in enumerate(part.cells(grid)):
            look = looks.get(cell, Look("", dim=page.dims))
            look = look._replace(base=TILES[tiles[cell]], torn=torn_edges(cell, grid, self._cut))
            row, column = divmod(slot, part.columns)
            self.create_image(column * size, row * size, image=sprites.image(look), anchor="nw")
        self.configure(width=part.columns * size, height=part.rows * size)
        sprites.trim()

    def _sprites_of(self, size: int) -> Sprites:
        old = self._sprites
        if old and (old.theme, old.size) == (self._theme.name, size):
            return old
        if old:
            old.discard()
        self._sprites = Sprites(self, self._theme.name, size)
        return self._sprites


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
