"""The chance of a mine in each covered cell."""

from collections.abc import Callable
from contextlib import suppress
from operator import mul
from typing import NamedTuple

from sweeper.locale import gettext
from sweeper.model.errors import CancelledError
from sweeper.model.position import Position
from sweeper.solver.budget import Budget, OutOfWorkError, never
from sweeper.solver.counting import Part, count_part
from sweeper.solver.puzzle import Clue, ImpossibleError, Puzzle, apply_pairs, read_position, split
from sweeper.solver.weighing import (
    SAFE_CELLS_PER_MINE,
    weigh,
    weigh_with_assumed_total,
    weigh_without_total,
)

WORK_LIMIT = 1_500_000
_FALLBACK_WORK = 150_000  # for each stage of an estimate, once the limit has been spent in vain
_ESTIMATE_ROUNDS = 30
_DOUBT = 0.01  # an estimate stays this far from certainty
_CACHED_BOXES = 20_000
_LEAST, _MOST = 1e-300, 1 - 2**-53  # rounding must never pass for certainty


class Odds(NamedTuple):
    """Each covered cell's chance of a mine in one position."""

    puzzle: Puzzle
    exact: bool
    safe: frozenset[int]
    mines: frozenset[int]
    frontier: dict[int, float]  # the undecided cells that touch a clue
    elsewhere: float  # each of the other undecided cells
    log_layouts: float  # how many layouts fit; meaningless unless exact

    @property
    def partial(self) -> bool:
        """Whether the chances are estimates because of a cut edge, or a total that is no fact."""
        return not self.puzzle.complete

    @property
    def safe_in_view(self) -> frozenset[int]:
        return self.safe - self.puzzle.margin

    def chance(self, cell: int) -> float:
        """A covered cell's chance of a mine. Exactly 0 or 1 only when that is proven."""
        if cell in self.safe or cell in self.mines:
            return float(cell in self.mines)
        return self.frontier.get(cell, self.elsewhere)

    def table(self) -> list[float | None]:
        """Every cell's chance, None for an open one."""
        chances: list[float | None] = [None] * self.puzzle.grid.size
        for cells, chance in (
            (self.puzzle.unknown, self.elsewhere),
            (self.safe, 0.0),
            (self.mines, 1.0),
        ):
            for cell in cells:
                chances[cell] = chance
        for cell, chance in self.frontier.items():
            chances[cell] = chance
        return chances


def percent(chance: float) -> int:
    """Round a chance to a whole percentage, which is 0 or 100 only for a certain cell."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


class Solver:
    """Works out odds. It remembers counted parts, since a move leaves most of them unchanged."""

    def __init__(self, cancelled: Callable[[], bool] = never) -> None:
        self.cancelled = cancelled
        self._parts: dict[frozenset[Clue], Part] = {}
        self._cached_boxes = 0

    def budget(self, steps: int = WORK_LIMIT) -> Budget:
        return Budget(steps, self.cancelled)

    def stop_if_cancelled(self) -> None:
        if self.cancelled():
            raise CancelledError

    def odds(self, position: Position) -> Odds:
        """Work out what is certain, and each other cell's chance.

        The chances are estimates past the work limit, and for a position that is not complete.
        The cells of a part of a board are those of `position.with_margin()`.
        """
        position = position.with_margin()
        try:
            puzzle = read_position(position)
            try:
                return self.exact(puzzle, self.budget())
            except OutOfWorkError:
                return self._approximate(puzzle)
        except ImpossibleError as error:
            raise ImpossibleError(error.cell, _blame(position, error.cell)) from None

    def exact(self, puzzle: Puzzle, budget: Budget) -> Odds:
        """Count every layout, or run out of work."""
        budget.spend(8 * len(puzzle.clues) + len(puzzle.unknown) // 10)
        parts = [self.part(clues, budget) for clues in split(puzzle.clues.values())]
        touched = sum(len(box) for part in parts for box in part.boxes)
        elsewhere = len(puzzle.unknown) - touched
        if puzzle.complete:
            weights = weigh(parts, elsewhere, puzzle.mines_left, budget)
        elif puzzle.assumed_total:
            weights = weigh_with_assumed_total(parts, elsewhere, puzzle, budget)
        else:
            weights = weigh_without_total(parts, elsewhere)
        safe: list[int] = []
        mines: list[int] = []
        frontier: dict[int, float] = {}
        for part, weight in zip(parts, weights.by_part, strict=True):
            layouts = sum(map(mul, part.layouts, weight))
            for box, tally in zip(part.boxes, part.tallies, strict=True):
                mined, possible = sum(map(mul, tally, weight)), layouts * len(box)
                if mined in (0, possible):
                    (mines if mined else safe).extend(box)
                else:
                    chance = uncertain(mined / possible)
                    for cell in box:
                        frontier[cell] = chance
        mined, possible = weights.mines_elsewhere, weights.total * elsewhere
        if elsewhere and mined in (0, possible):
            (mines if mined else safe).extend(puzzle.unknown.difference(frontier, safe, mines))
        return Odds(
            puzzle,
            puzzle.complete,
            puzzle.safe.union(safe),
            puzzle.mines.union(mines),
            frontier,
            uncertain(mined / possible) if elsewhere else _MOST,
            weights.log_layouts,
        )

    def part(self, clues: frozenset[Clue], budget: Budget) -> Part:
        part = self._parts.get(clues)
        if part is None:
            if self._cached_boxes > _CACHED_BOXES:
                self._parts.clear()
                self._cached_boxes = 0
            part = self._parts[clues] = count_part(clues, budget)
            self._cached_boxes += len(part.boxes)
        return part

    def _approximate(self, puzzle: Puzzle) -> Odds:
        """Settle what pairs and the smaller parts decide, and estimate the rest."""
        puzzle = apply_pairs(puzzle, self.budget(_FALLBACK_WORK))
        budget = self.budget(_FALLBACK_WORK)
        safe: list[int] = []
        mines: list[int] = []
        for clues in sorted(split(puzzle.clues.values()), key=len):
            try:
                part = self.part(clues, budget)
            except OutOfWorkError:
                break
            for box, tally in zip(part.boxes, part.tallies, strict=True):
                if sum(tally) in (0, sum(part.layouts) * len(box)):
                    (mines if any(tally) else safe).extend(box)
        puzzle = puzzle.assume(safe, mines)
        frontier, elsewhere = _estimate(puzzle, self.budget(_FALLBACK_WORK))
        return Odds(puzzle, False, puzzle.safe, puzzle.mines, frontier, elsewhere, 0.0)


def _estimate(puzzle: Puzzle, budget: Budget) -> tuple[dict[int, float], float]:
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
        for _ in range(_ESTIMATE_ROUNDS):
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
    return _DOUBT if chance < _DOUBT else min(chance, 1 - _DOUBT)


def uncertain(chance: float) -> float:
    """Keep a chance strictly between 0 and 1, so that rounding never passes for a proof."""
    return chance if 0 < chance < 1 else _MOST if chance > 0 else _LEAST


def _blame(position: Position, cell: int | None) -> str:
    if cell is None:
        return gettext(
            "No layout fits the numbers with a mine total of {total}; check the total."
        ).format(total=position.shape.mines)
    row, column = position.grid.from_one(cell)
    return gettext(
        "No layout fits the clue {number} at row {row}, column {column}; "
        "check it and the numbers around it."
    ).format(number=position.tiles[cell], row=row, column=column)
