"""Draws a replay's pointer into the cells' images, where it cannot catch a click."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from sweeper.gui.board.viewport import Pieces, Surface
from sweeper.gui.kit.artwork.palettes import BLACK, WHITE, YELLOW
from sweeper.gui.kit.artwork.stencils import ARROW_TIP, pixels
from sweeper.gui.kit.artwork.tiles import Fill, Layer, Stamp
from sweeper.model.input.pointer import (
    CELL_PIXELS,
    LEFT_HELD,
    MIDDLE_HELD,
    RIGHT_HELD,
    PointerEvent,
)

_DOTS_PER_CELL, _MOST_DOTS = 4, 24
_HALVES = (
    (LEFT_HELD | MIDDLE_HELD, "press-left", YELLOW),
    (RIGHT_HELD | MIDDLE_HELD, "press-right", "#00d0ff"),
)


def draw_trail(trail: Sequence[PointerEvent], surface: Surface) -> Pieces:
    size = surface.size
    points = [(event.x * size // CELL_PIXELS, event.y * size // CELL_PIXELS) for event in trail]
    x, y = points[-1]
    layers = _dots(points, size)
    if held := trail[-1].buttons:
        corner = (x - size // 2, y - size // 2)
        halves = [(half, colour) for buttons, half, colour in _HALVES if held & buttons]
        layers += [Stamp(BLACK, f"{half}-halo", *corner) for half, _ in halves]
        layers += [Stamp(colour, half, *corner) for half, colour in halves]
    tip = pixels(ARROW_TIP, size)
    layers += [
        Stamp(BLACK, "arrow-halo", x - tip, y - tip),
        Stamp(WHITE, "arrow", x - tip, y - tip),
    ]
    return surface.cut(layers)


def _dots(points: list[tuple[int, int]], size: int) -> list[Layer]:
    """Draw the trail as dots, evenly spaced back from the pointer and ever smaller."""
    spacing = size / _DOTS_PER_CELL
    places: list[tuple[float, float]] = []
    ahead = spacing
    for start, end in pairwise(reversed(points)):
        length = dist(start, end)
        while ahead <= length and len(places) < _MOST_DOTS:
            share = ahead / length
            places.append(
                (start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1]))
            )
            ahead += spacing
        ahead -= length
    layers: list[Layer] = []
    for age, (x, y) in enumerate(places):
        side = pixels(0.12 - 0.08 * age / len(places), size)
        left, top = round(x - side / 2), round(y - side / 2)
        layers += [
            Fill(BLACK, left - 1, top, side + 2, side),
            Fill(BLACK, left, top - 1, side, side + 2),
            Fill(WHITE, left, top, side, side),
        ]
    return layers
