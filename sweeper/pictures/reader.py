"""Reads the board in a decoded picture: tries the likely grids, and keeps the best reading."""

import math
from collections.abc import Callable
from dataclasses import astuple, dataclass
from itertools import islice

from PIL import Image

from sweeper.model.grid import Grid, grid_of
from sweeper.model.options import NAMED_SHAPES, Shape
from sweeper.model.position import Edge, Position
from sweeper.model.tiles import COVERED
from sweeper.pictures.cells import Cell, Cells
from sweeper.pictures.extent import Extent, find_cuts, find_extent, is_in_view
from sweeper.pictures.images import pixels_within
from sweeper.pictures.lattice import Lattice, find_lattices, fit_lattice
from sweeper.pictures.naming import name_cells
from sweeper.pictures.reading import Box, NoBoardError, Reading
from sweeper.pictures.rules import Rules, checked

_GOOGLE_SHAPES = (Shape(10, 8, 10), Shape(18, 14, 40), Shape(24, 20, 99))
_TOTALS = {
    size: shape.mines
    for shape in (*NAMED_SHAPES.values(), *_GOOGLE_SHAPES)
    for size in ((shape.width, shape.height), (shape.height, shape.width))  # phones turn them
}
_MOST_LATTICES = 14


@dataclass(frozen=True)
class _Attempt:
    """The reading on one lattice."""

    reading: Reading
    score: float  # above 0 for a board, and the higher the surer
    settled: bool  # no other lattice need be tried


class _Progress:
    """Reports progress that nears 1 with each step, since the number of steps is not known."""

    def __init__(self, report: Callable[[float], object]) -> None:
        self._report = report
        self._steps = 100

    def __call__(self) -> None:
        self._steps += 1
        self._report(self._steps / (self._steps + 500))


def read_board(image: Image.Image, progress: Callable[[float], object], box: Box | None) -> Reading:
    progress(0)
    tick = _Progress(progress)
    view = Box(*pixels_within(image, box or Box(0, 0, *image.size)))
    best = None
    searched: list[tuple[Cells, Extent]] = []
    for lattice in islice(find_lattices(image, view), _MOST_LATTICES):
        tick()
        if any(_covers(cells, extent, lattice) for cells, extent in searched):
            continue
        searched.append(_find_cells(image, lattice, view, tick))
        attempt = _read_cells(*searched[-1], view, tick)
        if attempt and (not best or attempt.score > best.score):
            best = attempt
            if best.settled:
                break
    if not best or best.score <= 0:
        raise NoBoardError
    progress(1)
    return best.reading


def _covers(cells: Cells, extent: Extent, lattice: Lattice) -> bool:
    """Whether the first cell of a lattice is one that has been searched already."""
    first, near = lattice.box(0, 0, 1, 1), 0.06 * lattice.x.pitch
    boxes = (cells.lattice.box(x, y, x + 1, y + 1) for x, y in extent.places())
    return any(math.dist(box, first) < near for box in boxes)


def _find_cells(
    image: Image.Image, lattice: Lattice, view: Box, tick: _Progress
) -> tuple[Cells, Extent]:
    """Find the board's extent, and again if the lattice that best fits it is another."""
    for _ in range(3):
        cells = Cells(image, lattice, tick)
        extent = find_extent(cells, view)
        if min(extent.width, extent.height) < 3:
            break
        box = lattice.box(*astuple(extent))
        lattice = fit_lattice(image, lattice, box)
        if math.dist(lattice.box(*astuple(extent)), box) < 0.08 * lattice.x.pitch:
            break
    return cells, extent


def _read_cells(cells: Cells, extent: Extent, view: Box, tick: _Progress) -> _Attempt | None:
    grid = grid_of(extent.width, extent.height)
    seen = [cells[place] for place in extent.places()]
    if not is_in_view(cells, extent, view):
        return None
    cut, unseen = find_cuts(cells, extent, view)
    naming = name_cells(seen, Rules(grid, cut | unseen), tick)
    if hidden := _edges_short_of_mines(grid, naming.tiles, cut | unseen):
        cut |= hidden
        naming = name_cells(seen, Rules(grid, cut | unseen), tick)
    total = _TOTALS.get((grid.width, grid.height))
    if cut or not total or len(Rules(grid, ()).clashes(naming.tiles)) > len(naming.clashes):
        cut, total = cut | unseen, None
    position, clashes = checked(
        Position.of(grid.width, grid.height, total, naming.tiles, cut), tick
    )
    doubtful = naming.doubtful | clashes
    box = cells.lattice.box(*astuple(extent))
    reading = Reading(position, position.total_known, frozenset(doubtful), naming.looks, box)
    return _scored(reading, seen, len(naming.clashes))


def _edges_short_of_mines(grid: Grid, tiles: bytes, cut: set[Edge]) -> set[Edge]:
    """The edges where several numbers need mines from beyond, as under a phone's title bar."""

    def short(edges: set[Edge]) -> int:
        rules = Rules(grid, edges)
        return sum(rules.room(tiles, cell) < tile < COVERED for cell, tile in enumerate(tiles))

    now = short(cut)
    return {edge for edge in Edge if now and now - short(cut | {edge}) >= max(2, now / 4)}


def _scored(reading: Reading, seen: list[Cell], clashes: int) -> _Attempt:
    """Clear digits speak for a reading. Doubts, clashes and stray lines speak against it."""
    digits = [
        tile
        for index, (cell, tile) in enumerate(zip(seen, reading.position.tiles, strict=True))
        if 0 < tile < COVERED and cell.ink and cell.ink.is_digit and index not in reading.doubtful
    ]
    # Any upright line is like a 1, so those count only beside other digits.
    clear = min(len(digits), 5 + 8 * (len(digits) - digits.count(1)))
    strays = sum(ink.spills for cell in reading.doubtful if (ink := seen[cell].ink))
    score = clear - len(reading.doubtful) / 4 - clashes - strays
    score += 0.5 if reading.total_assumed else -2
    enough = 0 if reading.total_assumed and not reading.doubtful else 12
    return _Attempt(reading, score, clear >= max(enough, 10 * len(reading.doubtful), 1))
