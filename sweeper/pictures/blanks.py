"""Tells the cells with nothing on them apart: each is either covered or a zero."""

import math
from collections.abc import Iterable, Iterator, Sequence

from sweeper.model.tiles import COVERED
from sweeper.pictures.cells import Cell
from sweeper.pictures.rules import Rules

_NOISE = 4  # looks that are this close are the same
_MOST_SAMPLES = 60


class Samples:
    """Some cells of one kind, to compare others with."""

    def __init__(self, cells: Iterable[Cell]) -> None:
        looks = list(dict.fromkeys(cell.look for cell in cells))
        self._looks = looks[:: 1 + len(looks) // _MOST_SAMPLES]

    def distance(self, cell: Cell) -> float:
        """To one of the nearest, though not the very nearest, which may be a stray."""
        look = cell.look
        distances = sorted([math.dist(look, other) for other in self._looks])
        return _NOISE + (distances[len(distances) // 12] if distances else 40)


def name_blanks(
    cells: Sequence[Cell], tiles: Sequence[int], blanks: set[int], rules: Rules
) -> tuple[set[int], set[int]]:
    """The zeros among the blanks, and the blanks in doubt. In `tiles` all blanks are covered.

    A zero touches no covered cell, so a patch of blanks is all of one kind. The rules show that
    some patches are covered, and the others are if they look like those.
    """
    patches = [(patch, _need(patch, tiles, rules)) for patch in _patches(blanks, rules)]
    numbers = Samples(cell for cell, tile in zip(cells, tiles, strict=True) if tile < COVERED)
    covered = Samples(cells[cell] for patch, need in patches if need > 0.15 for cell in patch)
    zeros, doubtful = set(), set()
    for patch, need in patches:
        # Above 0 for a cell that is more like the covered cells than like the numbers.
        leanings = [
            math.log(numbers.distance(cells[cell]) / covered.distance(cells[cell])) - 0.3
            for cell in patch
        ]
        leaning = sum(leanings) / len(patch)
        verdict = leaning + 4 * need - (0 if need else 0.2)
        if verdict < 0:
            zeros.update(patch)
        if abs(verdict) < 0.25:
            doubtful.update(patch)
        doubtful.update(
            cell
            for cell, own in zip(patch, leanings, strict=True)
            if own * math.copysign(1, verdict) < -1
        )
    return zeros, doubtful


def _patches(blanks: set[int], rules: Rules) -> Iterator[list[int]]:
    left = set(blanks)
    while left:
        patch = [left.pop()]
        for cell in patch:
            touching = left.intersection(rules.near[cell])
            left -= touching
            patch += touching
        yield patch


def _need(patch: list[int], tiles: Sequence[int], rules: Rules) -> float:
    """The share of a patch's neighbours that would break the rules if it were zeros."""
    opened = list(tiles)
    for cell in patch:
        opened[cell] = 0
    border = {other for cell in patch for other in rules.near[cell]}.difference(patch)
    broken = sum(
        tiles[cell] >= COVERED or rules.room(opened, cell) < tiles[cell] for cell in border
    )
    return broken / len(border) if border else 1
