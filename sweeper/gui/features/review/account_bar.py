"""Where a game's seconds went, as one bar with its legend."""

import tkinter as tk
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from tkinter import font

from sweeper.coach.account import LEAST_SHOWN_MS, item_name, seconds
from sweeper.gui.kit.artwork.palettes import mix
from sweeper.gui.kit.charts import item_colour
from sweeper.gui.kit.fonts import SMALL
from sweeper.gui.kit.theme import Theme
from sweeper.review.account import Item

_BAR, _ROW, _SWATCH, _GAP, _LEAST_PART = 16, 19, 10, 14, 4


class AccountBar(tk.Canvas):
    """Draws the account as a bar. A click on a part or its name calls `visit` with its item."""

    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        ms: Mapping[Item, int],
        visit: Callable[[Item], object],
        on_resize: Callable[[], object],
    ) -> None:
        height = theme.px(_BAR + 4 + _ROW)
        super().__init__(parent, height=height, highlightthickness=0, takefocus=0, cursor="hand2")
        self._theme = theme
        self._ms = {item: time for item, time in ms.items() if time >= LEAST_SHOWN_MS}
        self._visit = visit
        self._on_resize = on_resize
        self._chosen: Item | None = None
        self._drawn: tuple[object, ...] = ()
        for item in self._ms:
            self.tag_bind(item.value, "<ButtonPress-1>", partial(self._press, item))
        self.bind("<Configure>", lambda event: self.show(self._chosen))

    def show(self, chosen: Item | None) -> None:
        """Draw it, with the chosen item standing out."""
        self._chosen = chosen
        state = (chosen, self.winfo_width(), self._theme.name, item_name(Item.WORK))
        if state == self._drawn or self.winfo_width() <= 1:
            return
        self._drawn = state
        self.delete("all")
        self._draw_parts()
        height = self._draw_legend()
        resized = height != self.winfo_reqheight()
        self.configure(background=self._theme.colours.card, height=height)
        if resized:
            self._on_resize()

    def _press(self, item: Item, event: object) -> None:
        self._visit(item)

    def _colour(self, item: Item) -> str:
        colours = self._theme.colours
        own = item_colour(item, colours)
        return own if self._chosen in (None, item) else mix(own, colours.card, 0.65)

    def _draw_parts(self) -> None:
        px, x = self._theme.px, 0.0
        shared = self.winfo_width() - px(_LEAST_PART) * len(self._ms)  # so that each can be hit
        for item, ms in self._ms.items():
            end = x + px(_LEAST_PART) + shared * ms / sum(self._ms.values())
            box = (x, 0, end - px(1), px(_BAR))
            self.create_rectangle(box, fill=self._colour(item), width=0, tags=item.value)
            x = end

    def _draw_legend(self) -> int:
        """Draw the legend under the bar, and return the height of the whole."""
        px, colours, bottom = self._theme.px, self._theme.colours, self._theme.px(_BAR)
        for item, text, x, y in self._entries():
            swatch = (x, y - px(_SWATCH / 2), x + px(_SWATCH), y + px(_SWATCH / 2))
            self.create_rectangle(swatch, fill=self._colour(item), width=0, tags=item.value)
            ink = colours.text if self._chosen in (None, item) else colours.faint_text
            at = (x + px(_SWATCH + 5), y)
            self.create_text(at, text=text, anchor="w", font=SMALL, fill=ink, tags=item.value)
            bottom = y + px(_ROW / 2)
        return bottom

    def _entries(self) -> Iterator[tuple[Item, str, int, int]]:
        """Each item's text and place: on one line if they fit, or else in even columns."""
        px, measure = self._theme.px, font.nametofont(SMALL, self).measure
        texts = {item: f"{item_name(item)} {seconds(ms)}" for item, ms in self._ms.items()}
        widths = [measure(text) + px(_SWATCH + 5 + _GAP) for text in texts.values()]
        room = self.winfo_width() + px(_GAP)
        columns = max(1, len(widths))
        while columns > 1 and sum(max(widths[at::columns]) for at in range(columns)) > room:
            columns -= 1
        for index, (item, text) in enumerate(texts.items()):
            row, column = divmod(index, columns)
            x = sum(max(widths[at::columns]) for at in range(column))
            yield item, text, x, px(_BAR + 4 + _ROW * (row + 0.5))
