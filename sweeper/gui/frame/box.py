"""Sizes and rectangles, in pixels."""

from typing import NamedTuple

Size = tuple[int, int]
Point = tuple[int, int]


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
