"""What the pages of the Records window share."""

import re
import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from tkinter import ttk
from tkinter.font import nametofont
from typing import Literal

from sweeper.controller.features.records.bookmark import Bookmark
from sweeper.controller.features.records.records import Records
from sweeper.gui.kit.fonts import BOLD
from sweeper.gui.kit.theme import Theme
from sweeper.gui.kit.widgets import Tooltip
from sweeper.locale import gettext
from sweeper.model.played.metrics import Metric

_CELL_PADDING = 16
_DIGIT = re.compile(r"\d")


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
    """A column of a table. It is as wide as its texts, and those that stretch share spare room."""

    heading: str
    side: Literal["w", "e"] = "e"
    meaning: str = ""
    stretch: bool = False


def metric_column(metric: Metric, stretch: bool = False) -> Column:
    return Column(gettext(metric.value.label), "e", gettext(metric.value.meaning), stretch)


class GameTable(ttk.Treeview):
    """A list whose rows are games, and whose texts are never cut. A double click replays a game."""

    def __init__(self, parent: tk.Misc, host: PageHost, columns: Mapping[str, Column]) -> None:
        self.frame = ttk.Frame(parent)
        super().__init__(self.frame, columns=list(columns), show="headings", height=1)
        self._host = host
        self._columns = columns
        for name, column in columns.items():
            self.heading(name, text=column.heading, anchor=column.side)
            self.column(name, anchor=column.side, stretch=column.stretch)
        self.bar = ttk.Scrollbar(self.frame, command=self.yview, takefocus=0)
        self.across = ttk.Scrollbar(self.frame, command=self.xview, takefocus=0)
        self.across.configure(orient="horizontal")
        self.configure(yscrollcommand=self.bar.set, xscrollcommand=self.across.set)
        self.frame.rowconfigure(0, weight=1)
        self.frame.columnconfigure(0, weight=1)
        self.grid(row=0, column=0, sticky="nsew")
        self.bar.grid(row=0, column=1, sticky="ns")
        self._needed: dict[str, int] = {}  # each column's least width
        self.clear()
        self.bind("<Configure>", lambda event: self._share_room())
        self.bind("<Double-1>", self._replay_clicked)
        self.bind("<<TreeviewSelect>>", lambda event: host.on_choice())
        Tooltip(self, host.theme, self._meaning)

    @property
    def chosen(self) -> list[int]:
        return list(map(int, self.selection()))

    def clear(self) -> None:
        self.delete(*self.get_children())
        measure = nametofont(BOLD, self).measure  # with room for the arrow of a sorted column
        self._needed = {name: measure(f"{each.heading} ▼") for name, each in self._columns.items()}
        self._share_room()

    def show_rows(self, rows: Mapping[int, Sequence[str]]) -> None:
        """Add games at the end, or change the texts of those that are listed."""
        for game, texts in rows.items():
            if self.exists(game):
                self.item(game, values=list(texts))
            else:
                self.insert("", "end", game, values=list(texts))
        measure = nametofont("TkDefaultFont", self).measure
        for name, texts in zip(self._columns, zip(*rows.values(), strict=True), strict=False):
            # All digits are equally wide, which leaves few texts to measure.
            kinds = {_DIGIT.sub("0", text) for text in texts}
            self._needed[name] = max(self._needed[name], *map(measure, kinds))
        self._share_room()

    def _share_room(self) -> None:
        padding = self._host.theme.px(_CELL_PADDING)
        room = self.winfo_width() - self._host.theme.px(4)  # less the border
        spare = room - sum(width + padding for width in self._needed.values())
        stretching = sum(column.stretch for column in self._columns.values())
        for name, column in self._columns.items():
            least = self._needed[name] + padding
            extra = max(0, spare) // stretching if column.stretch else 0
            self.column(name, minwidth=least, width=least + extra)
        if spare < 0 < room:
            self.across.grid(row=1, column=0, sticky="ew")
        else:
            self.across.grid_remove()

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
