"""The line under the board: a headline, and a smaller line of detail."""

import tkinter as tk
from tkinter import ttk

from sweeper.gui.look.fonts import HEADLINE
from sweeper.gui.look.theme import Theme

_NOTE_MS = 3500


class Strip(ttk.Frame):
    """Shows the level or the result, and holds a replay's controls.

    A note of confirmation covers the detail for a moment, or the `header` if there is no room.
    """

    def __init__(self, parent: tk.Misc, theme: Theme, header: tk.Widget) -> None:
        super().__init__(parent)
        self._header = header
        self.headline = ttk.Label(self, name="headline", anchor="center")
        self.detail = ttk.Label(self, name="detail", anchor="center", style="Faint.TLabel")
        self.headline.place(y=0, relx=0.5, anchor="n", relwidth=1, height=theme.px(25))
        self._lower: dict[str, int] = {"y": theme.px(25), "relwidth": 1, "height": theme.px(23)}
        self.detail.place(self._lower)
        self.note: ttk.Label | None = None
        self._timer = ""
        self._shown: tuple[str, ...] = ()

    @property
    def has_controls(self) -> bool:
        return any(child not in (self.headline, self.detail) for child in self.children.values())

    def show(self, headline: str, detail: str = "", tone: str = "Faint") -> None:
        """Set both lines. `tone` is Good, Bad or Record (results), empty (a title), or Faint."""
        if (headline, detail, tone) != self._shown:
            self._shown = (headline, detail, tone)
            font = "TkDefaultFont" if tone == "Faint" else HEADLINE
            self.headline.configure(text=headline, style=f"{tone}.TLabel".lstrip("."), font=font)
            self.headline.place(relwidth="" if tone == "Record" else 1)  # its plate hugs the words
            self.detail.configure(text=detail)

    def confirm(self, text: str) -> None:
        self._drop_note()
        self.note = ttk.Label(self.master, text=text, anchor="center", style="Good.TLabel")
        if self.has_controls or self.winfo_height() < self._lower["y"] + self._lower["height"]:
            self.note.place(in_=self._header, relwidth=1, relheight=1, bordermode="outside")
        else:
            self.note.place(self._lower, in_=self)
        self._timer = self.after(_NOTE_MS, self._drop_note)

    def destroy(self) -> None:
        self._drop_note()
        super().destroy()

    def _drop_note(self) -> None:
        if self.note:
            self.after_cancel(self._timer)
            self.note.destroy()
            self.note = None
