"""Chooses the window's size for each board, and remembers the sizes that the player gave it."""

import tkinter as tk
from collections.abc import Callable
from dataclasses import replace

from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.settings import Setting, Settings
from sweeper.gui.kit.monitors import Size
from sweeper.gui.kit.theme import Theme
from sweeper.gui.shell.room.placement import NORMAL, Placement
from sweeper.gui.shell.room.plan import Plan, Side

_REMEMBERED_SIZES = 12
_ANSWER_MS = 300  # a tiling window manager says no to a new size by saying nothing
Sizes = tuple[tuple[Size, Size], ...]  # a board's sides, and a size in pixels that goes with it
_MOST_PIXELS = 32_000
_MOVE_DELAY_MS = 400


def parse_pixels(text: str) -> int:
    if abs(int(text)) > _MOST_PIXELS:
        raise ValueError(text)
    return int(text)


def _parse_pair(text: str) -> Size:
    first, second = map(parse_pixels, text.split("x"))
    return first, second


def _format_pair(pair: Size | None) -> str:
    return "x".join(map(str, pair or ()))


def _parse_sizes(text: str) -> Sizes:
    entries = (entry.split("=") for entry in text.split())
    return tuple((_parse_pair(board), _parse_pair(window)) for board, window in entries)


def _format_sizes(sizes: Sizes) -> str:
    return " ".join("=".join(map(_format_pair, entry)) for entry in sizes)


WINDOW_PLACE = Setting[Size | None]("window_place", None, _parse_pair, _format_pair)
WINDOW_MIDDLE = Setting[Size | None]("window_middle", None, _parse_pair, _format_pair)  # at the top
WINDOW_STATE = Setting("window_state", NORMAL, str)
LEFT_SIZES = Setting[Sizes]("left_sizes", (), _parse_sizes, _format_sizes)  # of the window
AREA_SIZES = Setting[Sizes]("window_sizes", (), _parse_sizes)  # as 1.1.0 stored the board's area


class Sizing:
    """Keeps `size`, which the window's parts share. `on_change` hears when the system changes it.

    The window can also borrow height below that size, for a card that has no place of its own.
    """

    def __init__(
        self,
        root: tk.Tk,
        theme: Theme,
        plan: Plan,
        settings: Settings,
        on_change: Callable[[], object],
    ) -> None:
        self.placement = Placement(root, theme, settings[WINDOW_PLACE])
        self._settings = settings
        self._timers = Jobs(root)
        self.borrowed = 0  # the height that was asked for and granted
        self._root = root
        self._on_change = on_change
        self._needed_below = self._asked_below = 0
        self._plan: Plan | None = plan  # None while a page has the window
        root.minsize(*plan.smallest_window)
        self.size = self.placement.open(self._usual_size(plan), settings[WINDOW_MIDDLE])
        self.placement.restore_state(settings[WINDOW_STATE])
        # A tag of its own, since a binding on the root would hear of each Button too.
        root.bindtags(("SweeperWindow", *root.bindtags()))
        for event in ("<Configure>", "<Map>"):  # one that starts maximised has its size by then
            root.bind_class("SweeperWindow", event, self._on_configure)
        root.bind_class("SweeperWindow", "<Destroy>", lambda event: self._timers.cancel_all())

    def suit(self, plan: Plan) -> None:
        """Give another size of board its own size of window."""
        old, self._plan = self._plan, plan
        if not old or (_sides(old), old.picture) != (_sides(plan), plan.picture):
            self._resize(self._usual_size(plan))

    def replan(self, plan: Plan, tile: int) -> None:
        """Resize for a zoom, or a part that came or went. The player's own size keeps its tiles."""
        old = self._plan
        if not old:
            return
        self._plan = plan
        if plan.zoom or (plan.coach, plan.counters) != (old.coach, old.counters):
            zoom = plan.zoom or (tile if self._left_size(plan) else 0)
            self._resize(
                replace(plan, zoom=zoom, controls=False).window_for(self.placement.desktop)
            )

    def grow_to(self, least: Size) -> None:
        """Make room for a page, until the next board is suited."""
        most = self.placement.desktop
        width, height = (max(self.size[at], min(least[at], most[at])) for at in (0, 1))
        self.suit_page((width, height))

    def suit_page(self, size: Size) -> None:
        """Give a page this size, until the next board is suited."""
        if size != self.size:
            self._plan = None
            self._resize(size)

    def borrow(self, below: int) -> None:
        """Ask for this much height below the window, if it can grow without moving."""
        width, height = self.size
        if below == self._needed_below:
            return
        self._needed_below = below
        asked = below if below and self.placement.has_room_below(height + below) else 0
        if asked == self._asked_below:
            return
        self._asked_below = self.borrowed = asked
        if self.placement.state == NORMAL:
            self._root.geometry(f"{width}x{height + asked}")
            self._root.update_idletasks()  # or the old size may be taken for the player's choice
        self._timers.later("answer", _ANSWER_MS, self._take_real_size)

    def remember(self) -> None:
        """Store the settings that would bring the window back as it is now."""
        settings, plan, state = self._settings, self._plan, self.placement.state
        if state != settings[WINDOW_STATE]:
            settings[WINDOW_STATE] = state
        if not plan or plan.picture or state != NORMAL or self._root.state() != "normal":
            return
        place, middle = self.placement.place, self.placement.top_middle(self.size[0])
        if place and (place, middle) != (settings[WINDOW_PLACE], settings[WINDOW_MIDDLE]):
            settings[WINDOW_PLACE], settings[WINDOW_MIDDLE] = place, middle
        if self.size != self._usual_size(plan):
            others = [entry for entry in settings[LEFT_SIZES] if entry[0] != _sides(plan)]
            settings[LEFT_SIZES] = ((_sides(plan), self.size), *others)[:_REMEMBERED_SIZES]

    def _usual_size(self, plan: Plan) -> Size:
        in_play = replace(plan, controls=False)
        return self._left_size(in_play) or in_play.window_for(self.placement.desktop)

    def _left_size(self, plan: Plan) -> Size | None:
        if plan.picture:
            return None
        if size := dict(self._settings[LEFT_SIZES]).get(_sides(plan)):
            return max(size[0], plan.smallest_window[0]), max(size[1], plan.smallest_window[1])
        area = dict(self._settings[AREA_SIZES]).get(_sides(plan))
        return plan.around(area, Side.BELOW if plan.coach else Side.NOWHERE) if area else None

    def _resize(self, size: Size) -> None:
        if self.placement.state == NORMAL:
            self._needed_below = self._asked_below = self.borrowed = 0
            self.size = self.placement.resize(size, self.size[0])
            self._timers.later("answer", _ANSWER_MS, self._take_real_size)

    def _on_configure(self, event: "tk.Event[tk.Misc]") -> None:
        self._take_real_size()
        self._timers.later("remember", _MOVE_DELAY_MS, self.remember)

    def _take_real_size(self) -> None:
        if not self._root.winfo_ismapped():
            return
        width, height = self._root.winfo_width(), self._root.winfo_height()
        borrowed = 0 if (width, height) == self.size else self._asked_below
        if (self.size, self.borrowed) != ((width, height - borrowed), borrowed):
            self.size, self.borrowed = (width, height - borrowed), borrowed
            self._on_change()


def _sides(plan: Plan) -> Size:
    return plan.grid.width, plan.grid.height
