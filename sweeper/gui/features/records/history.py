"""The History page: every game, sorted and filtered."""

import tkinter as tk
from dataclasses import replace
from functools import partial
from tkinter import ttk

from sweeper.controller.core import labels
from sweeper.controller.features.records.headlines import outcome
from sweeper.controller.features.records.records import Listing
from sweeper.gui.features.records.page import Column, GameTable, Page, PageHost, metric_column
from sweeper.gui.kit.widgets import Chooser
from sweeper.locale import gettext, ngettext
from sweeper.model.played.metrics import Metric, Result
from sweeper.storage.games.browsing import Order
from sweeper.storage.games.rankings import RANKED_METRICS
from sweeper.storage.games.rows import GameRow

_BATCH = 200
_FURTHEST_RETURN = 10 * _BATCH  # down to the game that was watched last
_METRICS = [metric for metric in Metric if metric in RANKED_METRICS or metric is Metric.BBBV]
_ORDERS: list[Order | Metric] = [*Order, *_METRICS]


class HistoryPage(Page):
    """Lists games. They are read a batch at a time, as the list is scrolled."""

    table: GameTable

    def __init__(self, parent: tk.Misc, host: PageHost) -> None:
        super().__init__(parent, host)
        px, filters = self.theme.px, self.bookmark.filters
        self._listing, self._loaded = Listing([], frozenset()), 0
        self._unjudged: list[int] = []  # the losses on show that have no cause yet
        self.results = Chooser[Result | None](self, _result_label, self._filter, [None, *Result])
        self.results.offer(self.results.choices, filters.result)
        self.results.grid(row=0, column=0, pady=(0, px(10)))
        text = gettext("Show games given up at the start")
        self.given_up = ttk.Checkbutton(self, text=text, command=self._filter)
        self.given_up.state(["!alternate", "selected" if filters.given_up else "!selected"])
        self.given_up.grid(row=0, column=1, padx=px(14), pady=(0, px(10)))
        self.note = ttk.Label(self, style="Faint.TLabel")
        self.note.grid(row=0, column=2, sticky="e", pady=(0, px(10)))
        self.table = GameTable(self, host, {order.name: _column(order) for order in _ORDERS})
        for order in _ORDERS:
            self.table.heading(order.name, command=partial(self.sort_by, order))
        self.table.configure(yscrollcommand=self._scrolled)
        self.table.frame.grid(row=1, columnspan=3, sticky="nsew")
        self.rowconfigure(1, weight=1)
        self.columnconfigure(2, weight=1)

    def load(self) -> None:
        self.records.select(self.bookmark.selection, self._show)

    def show_judged_losses(self) -> None:
        if self.records.loading and not self._loaded:
            self.load()
        elif self._unjudged and not self.records.loading:
            self.records.games(self._unjudged[:_BATCH], self._show_rows)

    def sort_by(self, order: Order | Metric) -> None:
        """Put the best or the newest first, or turn the present order round."""
        filters = self.bookmark.filters
        highest = order.value.more_is_better if isinstance(order, Metric) else order is Order.DATE
        descending = not filters.descending if order is filters.order else highest
        self.bookmark.filters = replace(filters, order=order, descending=descending)
        self.bookmark.game = None
        self.load()

    def _filter(self) -> None:
        result, given_up = self.results.value, self.given_up.instate(["selected"])
        self.bookmark.filters = replace(self.bookmark.filters, result=result, given_up=given_up)
        self.bookmark.game = None
        self.load()

    def _show(self, listing: Listing) -> None:
        self._listing, self._loaded, filters = listing, 0, self.bookmark.filters
        self.table.clear()
        self._unjudged = []
        for order in _ORDERS:
            arrow = (" ▼" if filters.descending else " ▲") if order is filters.order else ""
            self.table.heading(order.name, text=_column(order).heading + arrow)
        self._show_count(len(listing.ids))
        self.host.on_choice()
        self._load_batch()

    def _show_count(self, count: int) -> None:
        note = ngettext(
            "{count} game. ★ marks a record.", "{count} games. ★ marks a record.", count
        )
        self.note["text"] = (
            note.format(count=count) if count else gettext("There are no such games yet.")
        )

    def _scrolled(self, first: float, last: float) -> None:
        self.table.bar.set(first, last)
        if float(last) > 0.9:
            self._load_batch()

    def _load_batch(self) -> None:
        ids = self._listing.ids[self._loaded : self._loaded + _BATCH]
        if ids and not self.records.loading:
            self.records.games(ids, self._add)

    def _add(self, games: list[GameRow]) -> None:
        self._show_rows(games)
        for game in games:
            if game.figures.result is Result.LOST and not game.loss:
                self._unjudged.append(game.id)
        # A slip of Enter on the game in progress would cost its record.
        first = next((game.id for game in games if game.id != self.records.game_in_progress), None)
        if not self._loaded and first is not None:
            self.table.choose(first)
        self._loaded += _BATCH
        # A game that turns out to be damaged has no row, and is not counted.
        self._show_count(len(self.table.get_children()) + len(self._listing.ids[self._loaded :]))
        if (viewed := self.bookmark.game) is not None and self.table.exists(viewed):
            self.table.choose(viewed)
            self.bookmark.game = None
        elif viewed in self._listing.ids[self._loaded : _FURTHEST_RETURN]:
            self._load_batch()

    def _show_rows(self, games: list[GameRow]) -> None:
        records = self._listing.records
        self.table.show_rows(
            {game.id: [_cell(game, each, game.id in records) for each in _ORDERS] for game in games}
        )


def _result_label(result: Result | None) -> str:
    return labels.result_name(result) if result else gettext("All results")


def _column(order: Order | Metric) -> Column:
    match order:
        case Order.DATE:
            return Column(gettext("Date"), "w", stretch=True)
        case Order.LEVEL:
            return Column(gettext("Board"), "w", stretch=True)
        case Order.RESULT:
            return Column(gettext("Result"), "w", stretch=True)
        case Metric():
            return metric_column(order)


def _cell(game: GameRow, order: Order | Metric, record: bool) -> str:
    match order:
        case Order.DATE:
            return labels.date(game.started, with_time=True)
        case Order.LEVEL:
            return labels.level_heading(game.level, game.daily)
        case Order.RESULT:
            return outcome(game)
        case Metric():
            text = labels.game_metric(game, order)
            return f"★ {text}" if record and order is Metric.TIME else text
