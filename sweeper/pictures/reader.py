"""Reads the board in a decoded picture: tries the likely grids, and keeps the best reading."""

from collections.abc import Callable
from dataclasses import astuple, dataclass
from itertools import islice

from PIL import Image

from sweeper.model.grid import Grid, grid_of
from sweeper.model.options import MIN_SIDE, NAMED_SHAPES, Shape
from sweeper.model.position import Edge, Position
from sweeper.model.tiles import COVERED, FLAG
from sweeper.pictures.cells import Cells
from sweeper.pictures.extent import Extent, find_cuts, find_extent
from sweeper.pictures.images import pixels_within
from sweeper.pictures.lattice import Lattice, find_lattices, fit_lattice
from sweeper.pictures.naming import Naming, name_cells
from sweeper.pictures.reading import Box, NoBoardError, Reading
from sweeper.pictures.rules import Rules

_GOOGLE_SHAPES = (Shape(10, 8, 10), Shape(18, 14, 40), Shape(24, 20, 99))
_TOTALS = {
    size: shape.mines
    for shape in (*NAMED_SHAPES.values(), *_GOOGLE_SHAPES)
    for size in ((shape.width, shape.height), (shape.height, shape.width))  # phones turn them
}
_MOST_LATTICES = 10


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
    left, top, right, bottom = pixels_within(image, box or Box(0, 0, *image.size))
    view = Box(left, top, right, bottom)
    best = None
    for lattice in islice(find_lattices(image, view), _MOST_LATTICES):
        attempt = _attempt(image, lattice, view, tick)
        if attempt and (not best or attempt.score > best.score):
            best = attempt
            if best.settled:
                break
    if not best or best.score <= 0:
        raise NoBoardError
    progress(1)
    return best.reading


def _attempt(image: Image.Image, lattice: Lattice, view: Box, tick: _Progress) -> _Attempt | None:
    tick()
    cells, extent = _find_cells(image, lattice, view, tick)
    if min(extent.width, extent.height) < MIN_SIDE:
        return None
    grid = grid_of(extent.width, extent.height)
    seen = [cells[place] for place in extent.places()]
    cut, unseen = find_cuts(cells, extent, view)
    naming = name_cells(seen, Rules(grid, cut | unseen), tick)
    cut = _settle_cuts(grid, naming, cut, unseen)
    total = None if cut else _TOTALS.get((grid.width, grid.height))
    if total and not naming.tiles.count(FLAG) <= total <= sum(
        tile >= COVERED for tile in naming.tiles
    ):
        total = None
    reading = Reading(
        Position.of(grid.width, grid.height, total, naming.tiles, cut),
        total is not None,
        frozenset(naming.doubtful),
        naming.looks,
        cells.lattice.box(*astuple(extent)),
    )
    digits = sum(
        0 < tile < COVERED and bool(cell.ink and cell.ink.is_digit) and index not in naming.doubtful
        for index, (cell, tile) in enumerate(zip(seen, naming.tiles, strict=True))
    )
    strays = sum(bool(seen[cell].ink and seen[cell].ink.spills) for cell in naming.doubtful)
    score = digits - len(naming.doubtful) / 4 - len(naming.clashes) - strays + (0.5 if total else -2)
    return _Attempt(reading, score, digits >= 12 and len(naming.doubtful) <= digits / 10)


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
        moved = max(
            abs(new - old) for new, old in zip(lattice.box(*astuple(extent)), box, strict=True)
        )
        if moved < 0.06 * lattice.x.pitch:
            break
    return cells, extent


def _settle_cuts(grid: Grid, naming: Naming, cut: set[Edge], unseen: set[Edge]) -> set[Edge]:
    """An edge at the picture's side is cut, unless the board is whole at a standard size."""
    if not cut and (grid.width, grid.height) in _TOTALS:
        if len(Rules(grid, ()).clashes(naming.tiles)) <= len(naming.clashes):
            return set()
    return cut | unseen
