"""The coach's advice without its explanations, for playing whole games."""

from typing import NamedTuple

from sweeper.model.options import Mode, Shape
from sweeper.model.position import Position
from sweeper.solver.guessing.guess import best_guess
from sweeper.solver.odds import Solver
from sweeper.solver.puzzle import read_position

_OPENING_INSET = 3


class Choice(NamedTuple):
    """The cells to open next: safe ones, or else a guess."""

    cells: list[int]
    safe: bool


def first_click(shape: Shape, mode: Mode) -> int:
    """Where to begin: a corner, which is likeliest to be blank, or further in if that is sure."""
    if not mode.promise.opening:
        return 0
    row, column = (min(_OPENING_INSET, (side - 1) // 2) for side in (shape.height, shape.width))
    return shape.grid.cell(row, column)


def next_moves(position: Position, solver: Solver) -> Choice:
    """Safe cells if there are any, otherwise the one guess that a hint would offer."""
    if safe := read_position(position).safe:
        return Choice(sorted(safe), safe=True)
    odds = solver.odds(position)
    return Choice(sorted(odds.safe) or [best_guess(odds, solver).cell], bool(odds.safe))
