"""Plays a known layout using only the deductions that a player could make.

Knowing the layout saves the counting: a number is satisfied exactly when no undecided neighbour
is a mine, and full exactly when none is safe. The player can see both from the number itself.
"""

from bisect import bisect
from collections.abc import Callable

from sweeper.model.grid import Grid
from sweeper.model.layout import Layout
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED
from sweeper.solver.bitboard import bit_grid, bytes_of, cells_of, mask_of
from sweeper.solver.budget import OutOfWorkError
from sweeper.solver.odds import WORK_LIMIT, Solver
from sweeper.solver.puzzle import Clue, Puzzle

_COUNTING_WORK = WORK_LIMIT // 50  # far inside what a hint may spend on the same position
_STEPS_TO_LIST_CELLS = 30


class Playthrough:
    """A game in progress, as sets of cells. Each `by_` method gives what one rule decides."""

    def __init__(self, grid: Grid, mines: int, opened: int) -> None:
        self.grid = grid
        self.bits = bit_grid(grid)
        self.mines = mines
        self.opened = opened
        self.unknown = self.bits.everything ^ opened
        self._steps = self._counting_work = 0

    @property
    def won(self) -> bool:
        return not self.unknown & ~self.mines

    @property
    def hopeless(self) -> bool:
        """Whether the layout surely needs a guess."""
        return bool(self.sealed_pairs())

    def sealed_pairs(self) -> int:
        """Find each mine and safe cell side by side that could swap with no number changing."""
        bits, mines = self.bits, self.mines
        safe, covered = bits.everything ^ mines, self.unknown & ~mines
        sealed = 0
        for on, back, left, right in self._directions():
            across = safe | left(safe) | right(safe)
            pairs = mines & back(covered) | covered & back(mines)
            pairs &= ~on(across) & ~back(back(across))
            sealed |= pairs | on(pairs)
        return sealed

    def advance(self) -> bool:
        """Play on with single clues and neighbouring pairs. True if no mine is left to find."""
        while self.unknown & self.mines and not self.won:
            if not self.decide(self.by_one_number() or self.by_neighbouring_pairs()):
                return False
        return True

    def finish(self, solver: Solver) -> bool:
        """Go on with the exact solver wherever the simple rules stop. True once cleared."""
        while not self.advance():
            if not self.decide(self.by_counting(solver)):
                return False
        return True

    def decide(self, cells: int) -> bool:
        """Open the safe ones of these cells, and note the mines. False if there are no cells."""
        self.unknown ^= cells
        self.opened |= cells & ~self.mines
        return bool(cells)

    def flip(self, cells: int) -> None:
        """Turn mines into safe cells and the reverse. Decided cells stay decided."""
        self.mines ^= cells
        self.opened = self.bits.everything & ~self.unknown & ~self.mines

    def take_steps(self) -> int:
        """Return the work done since the last call, in operations on the whole board."""
        steps, self._steps = self._steps, 0
        return steps

    def take_counting_work(self) -> int:
        """Return what `by_counting` has spent since the last call, in the solver's steps."""
        work, self._counting_work = self._counting_work, 0
        return work

    def spread_blanks(self) -> None:
        """Open what the game itself would: the neighbours of every open blank."""
        spread = self.bits.spread
        blanks = ~spread(self.mines)
        while self.decide(spread(self.opened & blanks) & self.unknown):
            self._steps += 1

    def by_one_number(self) -> int:
        self._steps += 1
        spread, unknown = self.bits.spread, self.unknown
        mined = unknown & self.mines
        return spread(self.opened & ~(spread(mined) & spread(unknown ^ mined))) & unknown

    def by_neighbouring_pairs(self) -> int:
        """Find what `solver.puzzle.decides` settles for clues that stand side by side.

        Two numbers differ by as many cells as one has to itself when those are all mines and the
        other's are all safe. The rule is written again here because this form takes the whole
        board in a few operations, and because what a seed deals depends on the pairs that it sees.
        """
        self._steps += 3
        mined = self.unknown & self.mines
        safe = self.unknown ^ mined
        decided = 0
        for on, back, left, right in self._directions():
            mine_across = mined | left(mined) | right(mined)
            safe_across = safe | left(safe) | right(safe)
            mine_first = on(mine_across) | back(back(safe_across))
            safe_first = on(safe_across) | back(back(mine_across))
            pairs = self.opened & back(self.opened) & ~(mine_first & safe_first)
            beyond = back(pairs) | on(on(pairs))
            decided |= beyond | left(beyond) | right(beyond)
        return decided & self.unknown

    def by_any_pair(self) -> int:
        """Find what any two numbers that share a cell decide."""
        clues, mines, decided = self._clues(), self.mines, 0
        groups = [self.bits.spread(1 << cell) & self.unknown for cell in clues]
        for index, ours in enumerate(groups):
            out_of_reach = bisect(clues, clues[index] + 2 * self.grid.width + 2)
            for theirs in groups[index + 1 : out_of_reach]:
                if ours & theirs and (ours ^ theirs) & mines in (ours & ~theirs, theirs & ~ours):
                    decided |= ours ^ theirs
        return decided

    def by_two_numbers(self) -> int:
        """Find some cells by the easiest rule that helps. Nothing if it takes more than two."""
        return self.by_one_number() or self.by_neighbouring_pairs() or self.by_any_pair()

    def by_counting(self, solver: Solver, with_total: bool = True) -> int:
        """Find all that the numbers and the mine total decide. Nothing if no cell is safe."""
        budget = solver.budget(_COUNTING_WORK)
        try:
            odds = solver.exact(self._puzzle(with_total), budget)
        except OutOfWorkError:
            return 0
        finally:
            self._counting_work += _COUNTING_WORK - budget.steps
        return mask_of(odds.safe | odds.mines) if odds.safe else 0

    def position(self) -> Position:
        """Make the position that a player who places no flags would see."""
        layout = Layout(self.grid, bytes_of(self.mines, self.grid.size))
        cells = zip(layout.numbers(), bytes_of(self.opened, self.grid.size), strict=True)
        return Position(
            layout.shape, bytes(number if shown else COVERED for number, shown in cells)
        )

    def _directions(self) -> tuple[tuple[Callable[[int], int], ...], ...]:
        """Along a row and along a column: one step on, back, and to either side."""
        bits = self.bits
        return (
            (bits.east, bits.west, bits.north, bits.south),
            (bits.south, bits.north, bits.east, bits.west),
        )

    def _clues(self) -> list[int]:
        """List the open cells that touch an undecided one."""
        clues = cells_of(self.opened & self.bits.spread(self.unknown))
        self._steps += _STEPS_TO_LIST_CELLS + len(clues)
        return clues

    def _puzzle(self, with_total: bool) -> Puzzle:
        """State the clues. A total that can tell nothing is left out, which is far quicker."""
        edge = self.unknown & self.bits.spread(self.opened)
        mines_left = (self.unknown & self.mines).bit_count()
        any_count_fits = edge.bit_count() < mines_left < (self.unknown ^ edge).bit_count()
        total_tells = with_total and not any_count_fits
        cells = self.unknown if total_tells else edge
        unknown, mined = frozenset(cells_of(cells)), frozenset(cells_of(edge & self.mines))
        clues = {}
        for cell in self._clues():
            covered = unknown.intersection(self.grid.neighbours(cell))
            clues[cell] = Clue(cell, covered, len(covered & mined))
        return Puzzle(self.grid, clues, unknown, mines_left, complete=total_tells)
