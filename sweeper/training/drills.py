"""A drill: a small position in which to find a safe cell."""

from dataclasses import dataclass

from sweeper.model.options import Shape
from sweeper.model.position import Position
from sweeper.solver.techniques import Technique
from sweeper.training.exercises.one_move import FindSafe

TURNS = 8  # the ways to turn or mirror a board; 0 leaves it as it is
_UPSIDE_DOWN, _MIRRORED, _ON_ITS_SIDE = 1, 2, 4


@dataclass(frozen=True)
class Drill(FindSafe):
    """A position that is complete in itself, with its technique and every provably safe cell."""

    technique: Technique
    safe: frozenset[int]

    def turned(self, turn: int) -> "Drill":
        """Turn or mirror it, so that it cannot be answered from memory."""
        width, height, mines = self.position.shape
        rows = [list(range(row * width, (row + 1) * width)) for row in range(height)]
        if turn & _UPSIDE_DOWN:
            rows.reverse()
        if turn & _MIRRORED:
            rows = [row[::-1] for row in rows]
        if turn & _ON_ITS_SIDE:
            rows = [list(column) for column in zip(*rows, strict=True)]
        sources = [cell for row in rows for cell in row]
        tiles = bytes(self.position.tiles[source] for source in sources)
        safe = frozenset(cell for cell, source in enumerate(sources) if source in self.safe)
        return Drill(Position(Shape(len(rows[0]), len(rows), mines), tiles), self.technique, safe)
