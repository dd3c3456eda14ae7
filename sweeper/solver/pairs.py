"""Finds what two overlapping clues decide between them."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from sweeper.solver.budget import Budget, OutOfWorkError
from sweeper.solver.puzzle import Clue, Puzzle, by_covered_cell


def decisive_pairs(clues: Collection[Clue]) -> Iterator[tuple[Clue, Clue]]:
    """Yield the pairs of overlapping clues for which `decides` holds."""
    touching = by_covered_cell(clues)
    for greater in clues:
        for lesser in {other for cell in greater.covered for other in touching[cell]}:
            if decides(greater, lesser):
                yield greater, lesser


def decides(greater: Clue, lesser: Clue) -> bool:
    """Whether two clues settle the cells that they do not share.

    They do if `greater` must fill all its own cells, which leaves `lesser` no mine for its own.
    """
    return (
        greater.need >= lesser.need
        and greater.need - lesser.need == len(greater.covered - lesser.covered)
        and greater.covered != lesser.covered
    )


def apply_pairs(puzzle: Puzzle, budget: Budget) -> Puzzle:
    """Settle what pairs of clues decide, for as long as they help and the budget lasts."""
    with suppress(OutOfWorkError):
        while budget.steps > 0:
            safe: set[int] = set()
            mines: set[int] = set()
            for greater, lesser in decisive_pairs(puzzle.clues.values()):
                mines |= greater.covered - lesser.covered
                safe |= lesser.covered - greater.covered
            if not safe and not mines:
                break
            puzzle = puzzle.assume(safe - mines, mines)
            budget.spend(30 * len(puzzle.clues))
    return puzzle
