"""The speed player's figures, beside the board."""

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from tkinter import ttk

from sweeper.gui.look.fonts import BOLD, SMALL
from sweeper.gui.look.theme import Theme
from sweeper.gui.widgets.tooltip import Tooltip
from sweeper.locale import gettext
from sweeper.model.played.metrics import Metric

_ROW = 20
HEIGHT = _ROW * len(Metric)
_PARTS_OF_CLICKS = (Metric.LEFT, Metric.RIGHT, Metric.CHORD)  # indented, and quieter


class Counters(ttk.Frame):
    """A row for each metric, which explains itself when pointed at. Only changes are redrawn."""

    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(parent, padding=(0, 0, theme.px(12), 0), height=theme.px(HEIGHT))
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
        name.place(y=px(row * _ROW), relwidth=1, height=px(_ROW))
        value.place(relx=1, y=px(row * _ROW), height=px(_ROW), anchor="ne")
        for label in (name, value):
            Tooltip(label, self._theme, partial(self._meaning, metric))
        return name, value

    def _meaning(self, metric: Metric, x: int, y: int) -> str:
        return gettext(metric.value.meaning) if self.lines else ""
