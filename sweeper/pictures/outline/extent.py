"""Finds which cells of a lattice are the board, by growing a rectangle row by row."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from sweeper.model.options import MAX_SIDE
from sweeper.model.position import Edge
from sweeper.pictures.looks.cells import Cells
from sweeper.pictures.outline.skin import FAINTEST_LINE, FLAT, Skin
from sweeper.pictures.reading import Box

Place = tuple[int, int]

OUTWARD = {Edge.TOP: (0, -1), Edge.LEFT: (-1, 0), Edge.BOTTOM: (0, 1), Edge.RIGHT: (1, 0)}
_MOST_CELLS = 12_000
_MOST_WITHOUT_DIGITS = 1500
_MOST_INKED_WITHOUT_DIGITS = 600  # ink is slow to measure, and a standard board has fewer cells
_MOST_SCRIBBLED = 80
_MOST_HIDDEN = 0.06  # the share of a cell that may be out of view, while it counts as whole


@dataclass(frozen=True)
class Extent:
    """A rectangle of cells. `right` and `bottom` are just past it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def places(self) -> list[Place]:
        return [(x, y) for y in range(self.top, self.bottom) for x in range(self.left, self.right)]

    def grown(self, edge: Edge, by: int = 1) -> "Extent":
        return replace(self, **{edge.value: getattr(self, edge.value) + by * sum(OUTWARD[edge])})

    def beyond(self, edge: Edge) -> list[Place]:
        """The row or column just outside an edge."""
        x, y = OUTWARD[edge]
        if y:
            row = self.top - 1 if y < 0 else self.bottom
            return [(column, row) for column in range(self.left, self.right)]
        column = self.left - 1 if x < 0 else self.right
        return [(column, row) for row in range(self.top, self.bottom)]


def find_extent(cells: Cells, view: Box) -> Extent:
    """Grow from the lattice's first cell, by each row or column that continues the board."""
    extent = _first_extent(cells, view)
    while (larger := _grow(cells, extent, view)) != extent:
        extent = larger
    return trimmed(cells, extent)  # the first rows were judged when little was known


def trimmed(cells: Cells, extent: Extent) -> Extent:
    """Drop each outer row or column that does not continue the rest."""
    for edge in Edge:
        smaller = extent.grown(edge, -1)
        if min(smaller.width, smaller.height) > 1:
            skin = skin_of(cells, smaller)
            if not any(test(cells, smaller, edge, skin) for test in (_continues, _is_needed)):
                extent = smaller
    return extent


def filled(cells: Cells, extent: Extent, view: Box, edges: Iterable[Edge]) -> Extent:
    """Grow some edges as far as there are whole cells in view."""
    for edge in edges:
        while has_room(cells, extent, edge, view):
            extent = extent.grown(edge)
    return extent


def _grow(cells: Cells, extent: Extent, view: Box) -> Extent:
    skin, larger = skin_of(cells, extent), extent
    if not skin.has_clear_digit and is_hopeless(cells, extent):
        return extent  # graph paper or noise
    for test in (_continues, _is_needed):
        for edge in Edge:
            if has_room(cells, larger, edge, view) and test(cells, larger, edge, skin):
                larger = larger.grown(edge)
        if larger != extent:
            break
    return larger


def is_hopeless(cells: Cells, extent: Extent) -> bool:
    """Whether the cells have no clear digit, and are too many or too untidy for a board's."""
    seen = [cells[place] for place in extent.places()]
    inked = [(cell, cell.ink) for cell in seen if cell.ink]
    scribbled = sum(ink.spills and cell.lines < 1.3 * cell.roughness for cell, ink in inked)
    return (
        len(seen) > _MOST_WITHOUT_DIGITS
        or len(inked) > _MOST_INKED_WITHOUT_DIGITS
        or scribbled > _MOST_SCRIBBLED
    ) and not skin_of(cells, extent).has_clear_digit


def skin_of(cells: Cells, extent: Extent) -> Skin:
    """The look of some cells. A large board is sampled, at an odd step for a chequer's sake."""
    places = extent.places()
    return Skin([cells[place] for place in places[:: 1 + 2 * (len(places) // 600)]])


def _first_extent(cells: Cells, view: Box) -> Extent:
    """The two by two cells near the first that look the most like a board's."""

    def likeness(extent: Extent) -> float:
        if not is_in_view(cells, extent, view):
            return -math.inf
        return sum(
            (3 if cell.ink.is_digit else -3 * cell.ink.spills)
            if cell.ink
            else 2 * (cell.lines > FAINTEST_LINE + cell.roughness)
            for cell in map(cells.__getitem__, extent.places())
        )

    return max(
        (Extent(x, y, x + 2, y + 2) for x in (-1, 0, -2, 1) for y in (-1, 0, -2, 1)), key=likeness
    )


def is_in_view(cells: Cells, extent: Extent, view: Box) -> bool:
    return all(room_past(cells, extent, edge, view) > -_MOST_HIDDEN for edge in Edge)


def has_room(cells: Cells, extent: Extent, edge: Edge, view: Box) -> bool:
    larger = extent.grown(edge)
    fits = (
        max(larger.width, larger.height) <= MAX_SIDE and larger.width * larger.height <= _MOST_CELLS
    )
    return fits and room_past(cells, larger, edge, view) > -_MOST_HIDDEN


def room_past(cells: Cells, extent: Extent, edge: Edge, view: Box) -> float:
    """How many cells' worth of the view lies past an edge."""
    axis = cells.lattice.x if OUTWARD[edge][0] else cells.lattice.y
    pixels: float = getattr(view, edge.value) - axis.line(getattr(extent, edge.value))
    return (pixels * sum(OUTWARD[edge]) + 0.5) / axis.pitch


def _continues(cells: Cells, extent: Extent, edge: Edge, skin: Skin) -> bool:
    """Whether the row or column past an edge looks like more of the board."""
    x, y = OUTWARD[edge]
    places = extent.beyond(edge)
    fitting = plain = digits = 0.0
    for column, row in places:
        cell, inner = cells[column, row], cells[column - x, row - y]
        lines = (cell.down if x else cell.across).lines
        lined = lines >= skin.least_line
        needs_no_line = skin.usual_line < FLAT or (
            skin.has_unlined_digits and skin.is_usual_ground(cell.background)
        )
        if skin.has_digit(cell) and (lined or needs_no_line or len(places) < 4):
            digits += 1
        elif skin.has_copy(cell):
            fitting += 1
        elif cell.ink and not cell.ink.is_texture(skin.contrast):
            if skin.has_known_ink(cell):
                fitting += 1
            elif lined and not cell.ink.spills:
                fitting += 0.5
        elif (lined and lines > 1.3 * cell.roughness) or skin.has_known_texture(cell):
            fitting += 1
        elif cell.roughness < FLAT and not skin.is_ruled:
            if skin.is_open(cell.background) and not skin.is_open(inner.background):
                continue  # a zero touches no covered cell
            if skin.is_unlined(cell.background):
                fitting += 1
            elif needs_no_line or skin.may_be_covered(cell.background):
                plain += 1
    share = (fitting + digits) / len(places)
    return share >= 0.65 or (digits > 0 and share + plain / len(places) >= 0.85)


def _is_needed(cells: Cells, extent: Extent, edge: Edge, skin: Skin) -> bool:
    """Whether the plain cells past an edge must be covered ones, for the numbers to be met."""
    x, y = OUTWARD[edge]
    places = extent.beyond(edge)
    plain = sum(
        cell.roughness < FLAT and skin.may_be_covered(cell.background)
        for cell in map(cells.__getitem__, places)
    )
    return plain >= 0.85 * len(places) and any(
        _lacks_mines(cells, column - x, row - y, edge) for column, row in places
    )


def _lacks_mines(cells: Cells, x: int, y: int, edge: Edge) -> bool:
    """Whether a cell shows a number that cannot be met without the cells past an edge."""
    ink = cells[x, y].ink
    if not (ink and ink.is_digit):
        return False
    out_x, out_y = OUTWARD[edge]
    others = [
        cells[x + right, y + down].ink
        for right in (-1, 0, 1)
        for down in (-1, 0, 1)
        if right * out_x + down * out_y < 1
    ]
    return sum(not (other and other.is_digit) for other in others) < ink.nearest
