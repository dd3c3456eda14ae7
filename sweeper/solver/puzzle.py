"""A position as constraints, and what single clues and pairs of them decide."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from sweeper.model.errors import SweeperError
from sweeper.model.grid import Grid
from sweeper.model.position import Position
from sweeper.solver.bitboard import bit_grid, cells_of, lowest, mask_of, select, selector
from sweeper.solver.budget import Budget, OutOfWorkError

_OPEN = selector(*range(9))
_DIGITS = [selector(*(number for number in range(9) if number >> bit & 1)) for bit in range(4)]
_WHOLE_BOARD_ROUNDS = 12  # longer chains are cheaper to follow clue by clue


class ImpossibleError(SweeperError):
    """No layout fits. `cell` is a clue to blame, or None when it is the mine total."""

    def __init__(self, cell: int | None, message: str = "") -> None:
        super().__init__(message)
        self.cell = cell


class Clue(NamedTuple):
    """What one number still says about the cells around it."""

    cell: int
    covered: frozenset[int]  # the neighbours that are still undecided
    need: int  # how many of them are mines


class Puzzle(NamedTuple):
    """A position as its clues, its undecided cells and what is proven so far."""

    grid: Grid
    clues: dict[int, Clue]  # by cell
    unknown: frozenset[int]
    mines_left: int  # among the unknown cells; meaningless unless `complete`
    safe: frozenset[int] = frozenset()  # covered, and proven
    mines: frozenset[int] = frozenset()
    complete: bool = True  # a whole board with a known total, so that mines can be counted
    margin: frozenset[int] = frozenset()  # the unseen cells past a cut edge
    assumed_total: int | None = None  # of a whole board; it shapes estimates only

    def assume(
        self, safe: Collection[int] = (), mines: Collection[int] = (), clue: Clue | None = None
    ) -> "Puzzle":
        """Decide some unknown cells or add a clue, and settle what single clues then force."""
        clues = dict(self.clues)
        if clue:
            clues[clue.cell] = clue
        decided = dict.fromkeys(safe, False) | dict.fromkeys(mines, True)
        queue = list(decided)
        for candidate in list(clues.values()):
            if not 0 < candidate.need < len(candidate.covered):
                _force(candidate, decided, queue)
                if not candidate.covered:
                    del clues[candidate.cell]
        for cell in queue:
            for other in self.grid.neighbours(cell):
                if other in clues and cell in clues[other].covered:
                    _, covered, need = clues[other]
                    clues[other] = smaller = Clue(other, covered - {cell}, need - decided[cell])
                    _force(smaller, decided, queue)
                    if not smaller.covered:
                        del clues[other]
        found = [cell for cell in queue if decided[cell]]
        return Puzzle(
            self.grid,
            clues,
            self.unknown.difference(queue),
            self.mines_left - len(found),
            self.safe.union(cell for cell in queue if not decided[cell]),
            self.mines.union(found),
            self.complete,
            self.margin,
            self.assumed_total,
        )


def _force(clue: Clue, decided: dict[int, bool], queue: list[int]) -> None:
    if not 0 <= clue.need <= len(clue.covered):
        raise ImpossibleError(clue.cell)
    if clue.need in (0, len(clue.covered)):
        for cell in clue.covered:
            if cell not in decided:
                decided[cell] = clue.need > 0
                queue.append(cell)


def _numbers(position: Position) -> tuple[int, Callable[[int], int]]:
    """Return the open cells, and a function that finds those whose number a mask fulfils."""
    bits, opened = bit_grid(position.grid), select(position.tiles, _OPEN)
    ones, twos, fours, eights = (select(position.tiles, digit) for digit in _DIGITS)

    def matching(mask: int) -> int:
        a, b, c, d = bits.count_around(mask)
        return opened & ~(a ^ ones | b ^ twos | c ^ fours | d ^ eights)

    return opened, matching


def plainly_safe(position: Position, mines: Iterable[int]) -> list[int]:
    """List the cells beside a number whose mines are all among `mines`, or plain to see."""
    bits, known = bit_grid(position.grid), mask_of(mines)
    opened, matching = _numbers(position)
    covered = bits.everything ^ opened
    known |= bits.spread(matching(covered)) & covered
    return cells_of(bits.spread(matching(known)) & covered & ~known)


def read_position(position: Position) -> Puzzle:
    """Turn a position into clues. Flags count as covered cells: the solver does not trust them.

    A part of a board is read with its margin, and the cells are numbered accordingly.
    """
    position = position.with_margin()
    grid = position.grid
    bits = bit_grid(grid)
    opened, matching = _numbers(position)
    unknown = covered = bits.everything ^ opened
    mines = 0
    for _ in range(_WHOLE_BOARD_ROUNDS):
        mines |= bits.spread(matching(mines | unknown)) & unknown
        unknown &= ~mines
        satisfied = matching(mines)
        safe = bits.spread(satisfied) & unknown
        if not safe:
            break
        unknown ^= safe
    active = opened & bits.spread(unknown)
    if broken := opened & ~active & ~satisfied:
        raise ImpossibleError(lowest(broken))
    unknown_cells, mine_cells = frozenset(cells_of(unknown)), frozenset(cells_of(mines))
    puzzle = Puzzle(
        grid,
        clues_at(position, cells_of(active), unknown_cells, mine_cells),
        unknown_cells,
        position.shape.mines - len(mine_cells),
        frozenset(cells_of(covered ^ unknown ^ mines)),
        mine_cells,
        position.complete,
        position.margin(),
        position.assumed_total,
    )
    settled = all(0 < clue.need < len(clue.covered) for clue in puzzle.clues.values())
    return puzzle if settled else puzzle.assume()


def clues_at(
    position: Position, cells: Iterable[int], unknown: frozenset[int], mines: frozenset[int]
) -> dict[int, Clue]:
    clues = {}
    neighbours, tiles = position.grid.neighbours, position.tiles
    for cell in cells:
        around = neighbours(cell)
        need = tiles[cell] - len(mines.intersection(around))
        clues[cell] = Clue(cell, unknown.intersection(around), need)
    return clues


def by_covered_cell(clues: Iterable[Clue]) -> dict[int, list[Clue]]:
    touching: dict[int, list[Clue]] = {}
    for clue in clues:
        for cell in clue.covered:
            if cell in touching:
                touching[cell].append(clue)
            else:
                touching[cell] = [clue]
    return touching


def split(clues: Collection[Clue]) -> list[frozenset[Clue]]:
    """Group the clues into parts that share no covered cell."""
    touching = by_covered_cell(clues)
    parts = []
    while touching:
        queue = touching.popitem()[1]
        for clue in queue:
            for cell in clue.covered:
                if cell in touching:
                    queue += touching.pop(cell)
        parts.append(frozenset(queue))
    return parts


def frontier_numbers(position: Position) -> list[int]:
    """The open cells that touch a covered one."""
    bits, opened = bit_grid(position.grid), select(position.tiles, _OPEN)
    return cells_of(opened & bits.spread(bits.everything ^ opened))


def decisive_pairs(clues: Collection[Clue]) -> Iterator[tuple[Clue, Clue]]:
    """Yield the pairs of overlapping clues for which `decides` holds."""
    touching = by_covered_cell(clues)
    for greater in clues:
        for lesser in {other for cell in greater.covered for other in touching[cell]}:
            if decides(greater, lesser):
                yield greater, lesser


def decides(greater: Clue, lesser: Clue) -> bool:
    """Whether two clues settle the cells that they do not share.

    They do if `greater` must fill all its own cells, which leaves `lesser` no mine for its own.
    """
    return (
        greater.need >= lesser.need
        and greater.need - lesser.need == len(greater.covered - lesser.covered)
        and greater.covered != lesser.covered
    )


def apply_pairs(puzzle: Puzzle, budget: Budget) -> Puzzle:
    """Settle what pairs of clues decide, for as long as they help and the budget lasts."""
    with suppress(OutOfWorkError):
        while budget.steps > 0:
            safe: set[int] = set()
            mines: set[int] = set()
            for greater, lesser in decisive_pairs(puzzle.clues.values()):
                mines |= greater.covered - lesser.covered
                safe |= lesser.covered - greater.covered
            if not safe and not mines:
                break
            puzzle = puzzle.assume(safe - mines, mines)
            budget.spend(30 * len(puzzle.clues))
    return puzzle
