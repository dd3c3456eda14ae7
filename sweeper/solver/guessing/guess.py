"""Chooses the guess that is likeliest to win the game, which is often not the safest cell."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from heapq import nsmallest
from itertools import islice
from math import exp, log
from typing import NamedTuple

from sweeper.solver.budget import Budget, OutOfWorkError
from sweeper.solver.guessing.coin_flips import coin_flips
from sweeper.solver.guessing.endgame import solve_endgame, win_chance_from
from sweeper.solver.odds import Odds, Solver
from sweeper.solver.puzzle import Clue, ImpossibleError, Puzzle

ENDGAME_LAYOUTS = 3000
_ENDGAME_WORK = 400_000
_LOOKAHEAD_WORK = 400_000
_SAFETY_WINDOW = 0.86  # a cell less safe than this share of the safest is not worth a look
_FAR_CANDIDATES = 12
# What things are worth, beside 1 for simply surviving. See "The best guess" in docs/solver.md.
_ONE_SAFE_CELL = 0.985
_SEVERAL_SAFE_CELLS = 1.01
_DEAD_CELL = 0.9  # it can show only one number, and so tells nothing
_CORNER_BONUS = 0.02  # on a covered board; a corner is often a guess later anyway
_COIN_FLIP_WEIGHT = 0.9
_TOLERANCE = 1e-9  # chances that differ by less are equal


class Reason(Enum):
    """Why a guess was chosen."""

    SAFEST = "safest"
    ENDGAME = "endgame"  # every way to finish was searched
    UNAVOIDABLE = "unavoidable"  # a 50/50 that no later number can settle
    COIN_FLIP_RISK = "coin flip risk"  # much of its risk is a 50/50 that would come anyway
    INFORMATIVE = "informative"  # its number is likelier to lead to safe moves


class Guess(NamedTuple):
    """The cell to open when none is safe."""

    cell: int
    reason: Reason
    win_chance: float | None = None  # exact, with best play; known only in an endgame


def best_guess(odds: Odds, solver: Solver) -> Guess:
    """Choose a cell to open, in a position with no safe cell and at least one undecided one."""
    puzzle = odds.puzzle.assume(mines=odds.mines - odds.puzzle.mines)
    odds = odds._replace(puzzle=puzzle)
    guess = Guess(safest_cell(odds), Reason.SAFEST)
    if not odds.exact:
        return guess
    if odds.log_layouts < log(ENDGAME_LAYOUTS + 0.5):
        with suppress(OutOfWorkError):
            cell, win_chance = solve_endgame(puzzle, solver.budget(_ENDGAME_WORK))
            return Guess(cell, Reason.ENDGAME, win_chance)
    with suppress(OutOfWorkError):
        for better in _improving_guesses(odds, solver, solver.budget(_LOOKAHEAD_WORK)):
            guess = better
    return guess


def rivals_best_guess(cell: int, odds: Odds, solver: Solver) -> bool:
    """Whether a guess is the coach's own choice, or wins as often in a searched endgame."""
    guess = best_guess(odds, solver)
    if guess.cell == cell or guess.win_chance is None:
        return guess.cell == cell
    puzzle = odds.puzzle.assume(mines=odds.mines - odds.puzzle.mines)
    try:
        chance = win_chance_from(cell, puzzle, solver.budget(2 * _ENDGAME_WORK))
    except OutOfWorkError:
        return False
    return chance >= guess.win_chance - _TOLERANCE


def safest_cell(odds: Odds) -> int:
    """The cell in view with the lowest risk.

    Among equals it is the one with the fewest neighbours, which is likeliest to be blank.
    """
    neighbours = odds.puzzle.grid.neighbours
    return min(
        odds.puzzle.unknown - odds.mines - odds.puzzle.margin or odds.puzzle.unknown - odds.mines,
        key=lambda cell: (odds.chance(cell), len(neighbours(cell)), cell),
    )


def safer_than(cell: int, odds: Odds) -> int | None:
    """Return the safest cell, if its risk is lower than this one's."""
    safest = safest_cell(odds)
    return safest if odds.chance(safest) < odds.chance(cell) - _TOLERANCE else None


def _improving_guesses(odds: Odds, solver: Solver, budget: Budget) -> Iterator[Guess]:
    """Yield ever better guesses, so that the last one stands if the work runs out."""
    relief: dict[int, float] = {}
    for flip in coin_flips(odds, solver, budget):
        for cell in flip.cells:
            if odds.chance(cell) <= flip.chance / 2 + _TOLERANCE and _can_tell(odds.puzzle, cell):
                certain = flip.chance > 1 - _TOLERANCE
                yield Guess(cell, Reason.UNAVOIDABLE if certain else Reason.COIN_FLIP_RISK)
                return
        # Half of a coin flip's layouts are lost whatever is played, so that risk comes free.
        for cell in flip.cells + flip.open_walls:
            relief[cell] = max(relief.get(cell, 1), 1 / (1 - _COIN_FLIP_WEIGHT * flip.chance / 2))

    def worth(cell: int) -> float:
        return round((1 - odds.chance(cell)) * relief.get(cell, 1), 9)

    candidates = sorted({*odds.frontier, *_far_candidates(odds)}, key=lambda c: (-worth(c), c))
    candidates = [cell for cell in candidates if _can_tell(odds.puzzle, cell)]
    least_risk = min(map(odds.chance, odds.puzzle.unknown))
    grid, best = odds.puzzle.grid, 0.0
    for cell in candidates:
        if worth(cell) < _SAFETY_WINDOW * worth(candidates[0]):
            break
        bonus = relief.get(cell, 1)
        if len(grid.neighbours(cell)) == 3:
            bonus *= 1 + _CORNER_BONUS * len(odds.puzzle.unknown) / grid.size
        score = bonus * _look_ahead(cell, odds, solver, budget, best / bonus)
        if score > best + _TOLERANCE:
            best = score
            if odds.chance(cell) <= least_risk + _TOLERANCE:
                yield Guess(cell, Reason.SAFEST)
            elif worth(cell) >= 1 - least_risk:
                yield Guess(cell, Reason.COIN_FLIP_RISK)
            else:
                yield Guess(cell, Reason.INFORMATIVE)


def _can_tell(puzzle: Puzzle, cell: int) -> bool:
    """Whether a cell's number could tell anything. It cannot if one clue already counts it."""
    around = puzzle.grid.neighbours(cell)
    covered = puzzle.unknown.intersection(around)
    return bool(covered) and not any(
        other in puzzle.clues and puzzle.clues[other].covered - {cell} == covered
        for other in around
    )


def _far_candidates(odds: Odds) -> list[int]:
    """Choose the promising cells that touch no clue: those with few such neighbours."""
    puzzle = odds.puzzle
    far = puzzle.unknown.difference(odds.frontier)
    distinct: dict[tuple[int, frozenset[int]], int] = {}
    for cell in sorted(far):
        around = puzzle.unknown.intersection(puzzle.grid.neighbours(cell))
        if around:
            distinct.setdefault((len(around & far), around - far), cell)
    ranked = nsmallest(_FAR_CANDIDATES, distinct, key=lambda kind: (kind[0], len(kind[1])))
    return [distinct[kind] for kind in ranked]


def _look_ahead(cell: int, odds: Odds, solver: Solver, budget: Budget, to_beat: float) -> float:
    """Score a guess, summed over the numbers that the cell could show."""
    puzzle = odds.puzzle
    covered = puzzle.unknown.intersection(puzzle.grid.neighbours(cell))
    unseen = safety = 1 - odds.chance(cell)
    worth = 0.0
    for mines in range(len(covered) + 1):
        if unseen < _TOLERANCE:
            break
        if worth + unseen * _SEVERAL_SAFE_CELLS <= to_beat:
            return 0.0
        budget.spend(50 + len(puzzle.unknown) // 20 + len(puzzle.clues))
        try:
            after = solver.exact(puzzle.assume([cell], clue=Clue(cell, covered, mines)), budget)
        except ImpossibleError:
            continue
        chance = exp(after.log_layouts - odds.log_layouts)
        unseen -= chance
        cleared = after.safe - {cell}
        if any(_can_tell(after.puzzle, other) for other in cleared):
            worth += chance * (_SEVERAL_SAFE_CELLS if len(cleared) > 1 else _ONE_SAFE_CELL)
        else:
            dead = chance > safety - _TOLERANCE
            worth += chance * _next_safety(after) * (_DEAD_CELL if dead else 1)
    return worth


def _next_safety(odds: Odds) -> float:
    """Rate the next guess by the two safest useful cells, since one may not be enough."""
    far = len(odds.puzzle.unknown) - len(odds.frontier) - len(odds.mines - odds.puzzle.mines)
    far -= len(odds.safe - odds.puzzle.safe)
    by_risk = sorted(odds.frontier, key=odds.frontier.__getitem__)
    useful = islice((cell for cell in by_risk if _can_tell(odds.puzzle, cell)), 2)
    risks = nsmallest(2, [*map(odds.chance, useful), *[odds.elsewhere] * min(2, far)])
    risks = risks or nsmallest(2, odds.frontier.values())
    return 1 - sum(risks) / max(1, len(risks))
