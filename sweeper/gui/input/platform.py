"""How input and scale differ between Windows, macOS and X11."""

import ctypes
import os
import sys
import tkinter as tk
from typing import NamedTuple

from sweeper.gui.frame.box import Box
from sweeper.gui.frame.monitors import monitors
from sweeper.model.input.mouse import Button

_SHIFT, _CONTROL = 0x1, 0x4
_WINDOWS_UNICODE_TEXT = 13
_MAC_COMMAND = 0x8
_ALT = {"x11": 0x8, "win32": 0x20000, "aqua": 0x10 | _CONTROL}
_DIGIT_PIXELS = 7.8  # a usual digit's width in a 10 point font at 96 dpi
_TALLEST_PLAIN_SCREEN = 2000


class Platform(NamedTuple):
    """A windowing system and a version of Tk, and what their events mean."""

    system: str  # x11, win32 or aqua
    tk_version: float

    @classmethod
    def of(cls, widget: tk.Misc) -> "Platform":
        return cls(str(widget.tk.call("tk", "windowingsystem")), tk.TkVersion)

    @property
    def mac(self) -> bool:
        return self.system == "aqua"

    @property
    def has_touchpad_events(self) -> bool:
        return self.tk_version >= 9

    def button(self, number: int, state: int) -> Button | None:
        """The button that a press stands for. Control-click flags, and Shift-click chords."""
        if number == 1 and state & (_CONTROL | _SHIFT):
            return Button.RIGHT if state & _CONTROL else Button.MIDDLE
        swapped = self.mac and self.tk_version < 8.7
        middle, right = (3, 2) if swapped else (2, 3)
        return {1: Button.LEFT, middle: Button.MIDDLE, right: Button.RIGHT}.get(number)

    def wheel(self, delta: int, state: int) -> tuple[float, float]:
        """Cells to scroll, down and right."""
        cells = -delta if self.mac and self.tk_version < 8.7 else -delta / 40
        return (0, cells) if state & _SHIFT else (cells, 0)

    def wheel_button(self, number: int, state: int) -> tuple[float, float]:
        """Cells to scroll for buttons 4 to 7, which are the wheel only on X11 before Tk 9."""
        if self.system != "x11" or self.tk_version >= 8.7 or not 4 <= number <= 7:
            return 0, 0
        return self.wheel(120 if number in (4, 6) else -120, _SHIFT if number > 5 else state)

    def touchpad(self, deltas: int) -> tuple[int, int]:
        """Pixels to scroll, down and right. Tk packs them as two signed halves, across first."""
        across, down = ((half + 0x8000) % 0x10000 - 0x8000 for half in (deltas >> 16, deltas))
        return -down, -across

    def holds_command(self, state: int) -> bool:
        """Whether the key for shortcuts is down: Command on a Mac, and Ctrl elsewhere."""
        return bool(state & (_MAC_COMMAND if self.mac else _CONTROL))

    def holds_alt(self, state: int) -> bool:
        return bool(state & _ALT[self.system])


def set_font_size(root: tk.Tk, font: str, points: int) -> None:
    """Set a font's size, unless it has it: Tk would reload it and lay out every widget again."""
    if int(root.tk.call("font", "configure", font, "-size")) != points:
        root.tk.call("font", "configure", font, "-size", points)


def screen_scale(root: tk.Tk, platform: Platform) -> tuple[float, int]:
    """How much larger than at 96 dpi to draw, and the size of ordinary text in points."""
    if platform.mac:
        return 1, 13  # macOS measures in points, and doubles the pixels itself
    if platform.system == "win32":
        return max(1, round(root.winfo_fpixels("1i") / 24) / 4), 10
    # A desktop's Xft.dpi setting reaches Tk only through the size of its text.
    set_font_size(root, "TkDefaultFont", 10)
    digit = int(root.tk.call("font", "measure", "TkDefaultFont", "0"))
    text_scale = max(1, round(2 * digit / _DIGIT_PIXELS) / 2)
    if text_scale > 1:
        return text_scale, 10
    large = os.environ.get("GDK_SCALE") == "2" or _is_dense(monitors(root)[0])
    return (2, 20) if large else (1, 10)


def _is_dense(monitor: Box) -> bool:
    return min(monitor.width, monitor.height) > _TALLEST_PLAIN_SCREEN


def hand_clipboard_over() -> None:
    """Make Windows take the copied text now. Tk only promises it, so quitting would lose it."""
    if sys.platform == "win32" and ctypes.windll.user32.OpenClipboard(None):
        ctypes.windll.user32.GetClipboardData(_WINDOWS_UNICODE_TEXT)
        ctypes.windll.user32.CloseClipboard()
