"""The steps that go beyond two numbers."""

from collections.abc import Collection
from contextlib import suppress

from sweeper.model.tiles import FLAG
from sweeper.solver.budget import OutOfWorkError
from sweeper.solver.odds import Odds, Solver
from sweeper.solver.proofs.counts import CountFinder, total_counts
from sweeper.solver.proofs.steps import NEEDS, TOTAL, Notes, Step, single_step
from sweeper.solver.proofs.tallies import count_steps
from sweeper.solver.proofs.what_if import WhatIf
from sweeper.solver.puzzle import Clue, split
from sweeper.solver.techniques import Technique

_WORK = 300_000  # for each kind of step, over one whole proof
_FEWEST_NUMBERS = 3
_DEEPEST_WHAT_IF = 4
_WHAT_IFS_COMPARED = 24

Certain = dict[int, bool]  # whether each decided cell is a mine


class HardSteps:
    """Finds groups if it can, then a mine count, then a what-if. The odds say where to look.

    It also offers groups with `more_numbers` than the fewest, which are often easier to follow.
    """

    def __init__(self, odds: Odds, solver: Solver, more_numbers: int = 0) -> None:
        self._more_numbers = more_numbers
        self._odds = odds
        self._solver = solver
        self._counting, self._groups, self._total, self._what_if = (
            solver.budget(_WORK) for _ in range(4)
        )

    def steps(self, notes: Notes, clues: list[Clue], targets: frozenset[int]) -> list[Step]:
        parts = sorted(split(clues), key=lambda part: (len(part), min(part)))
        local = {part: certain for part in parts if (certain := self._decided_by(part))}
        # When some part decides a target by itself, the other parts are of no use.
        promising = {part: cells for part, cells in local.items() if targets & cells.keys()}
        return (
            self._group_steps(promising or local, self._plainest(clues, notes))
            or self._total_steps(notes, clues)
            or self._what_if_steps(notes, clues, promising, targets)
            or [self._unexplained(notes, clues, promising, targets)]
        )

    def _plainest(self, clues: list[Clue], notes: Notes) -> dict[frozenset[int], Clue]:
        """For each set of cells, the clue about just those that leans least on earlier steps."""
        tiles, plain = notes.position.tiles, self._odds.puzzle.mines

        def effort(clue: Clue) -> tuple[int, int, int]:
            known = (at for at in notes.covered_around(clue.cell) if at not in clue.covered)
            earned = sum(at not in plain and tiles[at] != FLAG for at in known)
            return earned, tiles[clue.cell], clue.cell

        return {clue.covered: clue for clue in sorted(clues, key=effort, reverse=True)}

    def _decided_by(self, clues: frozenset[Clue]) -> Certain:
        try:
            part = self._solver.part(clues, self._counting)
        except OutOfWorkError:
            return {}
        return {
            cell: any(tally)
            for box, tally in zip(part.boxes, part.tallies, strict=True)
            if sum(tally) in (0, sum(part.layouts) * len(box))
            for cell in box
        }

    def _certain(self, cells: Collection[int]) -> Certain:
        odds = self._odds
        return {at: at in odds.mines for at in cells if at in odds.mines or at in odds.safe}

    def _group_steps(
        self, parts: dict[frozenset[Clue], Certain], plainest: dict[frozenset[int], Clue]
    ) -> list[Step]:
        budget, size = self._groups, _FEWEST_NUMBERS
        finders = [CountFinder(part, certain, budget) for part, certain in parts.items()]
        steps: list[Step] = []
        with suppress(OutOfWorkError):
            while finders and (not steps or size <= len(steps[0].clues) + self._more_numbers):
                for finder in finders:
                    for count in finder.of_size(size):
                        steps += count_steps(count, budget)
                        # Other numbers may say the same, and need no step before them.
                        plain = {plainest[clue.covered]: side for clue, side in count.items()}
                        steps += count_steps(plain, budget) if plain != count else ()
                finders = [finder for finder in finders if not finder.exhausted]
                size += 1
        return steps

    def _total_steps(self, notes: Notes, clues: list[Clue]) -> list[Step]:
        if self._odds.partial:
            return []
        total = notes.clue(TOTAL)
        if step := single_step(total):
            return [step]
        steps: list[Step] = []
        if self._odds.exact:
            with suppress(OutOfWorkError):
                for count in total_counts(total, clues, self._certain(total.covered), self._total):
                    steps += count_steps(count, self._total)
        return steps

    def _what_if_steps(
        self,
        notes: Notes,
        clues: list[Clue],
        promising: dict[frozenset[Clue], Certain],
        targets: frozenset[int],
    ) -> list[Step]:
        if promising:
            part, certain = next(iter(promising.items()))
            clues = sorted(part)
        else:
            certain = self._certain({*targets, *(at for clue in clues for at in clue.covered)})
        likeliest = sorted(certain, key=lambda cell: (cell not in targets, cell))
        certain = {cell: certain[cell] for cell in likeliest[:_WHAT_IFS_COMPARED]}
        with_total = not promising and not self._odds.partial
        what_if = WhatIf([clue.cell for clue in clues], with_total, self._what_if)
        steps: list[Step] = []
        with suppress(OutOfWorkError):
            for depth in range(1, _DEEPEST_WHAT_IF + 1):
                steps = what_if.steps(notes, certain, depth)
                if steps:  # any work that is left goes to finding shorter ones
                    what_if.thorough = True
                    steps = what_if.steps(notes, certain, depth) + steps
                    break
        return steps

    def _unexplained(
        self,
        notes: Notes,
        clues: list[Clue],
        promising: dict[frozenset[Clue], Certain],
        targets: frozenset[int],
    ) -> Step:
        """A step with no argument, for a proof that is past the limits on work."""
        if promising:
            part, certain = next(iter(promising.items()))
            clues, targets = sorted(part), targets.intersection(certain)
        elif not self._odds.partial:
            clues = [notes.clue(TOTAL), *clues]
        mines = targets & self._odds.mines
        return Step(Technique.WHAT_IF, dict.fromkeys(clues, NEEDS), mines, targets - mines)
