"""The Speed view of My Skills: 3BV/s and each factor, with its peers and its past."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from sweeper.controller.core import labels
from sweeper.gui.kit.artwork.palettes import mix
from sweeper.gui.kit.charts import Chart, round_step
from sweeper.gui.kit.fonts import BOLD, HEADLINE, SMALL
from sweeper.gui.kit.theme import Theme
from sweeper.gui.kit.widgets import Tooltip
from sweeper.locale import gettext, join_phrases, join_sentences
from sweeper.locale.figures import figure
from sweeper.model.played.metrics import Metric
from sweeper.training.advice_words import left_out_text, no_peers_text, speed_basis
from sweeper.training.speed.peers import Pace, Speed
from sweeper.training.speed.trend import CHARTED, Point, Trend

_GAP, _PADDING, _ROW, _DOT = 10, 10, 18, 1.6
_FEW = 60  # wins, which get larger dots
_STRAYS = 50  # one win in so many, at either end of the scale, is left off the chart


class SpeedView(ttk.Frame):
    """Four tiles, above a line that says what they show and a button for drills in searching."""

    def __init__(self, parent: tk.Misc, theme: Theme, search: Callable[[], object]) -> None:
        super().__init__(parent)
        half = theme.px(_GAP / 2)
        self.columnconfigure((0, 1), weight=1, uniform="halves")
        self.rowconfigure((0, 1), weight=1, uniform="rows")
        self.tiles: dict[Metric, Tile] = {}
        for index, metric in enumerate(CHARTED):
            row, column = divmod(index, 2)
            panel = ttk.Frame(self, style="Panel.TFrame", padding=theme.px(_PADDING))
            panel.grid(row=row, column=column, sticky="nsew", pady=(0, 2 * half - row * half))
            panel.grid(padx=(half, 0) if column else (0, half))
            self.tiles[metric] = Tile(panel, theme, metric)
            self.tiles[metric].pack(fill="both", expand=True)
        foot = ttk.Frame(self)
        foot.grid(row=2, columnspan=2, sticky="ew")
        foot.columnconfigure(0, weight=1)
        # Translators: drills in finding a plain move on a large board.
        self.search = ttk.Button(foot, text=gettext("Practise searching"), command=search)
        self.search.grid(row=0, column=1, padx=(2 * half, 0))
        self.caption = ttk.Label(foot, style="Faint.TLabel", font=SMALL, width=1)
        self.caption.grid(row=0, column=0, sticky="ew")
        self.caption.bind("<Configure>", lambda event: self.caption.config(wraplength=event.width))

    def show(self, speed: Speed | None, trend: Trend | None) -> None:
        for tile in self.tiles.values():
            tile.show(speed, trend)
        self.caption["text"] = _caption(speed)


def _caption(speed: Speed | None) -> str:
    if not speed:
        return join_sentences(
            gettext("After five wins at a level, this shows what your speed is made of."),
            left_out_text(),
        )
    peers = gettext("Peers, on the dashed line, are players of your style and speed.")
    return join_sentences(speed_basis(speed), peers if speed.peers else no_peers_text())


class Tile(Chart):
    """One figure beside that of peers, over a dot for each win and their running median."""

    _speed: Speed | None = None
    _trend: Trend | None = None

    def __init__(self, parent: tk.Misc, theme: Theme, metric: Metric) -> None:
        super().__init__(parent, theme)
        self._metric = metric
        meaning = gettext(metric.value.meaning)
        Tooltip(self, theme, lambda x, y: meaning if y < theme.px(_ROW) else "")

    def show(self, speed: Speed | None, trend: Trend | None) -> None:
        self._speed, self._trend = speed, trend
        self.redraw()

    def _draw(self, width: int, height: int) -> None:
        px = self._theme.px
        top = self._draw_heading(width) + px(8)
        if self._trend and height - top > px(_ROW):
            self._draw_trend(self._trend, top, width, height)

    def _draw_heading(self, width: int) -> int:
        """Write the name and the figures, on two lines if need be, and return their height."""
        px, colours, speed, metric = self._theme.px, self._theme.colours, self._speed, self._metric
        behind = speed and speed.behind and speed.behind.metric is metric
        name, ink, y = gettext(metric.value.label), colours.bad if behind else "", px(_ROW / 2)
        self._write(0, y, name, "w", BOLD, ink)
        if speed:
            x, own = self._width(name, BOLD) + px(8), figure(speed.own.value(metric), ".2f")
            own = f"{own} ▼" if behind else own
            self._write(x, y, own, "w", HEADLINE, ink)
            others = self._others(speed)
            if x + self._width(own, HEADLINE) + px(8) + self._width(others) > width:
                y += px(_ROW)
            self._write(width - px(3), y, others, "e", colour=colours.faint_text)
        return y + px(_ROW / 2)

    def _others(self, speed: Speed) -> str:
        # Translators: {value} is like 3.45. Faster peers play about half a 3BV/s faster.
        peers, next_step = gettext("peers {value}"), gettext("faster peers {value}")
        paces = [(peers, self._peers()), (next_step, speed.next_step)]
        return join_phrases(
            *(
                text.format(value=figure(pace.value(self._metric), ".2f"))
                for text, pace in paces
                if pace
            )
        )

    def _peers(self) -> Pace | None:
        """Peers have the player's own 3BV/s, so that tile leaves them out."""
        return self._speed.peers if self._speed and self._metric is not Metric.SPEED else None

    def _draw_trend(self, trend: Trend, top: int, width: int, height: int) -> None:
        px, colours, points = self._theme.px, self._theme.colours, trend.points[self._metric]
        peers = [pace.value(self._metric) for pace in (self._peers(),) if pace]
        low, high = _span(points, peers)
        dated = trend.first and height - top > px(3 * _ROW)
        left, right = self._width("00.00") + px(4), width - px(2 * _DOT + 1)
        bottom = height - px(_ROW if dated else 5)

        def x_of(place: float) -> float:
            return left + place * (right - left)

        def y_of(value: float) -> float:
            return bottom - (value - low) / (high - low) * (bottom - top)

        step = round_step(100 * (high - low) * px(1.3 * _ROW) / (bottom - top)) / 100
        for line in range(int(low / step) + 1, int(high / step) + 1):
            y = y_of(line * step)
            self.create_line(left, y, width, y, fill=mix(colours.card, colours.line, 0.6))
            self._write(left - px(6), y, figure(line * step, ".2f"), "e", colour=colours.faint_text)
        pale, reach = (
            mix(colours.card, colours.accent, 0.35),
            px(_DOT if len(points) > _FEW else 1.6 * _DOT),
        )
        for point in points:
            if low <= point.value <= high:
                x, y = x_of(point.place), y_of(point.value)
                self.create_oval(
                    x - reach, y - reach, x + reach, y + reach, fill=pale, outline=pale
                )
        for y in map(y_of, peers):
            self.create_line(left, y, width, y, fill=colours.text, dash=(4, 3), tags="peers")
        medians = [(x_of(point.place), y_of(point.median)) for point in points]
        self.create_line(medians, fill=colours.accent, width=px(2), tags="median")
        if dated:
            self._draw_dates(trend, left, right, height)

    def _draw_dates(self, trend: Trend, left: int, right: int, bottom: int) -> None:
        """Write the first and the last date, and some between if the scale is one of time."""
        room = (right - left) // (2 * self._width(labels.date(trend.last)))
        gaps = max(1, room) if trend.by_calendar else 1
        for index in range(gaps + 1):
            date = labels.date(trend.first + (trend.last - trend.first) * index // gaps)
            anchor = "sw" if not index else "se" if index == gaps else "s"
            x = left + (right - left) * index / gaps
            self._write(x, bottom, date, anchor, colour=self._theme.colours.faint_text)


def _span(points: Sequence[Point], peers: Sequence[float]) -> tuple[float, float]:
    """The ends of a scale that holds the medians, the peers, and all but the stray wins."""
    values = sorted(point.value for point in points)
    strays = len(values) // _STRAYS
    shown = [values[strays], values[-1 - strays], *peers, *(point.median for point in points)]
    margin = max(0.01, 0.04 * (max(shown) - min(shown)))
    return min(shown) - margin, max(shown) + margin
