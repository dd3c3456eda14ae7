"""Finds the edges past which a board goes on: out of the picture, or in under a bar."""

import math
from collections.abc import Iterable
from itertools import pairwise
from statistics import median, median_low

from PIL.Image import Resampling

from sweeper.model.position import Edge
from sweeper.pictures.images import pixels_within
from sweeper.pictures.looks.cells import Cell, Cells, colour_range
from sweeper.pictures.looks.ink import Colour
from sweeper.pictures.outline.extent import OUTWARD, Extent, Place, has_room, room_past, skin_of
from sweeper.pictures.outline.skin import FLAT, Skin
from sweeper.pictures.reading import Box

# In shares of a cell, from its outer side. The second is for lines that stop short of the corners.
_BANDS = ((0.1, 0.16), (0.18, 0.25))
_NARROWEST_MARGIN = 0.1  # cells
_WIDE_MARGIN = 1  # cells. With so much in view, a further row would have been found
_LEAST_TWINS = 2  # one may be a button
_STEPS = 16  # in which a band is measured along each cell


def find_cuts(cells: Cells, extent: Extent) -> tuple[set[Edge], set[Edge]]:
    """The edges past which the board goes on, and those past which too little shows to tell."""
    skin = skin_of(cells, extent)
    view = Box(0, 0, *cells.image.size)
    cut, unseen = set(), set()
    least = max(_NARROWEST_MARGIN, 3 / cells.lattice.x.pitch)
    for edge in Edge:
        depth = room_past(cells, extent, edge, view) - 0.02
        reaches = (0.18, min(0.36, depth)) if depth >= 0.16 else ()
        if any(_shows_more(cells, extent, edge, skin, reach) for reach in reaches):
            cut.add(edge)
        elif depth >= _WIDE_MARGIN:
            if _partly_goes_on(cells, extent, edge):
                cut.add(edge)
        elif depth < least or not _has_margin(cells, extent, edge, depth):
            unseen.add(edge)
    return cut, unseen


def _partly_goes_on(cells: Cells, extent: Extent, edge: Edge) -> bool:
    """Whether some of the row past an edge is like the board's own cells, as beside a dialog."""
    own = [cells[place] for place in extent.places()]
    row = [cells[place] for place in extent.beyond(edge)]
    if sum(any(map(cell.is_copy, own)) for cell in row) > len(row) / 2:
        return True
    alike = sum(
        any(_are_twins(cell, other) for other in own)
        for cell in row
        if cell.ink or cell.lines > FLAT + cell.roughness  # a margin is like many a plain cell
    )
    return alike >= _LEAST_TWINS


def _are_twins(cell: Cell, other: Cell) -> bool:
    if math.dist(cell.look, other.look) > FLAT:
        return False
    return cell.ink.is_like(other.ink) if cell.ink and other.ink else cell.ink is other.ink


def _has_margin(cells: Cells, extent: Extent, edge: Edge, depth: float) -> bool:
    """Whether the little that shows past an edge is surely no row of cells.

    A frame or a margin is even all along the edge. So are the tips of blank cells with no lines,
    and so it must also differ from the same part of the board's own cells.
    """
    grounds = {cells[place].background for place in extent.places()}
    inner = [extent.grown(edge, -rows) for rows in range(1, min(4, extent.width, extent.height))]
    for band in pairwise(_depths(depth)):
        colour, ripples = _strip(cells, extent, edge, band)
        own = [_strip(cells, smaller, edge, band) for smaller in inner]
        own_ripples = sorted(ripple for _, strip in own for ripple in strip)
        own_ripple = own_ripples[len(own_ripples) // 8] if own else 0
        if sum(ripple > max(2 * FLAT, own_ripple / 2) for ripple in ripples) > len(ripples) / 5:
            return False
        known = [*grounds, *(own_colour for own_colour, _ in own)]
        is_strange = all(math.dist(colour, other) > 2 * FLAT for other in known)
        if is_strange or own_ripple > 3 * median(ripples) + FLAT:
            return True
    return False


def _depths(depth: float) -> list[float]:
    """The bounds of some bands past an edge. The first tenth of a cell is the line round it."""
    start = min(0.1, depth / 2)
    count = math.ceil((depth - start) / 0.12)
    return [start + (depth - start) * band / count for band in range(count + 1)]


def _strip(
    cells: Cells, extent: Extent, edge: Edge, band: tuple[float, float]
) -> tuple[Colour, list[int]]:
    """The usual colour of a band past an edge, and how much it varies across each line."""
    x, y = OUTWARD[edge]
    near, far = (getattr(extent, edge.value) + (x + y) * depth for depth in band)
    start, end = sorted((near, far))
    if x:
        box = cells.lattice.box(start, extent.top + 0.5, end, extent.bottom - 0.5)
    else:
        box = cells.lattice.box(extent.left + 0.5, start, extent.right - 0.5, end)
    lines = max(1, (extent.height if x else extent.width) - 1)
    size = (1, _STEPS * lines) if x else (_STEPS * lines, 1)
    strip = cells.image.crop(pixels_within(cells.image, box))
    levels = strip.resize(size, Resampling.BOX).tobytes()
    channels = [levels[channel::3] for channel in range(3)]
    ripples = [colour_range(channels, _STEPS * at, _STEPS * (at + 1)) for at in range(lines)]
    return tuple(map(median_low, channels)), ripples


def shaky_places(cells: Cells, extent: Extent, view: Box, edges: Iterable[Edge]) -> set[Place]:
    """The cells at the edges past which a whole row is in view, that is half like the board."""
    skin = skin_of(cells, extent)
    return {
        place
        for edge in edges
        if has_room(cells, extent, edge, view)
        and (_shows_more(cells, extent, edge, skin, 0.8) or _partly_goes_on(cells, extent, edge))
        for place in extent.grown(edge, -1).beyond(edge)
    }


def _shows_more(cells: Cells, extent: Extent, edge: Edge, skin: Skin, depth: float) -> bool:
    """Whether a thin band at some depth past an edge is the tips of cells, or digits follow."""
    x, y = OUTWARD[edge]
    band = (depth * 0.6, depth) if x + y > 0 else (1 - depth, 1 - depth * 0.6)
    places, tips = extent.beyond(edge), 0
    beyond = [cells[place] for place in places]
    if sum(skin.has_digit(cell) and skin.is_open(cell.background) for cell in beyond) > 2:
        return True
    for column, row in places:
        colour, sides = cells.sliver(column, row, bool(x), *band)
        inner = cells[column - x, row - y]
        like_inner = 0.4 * min(skin.usual_line, (inner.down if x else inner.across).lines)
        lined = depth > 0.18 and sides.lines >= max(skin.least_line, like_inner) + skin.noise
        tips += lined or (skin.is_unlined(colour) and not skin.is_open(colour))
    return tips > len(places) / 2


def barred_edges(cells: Cells, extent: Extent) -> set[Edge]:
    """The edges whose cells run in under something plain."""
    if min(extent.width, extent.height) < 4:
        return set()
    return {edge for edge in Edge if any(_is_barred(cells, extent, edge, band) for band in _BANDS)}


def _is_barred(cells: Cells, extent: Extent, edge: Edge, band: tuple[float, float]) -> bool:
    """Whether a band along an edge is plain, unlike its mirror image and that of the next row."""
    upright = edge in (Edge.LEFT, Edge.RIGHT)
    mirrored = (1 - band[1], 1 - band[0])
    outer, inner = (band, mirrored) if edge in (Edge.TOP, Edge.LEFT) else (mirrored, band)
    row, next_row = (extent.grown(edge, by).beyond(edge) for by in (-1, -2))
    colours = sorted((cells.sliver(*place, upright, *outer)[0] for place in row), key=sum)
    bar: Colour = colours[len(colours) // 2]

    def differs(place: Place, part: tuple[float, float], least: int, by_colour: bool) -> bool:
        colour, sides = cells.sliver(*place, upright, *part)
        return sides.lines > least or (by_colour and math.dist(colour, bar) > least)

    side = (0, 0.06) if edge in (Edge.TOP, Edge.LEFT) else (0.94, 1)
    for part in (outer, side):
        if sum(differs(place, part, FLAT // 2, True) for place in row) >= len(row) / 5:
            return False
    hidden = 0
    for place, other in zip(row, next_row, strict=True):
        alike = math.dist(cells[place].background, cells[other].background) < FLAT
        hidden += differs(place, inner, FLAT, True) and differs(other, outer, FLAT, alike)
    return hidden >= 0.4 * len(row)
