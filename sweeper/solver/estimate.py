"""Rough odds for a position that is too tangled to count."""

from contextlib import suppress

from sweeper.solver.budget import Budget, OutOfWorkError
from sweeper.solver.puzzle import ImpossibleError, Puzzle
from sweeper.solver.weighing import SAFE_CELLS_PER_MINE

_ROUNDS = 30
_MARGIN = 0.01  # an estimate stays this far from certainty


def estimate(puzzle: Puzzle, budget: Budget) -> tuple[dict[int, float], float]:
    """Estimate the chance of each cell on the frontier, and the one chance of all the others.

    Each round scales the chances of each clue's cells until they add up to its need.
    """
    if puzzle.complete and not 0 <= puzzle.mines_left <= len(puzzle.unknown):
        raise ImpossibleError(None)
    density = 1 / (1 + SAFE_CELLS_PER_MINE)
    if puzzle.complete:
        density = _clamp(puzzle.mines_left / max(1, len(puzzle.unknown)))
    clues = puzzle.clues.values()
    chances = {cell: density for clue in clues for cell in clue.covered}
    with suppress(OutOfWorkError):
        for _ in range(_ROUNDS):
            for _, covered, need in clues:
                expected = sum(map(chances.__getitem__, covered))
                tilt = need * (len(covered) - expected) / (expected * (len(covered) - need))
                for cell in covered:
                    mined = chances[cell] * tilt
                    chances[cell] = _clamp(mined / (mined + 1 - chances[cell]))
            budget.spend(10 * len(clues))
    if not puzzle.complete:
        return chances, density
    elsewhere = max(1, len(puzzle.unknown) - len(chances))
    return chances, _clamp((puzzle.mines_left - sum(chances.values())) / elsewhere)


def _clamp(chance: float) -> float:
    return _MARGIN if chance < _MARGIN else min(chance, 1 - _MARGIN)
