"""Asks the window manager for a size, a place and a state, and keeps the window on one monitor."""

import tkinter as tk

from sweeper.gui.kit.monitors import Box, Point, Size, monitor_of, monitors
from sweeper.gui.kit.theme import Theme

NORMAL, MAXIMISED, FULL_SCREEN = "normal", "maximised", "fullscreen"
_AROUND_WINDOW = (16, 96)  # a frame; a title bar, a menu bar and a task bar
_USUAL_SIZE = (520, 400)  # to find the monitor of a place, before the window has a size


class Placement:
    """The main window on its monitor. `place` is where it was left, if anywhere."""

    def __init__(self, root: tk.Tk, theme: Theme, place: Point | None) -> None:
        self._root = root
        self._px = theme.px
        self._x11 = theme.platform.system == "x11"
        self._box = Box(*place, *_USUAL_SIZE) if place else None  # as last asked for
        self._top_middle: Point | None = None  # before the monitor's edge pushed the window

    @property
    def place(self) -> Point | None:
        _, *corner = self._root.geometry().split("+")
        return (int(corner[0]), int(corner[1])) if len(corner) == 2 else None

    @property
    def monitor(self) -> Box:
        root, place = self._root, self.place
        if place and root.winfo_ismapped():
            return monitor_of(root, Box(*place, root.winfo_width(), root.winfo_height()))
        return monitor_of(root, self._box) if self._box else monitors(root)[0]

    @property
    def desktop(self) -> Size:
        """The largest size that Sweeper chooses by itself."""
        usable = self._usable(self.monitor)
        return usable.width, usable.height

    @property
    def state(self) -> str:
        root = self._root
        if root.getboolean(root.attributes("-fullscreen")):
            return FULL_SCREEN
        zoomed = root.attributes("-zoomed") if self._x11 else root.state() == "zoomed"
        return MAXIMISED if root.getboolean(zoomed) else NORMAL

    def restore_state(self, state: str) -> None:
        if state == FULL_SCREEN:
            self._root.attributes("-fullscreen", True)
        elif state == MAXIMISED and self._x11:
            self._root.attributes("-zoomed", True)
        elif state == MAXIMISED:
            self._root.state("zoomed")

    def toggle_full_screen(self) -> None:
        self._root.attributes("-fullscreen", self.state != FULL_SCREEN)

    def open(self, size: Size, top_middle: Point | None) -> Size:
        """Put the window where it was left, or else mid-monitor. Returns the size that it got.

        If it was left around another size of board, it opens around the same `top_middle`.
        """
        if self._box and top_middle and top_middle != (self._box.x + size[0] // 2, self._box.y):
            return self._hang_from(top_middle, size)
        if self._box:
            self._box = Box(self._box.x, self._box.y, *size)
        monitor = self.monitor
        if self._box and monitor.overlap(self._box) == size[0] * size[1]:
            return self._ask_for(self._box)
        x, y = (monitor.width - size[0]) // 2, (monitor.height - size[1]) // 4
        return self._put(self._box or Box(monitor.x + x, monitor.y + y, *size), monitor)

    def resize(self, size: Size, old_width: int) -> Size:
        """Resize around the same middle. A window that had to move for a large board moves back."""
        return self._hang_from(self.top_middle(old_width), size)

    def top_middle(self, width: int) -> Point:
        """The middle of the window's top edge, where the player last had it."""
        asked = self._box or Box(0, 0, *_USUAL_SIZE)
        x, y = self.place or (asked.x, asked.y)
        if self._top_middle and (x, y, width) == (asked.x, asked.y, asked.width):
            return self._top_middle
        return x + width // 2, y

    def has_room_below(self, height: int) -> bool:
        """Whether the window could be this high without moving."""
        place = self.place
        if self.state != NORMAL or not place:
            return False
        return place[1] + height <= self._usable(self.monitor).bottom

    def _hang_from(self, top_middle: Point, size: Size) -> Size:
        middle, top = self._top_middle = top_middle
        return self._put(Box(middle - size[0] // 2, top, *size), self.monitor)

    def _put(self, box: Box, monitor: Box) -> Size:
        usable = self._usable(monitor)
        width = box.width if box.width <= monitor.width else usable.width
        height = box.height if box.height <= monitor.height else usable.height
        return self._ask_for(Box(box.x, box.y, width, height).pushed_into(usable))

    def _ask_for(self, box: Box) -> Size:
        self._box = box
        self._root.geometry(f"{box.width}x{box.height}+{box.x}+{box.y}")
        return box.width, box.height

    def _usable(self, monitor: Box) -> Box:
        beside, above_and_below = map(self._px, _AROUND_WINDOW)
        return Box(monitor.x, monitor.y, monitor.width - beside, monitor.height - above_and_below)
