"""Finds the 50/50s that a position holds or may come to hold.

Two cells side by side with one mine between them are a coin flip when every cell that touches
only one of them is a mine: no number can ever tell them apart. So is a square of four with two
mines on a diagonal, when the four cells off its corners are mines.
"""

from collections import Counter
from collections.abc import Iterator
from math import exp, isclose, prod
from typing import NamedTuple

from sweeper.solver.budget import Budget, OutOfWorkError
from sweeper.solver.odds import Odds, Solver
from sweeper.solver.puzzle import ImpossibleError

_MOST_OPEN_WALLS = 2
_NEGLIGIBLE = 0.002

Offsets = tuple[tuple[int, int], ...]


class _Pattern(NamedTuple):
    """The shape of a 50/50: its two ways round, and the cells that wall it in."""

    heads: Offsets  # the mines one way round
    tails: Offsets
    walls: Offsets


_PATTERNS = (
    _Pattern(((0, 0),), ((0, 1),), ((-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2))),
    _Pattern(((0, 0),), ((1, 0),), ((-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1))),
    _Pattern(((0, 0), (1, 1)), ((0, 1), (1, 0)), ((-1, -1), (-1, 2), (2, -1), (2, 2))),
)


class CoinFlip(NamedTuple):
    """Cells that are a 50/50, or may become one."""

    cells: list[int]
    open_walls: list[int]  # undecided cells that would all have to be mines
    chance: float  # that it turns out to be one


def coin_flips(odds: Odds, solver: Solver, budget: Budget) -> Iterator[CoinFlip]:
    """Yield each place that is a 50/50 or may become one, with the chance that it does."""
    puzzle = odds.puzzle
    for heads, tails, walls in _places(odds, budget):
        if prod(map(odds.chance, walls)) < _NEGLIGIBLE:
            continue
        budget.spend(len(puzzle.unknown) // 20 + len(puzzle.clues))
        try:
            one_way = solver.exact(puzzle.assume(tails, heads + walls), budget)
        except ImpossibleError:
            continue
        yield CoinFlip(heads + tails, walls, 2 * exp(one_way.log_layouts - odds.log_layouts))


def witnesses(cell: int, odds: Odds, solver: Solver) -> frozenset[int] | None:
    """Find the cells whose numbers could settle a cell's 50/50. None if it is in no 50/50.

    The 50/50 may have any shape: its cells lie one of two ways, with as many mines each way.
    """
    if not odds.exact or not isclose(odds.chance(cell), 0.5):
        return None
    try:
        mined = solver.exact(odds.puzzle.assume(mines=[cell]), solver.budget())
        clear = solver.exact(odds.puzzle.assume(safe=[cell]), solver.budget())
    except OutOfWorkError:
        return None
    heads, tails = mined.mines & clear.safe, mined.safe & clear.mines
    if len(heads) != len(tails):
        return None
    neighbours, blind = odds.puzzle.grid.neighbours, heads | tails | odds.mines
    one_way, other_way = (
        Counter(at for mine in mines for at in neighbours(mine) if at not in blind)
        for mines in (heads, tails)
    )
    return frozenset(at for at in one_way | other_way if one_way[at] != other_way[at])


def _places(odds: Odds, budget: Budget) -> Iterator[tuple[list[int], list[int], list[int]]]:
    puzzle, grid = odds.puzzle, odds.puzzle.grid
    unknown, width = puzzle.unknown, grid.width
    anchors = {cell - back for cell in odds.frontier for back in (0, 1, width, width + 1)}
    for anchor in sorted(anchors & unknown):
        budget.spend(20)
        row, column = grid.locate(anchor)
        for pattern in _PATTERNS:
            heads, tails, walls = (
                [
                    anchor + down * width + right
                    for down, right in offsets
                    if grid.contains(row + down, column + right)
                ]
                for offsets in pattern
            )
            open_walls = [cell for cell in walls if cell not in puzzle.mines]
            if (
                len(heads) == len(tails) == len(pattern.heads)
                and len(open_walls) <= _MOST_OPEN_WALLS
                and unknown.issuperset(heads + tails + open_walls)
            ):
                yield heads, tails, open_walls
