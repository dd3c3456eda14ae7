"""What the pages of the Records window share."""

import tkinter as tk
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from tkinter import ttk
from typing import Literal

from sweeper.controller.features.records.bookmark import Bookmark
from sweeper.controller.features.records.records import Records
from sweeper.gui.kit.theme import Theme
from sweeper.gui.kit.widgets import Tooltip
from sweeper.locale import gettext
from sweeper.model.played.metrics import Metric


@dataclass(frozen=True)
class PageHost:
    """The Records window, as its pages see it."""

    theme: Theme
    size: tuple[int, int]  # of every page, so that the window never jumps
    records: Records
    bookmark: Bookmark
    replay: Callable[[int], object]
    on_choice: Callable[[], object]  # to be called when `Page.chosen` changes


class Page(ttk.Frame):
    """Shows what the bookmark points at."""

    table: "GameTable | None" = None  # on a page that lists games

    def __init__(self, parent: tk.Misc, host: PageHost) -> None:
        super().__init__(parent, width=host.size[0], height=host.size[1])
        self.grid_propagate(False)
        self.theme, self.records, self.bookmark = host.theme, host.records, host.bookmark
        self.host = host

    @property
    def chosen(self) -> list[int]:
        """The ids of the games that are selected."""
        return self.table.chosen if self.table else []

    def load(self) -> None:
        raise NotImplementedError

    def show_judged_losses(self) -> None:
        """Catch up, now that the losses have been put down to bad luck or mistakes."""


@dataclass(frozen=True)
class Column:
    """A column of a table. Spare room is shared among those that stretch."""

    heading: str
    width: int
    side: Literal["w", "e"] = "e"
    meaning: str = ""
    stretch: bool = False


def metric_column(metric: Metric, stretch: bool = False) -> Column:
    width = {Metric.TIME: 166, Metric.BBBV: 72, Metric.SPEED: 74}.get(metric, 100)
    return Column(gettext(metric.value.label), width, "e", gettext(metric.value.meaning), stretch)


class GameTable(ttk.Treeview):
    """A list whose rows are games, with a scroll bar. A double click replays a game."""

    def __init__(self, parent: tk.Misc, host: PageHost, columns: Mapping[str, Column]) -> None:
        self.frame = ttk.Frame(parent)
        super().__init__(self.frame, columns=list(columns), show="headings", height=1)
        self._host = host
        self._columns = columns
        for name, column in columns.items():
            width = host.theme.px(column.width)
            self.heading(name, text=column.heading, anchor=column.side)
            self.column(name, width=width, anchor=column.side, stretch=column.stretch)
        self.bar = ttk.Scrollbar(self.frame, command=self.yview, takefocus=0)
        self.configure(yscrollcommand=self.bar.set)
        self.bar.pack(side="right", fill="y")
        self.pack(fill="both", expand=True)
        self.bind("<Double-1>", self._replay_clicked)
        self.bind("<<TreeviewSelect>>", lambda event: host.on_choice())
        Tooltip(self, host.theme, self._meaning)

    @property
    def chosen(self) -> list[int]:
        return list(map(int, self.selection()))

    def clear(self) -> None:
        self.delete(*self.get_children())

    def choose(self, game: int) -> None:
        self.selection_set(game)
        self.focus(game)
        self.see(game)

    def _replay_clicked(self, event: "tk.Event[ttk.Treeview]") -> None:
        if self.identify_region(event.x, event.y) == "cell":
            self._host.replay(int(self.identify_row(event.y)))

    def _meaning(self, x: int, y: int) -> str:
        if self.identify_region(x, y) != "heading" or not (column := self.identify_column(x)):
            return ""
        return self._columns[self.column(column, "id")].meaning
