"""Finds the easiest short line of reasoning that decides a cell."""

from contextlib import suppress
from typing import NamedTuple

from sweeper.model.position import Position
from sweeper.solver.budget import Budget, OutOfWorkError
from sweeper.solver.odds import Odds, Solver
from sweeper.solver.proofs.hard import HardSteps
from sweeper.solver.proofs.patterns import pair_step
from sweeper.solver.proofs.search import Search
from sweeper.solver.proofs.steps import ALLOWS, NEEDS, Notes, Step, effort, hardest, single_step
from sweeper.solver.proofs.tallies import count_step
from sweeper.solver.puzzle import decides, frontier_numbers, plainly_safe, read_position
from sweeper.solver.techniques import Technique

_RIVALS = 8  # how many endings are worked out in full before the shortest is taken
_WORK = 100_000
_CLEAR_ENOUGH = 13  # an effort; past it, groups with more numbers are tried too
_MORE_NUMBERS = 2


class Proof(NamedTuple):
    """Steps that decide a cell. They take for granted the flags that the odds prove right."""

    cell: int
    steps: list[Step]
    flagged_mines: frozenset[int]

    @property
    def technique(self) -> Technique:
        return hardest(self.steps)


def prove(
    position: Position, odds: Odds, targets: frozenset[int], solver: Solver, near: int | None = None
) -> Proof:
    """Prove the easiest of the targets, or the nearest among equals. All must be certain."""
    flagged_mines = odds.mines & position.flags() - targets
    start, grid = Notes(position, flagged_mines), position.grid

    def distance(cell: int) -> tuple[int, int]:
        return 0 if near is None else grid.distance(cell, near), cell

    def rank(proof: Proof) -> tuple[Technique, int, tuple[int, int]]:
        return (
            proof.technique,
            sum(effort(step, grid) for step in proof.steps),
            distance(proof.cell),
        )

    def best(hard: HardSteps) -> Proof:
        lines = Search(start.copy(), frontier_numbers(position), solver).reach(targets, hard)
        drafts = [
            Proof(min(line[-1].decided & targets, key=distance), line, flagged_mines)
            for line in lines
        ]
        drafts.sort(key=rank)
        budget = solver.budget(_WORK)
        return min((_trimmed(draft, start, budget) for draft in drafts[:_RIVALS]), key=rank)

    proof = best(HardSteps(odds, solver))
    if proof.technique is Technique.GROUPS and rank(proof)[1] > _CLEAR_ENOUGH:
        return min(proof, best(HardSteps(odds, solver, _MORE_NUMBERS)), key=rank)
    return proof


def _trimmed(proof: Proof, start: Notes, budget: Budget) -> Proof:
    """The proof without the steps that it does not need, as far as the budget allows."""
    steps = proof.steps

    def shortened(plan: list[Step]) -> list[Step] | None:
        followed = _follow(plan, start.copy(), budget)
        sound = followed and proof.cell in followed[-1].decided
        return followed if sound and hardest(followed) is proof.technique else None

    with suppress(OutOfWorkError):
        steps = shortened(steps) or steps  # restates each in the light of just those before it
        # A mine count leans on every mine that is known, and those are shown at one go.
        counting = any(step.uses_total for step in steps)
        for index in reversed(range(len(steps) - 1)):
            if index >= len(steps):  # dropping one step can take others with it
                continue
            plain = steps[index].technique is Technique.ONE_NUMBER
            if not (counting and plain and steps[index].mines):
                steps = shortened(steps[:index] + steps[index + 1 :]) or steps
    return proof._replace(steps=steps)


def _follow(plan: list[Step], notes: Notes, budget: Budget) -> list[Step]:
    """Works each step afresh, and leaves out those that no longer decide anything."""
    budget.spend(15 * len(plan) + len(notes.known) // 50)
    steps = []
    for old in plan:
        if step := _rework(old, notes, budget):
            notes.learn(step)
            steps.append(step)
    return steps


def _rework(step: Step, notes: Notes, budget: Budget) -> Step | None:
    count = {notes.clue(clue.cell): side for clue, side in step.clues.items()}
    if count == step.clues:
        return step
    if len(count) == 1:
        return single_step(*count)
    if step.technique is Technique.WHAT_IF:
        return None
    if not all(0 < clue.need < len(clue.covered) for clue in count):
        return None
    if step.tallies:
        return count_step(count, step.tallies[-1].sources[0].cell, budget)
    greater, lesser = (notes.clue(step.on_side(side)[0].cell) for side in (NEEDS, ALLOWS))
    return pair_step(greater, lesser, notes) if decides(greater, lesser) else None


class WayOn(NamedTuple):
    """The easiest technique that gives a safe cell, and the cells that it gives first."""

    technique: Technique
    cells: frozenset[int]


def position_technique(position: Position, solver: Solver) -> Technique | None:
    """Name the hardest technique in the easiest proof of a safe cell, if a cell is safe."""
    if plainly_safe(position, ()):
        return Technique.ONE_NUMBER
    way = easiest_way(position, solver.odds(position), solver)
    return way.technique if way else None


def cell_technique(position: Position, cell: int, solver: Solver) -> Technique | None:
    """Name the technique that proves a cell safe or a mine. None if it is open or undecided."""
    plain = read_position(position)
    if cell in plain.safe or cell in plain.mines:
        return Technique.ONE_NUMBER
    odds = solver.odds(position)
    if cell not in odds.safe and cell not in odds.mines:
        return None
    # A flag is no proof of itself.
    flagged_mines = odds.mines & position.flags() - {cell}
    return _search(position, odds, flagged_mines, frozenset([cell]), solver).technique


def easiest_way(position: Position, odds: Odds, solver: Solver) -> WayOn | None:
    """Find the easiest technique that gives a safe cell. None if no cell is safe."""
    if not odds.safe:
        return None
    flagged_mines = odds.mines & position.flags()
    if cells := plainly_safe(position, flagged_mines):
        return WayOn(Technique.ONE_NUMBER, frozenset(cells))
    return _search(position, odds, flagged_mines, odds.safe, solver)


def _search(
    position: Position, odds: Odds, mines: frozenset[int], targets: frozenset[int], solver: Solver
) -> WayOn:
    search = Search(Notes(position, mines), frontier_numbers(position), solver)
    lines = search.reach(targets, HardSteps(odds, solver))
    return WayOn(hardest(lines[0]), targets & {cell for line in lines for cell in line[-1].decided})
