"""Describes the shape of some ink, whatever its size and weight, and compares it with sketches."""

import math
from functools import cache
from itertools import repeat

from PIL import Image, ImageFilter, ImageOps
from PIL.Image import Resampling

from sweeper.model.tiles import COVERED
from sweeper.pictures.looks.strokes import sketches

Shape = tuple[float, ...]  # a point: the same digit is within about 0.3, and others past 0.4

_WIDTH, _HEIGHT, _MARGIN = 14, 18, 2
_NARROWEST = 0.5  # a thinner shape, such as a plain 1, is not stretched to the full width
_ZONES = (4, 6)
_SLOPES = (
    (-1, 0, 1, -2, 0, 2, -1, 0, 1),
    (-2, -1, 0, -1, 0, 1, 0, 1, 2),
    (-1, -2, -1, 0, 0, 0, 1, 2, 1),
    (0, -1, -2, 1, 0, -1, 2, 1, 0),
)
_DIRECTIONS = [
    ImageFilter.Kernel((3, 3), [sign * weight for weight in slope], scale=3, offset=-70)
    for slope in _SLOPES
    for sign in (1, -1)
]
_INKED = bytes(level > 110 for level in range(256))
_DEEPEST_BAY, _BAY_WEIGHT = 9, 0.022
_LIKE_A_SKETCH, _ITALIC, _ITALIC_RARITY = 0.33, 0.25, 0.02
_ROOTS = [level**0.6 for level in range(256)]


def shape_of(ink: Image.Image) -> Shape:
    """How much of the outline faces each of eight ways, in each zone of the ink's box."""
    width = round(_WIDTH * min(1, ink.width / ink.height / _NARROWEST)) or 1
    even = Image.new("L", (_WIDTH + 2 * _MARGIN, _HEIGHT + 2 * _MARGIN))
    even.paste(
        ink.resize((width, _HEIGHT), Resampling.BILINEAR), ((even.width - width) // 2, _MARGIN)
    )
    zones = b"".join(
        even.filter(direction).resize(_ZONES, Resampling.BILINEAR).tobytes()
        for direction in _DIRECTIONS
    )
    levels = [_ROOTS[level] for level in zones]
    length = math.hypot(*levels) or 1
    return (*[level / length for level in levels], *_bays(even))


def sheared(ink: Image.Image, slant: float) -> Image.Image:
    """Ink that leans to the right by `slant`, set upright."""
    shear = (1, -slant, slant * ink.height / 2, 0, 1, 0)
    return ink.transform(ink.size, Image.Transform.AFFINE, shear, Resampling.BILINEAR)


def _bays(even: Image.Image) -> list[float]:
    """How far the background reaches in from each side, above and below the middle.

    The outlines of 3, 5, 6 and 8 are much alike, and this tells them apart.
    """
    marks = even.tobytes().translate(_INKED)
    rows = [marks[y * even.width : (y + 1) * even.width] for y in range(even.height)]
    return [
        _BAY_WEIGHT * min(_DEEPEST_BAY, max(len(row) - len(strip(row, b"\0")) for row in half))
        for half in (rows[5:10], rows[12:17])
        for strip in (bytes.lstrip, bytes.rstrip)
    ]


def distances(shape: Shape) -> dict[int, float]:
    """How far a shape is from the nearest sketch of each tile."""
    near = {tile: nearest(shape, shapes) for tile, shapes in _sketched_shapes(0).items()}
    if min(near.values()) > _LIKE_A_SKETCH:  # it may be an italic or handwritten digit
        for digit, shapes in _sketched_shapes(_ITALIC).items():
            near[digit] = min(near[digit], nearest(shape, shapes) + _ITALIC_RARITY)
    return near


def nearest(shape: Shape, sketched: list[Shape]) -> float:
    """The distance to the nearest of some shapes."""
    return min(map(math.dist, repeat(shape), sketched))


@cache
def _sketched_shapes(slant: float) -> dict[int, list[Shape]]:
    """Those of every tile, or at a slant those of the digits."""
    shapes: dict[int, list[Shape]] = {}
    for tile, image in sketches():
        if not slant or 0 < tile < COVERED:
            leaning = sheared(ImageOps.expand(image, 8), -slant) if slant else image
            shapes.setdefault(tile, []).append(shape_of(leaning.crop(leaning.getbbox())))
    return shapes
