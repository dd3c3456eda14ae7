"""A chart of winning times."""

import tkinter as tk
from collections.abc import Callable
from math import ceil, dist, floor

from sweeper.controller import labels
from sweeper.controller.history.summary import record_line, trend
from sweeper.gui.charts.scales import round_step, time_label
from sweeper.gui.look.fonts import SMALL
from sweeper.gui.look.theme import Theme
from sweeper.locale import gettext
from sweeper.storage.games.rows import GameRow
from sweeper.storage.games.statistics import LevelStatistics

Point = tuple[float, float]
_DATES = 4
_REACH = 14
_FEW_POINTS = 80


class TimeChart(tk.Canvas):
    """Draws the latest wins, their trend and the line of records. A point opens its game."""

    def __init__(self, parent: tk.Misc, theme: Theme, open_game: Callable[[int], object]) -> None:
        super().__init__(parent, height=1, highlightthickness=0, takefocus=0)
        self._left, self._top = theme.px(62), theme.px(40)
        self._theme = theme
        self._open_game = open_game
        self._figures: LevelStatistics | None = None
        self.points: list[tuple[Point, GameRow]] = []
        self.bind("<Motion>", self._describe)
        self.bind("<ButtonRelease-1>", self._open)
        self.bind("<Configure>", lambda event: self._draw())
        parent.bind("<<ThemeChanged>>", lambda event: self._draw())

    @property
    def _right(self) -> int:
        return self.winfo_width() - self._theme.px(18)

    @property
    def _bottom(self) -> int:
        return self.winfo_height() - self._theme.px(30)

    def show(self, figures: LevelStatistics) -> None:
        self._figures = figures
        self._draw()

    def _draw(self) -> None:
        colours, px, figures = self._theme.colours, self._theme.px, self._figures
        self.delete("all")
        self.configure(background=colours.card)
        self.points = []
        if self._bottom <= self._top:  # it has no size yet
            return
        if not figures or not figures.recent_wins:
            text = gettext("Win a game without help, and its time appears here.")
            middle = (self.winfo_width() / 2, self.winfo_height() / 2)
            self.create_text(middle, text=text, fill=colours.faint_text)
            return
        wins, records = figures.recent_wins, record_line(figures)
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
        self._draw_legend()

    def _draw_scale(self, least: int, most: int) -> Callable[[float], float]:
        colours, step = self._theme.colours, round_step(max(most - least, most / 20) / 4)
        first, last = floor(least / step), max(ceil(most / step), floor(least / step) + 1)

        def y_of(ms: float) -> float:
            return self._bottom - (self._bottom - self._top) * (ms / step - first) / (last - first)

        for line in range(first, last + 1):
            y, text = y_of(line * step), time_label(line * step, step)
            self.create_line(self._left, y, self._right, y, fill=colours.line)
            self._write(self._left - self._theme.px(8), y, text, "e")
        return y_of

    def _draw_dates(self) -> None:
        last, shown = len(self.points) - 1, ""
        for at in sorted({round(last * part / (_DATES - 1)) for part in range(_DATES)}):
            (x, _), game = self.points[at]
            if game.started and (text := labels.date(game.started)) != shown:
                x = max(self._left, min(x, self._right - self._theme.px(24)))
                self._write(x, self._bottom + self._theme.px(6), shown := text, "n")

    def _draw_legend(self) -> None:
        colours, px, x = self._theme.colours, self._theme.px, self._left
        for text, colour in ((gettext("Trend"), colours.accent), (gettext("Record"), colours.good)):
            self.create_line(x, px(20), x + px(16), px(20), fill=colour, width=px(2))
            x = self.bbox(self._write(x + px(21), px(20), text, "w"))[2] + px(16)
        self.addtag_withtag("reading", self._write(self._right, px(20), "", "e"))

    def _write(self, x: float, y: float, text: str, anchor: str) -> int:
        item = self.create_text(x, y, text=text, font=SMALL, fill=self._theme.colours.faint_text)
        self.itemconfigure(item, anchor=anchor)
        return item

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
