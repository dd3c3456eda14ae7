"""Lays a count out as a row of subtractions, each small enough to draw.

A clue whose cells lie inside a clue of the other side becomes a group within that one. This goes on
until a single clue is left, whose remaining cells are decided. A ring of clues is opened by adding
up two that share no cell.
"""

from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

from sweeper.solver.budget import Budget
from sweeper.solver.proofs.counts import Weights, weights_of
from sweeper.solver.proofs.steps import NEEDS, TOTAL, Bound, Count, Step, Tally, single_step
from sweeper.solver.puzzle import Clue
from sweeper.solver.techniques import Technique

MOST_GROUPS = 26  # a letter each
_MOST_DEAD_ENDS = 40


class _Branch(NamedTuple):
    """Clues of one side, with the branches that have been taken off them so far."""

    sources: tuple[Clue, ...]
    side: int
    cells: frozenset[int]  # those that are left
    parts: tuple["_Branch", ...] = ()


def count_steps(count: Count, budget: Budget) -> Iterator[Step]:
    """A step for each clue that the count can end on."""
    weights = weights_of(count)
    for last, side in sorted(count.items()):
        decisive = any(weights[cell] * side > 0 for cell in last.covered)
        if decisive and (step := count_step(count, last.cell, budget)):
            yield step


def count_step(count: Count, last: int, budget: Budget) -> Step | None:
    """The step that ends on the clue at `last`. None if that decides nothing."""
    if len(count) == 1:
        return single_step(*count)
    weights = weights_of(count)
    margin = sum(clue.need * side for clue, side in count.items())
    if margin != sum(weight for weight in weights.values() if weight > 0):
        return None
    branches = [_Branch((clue,), side, clue.covered) for clue, side in sorted(count.items())]
    branches.sort(key=lambda branch: branch.sources[0].cell != last)
    for trunk in islice(_fold(branches, weights, budget), _MOST_DEAD_ENDS):
        tallies = _tallies(trunk, pooled=len(count) > MOST_GROUPS) if trunk and trunk.cells else []
        if tallies and len(tallies) <= MOST_GROUPS:
            cells, fewest, most = tallies[-1].result
            if most == 0 or fewest == len(cells):
                mines = cells if most else frozenset()
                uses_total = any(clue.cell == TOTAL for clue in count)
                technique = Technique.MINE_COUNT if uses_total else Technique.GROUPS
                return Step(technique, count, mines, cells - mines, tuple(tallies))
    return None


def _fold(branches: list[_Branch], weights: Weights, budget: Budget) -> Iterator[_Branch | None]:
    """Each way to fold all the branches into the first, and None for each dead end."""
    budget.spend(10 + len(branches) ** 2 + len(weights) // 20)
    if len(branches) == 1:
        yield branches[0]
        return
    for child, parent in _fitting(branches, weights):
        shared = child.cells & parent.cells
        grown = parent._replace(
            cells=parent.cells - shared, parts=(*parent.parts, child._replace(cells=shared))
        )
        rest = [grown if each is parent else each for each in branches if each is not child]
        dropped = {cell: weights[cell] - child.side for cell in child.cells - shared}
        yield from _fold(rest, weights | dropped, budget)
    for first, second in combinations(branches, 2):
        if _can_join(first, second, branches):
            sources, cells = first.sources + second.sources, first.cells | second.cells
            joined = _Branch(sources, first.side, cells, first.parts + second.parts)
            rest = [joined if each is first else each for each in branches if each is not second]
            yield from _fold(rest, weights, budget)
    yield None


def _fitting(branches: list[_Branch], weights: Weights) -> list[tuple[_Branch, _Branch]]:
    """Branches with one that they fit inside, but for cells that the count can spare."""
    fits = [
        (child, parent)
        for child in branches[1:]
        for parent in branches
        if child.side != parent.side
        and not child.cells.isdisjoint(parent.cells)
        and all(weights[cell] * child.side > 0 for cell in child.cells - parent.cells)
    ]
    # The first branch takes its parts last, when they are complete.
    return sorted(fits, key=lambda fit: (fit[1] is branches[0], len(fit[0].cells - fit[1].cells)))


def _can_join(first: _Branch, second: _Branch, branches: list[_Branch]) -> bool:
    return (
        first.side == second.side
        and all(a.covered.isdisjoint(b.covered) for a in first.sources for b in second.sources)
        and any(
            other.side != first.side and other.cells & first.cells and other.cells & second.cells
            for other in branches
        )
    )


def _tallies(branch: _Branch, pooled: bool) -> list[Tally]:
    """The tallies of its parts, then its own."""
    tallies: list[Tally] = []
    parts = []
    for part in _gathered(branch.parts, pooled):
        tallies += _tallies(part, pooled)
        parts.append(tallies[-1].result)
    cells, need = branch.cells, sum(clue.need for clue in branch.sources)
    spare = frozenset(cell for clue in branch.sources for cell in clue.covered)
    spare = spare.difference(cells, *(part.cells for part in parts))
    fewest = need - sum(part.most for part in parts) - len(spare)
    most = need - sum(part.fewest for part in parts)
    if not spare and all(part.fewest == part.most for part in parts):
        result = Bound(cells, fewest, most)
    elif branch.side == NEEDS:
        result = Bound(cells, fewest, len(cells))
    else:
        result, spare = Bound(cells, 0, most), frozenset()
    return [*tallies, Tally(branch.sources, branch.side, tuple(parts), spare, result)]


def _gathered(parts: tuple[_Branch, ...], pooled: bool) -> list[_Branch]:
    """The parts in reading order. Whole numbers come last, so no other group hides theirs.

    In a count with more numbers than there are letters, those are `pooled` as one group.
    """
    whole = [part for part in parts if not part.parts and part.cells == part.sources[0].covered]
    others = [part for part in parts if part not in whole]
    if pooled and len(whole) > 1:
        cells = frozenset(cell for part in whole for cell in part.cells)
        whole = [_Branch(tuple(part.sources[0] for part in whole), whole[0].side, cells)]
    return others + whole
