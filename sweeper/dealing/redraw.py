"""Draws a new layout that fits what a player has seen, and gives some cells a chosen outcome."""

from bisect import bisect
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate
from math import exp

from sweeper.dealing.dice import Dice
from sweeper.model.layout import Layout
from sweeper.solver.budget import Budget, OutOfWorkError
from sweeper.solver.counting import draw_part
from sweeper.solver.odds import WORK_LIMIT, Solver
from sweeper.solver.puzzle import ImpossibleError, Puzzle, split
from sweeper.solver.weighing import draw_counts

_DRAWING_WORK = 2 * WORK_LIMIT  # each part is swept once to count it, and once to draw it
_NEARBY_WORK = WORK_LIMIT // 5
_REACHES = (2, 4, 8)  # how far from the cells the mines may move on a board too tangled to count
_PRECISION = 2**53


def draw_safe(
    cells: Collection[int], seen: Puzzle, old: Layout, dice: Dice, solver: Solver
) -> Layout | None:
    """Draw evenly among the layouts that have no mine in these cells. None if none is found."""
    try:
        wanted = _assume(seen, cells)
        return _draw(wanted, dice, solver, solver.budget(_DRAWING_WORK))
    except ImpossibleError:
        return None
    except OutOfWorkError:
        return _draw_nearby(cells, wanted, old, dice, solver)


def draw_mined(cells: Sequence[int], seen: Puzzle, dice: Dice, solver: Solver) -> Layout | None:
    """Draw evenly among the layouts with a mine in any of these cells. None if none is found.

    Those layouts are sorted by the first of the cells that is a mine, so that none counts twice.
    """
    cases: list[tuple[Puzzle, float]] = []
    with suppress(OutOfWorkError):
        for index, cell in enumerate(cells):
            with suppress(ImpossibleError):
                case = _assume(seen, cells[:index], [cell])
                cases.append((case, solver.exact(case, solver.budget()).log_layouts))
        if cases:
            most = max(log_layouts for _, log_layouts in cases)
            weights = [round(_PRECISION * exp(log_layouts - most)) for _, log_layouts in cases]
            case, _ = cases[_pick(dice, weights)]
            return _draw(case, dice, solver, solver.budget(_DRAWING_WORK))
    return None


def _assume(puzzle: Puzzle, safe: Collection[int], mines: Collection[int] = ()) -> Puzzle:
    """Decide some cells, which may be decided already. Raises `ImpossibleError` on a clash."""
    if not puzzle.mines.isdisjoint(safe) or not (puzzle.unknown | puzzle.mines).issuperset(mines):
        raise ImpossibleError(None)
    return puzzle.assume(puzzle.unknown.intersection(safe), puzzle.unknown.intersection(mines))


def _draw(puzzle: Puzzle, dice: Dice, solver: Solver, budget: Budget) -> Layout:
    """Draw how many mines each part of the frontier has, then its boxes, and then their cells."""
    pick = partial(_pick, dice)
    linked = sorted(split(puzzle.clues.values()), key=min)
    parts = [solver.part(clues, budget) for clues in linked]
    elsewhere = puzzle.unknown.difference(*(box for part in parts for box in part.boxes))
    counts = draw_counts(parts, len(elsewhere), puzzle.mines_left, pick, budget)
    fillings: list[tuple[Collection[int], int]] = [(elsewhere, puzzle.mines_left - sum(counts))]
    for clues, count in zip(linked, counts, strict=True):
        fillings += draw_part(clues, count, pick, budget).items()
    mines = list(puzzle.mines)
    for box, count in fillings:
        cells = sorted(box)
        mines += [dice.take(cells) for _ in range(count)]
    return Layout.of(puzzle.grid, mines)


def _draw_nearby(
    cells: Collection[int], wanted: Puzzle, old: Layout, dice: Dice, solver: Solver
) -> Layout | None:
    """Keep the frontier as it is, except near the cells, which leaves little enough to count."""
    frontier = {cell for clue in wanted.clues.values() for cell in clue.covered}
    distances = {at: min(wanted.grid.distance(at, cell) for cell in cells) for at in frontier}
    for reach in _REACHES:
        kept = {cell for cell in frontier if distances[cell] > reach}
        mines = {cell for cell in kept if old.mined[cell]}
        with suppress(ImpossibleError, OutOfWorkError):
            nearby = wanted.assume(kept - mines, mines)
            return _draw(nearby, dice, solver, solver.budget(_NEARBY_WORK))
    return None


def _pick(dice: Dice, weights: Sequence[int]) -> int:
    """Choose an index in proportion to its weight, which may have thousands of digits."""
    ends = list(accumulate(weights))
    spare_bytes = 9  # leave a bias far too small to measure
    number = int.from_bytes(dice.bytes(ends[-1].bit_length() // 8 + spare_bytes), "big")
    return bisect(ends, number % ends[-1])
