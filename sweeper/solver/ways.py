"""The ways in which the numbers around a cell can be met, and how likely each is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from math import comb, prod
from operator import mul

from sweeper.solver.budget import Budget
from sweeper.solver.counting import Box
from sweeper.solver.odds import Odds, Solver
from sweeper.solver.puzzle import Clue, split
from sweeper.solver.weighing import weigh

_MOST_BOXES = 30  # in a longer part, even a few ways are too much to look at
_MOST_FILLINGS = 200


@dataclass(frozen=True)
class Way:
    """One way to meet the numbers. A box is cells that touch the same numbers, and so are alike."""

    filling: dict[Box, int]  # the mines in each box
    arrangements: int  # of those mines within their boxes
    chance: float

    @property
    def mines(self) -> int:
        return sum(self.filling.values())


@dataclass(frozen=True)
class Ways:
    """All that decides one cell's chance."""

    clues: list[Clue]  # those that are linked to the cell through undecided cells
    ways: list[Way]  # the likeliest first; empty if there are too many
    some_ruled_out: bool  # whether the mine total rules out ways that meet the numbers
    plain_share: float  # the cell's chance if every arrangement were as likely as any other
    mine_costs: list[float]  # how many times less likely each further mine makes an arrangement


def find_ways(cell: int, odds: Odds, solver: Solver, most: int) -> Ways:
    """Work out the ways for an undecided cell that touches a number. The odds must be exact."""
    unknown, budget = odds.puzzle.unknown, solver.budget()
    puzzle = odds.puzzle.assume(odds.safe & unknown, odds.mines & unknown)
    linked = list(split(puzzle.clues.values()))
    parts = [solver.part(clues, budget) for clues in linked]
    elsewhere = len(puzzle.unknown) - sum(len(box) for part in parts for box in part.boxes)
    index = next(at for at, clues in enumerate(linked) if any(cell in c.covered for c in clues))
    part, clues = parts[index], sorted(linked[index])
    weights = weigh(parts, elsewhere, puzzle.mines_left, budget).by_part[index]
    total = sum(map(mul, part.layouts, weights))
    fillings = _fillings(part.boxes, clues, budget) if len(part.boxes) <= _MOST_BOXES else iter(())
    ways = []
    for filling in islice(fillings, _MOST_FILLINGS):
        arrangements = prod(comb(len(box), mines) for box, mines in filling.items())
        if weight := weights[sum(filling.values()) - part.fewest]:
            ways.append(Way(filling, arrangements, arrangements * weight / total))
    possible = [at for at, weight in enumerate(weights) if weight and part.layouts[at]]
    layouts = sum(part.layouts[at] for at in possible)
    complete = len(ways) <= most and sum(way.arrangements for way in ways) == layouts
    box, tally = next(
        pair for pair in zip(part.boxes, part.tallies, strict=True) if cell in pair[0]
    )
    return Ways(
        clues,
        sorted(ways, key=lambda way: -way.chance) if complete else [],
        layouts < sum(part.layouts),
        sum(tally[at] for at in possible) / (layouts * len(box)),
        [
            (weights[less] / weights[more]) ** (1 / (more - less))
            for less, more in pairwise(possible)
        ],
    )


def _fillings(
    boxes: Sequence[Box], clues: Sequence[Clue], budget: Budget
) -> Iterator[dict[Box, int]]:
    """Each way to give the boxes mines so that every clue has just what it needs."""
    if not boxes:
        yield {}
        return
    budget.spend(5 * len(clues))
    box, *rest = boxes
    for mines in range(len(box) + 1):
        left = [
            Clue(clue.cell, clue.covered.difference(box), clue.need - mines)
            if box[0] in clue.covered
            else clue
            for clue in clues
        ]
        if all(0 <= clue.need <= len(clue.covered) for clue in left):
            yield from ({box: mines, **others} for others in _fillings(rest, left, budget))
