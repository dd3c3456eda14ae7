"""What a player can see. The solver is given this, so it cannot peek at the mines."""

from typing import NamedTuple

from sweeper.model.grid import Grid
from sweeper.model.options import Shape
from sweeper.model.tiles import COVERED, FLAG


class Position(NamedTuple):
    shape: Shape
    tiles: bytes  # each is a number, COVERED or FLAG

    @property
    def grid(self) -> Grid:
        return self.shape.grid

    def same_clues(self, other: "Position") -> bool:
        unflagged = {seen.tiles.replace(bytes([FLAG]), bytes([COVERED])) for seen in (self, other)}
        return self.shape == other.shape and len(unflagged) == 1

    def flags(self) -> set[int]:
        return {cell for cell, tile in enumerate(self.tiles) if tile == FLAG}
