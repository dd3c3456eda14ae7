"""What reading a picture gives."""

from dataclasses import dataclass
from typing import NamedTuple

from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.position import Position

# In cells:
_RIM = 0.8  # enough to show what lies past the cells that were read
_COUNTER_REACH = 4  # within which most counters lie, above or below


class Box(NamedTuple):
    """A rectangle, in the pixels of the upright picture."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    def grown(self, across: float, down: float) -> "Box":
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def scaled(self, factor: float, right: float = 0, down: float = 0) -> "Box":
        """Scaled about the picture's corner, and then moved."""
        left, top, far, bottom = (factor * at for at in self)
        return Box(left + right, top + down, far + right, bottom + down)

    def joined(self, other: "Box") -> "Box":
        """The smallest box round both."""
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def gaps(self, other: "Box") -> tuple[float, float]:
        """The space between two boxes, across and down. It is negative where they overlap."""
        return (
            max(self.left, other.left) - min(self.right, other.right),
            max(self.top, other.top) - min(self.bottom, other.bottom),
        )


@dataclass(frozen=True)
class Reading:
    """A position as it was read, and how far it can be trusted."""

    position: Position
    doubtful: frozenset[int]  # the cells that the player should check
    looks: tuple[int, ...]  # a number for each cell, shared by the cells that look alike
    box: Box  # round the whole cells that were read
    counter: Box | None = None  # round the mine counter, if the total was read from it

    @property
    def pitch(self) -> float:
        """The width of a cell."""
        return self.box.width / self.position.shape.width

    @property
    def surroundings(self) -> Box:
        """The part of the picture to check the reading by: the cells, their rim and the counter."""
        if self.counter:
            return self.box.joined(self.counter).grown(_RIM * self.pitch, _RIM * self.pitch)
        reach = _RIM if self.position.cut else _COUNTER_REACH
        return self.box.grown(_RIM * self.pitch, reach * self.pitch)

    def alike(self, cell: int) -> list[int]:
        """The cells that look like this one, itself among them."""
        return [other for other, look in enumerate(self.looks) if look == self.looks[cell]]


@dataclass(frozen=True)
class Preview:
    """A part of a picture, scaled for a window."""

    ppm: bytes  # for `PhotoImage(data=...)`
    part: Box  # what it shows
    scale: float  # its pixels for each of the picture's


class NoBoardError(SweeperError):
    """The picture is sound, but no board was found in it."""

    def __init__(self) -> None:
        super().__init__(
            gettext("No board was found in the picture; crop it to the board and try again.")
        )
