"""Rectangles on the screen, and where the monitors are. Tk knows only one screen."""

import ctypes
import sys
import tkinter as tk
from ctypes import POINTER, byref, c_double, c_int, c_long, c_uint32, c_ulong, c_void_p
from typing import NamedTuple

Size = tuple[int, int]
Point = tuple[int, int]
_MOST_MONITORS = 16


class Box(NamedTuple):
    """A rectangle. Its fields are named as Tk's `place` names them."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def overlap(self, other: "Box") -> int:
        """The number of pixels that lie in both."""
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, across) * max(0, down)

    def pushed_into(self, other: "Box") -> "Box":
        """Move it just inside another box. If it is too large, only its top left corner is."""
        x = max(other.x, min(self.x, other.right - self.width))
        y = max(other.y, min(self.y, other.bottom - self.height))
        return Box(x, y, self.width, self.height)


def monitors(widget: tk.Misc) -> list[Box]:
    """Every monitor, the main one first. Where the system does not say, Tk's whole screen."""
    try:
        found = _ask_system(widget.winfo_screen())
    except (OSError, AttributeError):  # the library is missing, or too old
        found = []
    return found or [Box(0, 0, widget.winfo_screenwidth(), widget.winfo_screenheight())]


def monitor_of(widget: tk.Misc, box: Box) -> Box:
    """The monitor that shows most of the box, or the main one if none shows any."""
    return max(monitors(widget), key=box.overlap)


if sys.platform == "win32":

    def _ask_system(display: str) -> list[Box]:
        found = []

        def add(monitor: int, device: int, edges: "ctypes.Array[c_long]", data: int) -> bool:
            left, top, right, bottom = edges[:4]
            found.append(Box(left, top, right - left, bottom - top))
            return True

        callback = ctypes.WINFUNCTYPE(c_int, c_void_p, c_void_p, POINTER(c_long), c_void_p)
        ctypes.windll.user32.EnumDisplayMonitors(None, None, callback(add), None)
        return sorted(found, key=lambda box: (box.x, box.y) != (0, 0))

elif sys.platform == "darwin":

    class _Bounds(ctypes.Structure):
        _fields_ = tuple((name, c_double) for name in Box._fields)

    def _ask_system(display: str) -> list[Box]:
        graphics = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
        graphics.CGDisplayBounds.restype = _Bounds
        numbers, count = (c_uint32 * _MOST_MONITORS)(), c_uint32()
        graphics.CGGetActiveDisplayList(_MOST_MONITORS, numbers, byref(count))
        found = [graphics.CGDisplayBounds(c_uint32(each)) for each in numbers[: count.value]]
        return [Box(int(b.x), int(b.y), int(b.width), int(b.height)) for b in found]

else:

    class _Monitor(ctypes.Structure):
        """XRRMonitorInfo."""

        _fields_ = (
            ("name", c_ulong),
            *((name, c_int) for name in ("primary", "automatic", "output_count", *Box._fields)),
            ("millimetres", c_int * 2),
            ("outputs", c_void_p),
        )

    def _ask_system(display: str) -> list[Box]:
        randr = ctypes.CDLL("libXrandr.so.2")  # Xlib's functions come with it
        randr.XOpenDisplay.restype = c_void_p
        randr.XDefaultRootWindow.restype = c_ulong
        randr.XRRGetMonitors.restype = POINTER(_Monitor)
        connection, count = c_void_p(randr.XOpenDisplay(display.encode())), c_int()
        if not connection:
            return []
        try:
            if _randr_version(randr, connection) < (1, 5):  # asking would be a fatal X error
                return []
            root = c_ulong(randr.XDefaultRootWindow(connection))
            array = randr.XRRGetMonitors(connection, root, True, byref(count))
            found = sorted(array[: max(0, count.value)], key=lambda each: not each.primary)
            boxes = [Box(each.x, each.y, each.width, each.height) for each in found]
            randr.XRRFreeMonitors(array)
            return boxes
        finally:
            randr.XCloseDisplay(connection)

    def _randr_version(randr: ctypes.CDLL, connection: c_void_p) -> tuple[int, int]:
        major, minor = c_int(), c_int()
        if randr.XRRQueryExtension(connection, byref(c_int()), byref(c_int())):
            randr.XRRQueryVersion(connection, byref(major), byref(minor))
        return major.value, minor.value
