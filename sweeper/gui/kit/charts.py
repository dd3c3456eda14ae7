"""What the charts share: a canvas that redraws itself, round scales and the account's colours."""

import tkinter as tk
from math import floor, log10
from tkinter import font

from sweeper.controller.core import labels
from sweeper.gui.kit.artwork.palettes import Palette, mix
from sweeper.gui.kit.fonts import SMALL
from sweeper.gui.kit.theme import Theme
from sweeper.review.account import Item


def round_step(least: float) -> float:
    """Round up to 1, 2 or 5 times a power of ten."""
    power = 10.0 ** floor(log10(max(least, 1)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def time_label(ms: float, step: float) -> str:
    """Write a time with as many decimals as it takes to tell it from the next on the scale."""
    return labels.duration(ms, max(0, 3 - floor(log10(step))))


class Chart(tk.Canvas):
    """A canvas on a panel that draws itself again whenever its size changes."""

    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(parent, width=1, height=1, highlightthickness=0, takefocus=0)
        self._theme = theme
        self.bind("<Configure>", lambda event: self.redraw())

    def redraw(self) -> None:
        self.delete("all")
        self.configure(background=self._theme.colours.card)
        self._draw(self.winfo_width(), self.winfo_height())

    def _draw(self, width: int, height: int) -> None:
        raise NotImplementedError

    def _write(
        self, x: float, y: float, text: str, anchor: str, style: str = SMALL, colour: str = ""
    ) -> int:
        item = self.create_text(x, y, text=text, font=style)
        self.itemconfigure(item, anchor=anchor, fill=colour or self._theme.colours.text)
        return item

    def _width(self, text: str, style: str = SMALL) -> int:
        return font.nametofont(style, self).measure(text)

    def _shortened(self, text: str, width: float, style: str = SMALL) -> str:
        while len(text) > 1 and self._width(text, style) > width:
            text = text[:-2] + "…"
        return text


def item_colour(item: Item, colours: Palette) -> str:
    """Choose an item's colour. Neighbours differ in lightness too, and work is the faintest."""
    match item:
        case Item.STALLS:
            return "#d55e00"
        case Item.NO_EFFECT:
            return "#f0b429"
        case Item.IDLE_FLAGS:
            return "#cc79a7"
        case Item.JUMPS:
            return "#1f84c9"
        case Item.WORK:
            return mix(colours.card, colours.text, 0.22)
