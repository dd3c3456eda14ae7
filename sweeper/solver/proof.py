"""Finds the easiest short line of reasoning that decides a cell."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from sweeper.model.position import Position
from sweeper.model.tiles import COVERED
from sweeper.solver.budget import OutOfWorkError
from sweeper.solver.odds import WORK_LIMIT, Odds, Solver
from sweeper.solver.pairs import decisive_pairs
from sweeper.solver.puzzle import Clue, ImpossibleError, Puzzle, split
from sweeper.solver.steps import Notes, Rule, Step, single_step

_RIVALS = 8  # how many endings are worked out in full before the shortest is taken
_WORK = WORK_LIMIT // 4


class Prover:
    """`targets` must be proven by `odds`, all safe or all mines.

    Among equal proofs, one close to `near` wins.
    """

    def __init__(
        self,
        position: Position,
        odds: Odds,
        targets: frozenset[int],
        flagged_mines: frozenset[int],
        solver: Solver,
        near: int | None,
    ) -> None:
        self._position = position
        self._grid = position.grid
        self._targets = targets
        self._mined = targets <= odds.mines
        self._flagged_mines = flagged_mines
        self._solver = solver
        self._near = near
        self._budget = solver.budget(_WORK)
        self._notes = Notes(position, flagged_mines)
        self._steps: list[Step] = []
        self._found_by: dict[int, int] = {}  # cell -> index of the step that decided it

    def prove(self) -> tuple[int, list[Step]]:
        """One of the targets, and the steps that decide it."""
        clues, endings = self._simple_endings()
        if not endings:
            endings = [self._hard_ending(clues)]
        self._budget = self._solver.budget(_WORK)
        endings.sort(key=self._rough_rank)
        proofs = []
        for ending in endings[:_RIVALS]:
            target = min(ending.decided & self._targets, key=self._distance)
            proofs.append((target, self._trim([*self._support(ending), ending], target)))
        return min(proofs, key=lambda proof: (len(proof[1]), -len(proof[1][-1].pattern)))

    def _distance(self, cell: int) -> tuple[int, int]:
        return 0 if self._near is None else self._grid.distance(cell, self._near), cell

    def _rough_rank(self, ending: Step) -> tuple[int, int, tuple[int, int]]:
        around = (cell for clue in ending.clues for cell in self._grid.neighbours(clue.cell))
        leaning_on = {self._found_by[cell] for cell in around if cell in self._found_by}
        return len(leaning_on), -len(ending.pattern), min(map(self._distance, ending.decided))

    def _simple_endings(self) -> tuple[list[Clue], list[Step]]:
        """Single clues, then pairs, round by round, until some step reaches a target."""
        notes, tiles, neighbours = self._notes, self._position.tiles, self._grid.neighbours
        covered = (cell for cell, tile in enumerate(tiles) if tile >= COVERED)
        clues: dict[int, Clue] = {}
        changed: Collection[int] = list(covered)
        unpaired: set[int] = set()  # covered cells whose clues changed since pairs were tried
        while True:
            self._solver.budget().spend(0)  # only to notice a cancellation
            touched = {at for cell in changed for at in neighbours(cell) if tiles[at] < COVERED}
            fresh = [notes.clue(cell) for cell in sorted(touched)]
            clues |= {clue.cell: clue for clue in fresh}
            found = list(filter(None, map(single_step, fresh)))
            unpaired.update(cell for clue in fresh for cell in clue.covered)
            if not found:
                nearby = {clues[at] for cell in unpaired for at in neighbours(cell) if at in clues}
                found = [notes.pair_step(*pair) for pair in sorted(decisive_pairs(nearby))]
                unpaired.clear()
            endings = [step for step in found if step.decided & self._targets]
            if endings or not found:
                return [clue for clue in clues.values() if clue.covered], endings
            changed = self._learn(found)

    def _learn(self, steps: list[Step]) -> list[int]:
        decided = []
        for step in sorted(steps, key=lambda step: -len(step.decided)):
            if new := [cell for cell in step.decided if cell not in self._found_by]:
                self._found_by |= dict.fromkeys(new, len(self._steps))
                self._steps.append(step)
                self._notes.learn(step)
                decided += new
        return decided

    def _hard_ending(self, clues: list[Clue]) -> Step:
        """A small set of clues if one will do, otherwise the mine total."""
        best: Step | None = None
        with suppress(OutOfWorkError):
            for step in self._set_endings(clues):
                if best is None or len(step.clues) <= len(best.clues):
                    best = step
        if best:
            return best
        left = self._notes.puzzle(clues).mines_left
        # A cell that touches no clue has the simplest story.
        frontier = {cell for clue in clues for cell in clue.covered}
        target = min(self._targets - frontier or self._targets, key=self._distance)
        return self._concluding(Rule.TOTAL, clues, [target])._replace(mines_left=left)

    def _set_endings(self, clues: list[Clue]) -> Iterator[Step]:
        tried = 0
        for part in sorted(split(clues), key=lambda part: (len(part), min(part))):
            touched = self._targets.intersection(cell for clue in part for cell in clue.covered)
            for target in sorted(touched, key=self._distance):
                far_first = sorted(
                    part, key=lambda clue: (-self._grid.distance(clue.cell, target), clue.cell)
                )
                if step := self._set_step(far_first, target):
                    yield step
                    for clue in far_first:
                        fewer = [other for other in step.clues if other != clue]
                        step = self._set_step(fewer, target) or step
                        yield step
                    tried += 1
                    if tried == _RIVALS:
                        return

    def _set_step(self, clues: Sequence[Clue], target: int) -> Step | None:
        self._budget.spend(10 + 3 * len(clues))
        cells = frozenset(cell for clue in clues for cell in clue.covered)
        puzzle = Puzzle(self._grid, {clue.cell: clue for clue in clues}, cells, 0)
        step = self._concluding(Rule.SET, clues, [target])
        try:
            supposing = self._suppose_otherwise(puzzle, target)
        except ImpossibleError as error:
            return step._replace(broken=error.cell)
        try:
            for part in split(supposing.clues.values()):
                self._solver.part(part, self._budget)
        except ImpossibleError:
            return step
        return None

    def _total_step(self, puzzle: Puzzle, target: int) -> Step | None:
        self._budget.spend(100 + self._grid.size // 20)
        odds, clues = self._solver.exact(puzzle, self._budget), puzzle.clues.values()
        proven = odds.mines if self._mined else odds.safe
        if target not in proven:
            return None
        far = proven.difference(cell for clue in clues for cell in clue.covered)
        step = self._concluding(Rule.TOTAL, clues, far if target in far else [target])
        return step._replace(mines_left=puzzle.mines_left, surplus=self._surplus(puzzle, target))

    def _concluding(self, rule: Rule, clues: Collection[Clue], cells: Collection[int]) -> Step:
        mines, safe = (cells, ()) if self._mined else ((), cells)
        return Step(rule, tuple(clues), frozenset(mines), frozenset(safe))

    def _suppose_otherwise(self, puzzle: Puzzle, target: int) -> Puzzle:
        return puzzle.assume(safe=[target]) if self._mined else puzzle.assume(mines=[target])

    def _surplus(self, puzzle: Puzzle, target: int) -> int:
        try:
            puzzle = self._suppose_otherwise(puzzle, target)
            parts = [self._solver.part(part, self._budget) for part in split(puzzle.clues.values())]
        except ImpossibleError:
            return 0
        elsewhere = len(puzzle.unknown) - sum(len(box) for part in parts for box in part.boxes)
        fewest = sum(part.fewest for part in parts)
        most = fewest + sum(len(part.layouts) - 1 for part in parts) + elsewhere
        return (fewest > puzzle.mines_left) - (most < puzzle.mines_left)

    def _support(self, ending: Step) -> list[Step]:
        """The earlier steps that an ending may lean on, in their order."""
        if ending.rule is Rule.TOTAL:
            return self._steps
        needed: set[int] = set()
        queue = [(len(self._steps), ending)]
        for index, step in queue:
            for cell in (at for clue in step.clues for at in self._grid.neighbours(clue.cell)):
                earlier = self._found_by.get(cell, index)
                if earlier < index and earlier not in needed:
                    needed.add(earlier)
                    queue.append((earlier, self._steps[earlier]))
        return [self._steps[index] for index in sorted(needed)]

    def _trim(self, steps: list[Step], target: int) -> list[Step]:
        """Drop each clue and step that the conclusion can do without, while work remains."""
        rule = steps[-1].rule
        plan = [[clue.cell for clue in step.clues] for step in steps]

        def attempt(index: int, cells: list[int]) -> None:
            nonlocal plan, steps
            trial = [*plan[:index], cells, *plan[index + 1 :]]
            if shorter := self._follow(trial, rule, target):
                plan, steps = trial, shorter

        with suppress(OutOfWorkError):
            attempt(0, plan[0])  # restates each step in the light of just those before it
            for index in reversed(range(len(plan))):
                attempt(index, [])
                for spare in plan[index] if len(plan[index]) > 1 else ():
                    attempt(index, [cell for cell in plan[index] if cell != spare])
        return steps

    def _follow(self, plan: list[list[int]], rule: Rule, target: int) -> list[Step] | None:
        """Work each group of clues afresh. None unless they still reach the target."""
        self._budget.spend(10 * len(plan) + len(self._flagged_mines) // 20)
        notes = Notes(self._position, self._flagged_mines)
        steps = []
        for cells in plan[:-1]:
            if step := notes.simple_step(cells):
                notes.learn(step)
                steps.append(step)
        clues = [notes.clue(cell) for cell in plan[-1]]
        if rule is Rule.TOTAL:
            ending = self._total_step(notes.puzzle(clues), target)
        elif len(clues) > 2:
            ending = self._set_step(clues, target)
        else:
            ending = notes.simple_step(plan[-1])
        return [*steps, ending] if ending and target in ending.decided else None
