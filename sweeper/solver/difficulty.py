"""Tells which technique a position or a cell needs, without writing out the proof."""

from typing import NamedTuple

from sweeper.model.position import Position
from sweeper.solver.odds import Odds, Solver
from sweeper.solver.proofs.hard import HardSteps
from sweeper.solver.proofs.search import Search
from sweeper.solver.proofs.steps import Notes, hardest
from sweeper.solver.puzzle import frontier_numbers, plainly_safe, read_position
from sweeper.solver.techniques import Technique


class WayOn(NamedTuple):
    """The easiest technique that gives a safe cell, and the cells that it gives first."""

    technique: Technique
    cells: frozenset[int]


def position_technique(position: Position, solver: Solver) -> Technique | None:
    """Name the hardest technique in the easiest proof of a safe cell, if a cell is safe."""
    if plainly_safe(position, ()):
        return Technique.ONE_NUMBER
    way = easiest_way(position, solver.odds(position), solver)
    return way.technique if way else None


def cell_technique(position: Position, cell: int, solver: Solver) -> Technique | None:
    """Name the technique that proves a cell safe or a mine. None if it is open or undecided."""
    plain = read_position(position)
    if cell in plain.safe or cell in plain.mines:
        return Technique.ONE_NUMBER
    odds = solver.odds(position)
    if cell not in odds.safe and cell not in odds.mines:
        return None
    # A flag is no proof of itself.
    flagged_mines = odds.mines & position.flags() - {cell}
    return _search(position, odds, flagged_mines, frozenset([cell]), solver).technique


def easiest_way(position: Position, odds: Odds, solver: Solver) -> WayOn | None:
    """Find the easiest technique that gives a safe cell. None if no cell is safe."""
    if not odds.safe:
        return None
    flagged_mines = odds.mines & position.flags()
    if cells := plainly_safe(position, flagged_mines):
        return WayOn(Technique.ONE_NUMBER, frozenset(cells))
    return _search(position, odds, flagged_mines, odds.safe, solver)


def _search(
    position: Position, odds: Odds, mines: frozenset[int], targets: frozenset[int], solver: Solver
) -> WayOn:
    search = Search(Notes(position, mines), frontier_numbers(position), solver)
    lines = search.reach(targets, HardSteps(odds, solver))
    return WayOn(hardest(lines[0]), targets & {cell for line in lines for cell in line[-1].decided})
