"""Finds the edges past which a board goes on: out of the picture, or in under a bar."""

import math
from collections.abc import Iterable

from sweeper.model.position import Edge
from sweeper.pictures.looks.cells import Cells
from sweeper.pictures.looks.ink import Colour
from sweeper.pictures.outline.extent import OUTWARD, Extent, Place, has_room, room_past, skin_of
from sweeper.pictures.outline.skin import FLAT, Skin
from sweeper.pictures.reading import Box

# In shares of a cell, from its outer side. The second is for lines that stop short of the corners.
_BANDS = ((0.1, 0.16), (0.18, 0.25))


def find_cuts(cells: Cells, extent: Extent) -> tuple[set[Edge], set[Edge]]:
    """The edges past which the board goes on, and those past which too little shows to tell."""
    skin = skin_of(cells, extent)
    view = Box(0, 0, *cells.image.size)
    cut, unseen = set(), set()
    for edge in Edge:
        depth = min(0.36, room_past(cells, extent, edge, view) - 0.02)
        if depth < 0.16:
            unseen.add(edge)
        elif any(_shows_more(cells, extent, edge, skin, reach) for reach in (0.18, depth)):
            cut.add(edge)
        elif skin.usual_line < FLAT and room_past(cells, extent, edge, view) < 0.6:
            unseen.add(edge)  # where cells have no lines, their tips look like a margin
    return cut, unseen


def shaky_places(cells: Cells, extent: Extent, view: Box, edges: Iterable[Edge]) -> set[Place]:
    """The cells at the edges past which a whole row is in view, that is half like the board."""
    skin = skin_of(cells, extent)
    return {
        place
        for edge in edges
        if has_room(cells, extent, edge, view) and _shows_more(cells, extent, edge, skin, 0.8)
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
