"""What can still be said of a position that is too tangled to count."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from sweeper.solver.budget import Budget, OutOfWorkError
from sweeper.solver.puzzle import Clue, ImpossibleError, Puzzle, by_covered_cell

_ROUNDS = 30
_MARGIN = 0.01  # an estimate stays this far from certainty


def decisive_pairs(clues: Collection[Clue]) -> Iterator[tuple[Clue, Clue]]:
    """Pairs of overlapping clues for which `decides` holds."""
    touching = by_covered_cell(clues)
    for greater in clues:
        for lesser in {other for cell in greater.covered for other in touching[cell]}:
            if decides(greater, lesser):
                yield greater, lesser


def decides(greater: Clue, lesser: Clue) -> bool:
    """`greater` must fill all its own cells, which leaves `lesser` no mine for its own."""
    return (
        greater.need >= lesser.need
        and greater.need - lesser.need == len(greater.covered - lesser.covered)
        and greater.covered != lesser.covered
    )


def settle_pairs(puzzle: Puzzle, budget: Budget) -> Puzzle:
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


def estimate(puzzle: Puzzle, budget: Budget) -> tuple[dict[int, float], float]:
    """Chances on the frontier and elsewhere: scale each clue's cells to its need, repeatedly."""
    if not 0 <= puzzle.mines_left <= len(puzzle.unknown):
        raise ImpossibleError(None)
    density = _clamp(puzzle.mines_left / max(1, len(puzzle.unknown)))
    clues = puzzle.clues.values()
    chances = {cell: density for clue in clues for cell in clue.covered}
    with suppress(OutOfWorkError):
        for _ in range(_ROUNDS):
            for _, covered, need in clues:
                expected = sum(chances[cell] for cell in covered)
                tilt = need * (len(covered) - expected) / (expected * (len(covered) - need))
                for cell in covered:
                    mined = chances[cell] * tilt
                    chances[cell] = _clamp(mined / (mined + 1 - chances[cell]))
            budget.spend(10 * len(clues))
    elsewhere = max(1, len(puzzle.unknown) - len(chances))
    return chances, _clamp((puzzle.mines_left - sum(chances.values())) / elsewhere)


def _clamp(chance: float) -> float:
    return _MARGIN if chance < _MARGIN else min(chance, 1 - _MARGIN)
