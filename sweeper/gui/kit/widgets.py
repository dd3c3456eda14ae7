"""The small widgets that several features use."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Generic, TypeVar

from sweeper.gui.kit.fonts import SMALL
from sweeper.gui.kit.theme import Theme

T = TypeVar("T")
_WIDEST = 36  # in digits
_DELAY_MS = 350
_WIDTH = 240
_STEP = 40


class Chooser(ttk.Combobox, Generic[T]):
    """Offers values by their labels. It goes by the place in the list, and never by a label."""

    def __init__(
        self,
        parent: tk.Misc,
        label: Callable[[T], str],
        on_choice: Callable[[], object],
        choices: Sequence[T],
    ) -> None:
        super().__init__(parent, state="readonly", exportselection=False)
        self._label = label
        self._on_choice = on_choice
        self.offer(choices, choices[0])
        self.bind("<<ComboboxSelected>>", self._chosen)

    @property
    def value(self) -> T:
        return self.choices[self._index]

    def offer(self, choices: Sequence[T], chosen: T) -> None:
        """Replace the choices. The first stands in for a `chosen` one that is not among them."""
        self.choices = list(choices)
        self._index = self.choices.index(chosen) if chosen in self.choices else 0
        texts = list(map(self._label, self.choices))
        digit, *widths = (
            int(self.tk.call("font", "measure", "TkTextFont", text)) for text in ("0", *texts)
        )
        self.configure(values=texts, width=min(_WIDEST, max(widths) // digit + 2))
        self.current(self._index)

    def _chosen(self, event: object) -> None:
        self._index = self.current()
        self.selection_clear()
        self._on_choice()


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


class ScrolledColumn(ttk.Frame):
    """Holds `inside`, which fills it. A scroll bar appears beside it only when it is needed."""

    def __init__(self, parent: tk.Misc, theme: Theme, width: int) -> None:
        super().__init__(parent)
        self._view = view = tk.Canvas(self, width=width, height=1, takefocus=0)
        view.configure(borderwidth=0, highlightthickness=0, yscrollincrement=1)
        self._least_width = width
        self._step = theme.px(_STEP)
        self.bar = ttk.Scrollbar(self, command=view.yview, takefocus=0)
        self.inside = ttk.Frame(view)
        self._item = view.create_window(0, 0, window=self.inside, anchor="nw")
        view.configure(yscrollcommand=self.bar.set)
        view.pack(side="left", fill="y")
        view.bind("<Configure>", lambda event: self.fit())

    def fit(self) -> None:
        """Call it when what is inside may have changed its size."""
        self.inside.update_idletasks()
        room, needed = self._view.winfo_height(), self.inside.winfo_reqheight()
        width = max(self._least_width, self.inside.winfo_reqwidth())
        self._view.itemconfigure(self._item, width=width, height=max(room, needed))
        self._view.configure(width=width, scrollregion=(0, 0, 0, max(room, needed)))
        if needed > room > 1:
            self.bar.pack(side="right", fill="y")
        else:
            self.bar.pack_forget()

    def show_end(self) -> None:
        self._view.yview_moveto(1)

    def take_wheel(self, widget: tk.Misc) -> None:
        """Let the wheel scroll the column while the pointer is over a widget or its parts."""
        widget.bind("<MouseWheel>", lambda event: self._roll(-1 if event.delta > 0 else 1))
        widget.bind("<Button-4>", lambda event: self._roll(-1))
        widget.bind("<Button-5>", lambda event: self._roll(1))
        for child in widget.winfo_children():
            self.take_wheel(child)

    def _roll(self, steps: int) -> None:
        self._view.yview_scroll(steps * self._step, "units")
