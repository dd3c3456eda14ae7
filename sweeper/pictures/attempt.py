"""Reads one rectangle of cells as a position, and judges how good the reading is."""

from collections.abc import Callable
from dataclasses import astuple, dataclass
from statistics import median

from sweeper.model.grid import Grid, grid_of
from sweeper.model.position import Edge, Position
from sweeper.model.tiles import COVERED
from sweeper.pictures.looks.cells import Cell, Cells
from sweeper.pictures.naming.blanks import Samples
from sweeper.pictures.naming.namer import name_cells
from sweeper.pictures.naming.rules import Rules, solver_clashes
from sweeper.pictures.outline.cuts import barred_edges, find_cuts, shaky_places
from sweeper.pictures.outline.dialogs import free_part
from sweeper.pictures.outline.extent import Extent
from sweeper.pictures.outline.skin import FLAT
from sweeper.pictures.reading import Box, Reading
from sweeper.pictures.totals import USUAL_TOTALS

POOR = 2  # below this score, every cell is in doubt
_MOST_GUESSED_FLAGS = 10
_LEAST_SURE_CELLS = 200  # nothing but a board is likely to have so many at a standard size


@dataclass(frozen=True)
class Attempt:
    """The reading on one lattice."""

    reading: Reading  # with no mine total yet
    may_be_whole: bool  # its only cut edges are those that could not be judged
    flags_are_sure: bool  # so that they can be added to a count of the mines left
    score: float  # above 0 for a board, and the higher the surer
    settled: bool  # no other lattice need be tried


def may_be_board(cells: Cells, extent: Extent) -> bool:
    """Whether it has a standard size or some clear digit, and so is worth reading."""
    inks = (cells[place].ink for place in extent.places())
    return (extent.width, extent.height) in USUAL_TOTALS or any(
        ink and ink.is_digit and ink.strangeness < 0.38 for ink in inks
    )


def read_cells(cells: Cells, extent: Extent, view: Box, tick: Callable[[], object]) -> Attempt:
    """Read the part of an extent that nothing hides, and score it by its clear digits."""
    extent, behind_dialog = free_part(cells, extent)
    barred = barred_edges(cells, extent) - behind_dialog
    for edge in barred:
        extent = extent.grown(edge, -1)
    barred |= behind_dialog
    grid = grid_of(extent.width, extent.height)
    seen = [cells[place] for place in extent.places()]
    cut, unseen = find_cuts(cells, extent)
    cut |= barred
    naming = name_cells(seen, Rules(grid, cut | unseen), tick)
    if hidden := _edges_short_of_mines(grid, naming.tiles, cut | unseen):
        cut |= hidden
        naming = name_cells(seen, Rules(grid, cut | unseen), tick)

    position = Position.of(grid.width, grid.height, None, naming.tiles, cut | unseen)
    clashes = solver_clashes(position, tick)
    may_be_whole = not cut and len(Rules(grid, ()).clashes(naming.tiles)) <= len(naming.clashes)
    is_standard = may_be_whole and (grid.width, grid.height) in USUAL_TOTALS

    overruled = _overruled_digits(seen, position.tiles)
    doubtful = naming.doubtful | clashes | overruled | _surplus_flags(position)
    shaky = shaky_places(cells, extent, view, set(Edge) - barred) if position.cut else set()
    doubtful |= {cell for cell, place in enumerate(extent.places()) if place in shaky}
    clear = _count_clear_digits(seen, position.tiles, doubtful)
    strays = sum(ink.spills for cell in doubtful if (ink := seen[cell].ink))
    score = clear - len(doubtful) / 2 - len(naming.clashes) - strays - 2 * len(overruled)
    score += _size_score(grid, is_standard)
    if clear and not position.cut and not clashes and _is_just_begun(grid, seen, position.tiles):
        score = max(score, 0.5)
    is_flawless = is_standard and not doubtful and (clear > 0 or _is_even(seen))
    if is_flawless:
        settled = clear > 0 or grid.size >= _LEAST_SURE_CELLS
    else:
        settled = clear >= max(12, 10 * len(doubtful))
    if score < POOR and not is_flawless:
        doubtful = set(range(grid.size))
    box = cells.lattice.box(*astuple(extent))
    reading = Reading(position, frozenset(doubtful), naming.looks, box)
    flags_are_sure = not any(seen[cell].ink and naming.tiles[cell] >= COVERED for cell in doubtful)
    return Attempt(reading, may_be_whole, flags_are_sure, score, settled and not shaky)


def _edges_short_of_mines(grid: Grid, tiles: bytes, cut: set[Edge]) -> set[Edge]:
    """The edges where several numbers need mines from beyond, as under a phone's title bar."""

    def short(edges: set[Edge]) -> int:
        rules = Rules(grid, edges)
        return sum(rules.room(tiles, cell) < tile < COVERED for cell, tile in enumerate(tiles))

    now = short(cut)
    return {edge for edge in Edge if now and now - short(cut | {edge}) >= max(2, now / 4)}


def _overruled_digits(seen: list[Cell], tiles: bytes) -> set[int]:
    """The plain digits that had to be taken for something else, as happens in a sudoku."""
    return {
        index
        for index, cell in enumerate(seen)
        if (ink := cell.ink)
        and ink.is_digit
        and ink.strangeness < 0.3
        and ink.nearest != 1  # a flag is often like a 1
        and ink.distances.get(tiles[index], 1) > ink.strangeness + 0.08
    }


def _surplus_flags(position: Position) -> set[int]:
    """All the flags, if there are far more than the numbers call for: they are unknown digits."""
    flags = set(position.flags())
    called_for = sum(tile for tile in position.tiles if tile < COVERED)
    return flags if len(flags) > called_for + _MOST_GUESSED_FLAGS else set()


def _count_clear_digits(seen: list[Cell], tiles: bytes, doubtful: set[int]) -> int:
    digits = [
        tile
        for index, (cell, tile) in enumerate(zip(seen, tiles, strict=True))
        if 0 < tile < COVERED and cell.ink and cell.ink.is_digit and index not in doubtful
    ]
    # Any upright line is like a 1, so more than a few count only beside other digits.
    return min(len(digits), 5 + 8 * (len(digits) - digits.count(1)))


def _is_even(seen: list[Cell]) -> bool:
    """Whether no cell stands out but a marked start, as in a new game.

    Digits too blurred to read still stand out.
    """
    roughness = sorted(cell.roughness for cell in seen)
    return roughness[-2] - median(roughness) < FLAT


def _is_just_begun(grid: Grid, seen: list[Cell], tiles: bytes) -> bool:
    """Whether a large grid is blank but for a few cells, and its digits are on opened ones."""
    blanks = Samples(cell for cell, tile in zip(seen, tiles, strict=True) if tile == COVERED)
    shown = [(cell, tile) for cell, tile in zip(seen, tiles, strict=True) if tile != COVERED]
    is_large = min(grid.width, grid.height) >= 6 and len(shown) < grid.size / 10
    return is_large and all(
        blanks.distance(cell) > 2 * FLAT for cell, tile in shown if tile < COVERED
    )


def _size_score(grid: Grid, is_standard: bool) -> float:
    """A standard size speaks for a board. A strip of cells is found in many pictures."""
    if is_standard:
        return 0.5
    shortest = min(grid.width, grid.height)
    return -4 if shortest < 3 else -2 if shortest < 6 else -1
