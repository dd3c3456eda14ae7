"""The Statistics page: a level's headline figures, over a chart of its winning times."""

import tkinter as tk
from tkinter import ttk

from sweeper.controller.history.summary import Headline, headlines, other_results
from sweeper.gui.charts.times import TimeChart
from sweeper.gui.dialogs.records.page import Page, PageHost
from sweeper.gui.look.fonts import LARGE, SMALL
from sweeper.gui.widgets.tooltip import Tooltip
from sweeper.storage.games.statistics import LevelStatistics


class StatisticsPage(Page):
    """A card for each headline figure. A point on the chart opens its game."""

    def __init__(self, parent: tk.Misc, host: PageHost) -> None:
        super().__init__(parent, host)
        self.cards = ttk.Frame(self)
        self.cards.grid(sticky="ew")
        panel = ttk.Frame(self, style="Panel.TFrame", padding=self.theme.px(6))
        panel.grid(sticky="nsew", pady=(self.theme.px(10), 0))
        self.chart = TimeChart(panel, self.theme, host.replay)
        self.chart.pack(fill="both", expand=True)
        self.note = ttk.Label(self, style="Faint.TLabel")
        self.columnconfigure(0, weight=1)
        self.rowconfigure(1, weight=1)
        self._show(LevelStatistics(self.bookmark.level))

    def load(self) -> None:
        bookmark = self.bookmark
        self.records.figures(bookmark.level, bookmark.player, self._show, bookmark.since)

    def show_judged_losses(self) -> None:
        if self._unjudged or self.records.loading:
            self.load()

    def _show(self, figures: LevelStatistics) -> None:
        self._unjudged = figures.lost - figures.bad_luck - figures.mistakes
        for place, card in enumerate(self.cards.winfo_children()):
            self.cards.columnconfigure(place, weight=0)
            card.destroy()
        for place, headline in enumerate(headlines(figures)):
            gap = self.theme.px(10) if place else 0
            self._card(headline).grid(row=0, column=place, sticky="nsew", padx=(gap, 0))
            self.cards.columnconfigure(place, weight=1)
        self.chart.show(figures)
        self.note["text"] = other_results(figures)
        if self.note["text"]:
            self.note.grid(row=2, sticky="w", pady=(self.theme.px(8), 0))
        else:
            self.note.grid_forget()

    def _card(self, headline: Headline) -> ttk.Frame:
        px = self.theme.px
        card = ttk.Frame(self.cards, style="Panel.TFrame", padding=(px(14), px(10)))
        for label in (
            ttk.Label(card, text=headline.name, style="Faint.Card.TLabel"),
            ttk.Label(card, text=headline.value, style="Card.TLabel", font=LARGE),
            ttk.Label(card, text=headline.remark, style="Faint.Card.TLabel", font=SMALL),
        ):
            label.pack(fill="x")
            Tooltip(label, self.theme, lambda x, y: headline.meaning)
        return card
