"""A drill is a small position in which to find a safe cell. It is cut out of a game.

The piece keeps the mines that lie in it, and its numbers count only those. So it is a true
position, whose mine total and edge numbers owe nothing to the cells that were cut away.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from sweeper.dealing.playthrough import Playthrough
from sweeper.model.grid import Grid, grid_of
from sweeper.model.layout import Layout
from sweeper.model.options import Shape
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FLAG
from sweeper.solver.bitboard import bytes_of, cells_of
from sweeper.solver.odds import Solver
from sweeper.solver.proofs.patterns import pair_steps
from sweeper.solver.proofs.prover import position_technique
from sweeper.solver.proofs.steps import Notes
from sweeper.solver.puzzle import frontier_numbers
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

    def with_mines_to_find(self) -> "Drill":
        """Take the flag off each mine that a 1-2 finds. With it on, the player would see a 1-1."""
        if self.technique is not Technique.ONE_TWO:
            return self
        position = self.position
        notes, tiles = Notes(position, position.flags()), bytearray(position.tiles)
        clues = [clue for clue in map(notes.clue, frontier_numbers(position)) if clue.covered]
        for step in pair_steps(clues, notes):
            for cell in step.mines:
                tiles[cell] = COVERED
        return replace(self, position=Position(position.shape, bytes(tiles)))


class Frame(NamedTuple):
    """A rectangle of a board's cells."""

    top: int
    left: int
    height: int
    width: int

    @classmethod
    def inside(cls, grid: Grid, top: int, left: int, height: int, width: int) -> "Frame":
        """Make a frame, moved and shrunk as far as it takes to lie on the board."""
        height, width = min(height, grid.height), min(width, grid.width)
        top, left = min(top, grid.height - height), min(left, grid.width - width)
        return cls(max(0, top), max(0, left), height, width)

    def cell(self, row: int, column: int) -> int:
        """Give the number within the frame of a cell of the board."""
        return (row - self.top) * self.width + column - self.left

    def crop(self, grid: Grid, mask: int) -> int:
        mask >>= grid.cell(self.top, self.left)
        one_row = (1 << self.width) - 1
        rows = range(self.height)
        return sum((mask >> row * grid.width & one_row) << row * self.width for row in rows)


def cut(play: Playthrough, frame: Frame, technique: Technique) -> Playthrough:
    """Cut the piece out. For a harder technique, play on while one number is enough."""
    mines, opened = (frame.crop(play.grid, mask) for mask in (play.mines, play.opened))
    piece = Playthrough(grid_of(frame.width, frame.height), mines, opened)
    piece.spread_blanks()
    if technique is not Technique.ONE_NUMBER:
        while piece.decide(piece.by_one_number()):
            pass
    return piece


def position_of(piece: Playthrough) -> Position:
    """Show a piece as its player would see it, with the known mines flagged."""
    layout = Layout(piece.grid, bytes_of(piece.mines, piece.grid.size))
    tiles = bytearray(layout.numbers())
    for cell in layout.mines():
        tiles[cell] = FLAG
    for cell in cells_of(piece.unknown):
        tiles[cell] = COVERED
    return Position(layout.shape, bytes(tiles))


def drill_of(piece: Playthrough, solver: Solver) -> Drill | None:
    """Make a drill with the known mines flagged. None without both a right and a wrong answer."""
    if not (piece.opened and piece.unknown & piece.mines) or piece.won:
        return None
    position = position_of(piece)
    safe = solver.odds(position).safe
    technique = position_technique(position, solver) if safe else None
    return Drill(position, technique, safe) if technique else None
