"""What is written around the board: the strip under it, and the counters beside it."""

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from tkinter import ttk

from sweeper.gui.kit.fonts import BOLD, HEADLINE, SMALL
from sweeper.gui.kit.theme import Theme
from sweeper.gui.kit.widgets import Tooltip
from sweeper.gui.shell.room.plan import COUNTER_ROW, COUNTERS_HEIGHT
from sweeper.locale import gettext
from sweeper.model.played.metrics import Metric

_NOTE_MS = 3500
_PARTS_OF_CLICKS = (Metric.LEFT, Metric.RIGHT, Metric.CHORD)  # indented, and quieter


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


class Counters(ttk.Frame):
    """A row for each metric, which explains itself when pointed at. Only changes are redrawn."""

    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(parent, padding=(0, 0, theme.px(12), 0), height=theme.px(COUNTERS_HEIGHT))
        self._theme = theme
        self.rows: dict[Metric, tuple[ttk.Label, ttk.Label]] = {}
        self.lines: list[tuple[str, str]] = []

    def show(self, lines: Sequence[tuple[str, str]]) -> None:
        """Show a name and a value for each metric in turn, or nothing."""
        if lines and not self.rows:
            self.rows = {metric: self._add_row(row, metric) for row, metric in enumerate(Metric)}
        for row, (name, value) in enumerate(self.rows.values()):
            line = lines[row] if row < len(lines) else ("", "")
            if self.lines[row : row + 1] != [line]:
                name["text"], value["text"] = line
        self.lines = list(lines)

    def _add_row(self, row: int, metric: Metric) -> tuple[ttk.Label, ttk.Label]:
        px, part = self._theme.px, metric in _PARTS_OF_CLICKS
        name = ttk.Label(self, style="Faint.TLabel", font=SMALL)
        value = ttk.Label(self, style="Faint.TLabel" if part else "", font=SMALL if part else BOLD)
        name.configure(padding=(px(10) if part else 0, 0, 0, 0))
        name.place(y=px(row * COUNTER_ROW), relwidth=1, height=px(COUNTER_ROW))
        value.place(relx=1, y=px(row * COUNTER_ROW), height=px(COUNTER_ROW), anchor="ne")
        for label in (name, value):
            Tooltip(label, self._theme, partial(self._meaning, metric))
        return name, value

    def _meaning(self, metric: Metric, x: int, y: int) -> str:
        return gettext(metric.value.meaning) if self.lines else ""
