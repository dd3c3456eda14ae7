"""Names one glyph of a counter: a digit in type or in seven segments, or a slash."""

from functools import cache

from PIL import Image
from PIL.Image import Resampling, Transpose

from sweeper.pictures.looks.shapes import Shape, nearest, shape_of
from sweeper.pictures.looks.strokes import draw_sketch, sketches

OTHER = "?"  # a letter, an icon, or anything else that a counter does not need

_FARTHEST, _FARTHEST_CLEAR = 0.42, 0.36  # from a sketch
_STEEPER = [min(255, max(0, round((level - 50) * 1.6))) for level in range(256)]
_LEAST_LEAD = 0.05  # of the nearest digit over the next, to be clear
# What no cell shows: slashes, and the marked zeros of typewriter faces.
_SKETCHES = (
    ("/", "90 09"),
    ("/", "70 29"),
    ("/", "80 19"),
    ("/", "60 39"),
    ("0", "~ 40 00 09 99 90 40, 82 17"),
    ("0", "~ 40 00 09 99 90 40, 44 55"),
)

# A cut across the middle of each segment, on a grid of 9 by 15.
_SEGMENTS = {
    "a": (4, 0, 5, 3),
    "b": (6, 4, 9, 5),
    "c": (6, 10, 9, 11),
    "d": (4, 12, 5, 15),
    "e": (0, 10, 3, 11),
    "f": (0, 4, 3, 5),
    "g": (4, 6, 5, 9),
}
_HOLES = ((4, 3, 5, 6), (4, 9, 5, 12))  # those of an 8, which every digit leaves dark
_OFF, _ON = 80, 130  # a level between these is unclear
_LIT = {
    "abcdef": "0",
    "abdeg": "2",
    "abcdg": "3",
    "bcfg": "4",
    "acdfg": "5",
    "acdefg": "6",
    "cdefg": "6",
    "abc": "7",
    "abcf": "7",
    "abcdefg": "8",
    "abcdfg": "9",
    "abcfg": "9",
}


def name_segments(glyph: Image.Image) -> str:
    """The digit whose segments are lit. The glyph is as high as its line."""
    if glyph.width < 0.3 * glyph.height:
        halves = glyph.resize((1, 5), Resampling.BOX).tobytes()
        return "1" if min(halves[1], halves[3]) > 110 else OTHER
    if glyph.width > 0.8 * glyph.height:
        return OTHER
    grid = glyph.resize((9, 15), Resampling.BOX)
    levels = {name: max(grid.crop(box).tobytes()) for name, box in _SEGMENTS.items()}
    filled = any(min(grid.crop(hole).tobytes()) > _OFF for hole in _HOLES)
    if filled or any(_OFF < level < _ON for level in levels.values()):
        return OTHER
    return _LIT.get("".join(name for name, level in levels.items() if level >= _ON), OTHER)


def name_glyph(glyph: Image.Image) -> tuple[str, bool]:
    """The digit or slash that a glyph is the most like, and whether it is clearly that."""
    shape = shape_of(glyph.point(_STEEPER))
    (least, text), (next_least, _), *_ = sorted(
        (nearest(shape, shapes), text) for text, shapes in _sketched_shapes().items()
    )
    if least > _FARTHEST:
        return OTHER, False
    is_bar = glyph.width < 0.25 * glyph.height  # as like an l or a frame as a 1
    if is_bar or (text == "8" and not _has_waist(glyph)):
        return text, False
    return text, least < _FARTHEST_CLEAR and next_least - least > _LEAST_LEAD


def _has_waist(glyph: Image.Image) -> bool:
    """Whether its sides draw in at the middle. Only that tells an 8 from a 0 with a dot in it."""
    columns = glyph.resize((8, 12), Resampling.BOX).tobytes()
    sides = [left + right for left, right in zip(columns[::8], columns[7::8], strict=True)]
    return min(sides[4:7]) < 0.8 * min(max(sides[1:4]), max(sides[7:11]))


@cache
def _sketched_shapes() -> dict[str, list[Shape]]:
    drawn = [(str(tile), image) for tile, image in sketches() if tile <= 8]
    drawn += [("9", image.transpose(Transpose.ROTATE_180)) for text, image in drawn if text == "6"]
    drawn += [(text, draw_sketch(sketch, pen)) for text, sketch in _SKETCHES for pen in (3, 5, 8)]
    shapes: dict[str, list[Shape]] = {}
    for text, image in drawn:
        shapes.setdefault(text, []).append(shape_of(image.crop(image.getbbox())))
    return shapes
