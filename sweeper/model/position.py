"""What a player can see. The solver is given this, so it cannot peek at the mines."""

from collections.abc import Collection, Iterable
from enum import Enum
from typing import NamedTuple

from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.grid import Grid, grid_of
from sweeper.model.options import MAX_SIDE, Shape
from sweeper.model.tiles import COVERED, FLAG


class Edge(Enum):
    """A side of a board. The values are in `.mine` files and JSON."""

    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"


class Position(NamedTuple):
    """The open numbers and the flags of a board, or of a part of one."""

    shape: Shape  # unless `total_known`, its mines are an assumption, or 0 for none
    tiles: bytes  # each is a number, COVERED or FLAG
    cut: frozenset[Edge] = frozenset()  # past these edges the board goes on, unseen
    total_known: bool = True
    has_margin: bool = False  # see `with_margin`

    @classmethod
    def of(
        cls, width: int, height: int, total: int | None, tiles: bytes, cut: Iterable[Edge] = ()
    ) -> "Position":
        """Make a position. A `total` of None means that the mine total is unknown."""
        return cls(Shape(width, height, total or 0), tiles, frozenset(cut), total is not None)

    def with_total(self, total: int) -> "Position":
        """Take a mine total as a fact."""
        return self._replace(shape=self.shape._replace(mines=total), total_known=True)

    def assuming(self, total: int) -> "Position":
        """Take a mine total as likely. It shapes the estimated odds, and proves nothing."""
        return self._replace(shape=self.shape._replace(mines=total), total_known=False)

    @property
    def grid(self) -> Grid:
        if not self.has_margin:
            return self.shape.grid
        first = (0 if Edge.TOP in self.cut else 1, 0 if Edge.LEFT in self.cut else 1)
        return grid_of(self.shape.width, self.shape.height, first)

    @property
    def total(self) -> int | None:
        """The mines of the whole board, in view or not. None unless that is a fact."""
        return self.shape.mines if self.total_known else None

    @property
    def assumed_total(self) -> int | None:
        """The likely total of a whole board whose total is not known."""
        return None if self.total_known or self.cut else self.shape.mines or None

    @property
    def complete(self) -> bool:
        """Whether it is a whole board with a known total, so that mines can be counted."""
        return self.total_known and not self.cut

    def cut_names(self) -> list[str]:
        """The cut edges as files and JSON list them."""
        return [edge.value for edge in Edge if edge in self.cut]

    def flags(self) -> set[int]:
        return {cell for cell, tile in enumerate(self.tiles) if tile == FLAG}

    def filled_from(self, other: "Position") -> "Position":
        """Copy the tiles of another position, from the top left corner and as far as they fit."""
        tiles, width = bytearray(self.tiles), self.shape.width
        for cell, tile in enumerate(other.tiles):
            row, column = other.grid.locate(cell)
            if self.grid.contains(row, column):
                tiles[row * width + column] = tile
        return self._replace(tiles=bytes(tiles))

    def with_margin(self) -> "Position":
        """Add a line of covered cells past each cut edge, for the numbers there to count.

        The solver and the coach work on this, as on any other board. Its cells are numbered anew,
        but its rows and columns keep the numbers that a player reads.
        """
        if self.has_margin or not self.cut:
            return self
        framed = self._resized(1)._replace(has_margin=True)
        tiles = bytearray([COVERED]) * framed.grid.size
        for cell, tile in zip(framed.in_view(), self.tiles, strict=True):
            tiles[cell] = tile
        return framed._replace(tiles=bytes(tiles))

    def without_margin(self) -> "Position":
        if not self.has_margin:
            return self
        tiles = bytes(self.tiles[cell] for cell in self.in_view())
        return self._resized(-1)._replace(tiles=tiles, has_margin=False)

    def in_view(self) -> list[int]:
        """The cells that are not in the margin, in order."""
        top, bottom, left, right = (int(self.has_margin and edge in self.cut) for edge in Edge)
        width, height, _ = self.shape
        rows, columns = range(top, height - bottom), range(left, width - right)
        return [row * width + column for row in rows for column in columns]

    def margin(self) -> frozenset[int]:
        """The unseen cells just past the cut edges."""
        if not self.has_margin:
            return frozenset()
        return frozenset(range(len(self.tiles))).difference(self.in_view())

    def _resized(self, lines: int) -> "Position":
        """Add so many lines to the shape at each cut edge. The tiles are left for the caller."""
        width, height, mines = self.shape
        width += lines * len(self.cut & {Edge.LEFT, Edge.RIGHT})
        height += lines * len(self.cut & {Edge.TOP, Edge.BOTTOM})
        return self._replace(shape=Shape(width, height, mines))


def complaint_about_sides(width: int, height: int) -> str | None:
    """Say why no board can have these sides. None if one can."""
    if 1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE:
        return None
    text = gettext("The board is {width}x{height}, but each side must be from 1 to {most}.")
    return text.format(width=width, height=height, most=MAX_SIDE)


def empty_position(
    width: int, height: int, total: int | None, cut: Collection[Edge] = ()
) -> Position:
    """Check the numbers that a player typed, and make a board with every cell covered."""
    if complaint := complaint_about_sides(width, height):
        raise SweeperError(complaint)
    if total is not None and total > width * height and not cut:
        raise SweeperError(gettext("That is more mines than the board has cells."))
    return Position.of(width, height, total, bytes([COVERED]) * (width * height), cut)
