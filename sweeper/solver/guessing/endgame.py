"""Finds perfect play once few layouts remain: lists them, and searches every way to finish.

A set of layouts is an integer with one bit for each.
"""

from itertools import combinations
from math import comb
from typing import NamedTuple

from sweeper.solver.budget import Budget, OutOfWorkError
from sweeper.solver.puzzle import ImpossibleError, Puzzle

# Moves in one line of play. A sparse board can need thousands, and Python's stack would run out.
_MOST_MOVES = 150


class _Cell(NamedTuple):
    """An undecided cell, with sets of layouts that have a bit for each layout."""

    cell: int
    safe_in: int
    by_number: list[int]  # `safe_in`, divided by the number that the cell would show


def solve_endgame(puzzle: Puzzle, budget: Budget) -> tuple[int, float]:
    """Find the cell that wins in the most layouts. Returns it with that share of them."""
    layouts = _list_layouts(puzzle, budget)
    everything = (1 << len(layouts)) - 1
    cells = _describe_cells(puzzle, layouts, everything)
    wins, cell = _Search(budget).best(everything, cells, 0)
    if cell is None:  # no number can tell anything, so every cell wins in just one layout
        cell = max(cells, key=lambda candidate: candidate.safe_in.bit_count()).cell
    return cell, wins / len(layouts)


def win_chance_from(cell: int, puzzle: Puzzle, budget: Budget) -> float:
    """Work out the share of the layouts that best play wins after opening this cell."""
    layouts = _list_layouts(puzzle, budget)
    everything = (1 << len(layouts)) - 1
    cells = _describe_cells(puzzle, layouts, everything)
    first = next(candidate for candidate in cells if candidate.cell == cell)
    wins = _Search(budget).after_opening(first, everything, cells, first.safe_in.bit_count(), 0)
    return wins / len(layouts)


def _list_layouts(puzzle: Puzzle, budget: Budget) -> list[frozenset[int]]:
    layouts: list[frozenset[int]] = []
    stack = [puzzle._replace(safe=frozenset(), mines=frozenset())]
    while stack:
        puzzle = stack.pop()
        budget.spend(20)
        if not 0 <= puzzle.mines_left <= len(puzzle.unknown):
            continue
        if not puzzle.clues:
            budget.require(comb(len(puzzle.unknown), puzzle.mines_left) * puzzle.mines_left // 4)
            layouts += map(puzzle.mines.union, combinations(puzzle.unknown, puzzle.mines_left))
            continue
        cell = min(next(iter(puzzle.clues.values())).covered)
        for safe, mines in (([cell], []), ([], [cell])):
            try:
                stack.append(puzzle.assume(safe, mines))
            except ImpossibleError:
                continue
    return layouts


def _describe_cells(puzzle: Puzzle, layouts: list[frozenset[int]], everything: int) -> list[_Cell]:
    mined_in = dict.fromkeys(sorted(puzzle.unknown), 0)
    for index, layout in enumerate(layouts):
        bit = 1 << index
        for cell in layout:
            mined_in[cell] |= bit
    cells = []
    for cell, mined in mined_in.items():
        by_number = [everything ^ mined]
        for other in puzzle.grid.neighbours(cell):
            if beside := mined_in.get(other):
                pairs = zip([*by_number, 0], [0, *by_number], strict=True)
                by_number = [same & ~beside | fewer & beside for same, fewer in pairs]
        if mined != everything:
            cells.append(_Cell(cell, everything ^ mined, list(filter(None, by_number))))
    return cells


class _Search:
    """Tries the orders of opening cells, and remembers what each set of layouts can win."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._depth = 0
        self._exact: dict[int, int] = {}
        self._at_most: dict[int, int] = {}

    def best(self, layouts: int, cells: list[_Cell], to_beat: int) -> tuple[int, int | None]:
        """Find the most layouts that can be won, and the cell to open for that.

        If no cell does better than `to_beat`, the count is only an upper bound.
        """
        self._budget.spend(4 + len(cells) // 2)
        count = layouts.bit_count()
        options = []
        for cell in cells:
            safe = layouts & cell.safe_in
            for showing in cell.by_number:
                if first := safe & showing:
                    # A cell that can show only one number tells nothing, now or later.
                    if first != safe:
                        options.append((safe.bit_count(), cell))
                    break
        if not options:
            return 1, None
        options.sort(key=_safety, reverse=True)
        cells = [cell for _, cell in options]
        if options[0][0] == count:
            del options[1:]  # a free look is never worse than a guess
        most, choice = to_beat, None
        for survivors, cell in options:
            if survivors <= most:
                break
            wins = self.after_opening(cell, layouts, cells, survivors, most)
            if wins > most:
                most, choice = wins, cell.cell
        return most, choice

    def after_opening(
        self, cell: _Cell, layouts: int, cells: list[_Cell], survivors: int, to_beat: int
    ) -> int:
        """Count the layouts won after opening a cell. It stops once `to_beat` is out of reach."""
        wins = survivors  # lowered as each group turns out to have losses
        for showing in cell.by_number:
            group = layouts & showing
            size = group.bit_count()
            if size > 1:
                wins -= size
                wins += self._wins(group, cells, max(0, to_beat - wins))
                if wins <= to_beat:
                    break
        return wins

    def _wins(self, layouts: int, cells: list[_Cell], to_beat: int) -> int:
        if layouts in self._exact:
            return self._exact[layouts]
        if self._at_most.get(layouts, to_beat + 1) <= to_beat:
            return self._at_most[layouts]
        if self._depth == _MOST_MOVES:
            raise OutOfWorkError
        self._depth += 1
        wins = self.best(layouts, cells, to_beat)[0]
        self._depth -= 1
        (self._exact if wins > to_beat else self._at_most)[layouts] = wins
        return wins


def _safety(option: tuple[int, _Cell]) -> int:
    return option[0]
