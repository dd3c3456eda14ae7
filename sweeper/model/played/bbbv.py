"""Counts a board's 3BV: its openings, and the numbers that touch no opening."""

import re
from itertools import compress

from sweeper.model.layout import Layout
from sweeper.model.tiles import COVERED, table

_BLANKS = re.compile(b"\0+")
_IS_NUMBER = table(*range(1, 9))


def three_bv(layout: Layout, tiles: bytes | bytearray | None = None) -> tuple[int, int]:
    """The board's 3BV, and how much of it is open in `tiles`."""
    tiles = tiles or bytes([COVERED]) * layout.grid.size
    openings, opened = _count_openings(layout, tiles)
    lone = _lone_numbers(layout)
    return openings + sum(lone), opened + sum(compress(lone, tiles.translate(_IS_NUMBER)))


def _count_openings(layout: Layout, tiles: bytes | bytearray) -> tuple[int, int]:
    """Count the openings, and those that are open.

    Each row's runs of blanks are joined to the runs that they touch in the row above.
    """
    parents: list[int] = []
    unopened = []

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    above: list[tuple[int, int, int]] = []
    for row in range(layout.grid.height):
        runs, first, offset = [], 0, row * layout.grid.width
        for blanks in _BLANKS.finditer(layout.row(row)):
            (start, end), run = blanks.span(), len(parents)
            parents.append(run)
            runs.append((start, end, run))
            if any(tiles[offset + start : offset + end]):
                unopened.append(run)
            while first < len(above) and above[first][1] < start:
                first += 1
            for other_start, _, other in above[first:]:
                if other_start > end:
                    break
                parents[root(other)] = run
        above = runs
    total = sum(run == parent for run, parent in enumerate(parents))
    return total, total - len(set(map(root, unopened)))


def _lone_numbers(layout: Layout) -> bytearray:
    """A 1 for each number that touches no blank, and a 0 for every other cell."""
    width, height = layout.grid.width, layout.grid.height
    lone = bytearray(layout.numbers().translate(_IS_NUMBER))
    for row in range(height):
        for blanks in _BLANKS.finditer(layout.row(row)):
            left, right = max(0, blanks.start() - 1), min(width, blanks.end() + 1)
            for near in range(max(0, row - 1), min(height, row + 2)):
                lone[near * width + left : near * width + right] = bytes(right - left)
    return lone
