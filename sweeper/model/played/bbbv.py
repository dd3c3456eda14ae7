"""Counts a board's 3BV: its openings, and the numbers that touch no opening."""

import re
from itertools import compress
from operator import gt

from sweeper.model.layout import Layout
from sweeper.model.tiles import COVERED, table

_BLANKS = re.compile(b"\0+")
_IS_BLANK, _IS_NUMBER = table(0), table(*range(1, 9))


def three_bv(layout: Layout, tiles: bytes | bytearray | None = None) -> tuple[int, int]:
    """The board's 3BV, and how much of it is open in `tiles`."""
    tiles = tiles or bytes([COVERED]) * layout.grid.size
    openings, opened = _count_openings(layout, tiles)
    lone = _lone_numbers(layout)
    return openings + lone.count(1), opened + sum(compress(lone, tiles.translate(_IS_NUMBER)))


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
    numbers, width = layout.numbers(), layout.grid.width
    for offset in range(0, len(numbers), width):
        runs, first = [], 0
        for blanks in _BLANKS.finditer(numbers[offset : offset + width]):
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


def _lone_numbers(layout: Layout) -> bytes:
    """A 1 for each number that touches no blank, and a 0 for every other cell."""
    # If the blanks were mines, these cells would be blank.
    no_blank_near = Layout(layout.grid, layout.numbers().translate(_IS_BLANK)).numbers()
    return bytes(map(gt, no_blank_near.translate(_IS_BLANK), layout.mined))
