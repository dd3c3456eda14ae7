"""The Statistics page: a level's headline figures, over a chart of its winning times."""

import tkinter as tk
from collections.abc import Callable
from math import ceil, dist, floor
from tkinter import ttk

from sweeper.controller.core import labels
from sweeper.controller.features.records.headlines import (
    Headline,
    charted_wins,
    headlines,
    other_results,
    record_line,
    trend,
)
from sweeper.gui.features.records.page import Page, PageHost
from sweeper.gui.kit.charts import Chart, round_step, time_label
from sweeper.gui.kit.fonts import LARGE, SMALL
from sweeper.gui.kit.theme import Theme
from sweeper.gui.kit.widgets import Tooltip
from sweeper.locale import gettext
from sweeper.storage.games.rows import GameRow
from sweeper.storage.games.statistics import LevelStatistics

Point = tuple[float, float]
_DATES = 4
_REACH = 14
_FEW_POINTS = 80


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
        self.note = ttk.Label(self, style="Faint.TLabel", wraplength=host.size[0])
        self.columnconfigure(0, weight=1)
        self.rowconfigure(1, weight=1)
        self._unjudged = 0
        # Until the figures are read, the cards hold their places and claim no zeros.
        names = [each.name for each in headlines(LevelStatistics(self.bookmark.level))]
        self._show_cards([Headline(name, "") for name in names])

    def load(self) -> None:
        bookmark = self.bookmark
        self.records.figures(bookmark.level, bookmark.player, self._show, bookmark.since)

    def show_judged_losses(self) -> None:
        if self._unjudged or self.records.loading:
            self.load()

    def _show_cards(self, cards: list[Headline]) -> None:
        for place, card in enumerate(self.cards.winfo_children()):
            self.cards.columnconfigure(place, weight=0)
            card.destroy()
        for place, headline in enumerate(cards):
            gap = self.theme.px(10) if place else 0
            self._card(headline).grid(row=0, column=place, sticky="nsew", padx=(gap, 0))
            self.cards.columnconfigure(place, weight=1)

    def _show(self, figures: LevelStatistics) -> None:
        self._unjudged = figures.lost - figures.bad_luck - figures.mistakes
        self._show_cards(headlines(figures))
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


class TimeChart(Chart):
    """Draws the latest wins, their trend and the line of records. A point opens its game."""

    def __init__(self, parent: tk.Misc, theme: Theme, open_game: Callable[[int], object]) -> None:
        super().__init__(parent, theme)
        self._left, self._top = theme.px(62), theme.px(40)
        self._open_game = open_game
        self._figures: LevelStatistics | None = None
        self.points: list[tuple[Point, GameRow]] = []
        self.bind("<Motion>", self._describe)
        self.bind("<ButtonRelease-1>", self._open)
        parent.bind("<<ThemeChanged>>", lambda event: self.redraw())

    @property
    def _right(self) -> int:
        return self.winfo_width() - self._theme.px(18)

    @property
    def _bottom(self) -> int:
        return self.winfo_height() - self._theme.px(30)

    def show(self, figures: LevelStatistics) -> None:
        self._figures = figures
        self.redraw()

    def _draw(self, width: int, height: int) -> None:
        colours, px, figures = self._theme.colours, self._theme.px, self._figures
        self.points = []
        if not figures or self._bottom <= self._top:  # it has no figures or no size yet
            return
        if not charted_wins(figures):
            text = gettext("Win a game, and its time appears here.")
            self._write(width / 2, height / 2, text, "center", "TkDefaultFont", colours.faint_text)
            return
        wins, records = charted_wins(figures), record_line(figures)
        y_of = self._draw_scale(records[-1], max(game.figures.ms for game in wins))
        xs = [
            self._left + (self._right - self._left) * (at + 0.5) / len(wins)
            for at in range(len(wins))
        ]
        self.points = [((x, y_of(game.figures.ms)), game) for x, game in zip(xs, wins, strict=True)]
        self._draw_dates()
        steps = [
            (x, y_of(ms))
            for at, x in enumerate(xs)
            for ms in (records[max(0, at - 1)], records[at])
        ]
        steps.append((self._right, steps[-1][1]))
        self.create_line(steps, fill=colours.good, width=px(2), tags="records")
        if len(wins) > 2:
            line = list(zip(xs, map(y_of, trend(figures)), strict=True))
            self.create_line(line, fill=colours.accent, width=px(2), smooth=True, tags="trend")
        small = 3 if len(wins) <= _FEW_POINTS else 2
        for ((x, y), game), record in zip(self.points, records, strict=True):
            is_record = game.figures.ms == record
            r, colour = (
                (px(small + 2), colours.good) if is_record else (px(small), colours.faint_text)
            )
            fill = colours.card if game.paused else colour
            self.create_oval(x - r, y - r, x + r, y + r, fill=fill, outline=colour, tags="time")
        self._draw_legend(gettext("Record") if figures.best else gettext("Best time"))

    def _draw_scale(self, least: int, most: int) -> Callable[[float], float]:
        colours, step = self._theme.colours, round_step(max(most - least, most / 20) / 4)
        first, last = floor(least / step), max(ceil(most / step), floor(least / step) + 1)

        def y_of(ms: float) -> float:
            return self._bottom - (self._bottom - self._top) * (ms / step - first) / (last - first)

        for line in range(first, last + 1):
            y, text = y_of(line * step), time_label(line * step, step)
            self.create_line(self._left, y, self._right, y, fill=colours.line)
            self._label(self._left - self._theme.px(8), y, text, "e")
        return y_of

    def _draw_dates(self) -> None:
        last, shown = len(self.points) - 1, ""
        for at in sorted({round(last * part / (_DATES - 1)) for part in range(_DATES)}):
            (x, _), game = self.points[at]
            if game.started and (text := labels.date(game.started)) != shown:
                x = max(self._left, min(x, self._right - self._theme.px(24)))
                self._label(x, self._bottom + self._theme.px(6), shown := text, "n")

    def _draw_legend(self, best: str) -> None:
        colours, px, x = self._theme.colours, self._theme.px, self._left
        for text, colour in ((gettext("Trend"), colours.accent), (best, colours.good)):
            self.create_line(x, px(20), x + px(16), px(20), fill=colour, width=px(2))
            x = self.bbox(self._label(x + px(21), px(20), text, "w"))[2] + px(16)
        self.addtag_withtag("reading", self._label(self._right, px(20), "", "e"))

    def _label(self, x: float, y: float, text: str, anchor: str) -> int:
        return self._write(x, y, text, anchor, colour=self._theme.colours.faint_text)

    def _game_at(self, event: "tk.Event[tk.Canvas]") -> GameRow | None:
        near = [(dist(point, (event.x, event.y)), at) for at, (point, _) in enumerate(self.points)]
        distance, at = min(near, default=(0, None))
        return self.points[at][1] if at is not None and distance <= self._theme.px(_REACH) else None

    def _describe(self, event: "tk.Event[tk.Canvas]") -> None:
        game = self._game_at(event)
        text = f"{labels.game_time(game)} · {labels.date(game.started, True)}" if game else ""
        self.itemconfigure("reading", text=text)
        self.configure(cursor="hand2" if game else "")

    def _open(self, event: "tk.Event[tk.Canvas]") -> None:
        if game := self._game_at(event):
            self._open_game(game.id)
