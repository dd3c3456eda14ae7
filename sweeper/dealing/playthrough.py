"""Plays a known layout using only the deductions that a player could make.

Knowing the layout saves the counting: a number is satisfied exactly when no undecided neighbour
is a mine, and full exactly when none is safe. The player can see both from the number itself.
"""

from collections.abc import Callable

from sweeper.model.grid import Grid
from sweeper.solver.bitboard import bit_grid, cells_of, mask_of
from sweeper.solver.budget import OutOfWorkError
from sweeper.solver.odds import WORK_LIMIT, Solver
from sweeper.solver.pairs import decisive_pairs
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
        self._steps = 0

    @property
    def won(self) -> bool:
        return not self.unknown & ~self.mines

    @property
    def hopeless(self) -> bool:
        """Whether the layout surely needs a guess.

        It does if a mine and a safe cell side by side could swap with no number changing.
        """
        bits, mines = self.bits, self.mines
        safe, covered = bits.everything ^ mines, self.unknown & ~mines
        for on, back, left, right in self._directions():
            across = safe | left(safe) | right(safe)
            pairs = mines & back(covered) | covered & back(mines)
            if pairs & ~on(across) & ~back(back(across)):
                return True
        return False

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
        """Find what the rule of `solver.pairs` decides for clues that stand side by side.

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
        cells: set[int] = set()
        for greater, lesser in decisive_pairs(self._puzzle().clues.values()):
            cells |= greater.covered ^ lesser.covered
        return mask_of(cells)

    def by_counting(self, solver: Solver) -> int:
        """Find all that the numbers and the mine total decide. Nothing if no cell is safe."""
        try:
            odds = solver.exact(self._puzzle(), solver.budget(_COUNTING_WORK))
        except OutOfWorkError:
            return 0
        return mask_of(odds.safe | odds.mines) if odds.safe else 0

    def _directions(self) -> tuple[tuple[Callable[[int], int], ...], ...]:
        """Along a row and along a column: one step on, back, and to either side."""
        bits = self.bits
        return (
            (bits.east, bits.west, bits.north, bits.south),
            (bits.south, bits.north, bits.east, bits.west),
        )

    def _puzzle(self) -> Puzzle:
        unknown = frozenset(cells_of(self.unknown))
        mined = frozenset(cells_of(self.unknown & self.mines))
        clues = {}
        for cell in cells_of(self.opened & self.bits.spread(self.unknown)):
            covered = unknown.intersection(self.grid.neighbours(cell))
            clues[cell] = Clue(cell, covered, len(covered & mined))
        self._steps += _STEPS_TO_LIST_CELLS + len(clues)
        return Puzzle(self.grid, clues, unknown, len(mined))
