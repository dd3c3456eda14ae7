"""Finds which cells of a lattice are the board, and on which sides the board goes on unseen."""

import math
from dataclasses import dataclass, replace
from statistics import median

from sweeper.model.options import MAX_SIDE
from sweeper.model.position import Edge
from sweeper.model.tiles import FLAG
from sweeper.pictures.cells import Cell, Cells
from sweeper.pictures.ink import Colour
from sweeper.pictures.reading import Box

Place = tuple[int, int]

_OUTWARD = {Edge.TOP: (0, -1), Edge.LEFT: (-1, 0), Edge.BOTTOM: (0, 1), Edge.RIGHT: (1, 0)}
_FAINTEST_LINE = 4
_SAME_COLOUR = 12
_MOST_HIDDEN = 0.11  # the share of a cell that may be out of view, while it counts as whole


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

    def grown(self, edge: Edge) -> "Extent":
        return replace(self, **{edge.value: getattr(self, edge.value) + sum(_OUTWARD[edge])})

    def beyond(self, edge: Edge) -> list[Place]:
        """The row or column just outside an edge."""
        x, y = _OUTWARD[edge]
        if y:
            row = self.top - 1 if y < 0 else self.bottom
            return [(column, row) for column in range(self.left, self.right)]
        column = self.left - 1 if x < 0 else self.right
        return [(column, row) for row in range(self.top, self.bottom)]


class _Skin:
    """What the cells that are known to be on the board have in common."""

    def __init__(self, known: list[Cell]) -> None:
        lines = sorted(min(cell.across.lines, cell.down.lines) for cell in known)
        self.usual_line = lines[len(lines) // 4]
        self.least_line = max(_FAINTEST_LINE, min(self.usual_line / 8, 7))
        self._blanks = [cell for cell in known if not cell.ink]
        self._unlined: dict[Colour, bool] = {}
        digits = [cell for cell in known if cell.ink and cell.ink.is_digit]
        self.digit_height = median(cell.ink.height for cell in digits if cell.ink) if digits else 0
        self._open_colours = {cell.background for cell in digits}

    def is_unlined(self, colour: Colour) -> bool:
        """Whether the board has blank cells of this colour with no lines between them."""
        if colour not in self._unlined:
            alike = [cell for cell in self._blanks if _same(cell.background, colour)]
            unlined = sum(
                min(cell.across.lines, cell.down.lines) < self.least_line for cell in alike
            )
            self._unlined[colour] = unlined > len(alike) / 3
        return self._unlined[colour]

    def may_be_covered(self, colour: Colour) -> bool:
        """Whether covered cells have this colour, or none has been seen yet."""
        covered = {cell.background for cell in self._blanks}
        covered = {other for other in covered if not self.is_open(other)}
        return not covered or any(_same(colour, other) for other in covered)

    def is_open(self, colour: Colour) -> bool:
        return any(_same(colour, other, 2 * _SAME_COLOUR) for other in self._open_colours)

    def has_digit(self, cell: Cell) -> bool:
        if not (cell.ink and cell.ink.is_digit and cell.ink.is_central):
            return False
        return not self.digit_height or abs(cell.ink.height / self.digit_height - 1) < 0.2


def find_extent(cells: Cells, view: Box) -> Extent:
    """Grow from the lattice's first cell, by each row or column that continues the board."""
    extent = _first_extent(cells, view)
    while True:
        skin = _Skin([cells[place] for place in extent.places()])
        before = extent
        for edge in Edge:
            if _has_room(cells, extent, edge, view) and _continues(cells, extent, edge, skin):
                extent = extent.grown(edge)
        if extent != before:
            continue
        for edge in Edge:
            if _has_room(cells, extent, edge, view) and _is_needed(cells, extent, edge, skin):
                extent = extent.grown(edge)
        if extent == before:
            return extent


def find_cuts(cells: Cells, extent: Extent, view: Box) -> tuple[set[Edge], set[Edge]]:
    """The edges past which more cells show, and those past which too little shows to tell."""
    skin = _Skin([cells[place] for place in extent.places()])
    cut, unseen = set(), set()
    for edge, (x, y) in _OUTWARD.items():
        depth = min(0.36, _room(cells, extent, edge, view) - 0.02)
        if depth < 0.16:
            unseen.add(edge)
            continue
        band = (depth / 2, depth) if x + y > 0 else (1 - depth, 1 - depth / 2)
        slivers = [cells.sliver(*place, bool(x), *band) for place in extent.beyond(edge)]
        continued = sum(
            sides.lines >= skin.least_line or (skin.is_unlined(colour) and not skin.is_open(colour))
            for colour, sides in slivers
        )
        if continued > len(slivers) / 2:
            cut.add(edge)
    return cut, unseen


def _first_extent(cells: Cells, view: Box) -> Extent:
    """The two by two cells round the first that look the most like a board's."""

    def likeness(extent: Extent) -> float:
        if any(_room(cells, extent, edge, view) < -_MOST_HIDDEN for edge in Edge):
            return -math.inf
        return sum(
            (3 if cell.ink.is_digit else -3 * cell.ink.spills)
            if cell.ink
            else 2 * (min(cell.across.lines, cell.down.lines) > _FAINTEST_LINE + cell.roughness)
            for cell in map(cells.__getitem__, extent.places())
        )

    return max((Extent(x, y, x + 2, y + 2) for x in (-1, 0) for y in (-1, 0)), key=likeness)


def _has_room(cells: Cells, extent: Extent, edge: Edge, view: Box) -> bool:
    larger = extent.grown(edge)
    fits = max(larger.width, larger.height) <= MAX_SIDE
    return fits and _room(cells, larger, edge, view) > -_MOST_HIDDEN


def _room(cells: Cells, extent: Extent, edge: Edge, view: Box) -> float:
    """How many cells' worth of the view lies past an edge."""
    axis = cells.lattice.x if _OUTWARD[edge][0] else cells.lattice.y
    pixels: float = getattr(view, edge.value) - axis.line(getattr(extent, edge.value))
    return pixels / axis.pitch * sum(_OUTWARD[edge])


def _continues(cells: Cells, extent: Extent, edge: Edge, skin: _Skin) -> bool:
    """Whether the row or column past an edge looks like more of the board."""
    x, y = _OUTWARD[edge]
    places = extent.beyond(edge)
    fitting = plain = digits = 0
    for column, row in places:
        cell, inner = cells[column, row], cells[column - x, row - y]
        lines = (cell.down if x else cell.across).lines
        lined = lines >= skin.least_line
        if skin.has_digit(cell) and (lined or skin.usual_line < 12 or len(places) < 4):
            digits += 1
        elif cell.ink and not cell.ink.spills:
            fitting += lined or cell.ink.distances[FLAG] < 0.3
        elif lined and lines > 1.3 * cell.roughness:
            fitting += 1
        elif cell.roughness < _SAME_COLOUR:
            if skin.is_open(cell.background) and not skin.is_open(inner.background):
                continue  # a zero touches no covered cell
            if skin.is_unlined(cell.background):
                fitting += 1
            else:
                plain += 1
    share = (fitting + digits) / len(places)
    return share >= 0.65 or (digits > 0 and share + plain / len(places) >= 0.85)


def _is_needed(cells: Cells, extent: Extent, edge: Edge, skin: _Skin) -> bool:
    """Whether the plain cells past an edge must be covered ones, for the numbers to be met."""
    x, y = _OUTWARD[edge]
    places = extent.beyond(edge)
    plain = sum(
        cell.roughness < _SAME_COLOUR
        and not skin.is_open(cell.background)
        and skin.may_be_covered(cell.background)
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
    out_x, out_y = _OUTWARD[edge]
    others = [
        cells[x + right, y + down].ink
        for right in (-1, 0, 1)
        for down in (-1, 0, 1)
        if right * out_x + down * out_y < 1
    ]
    return sum(not (other and other.is_digit) for other in others) < ink.nearest


def _same(colour: Colour, other: Colour, tolerance: float = _SAME_COLOUR) -> bool:
    return math.dist(colour, other) < 1.7 * tolerance
