"""Single steps of reasoning, and the notes that carry one step's findings to the next."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from sweeper.model.position import Position
from sweeper.model.tiles import COVERED
from sweeper.solver.pairs import decides
from sweeper.solver.puzzle import Clue, Puzzle


class Rule(IntEnum):
    """From the easiest to the hardest."""

    SINGLE = 1
    PAIR = 2
    SET = 3
    TOTAL = 4


class Step(NamedTuple):
    rule: Rule
    clues: tuple[Clue, ...]  # as they stand after the earlier steps
    mines: frozenset[int]
    safe: frozenset[int]
    pattern: str = ""  # a pair's name among players, such as 1-2-1
    broken: int | None = None  # in a SET, the clue that supposing the opposite would break
    mines_left: int = 0  # for TOTAL
    surplus: int = 0  # for TOTAL: whether the opposite means too many mines (1) or too few (-1)

    @property
    def decided(self) -> frozenset[int]:
        return self.mines | self.safe


class Notes:
    """The cells decided so far in a line of reasoning."""

    def __init__(self, position: Position, mines: Iterable[int]) -> None:
        self.position = position
        self.grid = position.grid
        self.known = dict.fromkeys(mines, True)

    def clue(self, cell: int) -> Clue:
        tiles, known = self.position.tiles, self.known
        around = [other for other in self.grid.neighbours(cell) if tiles[other] >= COVERED]
        covered = frozenset(other for other in around if other not in known)
        return Clue(cell, covered, tiles[cell] - sum(known.get(other, 0) for other in around))

    def learn(self, step: Step) -> None:
        self.known |= dict.fromkeys(step.mines, True) | dict.fromkeys(step.safe, False)

    def puzzle(self, clues: Iterable[Clue]) -> Puzzle:
        covered = (cell for cell, tile in enumerate(self.position.tiles) if tile >= COVERED)
        return Puzzle(
            self.grid,
            {clue.cell: clue for clue in clues if clue.covered},
            frozenset(covered).difference(self.known),
            self.position.shape.mines - sum(self.known.values()),
        )

    def simple_step(self, cells: Sequence[int]) -> Step | None:
        """What one or two clues decide, if anything."""
        clues = [self.clue(cell) for cell in cells]
        if len(clues) == 1:
            return single_step(clues[0])
        if len(clues) == 2:
            for greater, lesser in (clues, clues[::-1]):
                if decides(greater, lesser):
                    return self.pair_step(greater, lesser)
        return None

    def pair_step(self, greater: Clue, lesser: Clue) -> Step:
        mines, safe = greater.covered - lesser.covered, lesser.covered - greater.covered
        return Step(Rule.PAIR, (greater, lesser), mines, safe, self._pattern(greater, lesser))

    def _pattern(self, greater: Clue, lesser: Clue) -> str:
        (row, column), (lesser_row, lesser_column) = map(
            self.grid.locate, (greater.cell, lesser.cell)
        )
        down, right = row - lesser_row, column - lesser_column
        if abs(down) + abs(right) != 1 or lesser.need != 1 or greater.need > 2:
            return ""
        if greater.need == 1:
            return "1-1"
        line, covered = [1, 2], set(greater.covered)
        for distance in (1, 2):
            at = row + distance * down, column + distance * right
            if not self.grid.contains(*at) or self.position.tiles[self.grid.cell(*at)] >= COVERED:
                break
            clue = self.clue(self.grid.cell(*at))
            line.append(clue.need)
            if clue.need == 2:
                covered |= clue.covered
            along_one_wall = len({self.grid.locate(cell)[abs(down)] for cell in covered}) == 1
            if line in ([1, 2, 1], [1, 2, 2, 1]) and along_one_wall:
                return "-".join(map(str, line))
        return "1-2"


def single_step(clue: Clue) -> Step | None:
    if not clue.covered or 0 < clue.need < len(clue.covered):
        return None
    if clue.need:
        return Step(Rule.SINGLE, (clue,), clue.covered, frozenset())
    return Step(Rule.SINGLE, (clue,), frozenset(), clue.covered)
