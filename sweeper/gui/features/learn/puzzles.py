"""Draws puzzles: the scene in which they are played, and the Learn page's panel with the rating."""

import tkinter as tk
from collections.abc import Callable
from dataclasses import replace
from tkinter import ttk

from sweeper.controller.core.labels import what_if_tip
from sweeper.controller.features.learn.practice import Phase
from sweeper.controller.features.learn.puzzles import PuzzleRun
from sweeper.gui.features.learn.practice import PracticeScene
from sweeper.gui.kit.artwork.palettes import mix
from sweeper.gui.kit.dialogs import Offer
from sweeper.gui.kit.fonts import BOLD, LARGE, SMALL
from sweeper.gui.kit.theme import Theme
from sweeper.gui.shell.card import Message
from sweeper.locale import gettext, join_sentences, ngettext
from sweeper.model.field import Change
from sweeper.training.puzzles.making import FIRST_HARD
from sweeper.training.puzzles.player import PlayerRating

_CURVE_HEIGHT, _DOT = 38, 3
_MOST_POINTS = 100
_LEAST_SPAN = 200  # of the ratings that the curve's height stands for, so that noise looks small


class PuzzleScene(PracticeScene):
    """Draws a PuzzleRun. A solved puzzle stays on show until the player asks for the next."""

    practice: PuzzleRun
    _unwatch_board: Callable[[], None] | None = None

    def take_board(self) -> None:
        super().take_board()
        self._stop_watching_board()
        self._unwatch_board = self.field.subscribe(self._on_board_change)

    def leave(self) -> None:
        super().leave()
        self._stop_watching_board()

    def _stop_watching_board(self) -> None:
        if self._unwatch_board:
            self._unwatch_board()

    def _on_board_change(self, change: Change) -> None:
        if change.pencilled:
            self.draw()

    def _verdict(self) -> tuple[str, str, str]:
        if self.practice.phase is not Phase.RIGHT:
            return super()._verdict()
        rose = (self.practice.change or 0) > 0
        return "won", gettext("Solved!"), "Record" if rose else "Good"

    def _message(self) -> Message:
        run, message = self.practice, super()._message()
        if run.phase is Phase.ASKING and run.field.has_what_ifs:
            wipe = Offer(gettext("Wipe the what-ifs"), run.field.wipe_what_ifs)
            return replace(message, text=what_if_tip(pencilled=True), link=wipe)
        if run.phase is Phase.ASKING and run.puzzle and run.puzzle.rating >= FIRST_HARD:
            tip = what_if_tip(pencilled=False)
            message = replace(message, text=join_sentences(message.text, tip))
        if run.phase is Phase.RIGHT:
            offers = [*message.offers, Offer(gettext("Next puzzle"), run.go_on)]
            message = replace(message, offers=offers)
        if run.phase in (Phase.ASKING, Phase.RIGHT):
            # Translators: copies a puzzle's code to the clipboard.
            message = replace(message, link=Offer(gettext("Copy for a friend"), self._copy))
        return message

    def _copy(self) -> None:
        self.window.copy(self.practice.invitation)
        self.window.strip.confirm(gettext("Copied. Pasting it into Sweeper opens this puzzle."))


class RatingPanel(ttk.Frame):
    """The player's puzzle rating and its curve, with a button that starts a puzzle."""

    def __init__(self, parent: tk.Misc, theme: Theme, start: Callable[[], object]) -> None:
        super().__init__(parent, style="Card.TFrame")
        self._theme = theme
        self._curve: tuple[int, ...] = ()
        px = theme.px
        self.columnconfigure(1, weight=1)
        heading = ttk.Label(self, text=gettext("Puzzle rating"), font=BOLD, style="Card.TLabel")
        heading.grid(row=0, column=0, columnspan=2, sticky="w")
        self.solved = ttk.Label(self, font=SMALL, style="Faint.Card.TLabel")
        self.solved.grid(row=0, column=1, columnspan=2, sticky="e")
        self.rating = ttk.Label(self, font=LARGE, style="Card.TLabel")
        self.rating.grid(row=1, column=0, sticky="w")
        self.chart = tk.Canvas(self, width=1, height=px(_CURVE_HEIGHT), highlightthickness=0)
        self.chart.configure(background=theme.colours.card)
        self.chart.grid(row=1, column=1, sticky="nsew", padx=px(8), pady=(px(2), 0))
        self.chart.bind("<Configure>", lambda event: self._draw_curve())
        # Translators: a short button that starts a puzzle.
        self.button = ttk.Button(self, text=gettext("Solve"), style="Card.TButton", command=start)
        self.button.configure(width=-5, padding=(px(6), px(3)))
        self.button.grid(row=1, column=2)

    def show(self, rating: PlayerRating) -> None:
        self.rating.configure(text=rating.now)
        # Translators: how many puzzles the player has solved.
        text = ngettext("{count} solved", "{count} solved", rating.solved)
        self.solved.configure(text=text.format(count=rating.solved))
        self._curve = rating.curve
        self._draw_curve()

    def _draw_curve(self) -> None:
        chart, colours, px = self.chart, self._theme.colours, self._theme.px
        chart.delete("all")
        if not self._curve:
            return
        *earlier, now = self._curve
        ratings = [*(earlier[:: 1 + len(earlier) // _MOST_POINTS] or [now]), now]
        dot, floor = px(_DOT), chart.winfo_height()
        width, height = chart.winfo_width() - 2 * dot - 1, floor - 4 * dot
        lowest = min(ratings)
        span = max(_LEAST_SPAN, max(ratings) - lowest)
        points = [
            (dot + width * index / (len(ratings) - 1), dot + height * (1 - (each - lowest) / span))
            for index, each in enumerate(ratings)
        ]
        x, y = points[-1]
        shade = mix(colours.card, colours.accent, 0.15)
        chart.create_polygon([(dot, floor), *points, (x, floor)], fill=shade)
        chart.create_line(points, fill=colours.accent, width=px(2), tags="curve")
        chart.create_oval(x - dot, y - dot, x + dot, y + dot, fill=colours.accent, width=0)
