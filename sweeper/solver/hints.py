"""The coach's advice on a position."""

from typing import NamedTuple

from sweeper.model.position import Position
from sweeper.solver.guess import Guess, best_guess
from sweeper.solver.odds import Odds, Solver
from sweeper.solver.proof import Prover
from sweeper.solver.steps import Step


class Hint(NamedTuple):
    position: Position
    odds: Odds
    cell: int
    steps: list[Step]  # empty for a guess
    guess: Guess | None = None


def find_hint(
    position: Position, odds: Odds, solver: Solver, near: int | None = None
) -> Hint | None:
    """None when no cell is left to open."""
    if odds.safe:
        flags = position.flags()
        targets = odds.safe & flags or odds.safe
        cell, steps = Prover(position, odds, targets, odds.mines & flags, solver, near).prove()
        return Hint(position, odds, cell, steps)
    if odds.puzzle.unknown <= odds.mines:
        return None
    guess = best_guess(odds, solver)
    return Hint(position, odds, guess.cell, [], guess)
