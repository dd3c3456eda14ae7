"""The row of tiles from which the player picks what a cell should show."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from sweeper.gui.kit.artwork.sprites import Sprites
from sweeper.gui.kit.artwork.stencils import TILE_SIZES, nearest
from sweeper.gui.kit.artwork.tiles import TILES
from sweeper.gui.kit.fonts import SMALL
from sweeper.gui.kit.theme import Theme
from sweeper.locale import gettext
from sweeper.model.tiles import COVERED, FLAG

CHOICES = (COVERED, FLAG, *range(9))
_LARGEST, _GAP, _CAPTION, _MARGIN = 30, 5, 15, 8


class TilePicker(tk.Canvas):
    """Draws each tile above the key that types it. `middle` says where the board's is."""

    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        pick: Callable[[int], object],
        middle: Callable[[], int],
    ) -> None:
        super().__init__(parent, highlightthickness=0, takefocus=0)
        self._theme = theme
        self._pick = pick
        self._middle = middle
        self._sprites: Sprites | None = None
        self.bind("<Configure>", lambda event: self.draw())
        self.bind("<<ThemeChanged>>", lambda event: self.draw())
        self.tag_bind("tile", "<Enter>", lambda event: self.configure(cursor="hand2"))
        self.tag_bind("tile", "<Leave>", lambda event: self.configure(cursor=""))
        for tile in CHOICES:
            self.tag_bind(f"tile-{tile}", "<ButtonPress-1>", partial(self._on_press, tile))

    def _on_press(self, tile: int, event: object) -> None:
        self._pick(tile)

    def draw(self) -> None:
        px, colours = self._theme.px, self._theme.colours
        room = (self.winfo_width() - 2 * px(_MARGIN)) // len(CHOICES) - px(_GAP)
        size = nearest(TILE_SIZES, min(px(_LARGEST), room))
        self.delete("all")
        self._drop_sprites()
        self._sprites = Sprites(self, self._theme.name, size)
        self.configure(background=colours.window)
        # Translators: the Delete key, in three or four letters.
        keys = {COVERED: gettext("Del"), FLAG: "F"}
        top = (self.winfo_height() - size - px(_CAPTION)) // 2 + px(1)
        half = len(CHOICES) * (size + px(_GAP)) // 2 + px(_MARGIN)
        middle = max(half, min(self._middle(), self.winfo_width() - half))
        for place, tile in enumerate(CHOICES):
            x = middle + (place - len(CHOICES) // 2) * (size + px(_GAP))
            tags = ("tile", f"tile-{tile}")
            self.create_image(x, top, image=self._sprites.image(TILES[tile]), anchor="n", tags=tags)
            left = x - size // 2
            self.create_rectangle(left, top, left + size - 1, top + size - 1, outline=colours.line)
            key = self.create_text(x, top + size, text=keys.get(tile, tile), anchor="n", tags=tags)
            self.itemconfigure(key, font=SMALL, fill=colours.faint_text)

    def destroy(self) -> None:
        super().destroy()
        self._drop_sprites()

    def _drop_sprites(self) -> None:
        if self._sprites:
            self._sprites.discard()
            self._sprites = None
