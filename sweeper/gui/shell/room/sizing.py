"""Chooses the window's size for each board, and remembers the sizes that the player gave it."""

import tkinter as tk
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from sweeper.gui.kit.delay import Delayed
from sweeper.gui.kit.monitors import Size
from sweeper.gui.kit.theme import Theme
from sweeper.gui.shell.room.placement import NORMAL, Placement
from sweeper.gui.shell.room.plan import Plan, Side
from sweeper.storage.settings import Settings

_REMEMBERED_SIZES = 12
_ANSWER_MS = 300  # a tiling window manager says no to a new size by saying nothing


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
        self.placement = Placement(root, theme, settings.window_place)
        self.on_moved: Callable[[], object] = lambda: None
        self._await_answer = Delayed(root, _ANSWER_MS, self._take_real_size)
        self.borrowed = 0  # the height that was asked for and granted
        self._root = root
        self._on_change = on_change
        self._needed_below = self._asked_below = 0
        self._plan: Plan | None = plan  # None while a page has the window
        root.minsize(*plan.smallest_window)
        self.size = self.placement.open(self._usual_size(plan, settings))
        self.placement.restore_state(settings.window_state)
        # A tag of its own, since a binding on the root would hear of each Button too.
        root.bindtags(("SweeperWindow", *root.bindtags()))
        for event in ("<Configure>", "<Map>"):  # one that starts maximised has its size by then
            root.bind_class("SweeperWindow", event, self._on_configure)
        root.bind_class("SweeperWindow", "<Destroy>", lambda event: self._await_answer.cancel())

    def suit(self, plan: Plan, settings: Settings) -> None:
        """Give another size of board its own size of window."""
        old, self._plan = self._plan, plan
        if not old or (_sides(old), old.picture) != (_sides(plan), plan.picture):
            self._resize(self._usual_size(plan, settings))

    def replan(self, plan: Plan, settings: Settings, tile: int) -> None:
        """Resize for a zoom, or a part that came or went. The player's own size keeps its tiles."""
        old = self._plan
        if not old:
            return
        self._plan = plan
        if plan.zoom or (plan.coach, plan.counters) != (old.coach, old.counters):
            zoom = plan.zoom or (tile if self._left_size(plan, settings) else 0)
            self._resize(
                replace(plan, zoom=zoom, controls=False).window_for(self.placement.desktop)
            )

    def grow_to(self, least: Size) -> None:
        """Make room for a page, until the next board is suited."""
        most = self.placement.desktop
        width, height = (max(self.size[at], min(least[at], most[at])) for at in (0, 1))
        if (width, height) != self.size:
            self._plan = None
            self._resize((width, height))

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
        self._await_answer()

    def changed_settings(self, settings: Settings) -> dict[str, Any]:
        """The settings that would bring the window back as it is now."""
        plan, state = self._plan, self.placement.state
        now: dict[str, Any] = {"window_state": state}
        if plan and not plan.picture and state == NORMAL and self._root.state() == "normal":
            now["window_place"] = self.placement.place or settings.window_place
            if self.size != self._usual_size(plan, settings):
                others = [entry for entry in settings.left_sizes if entry[0] != _sides(plan)]
                now["left_sizes"] = ((_sides(plan), self.size), *others)[:_REMEMBERED_SIZES]
        return {name: value for name, value in now.items() if value != getattr(settings, name)}

    def _usual_size(self, plan: Plan, settings: Settings) -> Size:
        in_play = replace(plan, controls=False)
        return self._left_size(in_play, settings) or in_play.window_for(self.placement.desktop)

    def _left_size(self, plan: Plan, settings: Settings) -> Size | None:
        if plan.picture:
            return None
        if size := dict(settings.left_sizes).get(_sides(plan)):
            return max(size[0], plan.smallest_window[0]), max(size[1], plan.smallest_window[1])
        area = dict(settings.window_sizes).get(_sides(plan))
        return plan.around(area, Side.BELOW if plan.coach else Side.NOWHERE) if area else None

    def _resize(self, size: Size) -> None:
        if self.placement.state == NORMAL:
            self._needed_below = self._asked_below = self.borrowed = 0
            self.size = self.placement.resize(size, self.size[0])
            self._await_answer()

    def _on_configure(self, event: "tk.Event[tk.Misc]") -> None:
        self._take_real_size()
        self.on_moved()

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
