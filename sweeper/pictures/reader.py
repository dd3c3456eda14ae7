"""Reads the board in a decoded picture: tries the likely grids, and keeps the best reading."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import astuple
from itertools import islice

from PIL import Image

from sweeper.model.position import Edge
from sweeper.pictures.attempt import POOR, Attempt, may_be_board, read_cells
from sweeper.pictures.grid.lattice import Lattice, fit_lattice, fit_to_gaps
from sweeper.pictures.grid.repeats import find_lattices
from sweeper.pictures.images import pixels_within
from sweeper.pictures.looks.cells import Cells
from sweeper.pictures.outline.extent import Extent, filled, find_extent, is_hopeless, is_in_view
from sweeper.pictures.reading import Box, NoBoardError, Reading
from sweeper.pictures.totals import with_total

_Fit = Callable[[Image.Image, Lattice, Box], Lattice]

_MOST_LATTICES = 16
_MOST_ROUND_LATTICES = 6
_MOST_SECOND_LATTICES = 4  # tried for a second board
_LEAST_SECOND_PITCH = 13  # pixels. A finer pattern beside a board is dithering or text
_MOST_STEPS = 4000  # after which nothing new is begun; measuring a cell is one step
_MOST_WASTED_INKS = 500  # on lattices that held no board, after which no other is tried


class _Progress:
    """Reports progress that nears 1 with each step, since the number of steps is not known."""

    def __init__(self, report: Callable[[float], object]) -> None:
        self._report = report
        self._steps = 100

    @property
    def exhausted(self) -> bool:
        return self._steps > _MOST_STEPS

    def __call__(self) -> None:
        self._steps += 1
        self._report(self._steps / (self._steps + 500))


def read_board(image: Image.Image, progress: Callable[[float], object], box: Box | None) -> Reading:
    """A player who drags a `box` says that it holds a board, so even a poor reading is given."""
    progress(0)
    tick = _Progress(progress)
    best = _best_attempt(image, box, tick)
    if not best or (best.score <= 0 and not box):
        raise NoBoardError
    if best.settled and not box:
        best = _larger_board(image, best.reading.box, tick) or best
    reading = best.reading
    if best.may_be_whole:
        reading = with_total(image, reading, best.flags_are_sure, tick)
    progress(1)
    return reading


def _best_attempt(image: Image.Image, box: Box | None, tick: _Progress) -> Attempt | None:
    area = Box(*pixels_within(image, box or Box(0, 0, *image.size)))
    best = None
    for attempt in _attempts(image, _lattices(image, area, tick), box, tick):
        if not best or attempt.score > max(best.score, POOR if box else 0):
            best = attempt
            if best.settled:
                break
    return best


def _larger_board(image: Image.Image, found: Box, tick: _Progress) -> Attempt | None:
    """Look briefly for a board that takes up more of the picture than the one that was found."""
    beside = max(found.left, image.width - found.right) * image.height
    above = max(found.top, image.height - found.bottom) * image.width
    if max(beside, above) < found.area:
        return None
    rest = image.copy()
    rest.paste("grey", pixels_within(image, found))
    likeliest = islice(find_lattices(rest, Box(0, 0, *rest.size), tick), _MOST_SECOND_LATTICES)
    lattices = (
        (fit_lattice(rest, rough, place), fit_lattice)
        for rough, place in likeliest
        if place.area > found.area / 3 and rough.x.pitch > _LEAST_SECOND_PITCH
    )
    for attempt in _attempts(rest, lattices, None, tick):
        if attempt.settled:
            box = attempt.reading.box
            return attempt if box.area > found.area and max(box.gaps(found)) > 0 else None
    return None


def _attempts(
    image: Image.Image, lattices: Iterable[tuple[Lattice, _Fit]], box: Box | None, tick: _Progress
) -> Iterator[Attempt]:
    """The reading on each lattice that may hold a board, until the work allowed is spent."""
    area = Box(*pixels_within(image, box or Box(0, 0, *image.size)))
    searched: list[tuple[Cells, Extent]] = []
    wasted = 0
    for lattice, fit in lattices:
        if tick.exhausted or wasted > _MOST_WASTED_INKS:
            return
        if any(_was_searched(cells, extent, lattice) for cells, extent in searched):
            continue
        slack = 0.4 * lattice.x.pitch  # a hand may cut the outer cells a little
        view = Box(*pixels_within(image, area.grown(slack, slack)))
        cells, extent = _find_cells(image, lattice, fit, view, tick)
        searched.append((cells, extent))
        if not (is_in_view(cells, extent, view) and (box or may_be_board(cells, extent))):
            wasted += cells.inks_lifted
            continue
        attempt = read_cells(cells, extent, view, tick)
        if box:
            open_edges = Edge if attempt.score < POOR else attempt.reading.position.cut
            whole = filled(cells, extent, view, open_edges)
            attempt = attempt if whole == extent else read_cells(cells, whole, view, tick)
        yield attempt


def _lattices(image: Image.Image, area: Box, tick: _Progress) -> Iterator[tuple[Lattice, _Fit]]:
    """Each likely lattice and how to refit it. Then the first few again, as for round cells."""
    tried = []
    for rough, place in islice(find_lattices(image, area, tick), _MOST_LATTICES):
        tried.append(fit_lattice(image, rough, place))
        yield tried[-1], fit_lattice
    for lattice in tried[:_MOST_ROUND_LATTICES]:
        yield fit_to_gaps(image, lattice, lattice.box(-4, -4, 5, 5)), fit_to_gaps


def _was_searched(cells: Cells, extent: Extent, lattice: Lattice) -> bool:
    """Whether the first cell of a lattice is one that has been searched already."""
    first, near = lattice.box(0, 0, 1, 1), 0.06 * lattice.x.pitch
    boxes = (cells.lattice.box(x, y, x + 1, y + 1) for x, y in extent.places())
    return any(math.dist(box, first) < near for box in boxes)


def _find_cells(
    image: Image.Image, lattice: Lattice, fit: _Fit, view: Box, tick: _Progress
) -> tuple[Cells, Extent]:
    """Find the board's extent, and again if the lattice that best fits it is another."""
    for _ in range(3):
        cells = Cells(image, lattice, tick)
        extent = find_extent(cells, view)
        if min(extent.width, extent.height) < 3 or tick.exhausted or is_hopeless(cells, extent):
            break
        box = lattice.box(*astuple(extent))
        lattice = fit(image, lattice, box)
        if math.dist(lattice.box(*astuple(extent)), box) < 0.1 * lattice.x.pitch:
            break
    return cells, extent
