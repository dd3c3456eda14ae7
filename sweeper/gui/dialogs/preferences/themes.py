"""The row of themes in Preferences, each shown by a few of its tiles."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from sweeper.gui.look.palettes import THEMES, theme_label
from sweeper.gui.look.sheets import TILE_SIZES, nearest
from sweeper.gui.look.sprites import Sprites
from sweeper.gui.look.theme import Theme

_SAMPLE = (("covered", "flag", "covered"), ("1", "2", "3"))
_TILE = 22


class ThemeRow(ttk.Frame):
    """Shows a button for each theme, and tells `choose` the name of the one that is clicked."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, chosen: str, choose: Callable[[str], object]
    ) -> None:
        super().__init__(parent, style="Card.TFrame")
        self._size = nearest(TILE_SIZES, theme.px(_TILE))
        self.choices: dict[str, ttk.Radiobutton] = {}
        self.tk.call("set", "::theme", chosen)
        for column, name in enumerate(THEMES):
            button = self.choices[name] = ttk.Radiobutton(
                self,
                text=theme_label(name).replace(" ", "\n"),
                image=self._sample(name),
                compound="top",
                style="Picture.Choice.Toolbutton",
                takefocus=True,
                value=name,
                command=partial(choose, name),
            )
            button["variable"] = "::theme"
            button.grid(row=0, column=column, sticky="nsew", padx=(theme.px(6) if column else 0, 0))
            self.columnconfigure(column, weight=1)

    def destroy(self) -> None:
        super().destroy()
        self.tk.call("image", "delete", *(f"sample_{name}" for name in THEMES))

    def _sample(self, name: str) -> str:
        """Make a theme's picture. The System theme's is light above and dark below."""
        image, size = f"sample_{name}", self._size
        self.tk.call("image", "create", "photo", image)
        palettes = ("light", "dark") if name == "system" else (name, name)
        for row, (palette, tiles) in enumerate(zip(palettes, _SAMPLE, strict=True)):
            sprites = Sprites(self, palette, size)
            for column, tile in enumerate(tiles):
                self.tk.call(image, "copy", sprites.image(tile), "-to", column * size, row * size)
            sprites.discard()
        return image
