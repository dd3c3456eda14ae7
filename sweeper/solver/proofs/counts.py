"""Finds counts: clues that need mines, set against clues that allow them.

A cell weighs +1 for each needing clue that touches it and -1 for each allowing one. The count is
a proof when every cell of positive weight is a mine and every cell of negative weight is safe. The
odds say in advance which cells are which, so the search only ever adds a clue to mend a cell of the
wrong weight.
"""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice

from sweeper.solver.budget import Budget
from sweeper.solver.proofs.steps import ALLOWS, NEEDS, Count
from sweeper.solver.puzzle import Clue, by_covered_cell, split

_COVERS_COMPARED = 12

Weights = dict[int, int]


def weights_of(count: Count) -> Weights:
    weights: Weights = {}
    for clue, side in count.items():
        for cell in clue.covered:
            weights[cell] = weights.get(cell, 0) + side
    return weights


class CountFinder:
    """Searches some clues. `certain` says of each cell that they decide whether it is a mine."""

    def __init__(self, clues: Collection[Clue], certain: Mapping[int, bool], budget: Budget):
        distinct = {clue.covered: clue for clue in sorted(clues, reverse=True)}
        self._touching = by_covered_cell(sorted(distinct.values()))
        self._sides = {
            cell: NEEDS if certain[cell] else ALLOWS for cell in self._touching if cell in certain
        }
        self._budget = budget
        self.exhausted = False  # no larger count can exist

    def of_size(self, size: int) -> Iterator[Count]:
        """The counts of this many clues that decide something."""
        self.exhausted = True
        starts = {
            (clue, side) for cell, side in self._sides.items() for clue in self._touching[cell]
        }
        tried: set[tuple[Clue, int]] = set()
        for clue, side in sorted(starts):
            weights = dict.fromkeys(clue.covered, side)
            for count in self._mend({clue: side}, weights, size - 1, tried):
                if len(count) == size and any(weights_of(count).values()):
                    yield count
            tried.add((clue, side))

    def against_total(self, side: int) -> Count | None:
        """The fewest clues that balance the total on this side, mostly from the other side."""
        self.exhausted, size = False, 0
        while not self.exhausted:
            self.exhausted = True
            counts = self._mend({}, dict.fromkeys(self._touching, side), size, set())
            if found := list(islice(counts, _COVERS_COMPARED)):
                return min(found, key=lambda count: list(count.values()).count(side))
            size += 1
        return None

    def _mend(
        self, count: Count, weights: Weights, room: int, tried: set[tuple[Clue, int]]
    ) -> Iterator[Count]:
        self._budget.spend(5 + 2 * len(weights))
        remedies = []
        for cell, weight in weights.items():
            if weight and weight * self._sides.get(cell, 0) <= 0:
                side = ALLOWS if weight > 0 else NEEDS
                free = [
                    (clue, side)
                    for clue in self._touching[cell]
                    if clue not in count and (clue, side) not in tried
                ]
                if not free:
                    return
                remedies.append(free)
        if not remedies:
            yield count
            return
        remedies.sort(key=len)
        if _fewest_clues(remedies) > room:
            self.exhausted = False
            return
        tried = set(tried)
        for clue, side in remedies[0]:
            mended = weights | {cell: weights.get(cell, 0) + side for cell in clue.covered}
            yield from self._mend(count | {clue: side}, mended, room - 1, tried)
            tried.add((clue, side))


def _fewest_clues(remedies: list[list[tuple[Clue, int]]]) -> int:
    """The fewest clues that mend the cells: those with no remedy in common take one each."""
    seen: set[tuple[Clue, int]] = set()
    fewest = 0
    for options in remedies:
        if seen.isdisjoint(options):
            seen.update(options)
            fewest += 1
    return fewest


def total_counts(
    total: Clue, clues: Collection[Clue], certain: Mapping[int, bool], budget: Budget
) -> Iterator[Count]:
    """Counts with the total on either side. Each part of the frontier must balance it alone."""
    inner = total.covered.difference(*(clue.covered for clue in clues))
    for side in (ALLOWS, NEEDS):
        if all(certain.get(cell) == (side == NEEDS) for cell in inner):
            count = {total: side}
            for part in sorted(split(clues), key=min):
                balance = CountFinder(part, certain, budget).against_total(side)
                if balance is None:
                    break
                count |= balance
            else:
                yield count
