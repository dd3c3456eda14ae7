"""Checks a reading against the rules of the game, quickly enough to try many readings."""

from collections.abc import Callable, Collection, Sequence

from sweeper.model.grid import Grid
from sweeper.model.position import Edge, Position
from sweeper.model.tiles import COVERED, FLAG
from sweeper.solver.clashes import clashing_numbers
from sweeper.solver.odds import Solver
from sweeper.solver.puzzle import ImpossibleError


class Rules:
    """The rules on one grid. Anything may lie past its `cut` edges."""

    def __init__(self, grid: Grid, cut: Collection[Edge]) -> None:
        self.near = [grid.neighbours(cell) for cell in range(grid.size)]
        self.unseen = []  # for each cell, how many neighbours it has past the cuts
        for cell, near in enumerate(self.near):
            row, column = grid.locate(cell)
            rows = 1 + (row > 0 or Edge.TOP in cut) + (row < grid.height - 1 or Edge.BOTTOM in cut)
            columns = 1 + (column > 0 or Edge.LEFT in cut)
            columns += column < grid.width - 1 or Edge.RIGHT in cut
            self.unseen.append(rows * columns - 1 - len(near))

    def room(self, tiles: Sequence[int], cell: int) -> int:
        """The most mines that a cell could touch."""
        return self.unseen[cell] + sum(tiles[other] >= COVERED for other in self.near[cell])

    def oddities(self, tiles: Sequence[int]) -> list[int]:
        """What is legal but odd: numbers with too many flags, and zeros beside covered cells."""
        return [
            cell
            for cell, tile in enumerate(tiles)
            if (tile == 0 and any(tiles[other] >= COVERED for other in self.near[cell]))
            or (tile < COVERED and sum(tiles[other] == FLAG for other in self.near[cell]) > tile)
        ]

    def clashes(self, tiles: Sequence[int]) -> set[int]:
        """The numbers that cannot be met, found by following each number's plain consequences."""
        clashing = set()
        is_mine: dict[int, bool] = {}
        waiting = [cell for cell, tile in enumerate(tiles) if tile < COVERED]
        for cell in waiting:
            covered = [other for other in self.near[cell] if tiles[other] >= COVERED]
            undecided = [other for other in covered if other not in is_mine]
            lacking = tiles[cell] - sum(is_mine.get(other, False) for other in covered)
            room = len(undecided) + self.unseen[cell]
            if not 0 <= lacking <= room:
                clashing.add(cell)
            elif lacking in (0, room):
                for other in undecided:
                    is_mine[other] = lacking > 0
                    waiting += [number for number in self.near[other] if tiles[number] < COVERED]
        return clashing


def solver_clashes(position: Position, tick: Callable[[], object]) -> set[int]:
    """The numbers that no layout fits, which only the solver may find."""
    solver = Solver(lambda: bool(tick()))
    try:
        solver.odds(position)
    except ImpossibleError as error:
        if error.cell is not None:
            clashing = clashing_numbers(position, error.cell, solver)
            in_view = position.with_margin().in_view()
            return {cell for cell, same in enumerate(in_view) if same in clashing}
    return set()
