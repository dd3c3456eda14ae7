"""Names one glyph of a counter: a digit in type or in seven segments, a slash, or a T."""

from functools import cache

from PIL import Image
from PIL.Image import Resampling, Transpose

from sweeper.pictures.looks.shapes import Shape, nearest, shape_of
from sweeper.pictures.looks.strokes import draw_sketch, sketches

OTHER = "?"  # a letter, an icon, or anything else that a counter does not need

_FARTHEST, _FARTHEST_CLEAR = 0.42, 0.36  # from a sketch
_STEEPER = [min(255, max(0, round((level - 50) * 1.6))) for level in range(256)]
_LEAST_LEAD = 0.05  # of the nearest digit over the next, to be clear
# What no cell shows: slashes, the T of "Time", and the digits of some faces for running text.
_SKETCHES = (
    ("/", "90 09"),
    ("/", "70 29"),
    ("/", "80 19"),
    ("/", "60 39"),
    ("0", "~ 40 00 09 99 90 40, 82 17"),
    ("0", "~ 40 00 09 99 90 40, 44 55"),
    ("0", "~ 40 00 09 99 90 40, 44 45"),
    ("1", "12 50 59, 29 89"),
    ("3", "10 90 34, ~ 34 94 99 29 08"),
    ("4", "50 07 97, 73 79"),
    ("6", "~ 80 30 02 08 39 99 94 33 05"),
    ("6", "~ 81 50 11 05 19 89 96 73 23 05"),
    ("T", "00 90, 40 49"),
    ("T", "02 00 90 92, 40 49, 29 69"),
)

# Where each segment may lie, in shares of the digit's box.
_SEGMENTS = {
    "a": (0.35, 0, 0.65, 0.2),
    "b": (0.62, 0.22, 1, 0.36),
    "c": (0.62, 0.64, 1, 0.78),
    "d": (0.35, 0.8, 0.65, 1),
    "e": (0, 0.64, 0.38, 0.78),
    "f": (0, 0.22, 0.38, 0.36),
    "g": (0.35, 0.4, 0.65, 0.6),
}
_LEVEL_SEGMENTS = "adg"
_HOLES = ((4, 3, 5, 6), (4, 9, 5, 12))  # those of an 8 on a grid of 9 by 15. No digit fills them
_OFF, _ON = 80, 110  # a level between these is unclear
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
    if any(min(grid.crop(hole).tobytes()) > _OFF for hole in _HOLES):
        return OTHER
    lit = ""
    for name in _SEGMENTS:
        lanes = _lanes(glyph, name)
        if max(map(min, lanes)) >= _ON:  # from end to end, as no curve or slant of type is
            lit += name
        elif max(lane[1] for lane in lanes) > _OFF:
            return OTHER
    return _LIT.get(lit, OTHER)


def _lanes(glyph: Image.Image, segment: str) -> list[bytes]:
    """The levels at the start, the middle and the end of each of four lanes along a segment."""
    left, top, right, bottom = _SEGMENTS[segment]
    box = (left * glyph.width, top * glyph.height, right * glyph.width, bottom * glyph.height)
    if segment in _LEVEL_SEGMENTS:
        levels = glyph.resize((3, 4), Resampling.BOX, box).tobytes()
    else:
        levels = glyph.resize((4, 3), Resampling.BOX, box).transpose(Transpose.TRANSPOSE).tobytes()
    return [levels[start : start + 3] for start in range(0, 12, 3)]


def name_glyph(glyph: Image.Image) -> tuple[str, bool]:
    """The sign that a glyph is the most like, and whether it is clearly that."""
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
