"""The board with its scroll bars and its pause notice, in the room that it is given."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from sweeper.controller.core.jobs import Jobs
from sweeper.gui.board.view import BoardView
from sweeper.gui.board.viewport import MARGIN, RIM, SCROLL_BAR, fit, fitting_size
from sweeper.gui.kit.artwork.sprites import Sprites
from sweeper.gui.kit.artwork.stencils import TILE_SIZES, nearest
from sweeper.gui.kit.fonts import LARGE
from sweeper.gui.kit.monitors import Box
from sweeper.gui.kit.theme import Theme
from sweeper.locale import gettext
from sweeper.model.field import Field

_LARGEST_IN_EXERCISE = 56
_SETTLE_MS = 60  # while an edge is dragged, the board only follows; new tiles come when it rests


class BoardArea(ttk.Frame):
    """Chooses the size of the tiles, and keeps the board in the middle."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, field: Field, on_fit: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self.used = (0, 0)  # the width and the height that the board takes, with its margins
        self._on_fit = on_fit
        self.theme = theme
        self.board = BoardView(self, field, Sprites(self, theme.name, TILE_SIZES[0]))
        self.board.on_scroll = self._update_bars
        self._room = (0, 0)
        self._zoom, self._exercise = 0, False
        self._bars: dict[int, ttk.Scrollbar] = {}  # by axis, only where the board needs one
        self._notice: tk.Widget | None = None
        self._timers = Jobs(self)

    def put(self, box: Box) -> None:
        px = self.theme.px
        self._room = (box.width - 2 * px(MARGIN), box.height - 2 * px(RIM))
        self.place(box._asdict())

    def show(self, field: Field, zoom: int, exercise: bool = False) -> None:
        """Show tiles of `zoom` pixels, or the largest that fit. An `exercise` caps their size."""
        self._zoom, self._exercise = zoom, exercise
        theme, grid, old = self.theme, field.grid, self.board.sprites
        size = zoom or fitting_size(grid, *self._room, theme.scale)
        size = nearest(TILE_SIZES, min(size, theme.px(_LARGEST_IN_EXERCISE)) if exercise else size)
        changed = (old.theme, old.size) != (theme.name, size)
        sprites = Sprites(self, theme.name, size) if changed else old
        bar = theme.px(SCROLL_BAR)
        rows, columns = fit(grid, size, *self._room, bar)
        self.board.configure(background=theme.colours.window)
        self.board.show(field, sprites, rows, columns)
        x, y = (-bar // 2 if cut else 0 for cut in (rows < grid.height, columns < grid.width))
        self.board.place(relx=0.5, rely=0.5, x=x, y=y, anchor="center")
        if changed:
            old.discard()
        self.show_paused(field.paused)
        self.used = columns * size + 2 * (theme.px(MARGIN) - x), rows * size - 2 * y
        self._on_fit()

    def refit(self) -> None:
        self.show(self.board.field, self._zoom, self._exercise)

    def refit_soon(self) -> None:
        self._timers.later("refit", _SETTLE_MS, self.refit)

    def destroy(self) -> None:
        self._timers.cancel_all()
        super().destroy()

    def marks_are_low(self) -> bool | None:
        """Whether the coach is pointing at the lower half of the board, if at anything."""
        page, view = self.board.page, self.board.viewport
        if not page or page.focus is None:
            return None
        return self.board.field.grid.locate(page.focus)[0] - view.top >= view.rows / 2

    def show_paused(self, paused: bool) -> None:
        if self._notice and not paused:
            self._notice.destroy()
            self._notice = None
        elif paused and not self._notice:
            padding = (self.theme.px(28), self.theme.px(14))
            self._notice = ttk.Label(self, font=LARGE, style="Card.TLabel", padding=padding)
            self._notice.bindtags((str(self), ".", "all"))  # a click on it is one on the board
            self._notice.place(in_=self.board, relx=0.5, rely=0.5, anchor="center")
        if self._notice:
            self._notice["text"] = gettext("Paused")

    def _axes(self) -> tuple[tuple[int, int, int], ...]:
        """For down and across: the first line in view, how many are in view, and how many exist."""
        view, grid = self.board.viewport, self.board.field.grid
        return (view.top, view.rows, grid.height), (view.left, view.columns, grid.width)

    def _update_bars(self) -> None:
        for axis, (first, shown, total) in enumerate(self._axes()):
            if shown < total:
                (self._bars.get(axis) or self._add_bar(axis)).set(
                    first / total, (first + shown) / total
                )
            elif axis in self._bars:
                self._bars.pop(axis).destroy()

    def _add_bar(self, axis: int) -> ttk.Scrollbar:
        bar = self._bars[axis] = ttk.Scrollbar(self, command=partial(self._drag, axis), takefocus=0)
        thickness = self.theme.px(SCROLL_BAR)
        if axis:
            bar.configure(orient="horizontal")
            bar.place(in_=self.board, rely=1, relwidth=1, height=thickness)
        else:
            bar.place(in_=self.board, relx=1, relheight=1, width=thickness)
        return bar

    def _drag(self, axis: int, action: str, amount: str, unit: str = "units") -> None:
        axes = self._axes()
        first, shown, total = axes[axis]
        start = [axes[0][0], axes[1][0]]
        if action == "moveto":
            start[axis] = round(float(amount) * total)
        else:
            start[axis] = first + round(float(amount)) * (
                max(1, shown - 1) if unit == "pages" else 1
            )
        self.board.scroll_to(*start)
