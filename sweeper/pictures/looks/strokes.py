"""Our own sketches of the ways in which digits, flags and the rest are drawn.

A sketch is some strokes with commas between them. A stroke is a list of points, each of which is
two digits: x, then y, from 0 to 9. Its corners are rounded if it starts with `~`, and it is filled
if it starts with `#`.
"""

from collections.abc import Iterator
from itertools import pairwise

from PIL import Image, ImageDraw

from sweeper.model.tiles import FLAG, MINE, QUESTION

_SKETCHES = {
    0: ("~ 40 00 09 99 90 40", "~ 40 10 04 19 89 94 80 40"),
    1: (
        "40 49",
        "22 60 69",
        "13 60 69",
        "31 60 69",
        "02 60 69",
        "20 60 69",
        "12 50 59, 19 99",
        "11 50 59, 19 99",
        "13 50 59, 19 99",
        "10 50 59, 19 99",
        "31 50 59, 39 79",
        "# 13 40 60 69 49 43, 19 99",
        "# 11 50 70 79 39 33 13",
    ),
    2: (
        "~ 02 10 80 94 09, 09 99",
        "~ 01 30 90 94 09, 09 99",
        "~ 02 00 90 94 06 09, 09 99",
        "~ 02 10 80 84 09, 09 89 97",
        "~ 00 90 94 05 09, 09 99",
        "00 90 94 04 09 99",
        "02 10 80 92 83 17 09 99",
    ),
    3: (
        "~ 02 10 80 84 34, ~ 34 95 99 19 07",
        "~ 00 90 94 34, ~ 34 94 99 09",
        "~ 11 40 80 84 34, ~ 34 95 99 39 08",
        "00 90 44, ~ 44 94 99 19 07",
        "00 90 99 09, 24 94",
        "00 80 91 93 74 95 98 89 09, 34 74",
        "~ 11 30 80 83 34, ~ 34 94 98 49 08",
    ),
    4: (
        "79 70 06 96",
        "79 70 60 07 97",
        "79 70 06 96, 59 99",
        "20 05 95, 70 79",
        "30 04 94, 70 79",
        "40 06 96, 73 79",
        "50 07 97, 74 79",
        "69 60 06 95",
        "00 05 95, 90 99",
        "00 06 96, 70 79",
    ),
    5: (
        "80 10 04, ~ 04 43 94 99 19 07",
        "90 00 04, ~ 04 94 99 09",
        "80 10 14, ~ 14 93 99 39 08",
        "90 00 04 94 99 09",
        "80 20 15, ~ 15 33 93 99 19 06",
        "90 00 04 84 95 98 89 09",
        "90 30 13, ~ 13 94 98 49 08",
        "90 20 24, ~ 24 94 99 19 07 26",
    ),
    6: (
        "~ 81 60 00 09 99 94 34 05",
        "~ 80 00 09 99 94 04",
        "~ 92 80 00 09 99 93 23 05",
        "~ 70 11 07 29 99 94 34 06",
        "~ 60 05 09 99 94 24 06",
        "90 00 09 99 94 04",
        "80 10 01 08 19 89 98 95 84 04",
    ),
    7: (
        "00 90 39",
        "00 90 91 49",
        "02 00 90 39",
        "~ 90 45 39, 00 90",
        "00 90 92 56 59",
        "00 90 99",
    ),
    8: (
        "~ 44 14 10 80 84 44, ~ 44 04 09 99 94 44",
        "~ 44 04 00 90 94 44, ~ 44 04 09 99 94 44",
        "~ 44 24 02 00 90 92 74 44, ~ 44 24 06 09 99 96 74 44",
        "~ 44 13 10 80 83 44, ~ 44 06 09 99 96 44",
        "00 90 99 09 00, 04 94",
    ),
    QUESTION: (  # or another mark on a covered cell
        "~ 02 10 90 93 45 46, 49 49",
        "~ 01 30 90 94 44 46, 49 49",
        "00 99, 90 09",
        "05 39 90",
    ),
    FLAG: (
        "# 50 02 55, 50 59, # 09 37 67 99",
        "# 50 12 54, 50 59, 19 99",
        "# 60 03 65, 60 69, 39 99",
        "# 40 92 45, 40 49, # 09 37 67 99",
        "# 20 92 25, 20 29, 09 59",
        "# 10 93 15, 10 19",
        "# 10 93 17, 10 19",
        "# 80 03 86, 80 89",
        "# 10 90 95 15, 10 19",
        "# 10 50 61 91 96 56 45 15, 10 19",
        "# 10 90 73 96 16, 10 19",
        "# 20 80 84 24, 20 29, 09 59",
        "# 00 60 64 04, 60 69, 39 99",
        "# 00 60 66 06, 71 79, # 57 97 99 59",
        "10 19, 10 90 95 15",
        "19 10 93 16",
        "# 00 92 46, 00 49",
        "# 31 93 26, 30 09",
        "# 90 04 99",
        "# 00 94 09",
        "# 00 90 99 09",
        "90 00 09, 04 74",  # the letter F
    ),
    MINE: (
        "# 31 61 83 86 68 38 16 13, 40 49, 04 94, 11 88, 18 81",
        "# 32 62 73 76 67 37 26 23, 40 49, 04 94, 11 88, 18 81",
        "# 30 60 93 96 69 39 06 03",
    ),
}
_PENS = (5, 9, 14)  # for light, regular and heavy type
_UNIT_X, _UNIT_Y, _MARGIN = 3.6, 5.4, 8

_Point = tuple[float, float]


def sketches() -> Iterator[tuple[int, Image.Image]]:
    """Each tile's sketches with each pen, in white on black."""
    for tile, variants in _SKETCHES.items():
        for sketch in variants:
            for pen in (3, 6) if tile in (FLAG, MINE) else _PENS:
                yield tile, draw_sketch(sketch, pen)


def draw_sketch(sketch: str, pen: int) -> Image.Image:
    image = Image.new("L", (50, 66))
    draw = ImageDraw.Draw(image)
    for stroke in sketch.split(", "):
        points = [
            (_MARGIN + int(point[0]) * _UNIT_X, _MARGIN + int(point[1]) * _UNIT_Y)
            for point in stroke.lstrip("~# ").split()
        ]
        if stroke.startswith("~"):
            points = _rounded(_rounded(points))
        if stroke.startswith("#"):
            draw.polygon(points, 255)
            continue
        draw.line(points, 255, pen)
        for x, y in points:
            reach = (pen - 1) / 2
            draw.ellipse((x - reach, y - reach, x + reach, y + reach), 255)
    return image


def _rounded(points: list[_Point]) -> list[_Point]:
    """Cut a quarter off both sides of each corner."""
    cuts = [
        (x + (next_x - x) * share, y + (next_y - y) * share)
        for (x, y), (next_x, next_y) in pairwise(points)
        for share in (0.25, 0.75)
    ]
    return [points[0], *cuts[1:-1], points[-1]]
