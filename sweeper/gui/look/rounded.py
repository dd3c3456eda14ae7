"""Draws the rounded shapes behind buttons, panels and switches, which Tk cannot draw smoothly."""

import tkinter as tk
from functools import cache
from math import hypot

from sweeper.gui.frame.box import Box, Size
from sweeper.gui.look.png import OPAQUE, write_png


class Plate:
    """A named Tk image. Styles that use it follow when it is painted again."""

    def __init__(self, root: tk.Tk, name: str, size: Size) -> None:
        self.name = f"plate_{name}"
        self.box = Box(0, 0, *size)
        self._call = root.tk.call
        self._call("image", "create", "photo", self.name, "-width", size[0], "-height", size[1])

    def paint(self, fill: str, edge: str, radius: int, rim: int = 1, behind: str = "") -> None:
        """Fill it to its borders. With a colour `behind` its corners, it is far quicker to draw."""
        _, _, width, height = self.box
        self._call(self.name, "blank")
        if behind:
            self._call(self.name, "put", behind, "-to", 0, 0, width, height)
        self.add(edge, self.box, radius)
        if fill != edge:
            self.add(fill, Box(rim, rim, width - 2 * rim, height - 2 * rim), max(0, radius - rim))

    def add(self, colour: str, box: Box, radius: int) -> None:
        """Lay a rounded rectangle over what is there."""
        png = write_png(_rounded_rows(box.width, box.height, radius), box.width, colour)
        shape = self._call("image", "create", "photo", "-data", png, "-format", "png")
        self._call(self.name, "copy", shape, "-to", box.x, box.y)
        self._call("image", "delete", shape)


@cache
def _rounded_rows(width: int, height: int, radius: int) -> bytes:
    """Each pixel's opacity, as `write_png` takes them."""

    def row(y: int) -> bytes:
        outside = (hypot(radius - x - 0.5, radius - y - 0.5) - radius for x in range(radius))
        corner = bytes(round(OPAQUE * min(1, max(0, 0.5 - each))) for each in outside)
        return b"\0" + corner + bytes([OPAQUE]) * (width - 2 * radius) + corner[::-1]

    top = [row(y) for y in range(radius)]
    middle = (b"\0" + bytes([OPAQUE]) * width) * (height - 2 * radius)
    return b"".join([*top, middle, *reversed(top)])
