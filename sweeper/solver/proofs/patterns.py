"""Comparisons of two numbers, and the patterns that players know them by."""

from collections.abc import Collection

from sweeper.model.tiles import COVERED
from sweeper.solver.proofs.steps import ALLOWS, NEEDS, Notes, Step
from sweeper.solver.puzzle import Clue, decides, decisive_pairs
from sweeper.solver.techniques import Technique

_WHOLE = {3: Technique.ONE_TWO_ONE, 4: Technique.ONE_TWO_TWO_ONE}  # by their numbers


def pair_steps(clues: Collection[Clue], notes: Notes) -> list[Step]:
    """What pairs of the clues decide. What a whole pattern decides is left to that pattern."""
    steps = [pair_step(*pair, notes) for pair in sorted(decisive_pairs(clues))]
    wholes = [step for step in steps if step.technique in _WHOLE.values()]
    taken = {cell for step in wholes for cell in step.decided}
    return wholes + [step for step in steps if not step.decided <= taken]


def pair_step(greater: Clue, lesser: Clue, notes: Notes) -> Step:
    """The step that compares two clues, named by its pattern. `decides` must hold of them."""
    tiles, grid = notes.position.tiles, notes.grid
    (row, column), (other_row, other_column) = grid.locate(greater.cell), grid.locate(lesser.cell)
    side_by_side = abs(row - other_row) + abs(column - other_column) == 1
    if not side_by_side or lesser.need != 1 or greater.need > 2:
        return _comparison(Technique.TWO_NUMBERS, greater, lesser)
    if (tiles[lesser.cell], tiles[greater.cell], greater.need) == (1, 2, 1):
        # A 1-2 still stands on the board when its mine happens to be known.
        mine = {cell for cell in grid.neighbours(greater.cell) if notes.known.get(cell)}
        greater = Clue(greater.cell, greater.covered | mine, 2)
    if not _as_shown([greater, lesser], notes):
        technique = Technique.REDUCED
    else:
        technique = Technique.ONE_ONE if greater.need == 1 else Technique.ONE_TWO
    if line := _whole_line(greater, lesser, notes):
        if _as_shown(line, notes):
            return _whole(_WHOLE[len(line)], line)
        if technique is Technique.REDUCED:
            return _whole(technique, line)
    return _comparison(technique, greater, lesser)


def _comparison(technique: Technique, greater: Clue, lesser: Clue) -> Step:
    mines, safe = greater.covered - lesser.covered, lesser.covered - greater.covered
    return Step(technique, {greater: NEEDS, lesser: ALLOWS}, mines, safe)


def _as_shown(clues: list[Clue], notes: Notes) -> bool:
    return all(clue.need == notes.position.tiles[clue.cell] for clue in clues)


def _whole_line(two: Clue, one: Clue, notes: Notes) -> list[Clue]:
    """The 1-2-1 or 1-2-2-1 along a straight wall that begins with this 1-2, if there is one."""
    grid, line = notes.grid, [one, two]
    (row, column), (back_row, back_column) = grid.locate(two.cell), grid.locate(one.cell)
    down, right = row - back_row, column - back_column
    while line[-1].need == 2 and len(line) < max(_WHOLE):
        row, column = row + down, column + right
        if not grid.contains(row, column):
            return []
        if notes.position.tiles[grid.cell(row, column)] >= COVERED:
            return []
        line.append(notes.clue(grid.cell(row, column)))
    if len(line) not in _WHOLE or line[-1].need != 1 or not decides(line[-2], line[-1]):
        return []
    wall = {cell for clue in line[1:-1] for cell in clue.covered}
    straight = len({grid.locate(cell)[abs(down)] for cell in wall}) == 1
    return line if straight and len(wall) == len(line) else []


def _whole(technique: Technique, line: list[Clue]) -> Step:
    first, *twos, last = line
    mines = twos[0].covered - first.covered | twos[-1].covered - last.covered
    sides = {first: ALLOWS, last: ALLOWS} | dict.fromkeys(twos, NEEDS)
    return Step(technique, sides, mines, (first.covered | last.covered) - mines)
