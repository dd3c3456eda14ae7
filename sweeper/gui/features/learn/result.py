"""Draws the result of a run of drills: its answers, and its score beside the earlier ones."""

import tkinter as tk
from collections.abc import Sequence

from sweeper.controller.core import labels
from sweeper.controller.features.learn.drills import RunResult
from sweeper.gui.features.learn.path import star_colour, star_sign
from sweeper.gui.kit.artwork.palettes import mix
from sweeper.gui.kit.fonts import BOLD, HEADLINE, LARGE, SMALL
from sweeper.gui.kit.theme import Theme
from sweeper.locale import gettext
from sweeper.training.progress import Run

TICK, CROSS = "\N{CHECK MARK}", "\N{BALLOT X}"
_COLUMN, _MOST_COLUMNS = 54, 8
_MOST_HEIGHT = 380


class ResultView(tk.Canvas):
    """The score, a sign for each answer, and a column for each run, with this one last."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, result: RunResult, answers: Sequence[bool]
    ) -> None:
        super().__init__(parent, borderwidth=0, highlightthickness=0)
        self._theme = theme
        self._result = result
        self._answers = answers
        self.bind("<Configure>", lambda event: self.draw())

    def draw(self) -> None:
        colours, px, run = self._theme.colours, self._theme.px, self._result.run
        height = min(self.winfo_height(), px(_MOST_HEIGHT))
        middle, top = self.winfo_width() // 2, (self.winfo_height() - height) // 2
        self.delete("all")
        self.configure(background=colours.window)
        score = gettext("{number} of {count}").format(number=run.solved, count=run.drills)
        text = self.create_text(middle, top + px(22), text=score, font=LARGE, fill=colours.text)
        if self._result.practised:
            start, _, end, _ = self.bbox(text)
            for x in (start - px(20), end + px(20)):
                gold = star_colour(True, colours)
                self.create_text(x, top + px(22), text=star_sign(True), font=LARGE, fill=gold)
        left = middle - px(22) * (len(self._answers) - 1) // 2
        for index, right in enumerate(self._answers):
            sign, colour = (TICK, colours.good) if right else (CROSS, colours.bad)
            x = left + px(22) * index
            self.create_text(x, top + px(56), text=sign, font=HEADLINE, fill=colour)
        self._draw_runs(middle, top + px(108), top + height - px(62))

    def _draw_runs(self, middle: int, top: int, bottom: int) -> None:
        colours, px = self._theme.colours, self._theme.px
        room = max(2, min(_MOST_COLUMNS, self.winfo_width() // px(_COLUMN) - 1))
        runs = [*self._result.earlier, self._result.run][-room:]
        left = middle - px(_COLUMN) * room // 2
        for index in range(room):
            x = left + px(_COLUMN) * index + px(_COLUMN) // 2
            self._draw_bar(x, top, bottom, mix(colours.window, colours.text, 0.06))
            if index < len(runs):
                self._draw_run(runs[index], x, top, bottom, is_latest=index == len(runs) - 1)
        if self._result.earlier:
            caption = gettext("Your latest runs, with this one last")
        else:
            caption = gettext("Your next runs will stand beside this one.")
        faint = colours.faint_text
        self.create_text(
            (middle, bottom + px(38)),
            text=caption,
            font=SMALL,
            fill=faint,
            anchor="n",
            justify="center",
            width=self.winfo_width() - px(16),
        )

    def _draw_run(self, run: Run, x: int, top: int, bottom: int, is_latest: bool) -> None:
        colours, px = self._theme.colours, self._theme.px
        fill = colours.accent if is_latest else mix(colours.window, colours.accent, 0.4)
        y = bottom - max(px(2), round(run.share * (bottom - top)))
        self._draw_bar(x, y, bottom, fill)
        font, ink = (BOLD, colours.text) if is_latest else (SMALL, colours.faint_text)
        score = f"{run.solved}/{run.drills}"
        self.create_text(x, y - px(2), text=score, anchor="s", font=font, fill=ink)
        # Translators: under a narrow column. {time} is like "2.5 s", for each drill of a run.
        pace = gettext("{time}\na drill").format(time=labels.duration(run.ms / run.drills, 1))
        self.create_text(
            (x, bottom + px(3)), text=pace, anchor="n", justify="center", font=SMALL, fill=ink
        )

    def _draw_bar(self, x: int, top: int, bottom: int, fill: str) -> None:
        half = self._theme.px(_COLUMN * 0.34)
        self.create_rectangle(x - half, top, x + half, bottom, fill=fill, width=0)
