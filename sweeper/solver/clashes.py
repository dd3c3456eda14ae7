"""Finds what is wrong with a position: numbers that clash, a wrong total, or wrong flags."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from sweeper.model.position import Position
from sweeper.model.tiles import COVERED
from sweeper.solver.budget import Budget, OutOfWorkError
from sweeper.solver.hints import overflagged, settled_by_assumed_total
from sweeper.solver.odds import Solver
from sweeper.solver.puzzle import Clue, ImpossibleError, Puzzle, clues_at, split

_RADII = (0, 1, 2, 4, 8, 16, 32)


@dataclass(frozen=True)
class Faults:
    """The cells are those of the position with its margin."""

    clash: frozenset[int] = frozenset()  # numbers that no layout meets together
    wrong_total: bool = False  # the numbers fit, but not with this many mines
    wrong_flags: frozenset[int] = frozenset()  # on cells that are provably safe
    overflagged: bool = False  # a number touches too many flags, though none is provably wrong
    needs_total: bool = False  # the assumed total would settle a cell, if it were a fact

    @property
    def impossible(self) -> bool:
        return bool(self.clash) or self.wrong_total


def find_faults(position: Position, solver: Solver) -> Faults:
    position = position.with_margin()
    try:
        odds = solver.odds(position)
    except ImpossibleError as error:
        if error.cell is None:
            return Faults(wrong_total=True)
        return Faults(clash=frozenset(clashing_numbers(position, error.cell, solver)))
    wrong = odds.safe & position.flags()
    return Faults(
        wrong_flags=wrong,
        overflagged=not wrong and bool(overflagged(position)),
        needs_total=bool(settled_by_assumed_total(position, odds, solver)),
    )


def clashing_numbers(position: Position, blamed: int, solver: Solver) -> list[int]:
    """Find numbers near the `blamed` cell that no layout can meet, whatever the total.

    None of them can be left out. If the work runs out, the answer is the blamed cell alone.
    """
    position, budget = position.with_margin(), solver.budget()
    grid, tiles = position.grid, position.tiles
    covered = frozenset(cell for cell, tile in enumerate(tiles) if tile >= COVERED)
    numbers = [cell for cell, tile in enumerate(tiles) if tile < COVERED]
    numbers.sort(key=lambda cell: -grid.distance(cell, blamed))

    def clash(clues: Collection[Clue]) -> bool:
        cells = frozenset(cell for clue in clues for cell in clue.covered)
        return _impossible(Puzzle(grid, {c.cell: c for c in clues}, cells, 0), solver, budget)

    with suppress(OutOfWorkError):
        for radius in _RADII:
            near = (cell for cell in numbers if grid.distance(cell, blamed) <= radius)
            clues = clues_at(position, near, covered, frozenset()).values()
            if clash(clues):
                found = [clue for clue in clues if clue.covered or clue.need]
                break
        else:
            return [blamed]
        for spare in tuple(found):  # the farthest first
            if clash(others := [clue for clue in found if clue is not spare]):
                found = others
        return sorted(clue.cell for clue in found)
    return [blamed]


def _impossible(puzzle: Puzzle, solver: Solver, budget: Budget) -> bool:
    budget.spend(10 * len(puzzle.clues))
    try:
        for clues in split(puzzle.assume().clues.values()):
            solver.part(clues, budget)
    except ImpossibleError:
        return True
    return False
