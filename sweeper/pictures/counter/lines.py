"""Finds the short lines of writing round a board, where its counter and timer may be."""

import math
import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import reduce

from PIL import Image, ImageChops, ImageFilter

from sweeper.pictures.images import pixels_within
from sweeper.pictures.reading import Box

_REACH = Box(0.35, 0.7, 0.65, 0.4)  # how far to look on each side, in widths of the board
_LARGEST_PITCH = 56  # a picture with larger cells is searched at a smaller size
_LEAST_HEIGHT = 6
_MOST_RUNS = 40_000  # more are a photograph's grain
_MOST_LINES = 50  # of each tone
_OTHER_HUE = 30  # red and yellow are 43 apart
_RUN = re.compile(rb"\xff+")


class Tone(Enum):
    """How writing stands out from its ground."""

    DARK = auto()
    LIGHT = auto()
    LIT = auto()  # a strong colour on a dark ground, as in a display of seven segments
    WHITE_SEGMENTS = auto()
    BLACK_SEGMENTS = auto()

    @property
    def in_segments(self) -> bool:
        return self not in (Tone.DARK, Tone.LIGHT)


@dataclass(frozen=True)
class Line:
    """Some marks of one height, side by side."""

    box: Box
    tone: Tone


def find_lines(image: Image.Image, board: Box, pitch: float, tone: Tone) -> list[Line]:
    """The lines of one tone round a board, nearest first."""
    left, top, right, bottom = (reach * min(board.width, 1.3 * board.height) for reach in _REACH)
    area = Box(board.left - left, board.top - top, board.right + right, board.bottom + bottom)
    x, y, *_ = corners = pixels_within(image, area)
    factor = math.ceil(pitch / _LARGEST_PITCH)
    part = image.crop(corners).reduce(factor)
    hole = pixels_within(part, board.scaled(1 / factor, -x / factor, -y / factor))
    tallest = max(40, 2.5 * pitch / factor)
    mask = _mask(part, pitch / factor, tone)
    mask.paste(0, hole)
    marks = [
        blot
        for blot in _blots(mask)
        if _LEAST_HEIGHT <= blot.height <= tallest and blot.width <= 6 * blot.height
    ]
    if tone.in_segments:
        marks = _stacked(marks)
    # A yellow face may stand as near to a red display as its digits do to each other.
    hues = {mark: _hue(part, mark) if tone is Tone.LIT else 0 for mark in marks}
    lines = [Line(box.scaled(factor, x, y), tone) for box in _chained(hues, tone)]
    return sorted(lines, key=lambda line: max(line.box.gaps(board)))[:_MOST_LINES]


def _mask(part: Image.Image, pitch: float, tone: Tone) -> Image.Image:
    """The pixels that stand out from those round them."""
    if tone in (Tone.DARK, Tone.BLACK_SEGMENTS):
        part = ImageChops.invert(part)
    if tone in (Tone.WHITE_SEGMENTS, Tone.BLACK_SEGMENTS):
        segments = _light_within_dark(part, max(3, round(pitch / 5)))
    else:
        ground = part.filter(ImageFilter.BoxBlur(max(6, round(pitch / 3))))
        lighter = brightest(ImageChops.subtract(part, ground))
        if tone is not Tone.LIT:
            return _above(lighter, 28)
        paleness = _darkest(part).point(lambda level: 1.3 * level)  # a dim red still counts
        colour = ImageChops.subtract(brightest(part), paleness)
        segments = ImageChops.darker(_above(colour, 72), _above(lighter, 20))
    # The segments of a display do not touch, so they are smeared until they do.
    smear = ImageFilter.BoxBlur((max(1, pitch / 24), max(1, pitch / 16)))
    return _above(segments.filter(smear), 20)


def _light_within_dark(part: Image.Image, reach: int) -> Image.Image:
    """The light strokes on a dark panel, without the panel's frame, which may be as light."""
    spread = ImageFilter.BoxBlur(reach)
    near_dark = _above(_above(ImageChops.invert(brightest(part)), 136).filter(spread), 1)
    panel = _above(near_dark.filter(spread), 255)
    return ImageChops.darker(panel, _above(_darkest(part), 170))


def brightest(image: Image.Image) -> Image.Image:
    """Each pixel's strongest channel, so that pure red is as bright as white."""
    return reduce(ImageChops.lighter, image.split())


def _darkest(image: Image.Image) -> Image.Image:
    return reduce(ImageChops.darker, image.split())


def _above(levels: Image.Image, least: int) -> Image.Image:
    return levels.point([0] * least + [255] * (256 - least))


def _blots(mask: Image.Image) -> list[Box]:
    """The box round each set of touching pixels, found by joining the runs in adjacent rows."""
    width = mask.width + 1  # a blank column ends each row's last run
    pixels = mask.crop((0, 0, width, mask.height)).tobytes()
    runs = [run.span() for run in _RUN.finditer(pixels)]
    if len(runs) > _MOST_RUNS:
        return []
    parents = list(range(len(runs)))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    first = 0
    for run, (start, end) in enumerate(runs):
        while runs[first][1] < start - width:
            first += 1
        above = first
        while above < run and runs[above][0] <= end - width:
            parents[root(run)] = root(above)
            above += 1
    members: dict[int, list[tuple[int, int]]] = {}
    for run, span in enumerate(runs):
        members.setdefault(root(run), []).append(span)
    return [
        Box(
            min(start % width for start, _ in spans),
            spans[0][0] // width,
            max(end % width for _, end in spans),
            spans[-1][0] // width + 1,
        )
        for spans in members.values()
        if len(spans) >= _LEAST_HEIGHT
    ]


def _stacked(marks: list[Box]) -> list[Box]:
    """Join the halves of a 0, a 1 or a 7, which have no middle segment to hold them together."""
    joined: list[Box] = []
    for mark in sorted(marks, key=lambda mark: mark.top):
        for index, upper in enumerate(joined):
            across, down = upper.gaps(mark)
            is_stacked = across < 0 and abs(down) < 0.35 * mark.height
            if is_stacked and 0.7 < upper.height / mark.height < 1.4:
                joined[index] = upper.joined(mark)
                break
        else:
            joined.append(mark)
    return joined


def _hue(image: Image.Image, mark: Box) -> int:
    """That of a mark's mean colour, on a circle of 256."""
    return image.resize((1, 1), Image.Resampling.BOX, mark).convert("HSV").tobytes()[0]


def _chained(hues: dict[Box, int], tone: Tone) -> list[Box]:
    """Join each mark to the line that it continues in much the same hue."""
    lines: list[tuple[Box, Box]] = []  # each with its last mark
    widest_gap = 1.1 if tone.in_segments else 1.45  # a typewriter's space is wide
    for mark in sorted(hues):
        for index, (line, last) in enumerate(lines):
            is_near = mark.left - line.right < widest_gap * line.height
            is_level = is_near and (_is_level(line, mark) or _is_level(last, mark))
            if is_level and abs((hues[mark] - hues[last] + 128) % 256 - 128) < _OTHER_HUE:
                lines[index] = line.joined(mark), mark
                break
        else:
            lines.append((mark, mark))
    return [line for line, _ in lines]


def _is_level(one: Box, other: Box) -> bool:
    shared = min(one.bottom, other.bottom) - max(one.top, other.top)
    return shared > 0.68 * max(one.height, other.height)
