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

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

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
        self.least_line = max(_FAINTEST_LINE, self.usual_line / 5)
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

    def is_open(self, colour: Colour) -> bool:
        return any(_same(colour, other, 2 * _SAME_COLOUR) for other in self._open_colours)

    def has_digit(self, cell: Cell) -> bool:
        if not (cell.ink and cell.ink.is_digit and cell.ink.is_central):
            return False
        return not self.digit_height or abs(cell.ink.height / self.digit_height - 1) < 0.2


def find_extent(cells: Cells, view: Box) -> Extent:
    """Grow from the lattice's first cell, by each row or column that continues the board."""
    extent = Extent(0, 0, 1, 1)
    while True:
        before, skin = extent, _Skin([cells[place] for place in extent.places()])
        for edge in Edge:
            larger = extent.grown(edge)
            if (
                max(larger.width, larger.height) <= MAX_SIDE
                and _room(cells, extent, edge, view) > 1 - _MOST_HIDDEN
                and _continues(cells, extent, edge, skin)
            ):
                extent = larger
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


def _room(cells: Cells, extent: Extent, edge: Edge, view: Box) -> float:
    """How many cells' worth of the view lies past an edge."""
    axis = cells.lattice.x if _OUTWARD[edge][0] else cells.lattice.y
    distance: float = axis.index(getattr(view, edge.value)) - getattr(extent, edge.value)
    return distance * sum(_OUTWARD[edge])


def _continues(cells: Cells, extent: Extent, edge: Edge, skin: _Skin) -> bool:
    """Whether the row or column past an edge is more of the board."""
    x, y = _OUTWARD[edge]
    places = extent.beyond(edge)
    fitting = plain = 0
    called_for = False
    for column, row in places:
        cell, inner = cells[column, row], cells[column - x, row - y]
        lines = (cell.down if x else cell.across).lines
        roughness = max(cell.across.roughness, cell.down.roughness)
        lined = lines >= skin.least_line
        if skin.has_digit(cell) and (lined or skin.usual_line < 12):
            fitting += 1
            called_for = True
        elif cell.ink and not cell.ink.spills:
            fitting += lined or cell.ink.distances[FLAG] < 0.3
        elif lined and lines > 1.3 * roughness:
            fitting += 1
        elif roughness < _SAME_COLOUR:
            looks_open = skin.is_open(cell.background)
            if looks_open and not skin.is_open(inner.background):
                continue  # a zero touches no covered cell
            if skin.is_unlined(cell.background):
                fitting += 1
            else:
                plain += 1
                called_for |= not looks_open and _lacks_mines(cells, extent, column - x, row - y)
    return fitting >= 0.65 * len(places) or (called_for and fitting + plain >= 0.85 * len(places))


def _lacks_mines(cells: Cells, extent: Extent, x: int, y: int) -> bool:
    """Whether a cell shows a number that its neighbours within an extent cannot make up."""
    ink = cells[x, y].ink
    if not (ink and ink.is_digit):
        return False
    near = [(x + right, y + down) for right in (-1, 0, 1) for down in (-1, 0, 1)]
    others = [cells[place].ink for place in near if extent.holds(*place)]
    return sum(not (other and other.is_digit) for other in others) < ink.nearest


def _same(colour: Colour, other: Colour, tolerance: float = _SAME_COLOUR) -> bool:
    return math.dist(colour, other) < 1.7 * tolerance
