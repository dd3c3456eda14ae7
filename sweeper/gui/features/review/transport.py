"""The replay's buttons and its timeline."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from math import sqrt

from sweeper.controller.features.review.playback import Playback
from sweeper.gui.kit.artwork.palettes import mix
from sweeper.gui.kit.charts import round_step, time_label
from sweeper.gui.kit.fonts import SMALL
from sweeper.gui.kit.theme import Theme
from sweeper.locale.figures import figure

Icon = tuple[tuple[float, ...], ...]  # polygons, in a square from -1 to 1

_BAR = (0.55, -1, 1, -1, 1, 1, 0.55, 1)
_PLAY: Icon = ((-0.8, -1.2, 1.2, 0, -0.8, 1.2),)
_PAUSE: Icon = ((-1, -1.1, -0.3, -1.1, -0.3, 1.1, -1, 1.1), (0.3, -1.1, 1, -1.1, 1, 1.1, 0.3, 1.1))
_STEP: Icon = ((-0.6, -0.7, -0.25, -1, 0.8, 0, -0.25, 1, -0.6, 0.7, 0.1, 0),)
_JUMP: Icon = ((-1, -1, 0.5, 0, -1, 1), _BAR)
_MINUS: Icon = ((-0.6, -0.15, 0.6, -0.15, 0.6, 0.15, -0.6, 0.15),)
_PLUS: Icon = (*_MINUS, (-0.15, -0.6, 0.15, -0.6, 0.15, 0.6, -0.15, 0.6))
_BUTTON, _EDGE, _COLUMN, _LABEL = 28, 12, 4, 64


class Transport(tk.Canvas):
    """Draws a Playback. Bars show where the time went; guesses and mistakes hang above them."""

    def __init__(self, parent: tk.Misc, theme: Theme, playback: Playback) -> None:
        super().__init__(parent, highlightthickness=0, takefocus=0, cursor="hand2")
        self._theme = theme
        self._playback = playback
        self._actions: list[Callable[[], object]] = [
            partial(playback.jump, -1),
            partial(playback.step, -1),
            playback.toggle,
            partial(playback.step, 1),
            partial(playback.jump, 1),
            partial(playback.change_speed, -1),
            playback.cycle_speed,
            partial(playback.change_speed, 1),
        ]
        self._drawn: tuple[object, ...] = ()
        self._seeking = False
        self.bind("<ButtonPress-1>", self._press)
        self.bind("<B1-Motion>", self._drag)
        self.bind("<Configure>", lambda event: self.draw())

    def draw(self) -> None:
        playback, theme = self._playback, self._theme
        size = (self.winfo_width(), self.winfo_height())
        state = (size, theme.name, playback.playing, playback.speed)
        if (*state, len(playback.timeline.judgements)) != self._drawn:
            self._drawn = (*state, len(playback.timeline.judgements))
            self.delete("all")
            self.configure(background=theme.colours.window)
            self._draw_buttons()
            self._draw_track()
        x, (top, bottom) = self.x_of(playback.ms), self._track_rows()
        self.coords(
            "now", x - theme.px(1), top - theme.px(2), x + theme.px(1), bottom + theme.px(2)
        )

    def x_of(self, ms: float) -> float:
        left, right = self._track_columns()
        return left + (right - left) * ms / max(1, self._playback.timeline.ms)

    def _track_columns(self) -> tuple[int, int]:
        px = self._theme.px
        return px(2 * _EDGE + _BUTTON * len(self._actions)), self.winfo_width() - px(_EDGE + 2)

    def _track_rows(self) -> tuple[int, int]:
        return self._theme.px(6), self.winfo_height() - self._theme.px(18)

    def _press(self, event: "tk.Event[tk.Canvas]") -> None:
        px = self._theme.px
        button = (event.x - px(_EDGE)) // px(_BUTTON)
        self._seeking = button >= len(self._actions)
        if self._seeking:
            self._drag(event)
        elif button >= 0:
            self._actions[button]()

    def _drag(self, event: "tk.Event[tk.Canvas]") -> None:
        if self._seeking:
            left, right = self._track_columns()
            self._playback.seek_time(self._playback.timeline.ms * (event.x - left) / (right - left))

    def _draw_buttons(self) -> None:
        px, colours, y = self._theme.px, self._theme.colours, self.winfo_height() / 2
        middles = [px(_EDGE) + px(_BUTTON) * (at + 0.5) for at in range(len(self._actions))]
        toggle = _PAUSE if self._playback.playing else _PLAY
        icons = [(_JUMP, -1), (_STEP, -1), (toggle, 1), (_STEP, 1), (_JUMP, 1)]
        icons += [(_MINUS, 1), ((), 1), (_PLUS, 1)]  # the speed is written between the last two
        for x, (icon, facing) in zip(middles, icons, strict=True):
            fill = colours.accent if icon is toggle else colours.text
            for polygon in icon:
                corners = zip(polygon[::2], polygon[1::2], strict=True)
                points = [
                    (x + facing * px(7) * across, y + px(7) * down) for across, down in corners
                ]
                self.create_polygon(points, fill=fill)
        speed = figure(self._playback.speed, "g")
        self.create_text(middles[-2], y, text=f"{speed}×", font=SMALL, fill=colours.text)

    def _draw_track(self) -> None:
        px, colours, timeline = self._theme.px, self._theme.colours, self._playback.timeline
        (left, right), (top, bottom) = self._track_columns(), self._track_rows()
        self.create_rectangle(left, top, right, bottom, fill=colours.card, outline=colours.line)
        columns = max(1, (right - left) // px(_COLUMN))
        pace, shade = timeline.pace(columns), mix(colours.card, colours.text, 0.3)
        for column, wait in enumerate(pace):
            if wait:
                x, step = left + (right - left) * column / columns, (right - left) / columns
                height = (bottom - top - px(3)) * sqrt(wait / max(pace))
                self.create_rectangle(x, bottom - height, x + step, bottom, fill=shade, width=0)
        for judgement in sorted(timeline.risks(), key=lambda each: each.mistake):
            x, r = self.x_of(timeline.time_of(judgement.move)), px(4)
            if judgement.mistake:
                points = (x - r - 1, top - r, x + r + 1, top - r, x, top + r + 2)
                self.create_polygon(points, fill=colours.bad, tags="mistake")
            else:
                ring = (x - r, top - r, x + r, top + r)
                self.create_oval(ring, fill=colours.card, outline=colours.text, tags="guess")
        self._draw_seconds()
        self.create_rectangle(0, 0, 0, 0, fill=colours.accent, width=0, tags="now")

    def _draw_seconds(self) -> None:
        px, colours, length = self._theme.px, self._theme.colours, self._playback.timeline.ms
        (left, right), bottom = self._track_columns(), self._track_rows()[1]
        step = round_step(length * px(_LABEL) / max(px(_LABEL), right - left))
        for ms in range(0, length + 1, int(step)):
            if (x := self.x_of(ms)) < right - px(_EDGE):
                self.create_line(x, bottom, x, bottom + px(3), fill=colours.faint_text)
                label = self.create_text(x, bottom + px(9), text=time_label(ms, step))
                self.itemconfigure(label, font=SMALL, fill=colours.faint_text)
