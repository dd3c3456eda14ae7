"""Finds the outer rows and columns of a board that a title bar or a toolbar partly hides."""

import math

from sweeper.model.position import Edge
from sweeper.pictures.cells import Cells
from sweeper.pictures.extent import Extent, Place
from sweeper.pictures.ink import Colour
from sweeper.pictures.skin import FLAT

# In shares of a cell, from its outer side. The second is for lines that stop short of the corners.
_BANDS = ((0.1, 0.16), (0.18, 0.25))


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
