"""What a player can see. The solver is given this, so it cannot peek at the mines."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from sweeper.model.grid import Grid
from sweeper.model.options import Shape
from sweeper.model.tiles import FLAG


class Edge(Enum):
    """A side of a board. The values are in `.mine` files and JSON."""

    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"


class Position(NamedTuple):
    """The open numbers and the flags of a board, or of a part of one."""

    shape: Shape  # its mines are 0 when the total is unknown
    tiles: bytes  # each is a number, COVERED or FLAG
    cut: frozenset[Edge] = frozenset()  # past these edges the board goes on, unseen
    total_known: bool = True

    @classmethod
    def of(
        cls, width: int, height: int, total: int | None, tiles: bytes, cut: Iterable[Edge] = ()
    ) -> "Position":
        """A position whose mine total may be unknown, which is None."""
        return cls(Shape(width, height, total or 0), tiles, frozenset(cut), total is not None)

    @property
    def grid(self) -> Grid:
        return self.shape.grid

    @property
    def total(self) -> int | None:
        """The mines of the whole board, in view or not."""
        return self.shape.mines if self.total_known else None

    @property
    def complete(self) -> bool:
        """Whether it is a whole board with a known total, so that mines can be counted."""
        return self.total_known and not self.cut

    def cut_names(self) -> list[str]:
        """The cut edges as files and JSON list them."""
        return [edge.value for edge in Edge if edge in self.cut]

    def flags(self) -> set[int]:
        return {cell for cell, tile in enumerate(self.tiles) if tile == FLAG}
