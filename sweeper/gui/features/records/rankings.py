"""The Rankings page: the best wins by each ranked metric, and the best time for each 3BV."""

import tkinter as tk
from functools import partial
from itertools import count
from tkinter import ttk

from sweeper.controller.core import labels
from sweeper.controller.features.records.headlines import why_unranked
from sweeper.gui.features.records.page import Column, GameTable, Page, PageHost, metric_column
from sweeper.gui.kit.widgets import Tooltip
from sweeper.locale import gettext
from sweeper.model.played.metrics import Metric
from sweeper.storage.games.rankings import RANKED_METRICS
from sweeper.storage.games.rows import GameRow

_METRICS = [*RANKED_METRICS, Metric.BBBV, Metric.CLICKS]
_CHOICE = "::sweeper_ranking"  # a Tcl variable, since a worker's thread might free a StringVar


class RankingsPage(Page):
    """Shows one ranking at a time. `Metric.BBBV` stands for the best time for each 3BV."""

    table: GameTable

    def __init__(self, parent: tk.Misc, host: PageHost) -> None:
        super().__init__(parent, host)
        px = self.theme.px
        row = ttk.Frame(self, style="Panel.TFrame", padding=px(4))
        row.grid(row=0, column=0, sticky="w", pady=(0, px(10)))
        self.setvar(_CHOICE, self.bookmark.ranking.name)
        self.choices = {
            each: self._add_choice(row, each) for each in (*RANKED_METRICS, Metric.BBBV)
        }
        self.flagless = ttk.Checkbutton(self, text=gettext("No flags"), command=self._filter)
        self.flagless.state(["!alternate", "selected" if self.bookmark.flagless else "!selected"])
        self.flagless.grid(row=0, column=1, pady=(0, px(10)))
        columns = {metric.name: metric_column(metric, stretch=True) for metric in _METRICS}
        date = Column(gettext("Date"), stretch=True)
        self.table = GameTable(self, host, {"place": Column(""), **columns, "date": date})
        self.table.frame.grid(row=1, columnspan=2, sticky="nsew")
        text = gettext("Win a game, and its time appears here.")
        self._empty = ttk.Label(self.table, text=text, style="Faint.Card.TLabel")
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)

    def load(self) -> None:
        self.records.ranking(self.bookmark.wins, self.bookmark.ranking, self._show)

    def _add_choice(self, row: ttk.Frame, metric: Metric) -> ttk.Radiobutton:
        name = gettext(metric.value.label)
        button = ttk.Radiobutton(row, style="Choice.Toolbutton", command=self._filter)
        button["variable"], button["value"] = _CHOICE, metric.name
        button["text"] = gettext("Best time for each 3BV") if metric is Metric.BBBV else name
        button.pack(side="left", padx=self.theme.px(2))
        Tooltip(button, self.theme, partial(_meaning, metric))
        return button

    def _filter(self) -> None:
        self.bookmark.ranking, self.bookmark.game = Metric[str(self.getvar(_CHOICE))], None
        self.bookmark.flagless = self.flagless.instate(["selected"])
        self.load()

    def _show(self, games: list[GameRow]) -> None:
        ranking, viewed = self.bookmark.ranking, self.bookmark.game
        others = [metric.name for metric in _METRICS if metric is not ranking]
        self.table.clear()
        self.table["displaycolumns"] = ["place", ranking.name, *others, "date"]
        places = ("" if ranking is Metric.BBBV else str(number) for number in count(1))
        self.table.show_rows({game.id: _row(game, next(places)) for game in games})
        for game in filter(why_unranked, games):
            self.table.item(game.id, tags="unranked")
        self.table.tag_configure("unranked", foreground=self.theme.colours.faint_text)
        if games:
            self._empty.place_forget()
            self.table.choose(next((game.id for game in games if game.id == viewed), games[0].id))
        else:
            self._empty.place(relx=0.5, rely=0.5, anchor="center")
        self.host.on_choice()


def _row(game: GameRow, place: str) -> list[str]:
    values = (labels.game_metric(game, metric) for metric in _METRICS)
    return [why_unranked(game) or place, *values, labels.date(game.started, with_time=True)]


def _meaning(metric: Metric, x: int, y: int) -> str:
    return gettext(metric.value.meaning)
