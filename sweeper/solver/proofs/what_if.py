"""The last resort: suppose the opposite, and follow what it forces until a clue breaks."""

from collections.abc import Collection, Iterable, Mapping
from itertools import islice

from sweeper.solver.budget import Budget
from sweeper.solver.proofs.steps import (
    NEEDS,
    TOTAL,
    Notes,
    Step,
    Supposition,
    leaned_on,
    single_step,
)
from sweeper.solver.puzzle import Clue
from sweeper.solver.techniques import Technique


class WhatIf:
    """Tries suppositions against some numbers, and perhaps the total."""

    def __init__(self, numbers: Collection[int], with_total: bool, budget: Budget) -> None:
        self._numbers = sorted(numbers)
        self._with_total = with_total
        self._budget = budget
        self.thorough = False  # whether to compare all inner suppositions, or take the first

    def steps(self, notes: Notes, certain: Mapping[int, bool], depth: int) -> list[Step]:
        """A step for each cell whose opposite can be refuted within `depth` suppositions."""
        tries = (self._refute(notes, cell, not certain[cell], depth) for cell in sorted(certain))
        return list(filter(None, tries))

    def _refute(self, before: Notes, cell: int, mine: bool, depth: int) -> Step | None:
        self._budget.spend(10 + len(before.known) // 50)
        notes = before.copy()
        notes.known[cell] = mine
        chain: list[Step] = []
        found_by: dict[int, int] = {}
        queue = notes.numbers_around([cell])
        while True:
            step, broken = self._next(notes, queue, depth)
            if broken:
                break
            if not step:
                return None
            found_by |= dict.fromkeys(step.decided, len(chain))
            chain.append(step)
            notes.learn(step)
            queue += notes.numbers_around(step.decided)
        chain = leaned_on((clue.cell for clue in broken), chain, found_by, notes)
        used = {clue.cell for clues in (broken, *(step.clues for step in chain)) for clue in clues}
        clues = {before.clue(at): NEEDS for at in sorted(used)}
        only = frozenset([cell])
        mines, safe = (frozenset[int](), only) if mine else (only, frozenset[int]())
        supposition = Supposition(cell, mine, tuple(chain), broken)
        return Step(Technique.WHAT_IF, clues, mines, safe, supposition=supposition)

    def _next(
        self, notes: Notes, queue: list[int], depth: int
    ) -> tuple[Step | None, tuple[Clue, ...]]:
        """The clues that are broken, or else the next thing that is forced."""
        self._budget.spend(5 * len(queue))
        clues = [notes.clue(cell) for cell in dict.fromkeys(queue)]
        for clue in clues:
            if not 0 <= clue.need <= len(clue.covered):
                return None, (clue,)
        forced = list(filter(None, map(single_step, clues)))
        queue[:] = [step.numbers[0] for step in forced]
        if forced:
            return forced[0], ()
        self._budget.spend(5 * len(self._numbers))
        clues = [clue for clue in map(notes.clue, self._numbers) if clue.covered]
        if self._with_total:
            self._budget.spend(notes.grid.size // 10)
            if broken := _against_total(notes.clue(TOTAL), clues):
                return None, broken
        if depth == 1:
            return None, ()
        cells = sorted({cell for clue in clues for cell in clue.covered})
        tries = (self._refute(notes, at, mine, depth - 1) for at in cells for mine in (True, False))
        steps = islice(filter(None, tries), None if self.thorough else 1)
        return min(steps, key=_links, default=None), ()


def _links(step: Step) -> int:
    """How many steps there are to read in a step, with those of its supposition."""
    return 1 + sum(map(_links, step.supposition.chain if step.supposition else ()))


def _against_total(total: Clue, clues: list[Clue]) -> tuple[Clue, ...]:
    """Numbers that need more mines than are left, or leave too little room for the rest."""
    if not 0 <= total.need <= len(total.covered):
        return (total,)
    hungry = _apart(sorted(clues, key=lambda clue: (-clue.need, len(clue.covered))))
    if sum(clue.need for clue in hungry) > total.need:
        return (total, *hungry)
    sparse = _apart(sorted(clues, key=lambda clue: clue.need - len(clue.covered)))
    if len(total.covered) - sum(len(clue.covered) - clue.need for clue in sparse) < total.need:
        return (total, *sparse)
    return ()


def _apart(clues: Iterable[Clue]) -> list[Clue]:
    """Each clue that shares no cell with one taken before it."""
    taken: list[Clue] = []
    cells: set[int] = set()
    for clue in clues:
        if cells.isdisjoint(clue.covered):
            taken.append(clue)
            cells |= clue.covered
    return taken
