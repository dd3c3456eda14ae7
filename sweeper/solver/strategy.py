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
    """Choose the first cell: a corner, which is likeliest to be blank.

    If the mode promises an opening anyway, a cell further in opens more.
    """
    if not mode.promise.opening:
        return 0
    row, column = (min(_OPENING_INSET, (side - 1) // 2) for side in (shape.height, shape.width))
    return shape.grid.cell(row, column)


def next_moves(position: Position, solver: Solver) -> Choice:
    """Choose the safe cells if there are any, and otherwise the guess that a hint would offer."""
    if safe := read_position(position).safe:
        return Choice(sorted(safe), safe=True)
    odds = solver.odds(position)
    return Choice(sorted(odds.safe) or [best_guess(odds, solver).cell], bool(odds.safe))
