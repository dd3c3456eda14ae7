"""The coach's advice on a position: as a hint, or without its reasons for playing whole games."""

from typing import NamedTuple

from sweeper.model.options import Mode, Shape
from sweeper.model.position import Position
from sweeper.model.tiles import FLAG
from sweeper.solver.guessing.guess import Guess, best_guess
from sweeper.solver.odds import Odds, Solver
from sweeper.solver.proofs.prover import Proof, prove
from sweeper.solver.proofs.steps import Notes, Step
from sweeper.solver.puzzle import ImpossibleError, read_position
from sweeper.solver.techniques import Technique

_OPENING_INSET = 3


class Hint(NamedTuple):
    """A cell to open, with its proof or else the reason to guess it."""

    position: Position
    odds: Odds
    cell: int
    advice: Proof | Guess

    @property
    def steps(self) -> list[Step]:
        return self.advice.steps if isinstance(self.advice, Proof) else []

    @property
    def technique(self) -> Technique | None:
        return self.advice.technique if isinstance(self.advice, Proof) else None


def find_hint(
    position: Position, odds: Odds, solver: Solver, near: int | None = None
) -> Hint | None:
    """Find the cell to open next, which is under a wrong flag if there is one.

    None when no cell in view is left to open.
    """
    position, safe = position.with_margin(), odds.safe_in_view
    advice: Proof | Guess
    if safe:
        advice = prove(position, odds, safe & position.flags() or safe, solver, near)
    elif odds.puzzle.unknown <= odds.mines | odds.puzzle.margin:
        return None
    else:
        advice = best_guess(odds, solver)
    return Hint(position, odds, advice.cell, advice)


def settled_by_assumed_total(position: Position, odds: Odds, solver: Solver) -> frozenset[int]:
    """The cells that would become certain if the position's assumed total were a fact."""
    if position.assumed_total is None:
        return frozenset()
    try:
        stated = solver.odds(position.with_total(position.assumed_total))
    except ImpossibleError:
        return frozenset()
    return (stated.safe | stated.mines) - odds.safe - odds.mines


def overflagged(position: Position) -> dict[int, list[int]]:
    """The numbers that touch more flags than they allow, with those flags."""
    tiles, neighbours = position.tiles, position.grid.neighbours
    around = {
        number: [cell for cell in neighbours(number) if tiles[cell] == FLAG]
        for number in Notes(position).numbers_around(position.flags())
    }
    return {number: flags for number, flags in around.items() if len(flags) > tiles[number]}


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
