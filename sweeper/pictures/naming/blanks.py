"""Tells the cells with nothing on them apart: each is either covered or a zero."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median

from sweeper.model.tiles import COVERED, FLAG
from sweeper.pictures.looks.cells import Cell
from sweeper.pictures.naming.rules import Rules

_NOISE = 6  # looks that are this close are the same
_MOST_SAMPLES = 60
_RARE_ZEROS = 1  # the cost of taking the patches least like the numbers for zeros


class Samples:
    """Some cells of one kind, to compare others with."""

    def __init__(self, cells: Iterable[Cell]) -> None:
        looks = list(dict.fromkeys(cell.look for cell in cells))
        self._looks = looks[:: 1 + len(looks) // _MOST_SAMPLES]

    def distance(self, cell: Cell) -> float:
        """To one of the nearest, though not the very nearest, which may be a stray."""
        look = cell.look
        distances = sorted([math.dist(look, other) for other in self._looks])
        return _NOISE + (distances[len(distances) // 12] if distances else 1000)


def name_blanks(
    cells: Sequence[Cell], tiles: Sequence[int], blanks: set[int], rules: Rules
) -> tuple[set[int], set[int]]:
    """The zeros among the blanks, and the blanks in doubt. In `tiles` all blanks are covered.

    A zero touches no covered cell, so each patch of blanks is all of one kind.
    """
    numbers = [cell for cell, tile in zip(cells, tiles, strict=True) if tile < COVERED]
    if not numbers or not blanks:
        return set(), set()
    patches = list(_patches(blanks, rules))
    first_zeros, doubtful = _split(patches, cells, numbers, tiles, rules)
    if first_zeros == blanks:
        return first_zeros, doubtful
    covered = Samples(cells[cell] for cell in blanks - first_zeros)
    opened = [Samples(numbers), Samples(cells[cell] for cell in first_zeros)]
    zeros, supposed = set(), _opened(tiles, first_zeros)
    for patch in patches:
        # Above 0 for a cell that is more like the covered cells than like the open ones.
        leanings = [
            math.log(
                min(kind.distance(cells[cell]) for kind in opened) / covered.distance(cells[cell])
            )
            for cell in patch
        ]
        verdict = fmean(leanings) + 4 * _share_broken(patch, supposed, rules)
        if verdict < 0:
            zeros.update(patch)
        elif median(opened[0].distance(cells[cell]) for cell in patch) < 1.3 * _NOISE:
            doubtful.update(patch)  # only the rules say so, and they may be another puzzle's
        against = leanings if verdict < 0 else [-leaning for leaning in leanings]
        doubtful.update(
            cell
            for cell, lean in zip(patch, against, strict=True)
            if abs(verdict) < 0.2 or lean > 1
        )
    return zeros, doubtful


def _split(
    patches: list[list[int]],
    cells: Sequence[Cell],
    numbers: list[Cell],
    tiles: Sequence[int],
    rules: Rules,
) -> tuple[set[int], set[int]]:
    """Take the patches that look most like the numbers for zeros, as far as the rules allow.

    Gives those cells, and the cells that the next best choice disputes if it is nearly as good.
    """
    samples = Samples(numbers)

    def unlikeness(some: list[Cell]) -> float:
        return math.log(median(map(samples.distance, some[:: 1 + len(some) // 12])))

    ranked = sorted((unlikeness([cells[cell] for cell in patch]), patch) for patch in patches)
    levels = [unlikeness(numbers), *(level for level, _ in ranked)]
    gaps = [*(high - low for low, high in pairwise(levels)), 0.7]
    gaps[0] = min(gaps[0], 1)  # some skins tint the cell behind each number
    counts = sorted(range(len(gaps)), key=gaps.__getitem__)[-6:]
    trials = [(ranked[:count], gaps[count]) for count in counts]
    # A few skins give zeros a look of their own, even less like the numbers' than a covered cell's.
    if widest := max(range(1, len(ranked)), key=gaps.__getitem__, default=0):
        trials.append((ranked[widest:], gaps[widest] - _RARE_ZEROS))
    choices = []
    for taken, gap in trials:
        zeros = {cell for _, patch in taken for cell in patch}
        flags = sum(tiles[cell] == FLAG for cell in _border(zeros, rules))
        # Covered cells can stand anywhere, so it is telling that zeros can stand here.
        support = sum(min(2, 0.15 * len(_border(patch, rules))) for _, patch in taken)
        broken = len(rules.clashes(_opened(tiles, zeros))) + 2 * flags
        choices.append((broken - support - gap, zeros))
    (cost, zeros), (next_cost, next_zeros), *_ = sorted(choices, key=lambda choice: choice[0])
    return zeros, zeros ^ next_zeros if next_cost < cost + 0.3 else set()


def _patches(blanks: set[int], rules: Rules) -> Iterator[list[int]]:
    left = set(blanks)
    while left:
        patch = [left.pop()]
        for cell in patch:
            touching = left.intersection(rules.near[cell])
            left -= touching
            patch += touching
        yield patch


def _border(patch: Collection[int], rules: Rules) -> set[int]:
    return {other for cell in patch for other in rules.near[cell]}.difference(patch)


def _opened(tiles: Sequence[int], zeros: Iterable[int]) -> list[int]:
    opened = list(tiles)
    for cell in zeros:
        opened[cell] = 0
    return opened


def _share_broken(patch: list[int], tiles: Sequence[int], rules: Rules) -> float:
    """The share of a patch's neighbours that would break the rules if it were zeros."""
    opened = _opened(tiles, patch)
    return fmean(
        tiles[cell] == FLAG or rules.room(opened, cell) < tiles[cell]
        for cell in _border(patch, rules)
    )
