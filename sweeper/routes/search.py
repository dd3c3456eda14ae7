"""Finds a short route through a board whose mines are known."""

from itertools import pairwise, product

from sweeper.model.grid import Grid
from sweeper.model.layout import Layout
from sweeper.model.progress import OnProgress, ignore_progress
from sweeper.routes.annealing import cheapest_chords
from sweeper.routes.choices import Choices, members
from sweeper.routes.order import route_through
from sweeper.routes.route import Route
from sweeper.routes.targets import Targets

_SWEEPS = 400
_MOST_VISITS = 2_000_000  # sweeps times cells: a board past 5,000 cells gets fewer sweeps
_PART_SIDE = 32  # a larger board is searched in parts, which keeps the sets small


def fewest_clicks(layout: Layout, progress: OnProgress = ignore_progress) -> Route:
    """The shortest route found. `progress` is told the share done, and may raise to cancel."""
    targets = Targets(layout)
    sweeps = min(_SWEEPS, _MOST_VISITS // layout.grid.size)
    parts = _parts(layout.grid)
    chords: set[int] = set()
    settled: set[int] = set()
    for index, part in enumerate(parts):
        numbers = Choices(targets, list(filter(targets.is_number, part)), settled)
        choices = Choices(targets, numbers.worth_trying(), settled)
        chosen = cheapest_chords(choices, sweeps, _share(progress, index, len(parts)))
        for choice in members(chosen):
            chords.add(choices.cells[choice])
            settled |= targets.touched_by(choices.cells[choice])
    return route_through(layout, targets, chords)


def _share(progress: OnProgress, index: int, count: int) -> OnProgress:
    return lambda done: progress((index + done) / count)


def _parts(grid: Grid) -> list[list[int]]:
    return [
        [grid.cell(row, column) for row, column in product(rows, columns)]
        for rows, columns in product(_spans(grid.height), _spans(grid.width))
    ]


def _spans(length: int) -> list[range]:
    """Cut a side into the fewest even spans that are short enough."""
    count = (length + _PART_SIDE - 1) // _PART_SIDE
    cuts = [length * index // count for index in range(count + 1)]
    return [range(start, end) for start, end in pairwise(cuts)]
