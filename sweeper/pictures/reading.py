"""What reading a picture gives."""

from dataclasses import dataclass
from typing import NamedTuple

from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.position import Position


class Box(NamedTuple):
    """A rectangle, in the pixels of the upright picture."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Reading:
    """A position as it was read, and how far it can be trusted."""

    position: Position
    total_assumed: bool  # the mine total is that of the standard level of this size
    doubtful: frozenset[int]  # the cells that the player should check
    looks: tuple[int, ...]  # a number for each cell, shared by the cells that look alike
    box: Box  # round the whole cells that were read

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
