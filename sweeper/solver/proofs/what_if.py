"""The last resort: suppose the opposite, and follow what it forces until a clue breaks."""

from collections.abc import Collection, Iterable, Mapping
from itertools import islice

from sweeper.solver.budget import Budget
from sweeper.solver.proofs.steps import (
    ALLOWS,
    NEEDS,
    TOTAL,
    Notes,
    Step,
    Supposition,
    effort,
    single_step,
)
from sweeper.solver.puzzle import Clue, by_covered_cell, decisive_pairs
from sweeper.solver.techniques import Technique


class WhatIf:
    """Tries suppositions against some numbers, and perhaps the total."""

    def __init__(self, numbers: Collection[int], with_total: bool, budget: Budget) -> None:
        self._numbers = sorted(numbers)
        self._with_total = with_total
        self._budget = budget
        self.thorough = False  # whether to compare all ways past single numbers, or take the first

    def steps(self, notes: Notes, certain: Mapping[int, bool], depth: int) -> list[Step]:
        """A step for each cell whose opposite can be refuted within `depth` suppositions."""
        tries = (self._refute(notes, cell, not certain[cell], depth) for cell in sorted(certain))
        return list(filter(None, tries))

    def _refute(self, before: Notes, cell: int, mine: bool, depth: int) -> Step | None:
        self._budget.spend(10 + len(before.known) // 50)
        notes = before.copy()
        notes.known[cell] = mine
        chain: list[Step] = []
        queue = notes.numbers_around([cell])
        while True:
            step, broken = self._next(notes, queue, depth)
            if broken:
                break
            if not step:
                return None
            chain.append(step)
            notes.learn(step)
            queue += notes.numbers_around(step.decided)
        chain = _needed(chain, broken, notes)
        notes = before.copy()
        notes.known[cell] = mine
        chain = [_restated(step, notes) for step in chain]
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
        self._budget.spend(15 * len(self._numbers))
        clues = [clue for clue in map(notes.clue, self._numbers) if clue.covered]
        if self._with_total:
            self._budget.spend(notes.grid.size // 10)
            if broken := _against_total(notes.clue(TOTAL), clues):
                return None, broken
        if clash := _clash(clues):
            return None, clash
        ways: Iterable[Step] = map(_half, sorted(decisive_pairs(clues)))
        if depth > 1:
            cells = sorted({cell for clue in clues for cell in clue.covered})
            tries = (
                self._refute(notes, at, mine, depth - 1) for at in cells for mine in (True, False)
            )
            ways = list(ways) or filter(None, tries)
        steps = islice(ways, None if self.thorough else 1)
        return min(steps, key=lambda step: effort(step, notes.grid), default=None), ()


def _clash(clues: list[Clue]) -> tuple[Clue, ...]:
    """A number, and another that needs more mines in their shared cells than the first allows."""
    touching = by_covered_cell(clues)
    for greater in clues:
        for lesser in sorted({other for cell in greater.covered for other in touching[cell]}):
            if greater.need - len(greater.covered - lesser.covered) > lesser.need:
                return lesser, greater
    return ()


def _half(pair: tuple[Clue, Clue]) -> Step:
    """The mines that two numbers decide, or else their safe cells: one idea at a time."""
    greater, lesser = pair
    mines = greater.covered - lesser.covered
    safe = frozenset() if mines else lesser.covered - greater.covered
    return Step(Technique.TWO_NUMBERS, {greater: NEEDS, lesser: ALLOWS}, mines, safe)


def _needed(chain: list[Step], broken: tuple[Clue, ...], notes: Notes) -> list[Step]:
    """The links of a chain without which its end would not break."""

    def grounds(clues: Collection[Clue]) -> set[int]:
        """One number is full by its mines alone, and short of room by its safe cells alone."""
        around = {cell for clue in clues for cell in notes.covered_around(clue.cell)}
        first, *others = clues
        if others or first.cell == TOTAL:
            return around.difference(*(clue.covered for clue in clues))
        full = first.need <= 0
        return {cell for cell in around - first.covered if notes.known[cell] == full}

    wanted, needed = grounds(broken), []
    for step in reversed(chain):
        if not wanted.isdisjoint(step.decided):
            needed.append(step)
            wanted |= grounds(step.clues)
    return needed[::-1]


def _restated(link: Step, notes: Notes) -> Step:
    """A link as it stands after just the needed ones. It is added to the notes."""
    if link.technique is Technique.ONE_NUMBER:
        link = single_step(notes.clue(link.numbers[0])) or link
    notes.learn(link)
    return link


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
