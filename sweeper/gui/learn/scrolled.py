"""A column that scrolls when the window is too low for it."""

import tkinter as tk
from tkinter import ttk

from sweeper.gui.look.theme import Theme

_STEP = 40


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
