"""Single steps of reasoning, and the notes that carry one step's findings to the next."""

from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import NamedTuple

from sweeper.model.grid import Grid
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED
from sweeper.solver.puzzle import Clue
from sweeper.solver.techniques import Technique

TOTAL = -1  # the `cell` of the mines that are left: one more clue, which touches every cell
NEEDS, ALLOWS = 1, -1

Count = dict[Clue, int]  # the side that each clue is on: it NEEDS its mines, or ALLOWS no more


class Bound(NamedTuple):
    """How many mines some cells hold."""

    cells: frozenset[int]
    fewest: int
    most: int


class Tally(NamedTuple):
    """One subtraction: the mines of `sources`, less those in `parts`, leave `result`."""

    sources: tuple[Clue, ...]  # they share no cell
    side: int  # NEEDS if `result` is a lower bound, ALLOWS if it is an upper one
    parts: tuple[Bound, ...]  # the results of earlier tallies
    spare: frozenset[int]  # the other cells of needing sources, which may all be mines
    result: Bound


class Supposition(NamedTuple):
    """A cell taken for what it is not, what that forces, and the clues that then break."""

    cell: int
    mine: bool
    chain: tuple["Step", ...]
    broken: tuple[Clue, ...]  # one number, two that clash, or the total and numbers apart


class Step(NamedTuple):
    """What some clues decide, as they stand after the earlier steps."""

    technique: Technique
    clues: Count
    mines: frozenset[int]
    safe: frozenset[int]
    tallies: tuple[Tally, ...] = ()  # for groups and the mine count
    supposition: Supposition | None = None  # for a what-if, unless it is too long to find

    @property
    def decided(self) -> frozenset[int]:
        return self.mines | self.safe

    @property
    def numbers(self) -> list[int]:
        return sorted(clue.cell for clue in self.clues if clue.cell != TOTAL)

    @property
    def uses_total(self) -> bool:
        return any(clue.cell == TOTAL for clue in self.clues)

    def on_side(self, side: int) -> list[Clue]:
        return sorted(clue for clue, its_side in self.clues.items() if its_side == side)


class Notes:
    """The cells decided so far in a line of reasoning."""

    def __init__(self, position: Position, mines: Iterable[int] = ()) -> None:
        self.position = position
        self.grid = position.grid
        self.known = dict.fromkeys(mines, True)

    def copy(self) -> "Notes":
        notes = Notes(self.position)
        notes.known = dict(self.known)
        return notes

    def covered_around(self, cell: int) -> list[int]:
        """The covered cells that a clue touches, decided or not."""
        tiles = self.position.tiles
        cells = range(len(tiles)) if cell == TOTAL else self.grid.neighbours(cell)
        return [other for other in cells if tiles[other] >= COVERED]

    def numbers_around(self, cells: Iterable[int]) -> list[int]:
        tiles, neighbours = self.position.tiles, self.grid.neighbours
        return sorted({at for cell in cells for at in neighbours(cell) if tiles[at] < COVERED})

    def clue(self, cell: int) -> Clue:
        need = self.position.shape.mines if cell == TOTAL else self.position.tiles[cell]
        known, covered = self.known, []
        for other in self.covered_around(cell):
            if other in known:
                need -= known[other]
            else:
                covered.append(other)
        return Clue(cell, frozenset(covered), need)

    def learn(self, step: Step) -> None:
        self.known |= dict.fromkeys(step.mines, True) | dict.fromkeys(step.safe, False)


def single_step(clue: Clue) -> Step | None:
    if not clue.covered or 0 < clue.need < len(clue.covered):
        return None
    technique = Technique.MINE_COUNT if clue.cell == TOTAL else Technique.ONE_NUMBER
    if clue.need:
        return Step(technique, {clue: NEEDS}, clue.covered, frozenset())
    return Step(technique, {clue: ALLOWS}, frozenset(), clue.covered)


def hardest(steps: Iterable[Step]) -> Technique:
    return max(step.technique for step in steps)


def effort(step: Step, grid: Grid) -> int:
    """How hard a step is to follow on the coach's pages. A page with one group is worth 3."""
    if step.supposition:
        links = (1 + effort(link, grid) for link in step.supposition.chain)
        return 6 + 3 * (len(step.supposition.broken) + sum(links))
    if step.technique is Technique.ONE_NUMBER:
        return 1
    # Readers slow down at numbers that are added up, at "at least" and "at most", at a group that
    # lies over an earlier one, and at one whose cells lie apart.
    pools = sum(len(tally.sources) - 1 for tally in step.tallies)
    groups = [tally.result for tally in step.tallies[:-1]]
    limits = sum(group.fewest != group.most for group in groups)
    overlaps = any(first.cells & other.cells for first, other in combinations(groups, 2))
    split = sum(_lies_apart(group.cells, grid) for group in groups)
    return 3 * (max(2, len(step.clues)) + pools) + 2 * (limits + overlaps) + split


def _lies_apart(cells: frozenset[int], grid: Grid) -> bool:
    """Whether one of the cells touches none of the others."""
    return any(cells.isdisjoint(grid.neighbours(cell)) for cell in cells)


def leaned_on(
    cells: Iterable[int], steps: list[Step], found_by: Mapping[int, int], notes: Notes
) -> list[Step]:
    """The steps that decided what these clues touch, and those behind them, in their order.

    `found_by` gives the index of the step that decided a cell.
    """
    needed: set[int] = set()
    queue = [(len(steps), cell) for cell in cells]
    for index, clue_cell in queue:
        for cell in notes.covered_around(clue_cell):
            earlier = found_by.get(cell, index)
            if earlier < index and earlier not in needed:
                needed.add(earlier)
                queue += [(earlier, clue.cell) for clue in steps[earlier].clues]
    return [steps[index] for index in sorted(needed)]
