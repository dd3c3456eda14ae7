"""The stencils of the Classic theme. Upright and level edges fall between pixels at every size."""

from itertools import pairwise

from icons.pen import ERASER, INK, Pen, Point, around
from sweeper.gui.kit.artwork.stencils import pixels, segment_digit

# Outlines on a grid of 10 by 10, as x,y pairs. Those after a bar are holes.
_BLOCKS = {
    "1": "4,0 6.5,0 6.5,8 9,8 9,10 1,10 1,8 3.5,8 3.5,3.6 1,3.6 1,3",
    "2": "0,1.5 1.5,0 8.5,0 10,1.5 10,4.2 3.4,8 10,8 10,10 0,10 0,7 7,3.2 7,2 3,2 3,3 0,3",
    "3": "0,0 8.5,0 10,1.5 10,4 9,5 10,6 10,8.5 8.5,10 0,10 0,8 7,8 7,6 3,6 3,4 7,4 7,2 0,2",
    "4": "2,0 5,0 3.3,4 6,4 6,0 9,0 9,4 10,4 10,6 9,6 9,10 6,10 6,6 0,6 0,4.6",
    "5": "0,0 10,0 10,2 3,2 3,4 8.5,4 10,5.5 10,8.5 8.5,10 0,10 0,8 7,8 7,6 0,6",
    "6": "1.5,0 9,0 9,2 3,2 3,4 8.5,4 10,5.5 10,8.5 8.5,10 1.5,10 0,8.5 0,1.5|3,6 7,6 7,8 3,8",
    "7": "0,0 10,0 10,3 6.4,10 3,10 7,2.6 7,2 0,2",
    "8": "1.5,0 8.5,0 10,1.5 10,4 9,5 10,6 10,8.5 8.5,10 1.5,10 0,8.5 0,6 1,5 0,4 0,1.5"
    "|3,2 7,2 7,4 3,4|3,6 7,6 7,8 3,8",
    "?": "1,1.5 2.5,0 7.5,0 9,1.5 9,4 6.5,6 6.5,7 3.5,7 3.5,5.2 6,3.3 6,2 4,2 4,3 1,3",
    "point": "3.5,8 6.5,8 6.5,10 3.5,10",
    "cloth": "7,0 7,6 6,6 0,3 6,0",
    "pole": "5.8,6 7,6 7,8 8.5,8 8.5,9 10,9 10,10 1,10 1,9 3.5,9 3.5,8 5.8,8",
}
# Clockwise from the top, then the middle.
_SEGMENTS = dict(
    zip(
        "0123456789-",
        (
            "abcdef",
            "bc",
            "abdeg",
            "abcdg",
            "bcfg",
            "acdfg",
            "acdefg",
            "abc",
            "abcdefg",
            "abcdfg",
            "g",
        ),
        strict=True,
    )
)


def bevel(pen: Pen, side: str, inset: int, width: int) -> None:
    """The light or the dark half of a raised edge, mitred in steps."""
    size = pen.size
    for depth in range(inset, inset + width):
        far = size - depth - 1
        for box in ((depth, depth, far, depth + 1), (depth, depth, depth + 1, far)):
            left, top, right, bottom = box if side == "light" else (size - at for at in box[::-1])
            _rectangle(pen, left, top, right, bottom)


def draw_figure(pen: Pen, figure: str) -> None:
    size = pen.size
    if figure == "mine":
        middle = (size // 2 - 0.5 * (pixels(0.07, size) % 2)) / size
        half, reach = pen.snap(0.07) / 2, pen.snap(0.34)
        pen.disc((middle, middle), 0.25)
        for across, down in ((half, reach + half), (reach + half, half)):
            pen.box((middle - across, middle - down), (middle + across, middle + down), 0)
        for degrees in range(45, 360, 90):
            pen.stroke([(middle, middle), around((middle, middle), 0.32, degrees)], 0.07)
    elif figure == "glint":
        start, side = pixels(0.36, size), pixels(0.11, size)
        _rectangle(pen, start, start, start + side, start + side)
    else:
        for part in ("?", "point") if figure == "?" else (figure,):
            for index, outline in enumerate(_BLOCKS[part].split("|")):
                corners = [_on_pixels(pair, size) for pair in outline.split()]
                pen.polygon(corners, ERASER if index else INK)


def draw_segments(pen: Pen, glyph: str) -> None:
    width, height, thickness = segment_digit(pen.size)
    half, gap = thickness / 2, pen.size / 90
    left, right, top, middle, bottom = half, width - half, half, height / 2, height - half
    level = {"a": top, "g": middle, "d": bottom}
    upright = {
        "b": (right, top, middle),
        "c": (right, middle, bottom),
        "e": (left, middle, bottom),
        "f": (left, top, middle),
    }
    for segment in _SEGMENTS[glyph]:
        line, start, end = upright.get(segment) or (level[segment], left, right)
        start, end = start + gap, end - gap
        side = [(start + half, half), (end - half, half)]
        outline = [(start, 0), *side, (end, 0), *((along, -off) for along, off in side[::-1])]
        corners = [(along, line + off) for along, off in outline]
        pen.polygon(corners if segment in level else [(y, x) for x, y in corners])


def _on_pixels(pair: str, size: int) -> Point:
    """A point of the grid, placed so that all stems are equally thick, and all bars."""
    side = 2 * round(0.3 * size)
    stem, bar, start = round(0.3 * side), round(0.2 * side), (size - side) // 2
    waist, thin = (side - bar) // 2, (side - stem) // 2
    columns = {0: 0, 3: stem, 3.5: thin, 6.5: thin + stem, 7: side - stem, 10: side}
    rows = {0: 0, 2: bar, 4: waist, 6: waist + bar, 8: side - bar, 10: side}
    x, y = map(float, pair.split(","))
    return start + _between(x, columns), start + _between(y, rows)


def _between(at: float, known: dict[float, int] | dict[int, int]) -> int:
    low, high = next(pair for pair in pairwise(known.items()) if at <= pair[1][0])
    return round(low[1] + (high[1] - low[1]) * (at - low[0]) / (high[0] - low[0]))


def _rectangle(pen: Pen, left: int, top: int, right: int, bottom: int) -> None:
    (left, right), (top, bottom) = sorted((left, right)), sorted((top, bottom))
    pen.box((left / pen.size, top / pen.size), (right / pen.size, bottom / pen.size), 0)
