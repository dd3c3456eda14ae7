"""A few words that appear while the pointer rests on something."""

import tkinter as tk
from collections.abc import Callable

from sweeper.gui.look.fonts import SMALL
from sweeper.gui.look.theme import Theme

_DELAY_MS = 350
_WIDTH = 240


class Tooltip:
    """Explains a widget. `text` is given the pointer's x and y in it, and may answer with nothing.

    The note lies inside the widget's own window, so it needs no window manager and takes no focus.
    """

    def __init__(self, widget: tk.Widget, theme: Theme, text: Callable[[int, int], str]) -> None:
        self._widget = widget
        self._theme = theme
        self._text = text
        self._timer = self._pending = ""
        self.note: tk.Label | None = None
        for event in ("<Enter>", "<Motion>"):
            widget.bind(event, self._point, add=True)
        for event in ("<Leave>", "<ButtonPress>", "<Unmap>", "<Destroy>"):
            widget.bind(event, self._hide, add=True)

    def _point(self, event: "tk.Event[tk.Widget]") -> None:
        if (text := self._text(event.x, event.y)) != self._pending:
            self._hide(event)
            self._pending = text
            if text:
                self._timer = self._widget.after(_DELAY_MS, self._show, event.x_root, event.y_root)

    def _show(self, x: int, y: int) -> None:
        window, colours, px = self._widget.winfo_toplevel(), self._theme.colours, self._theme.px
        self._timer = ""
        note = self.note = tk.Label(window, text=self._pending, font=SMALL, justify="left")
        note.configure(background=colours.text, foreground=colours.window)
        note.configure(wraplength=px(_WIDTH), padx=px(8), pady=px(5))
        x, y, gap = x - window.winfo_rootx(), y - window.winfo_rooty(), px(22)
        width, height = note.winfo_reqwidth(), note.winfo_reqheight()
        fits_below = y + gap + height <= window.winfo_height()
        note.place(
            x=max(0, min(x - gap, window.winfo_width() - width - px(4))),
            y=y + gap if fits_below else y - gap - height,
        )

    def _hide(self, event: object) -> None:
        if self._timer:
            self._widget.after_cancel(self._timer)
        if self.note:
            self.note.destroy()
        self._timer, self._pending, self.note = "", "", None
