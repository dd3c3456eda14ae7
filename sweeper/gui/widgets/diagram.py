"""A picture of a few cells with a page's marks on them, at any size."""

import tkinter as tk
from collections.abc import Collection, Sequence

from sweeper.coach.pages import Page
from sweeper.gui.board.looks import torn_edges
from sweeper.gui.board.pages import draw_page
from sweeper.gui.board.surface import Surface
from sweeper.gui.board.viewport import Viewport
from sweeper.gui.look.layers import Look
from sweeper.gui.look.sheets import TILE_SIZES, nearest
from sweeper.gui.look.sprites import Sprites
from sweeper.gui.look.theme import Theme
from sweeper.gui.look.tiles import TILES
from sweeper.model.grid import Grid

_NO_PAGE = Page("")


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
