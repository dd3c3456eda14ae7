"""Works through a position as a player would, using a harder technique only when stuck."""

from collections.abc import Collection, Iterable

from sweeper.solver.odds import Solver
from sweeper.solver.proofs.hard import HardSteps
from sweeper.solver.proofs.patterns import pair_steps
from sweeper.solver.proofs.steps import Notes, Step, hardest, leaned_on, single_step
from sweeper.solver.puzzle import Clue
from sweeper.solver.techniques import Technique


class Search:
    """Learns, round by round, whatever the techniques that it has needed so far decide."""

    def __init__(self, notes: Notes, numbers: Iterable[int], solver: Solver) -> None:
        self._technique = Technique.ONE_NUMBER
        self._notes = notes
        self._solver = solver
        self._clues: dict[int, Clue] = {}
        self._unpaired: set[int] = set()  # numbers that have changed since pairs were tried
        self._fresh = self._restate(numbers)
        self._steps: list[Step] = []
        self._found_by: dict[int, int] = {}

    def reach(self, targets: frozenset[int], hard: HardSteps) -> list[list[Step]]:
        """The first lines of steps that end on a target. All are equally hard."""
        while True:
            self._solver.stop_if_cancelled()
            found = list(filter(None, map(single_step, self._fresh))) or self._pairs()
            if not found:
                found = hard.steps(self._notes, list(self._clues.values()), targets)
            self._technique = max([self._technique, *(step.technique for step in found)])
            endings = [step for step in found if not step.decided.isdisjoint(targets)]
            if lines := [self._leading_to(ending) for ending in endings]:
                easiest = min(map(hardest, lines))
                return [line for line in lines if hardest(line) is easiest]
            self._learn(found)

    def _leading_to(self, ending: Step) -> list[Step]:
        cells = (clue.cell for clue in ending.clues)
        return [*leaned_on(cells, self._steps, self._found_by, self._notes), ending]

    def _restate(self, numbers: Iterable[int]) -> list[Clue]:
        fresh = []
        for clue in map(self._notes.clue, numbers):
            if clue.covered:
                self._clues[clue.cell] = clue
                self._unpaired.add(clue.cell)
                fresh.append(clue)
            else:
                self._clues.pop(clue.cell, None)
        return fresh

    def _pairs(self) -> list[Step]:
        changed = [self._clues[cell] for cell in self._unpaired if cell in self._clues]
        self._unpaired.clear()
        if self._technique > Technique.ONE_NUMBER:
            nearby = self._notes.numbers_around({cell for clue in changed for cell in clue.covered})
            clues = [self._clues[cell] for cell in nearby if cell in self._clues]
            if found := _up_to(self._technique, pair_steps(clues, self._notes)):
                return found
        found = pair_steps(self._clues.values(), self._notes)
        easiest = min((step.technique for step in found), default=self._technique)
        return _up_to(max(easiest, self._technique), found)

    def _learn(self, steps: list[Step]) -> None:
        decided: list[int] = []
        for step in sorted(steps, key=_worth):
            if new := [cell for cell in step.decided if cell not in self._notes.known]:
                self._found_by |= dict.fromkeys(new, len(self._steps))
                self._steps.append(step)
                self._notes.learn(step)
                decided += new
        self._fresh = self._restate(self._notes.numbers_around(decided))


def _up_to(technique: Technique, steps: Collection[Step]) -> list[Step]:
    return [step for step in steps if step.technique <= technique]


def _worth(step: Step) -> tuple[Technique, int, int]:
    return step.technique, len(step.tallies), -len(step.mines) - len(step.safe)
