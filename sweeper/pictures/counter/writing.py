"""Reads a line of writing as far as a counter needs: its digits, and the signs between them."""

import math
import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from itertools import accumulate, groupby, pairwise
from operator import mul, sub
from statistics import median_low

from PIL import Image, ImageChops, ImageOps, ImageStat
from PIL.Image import Resampling

from sweeper.pictures.counter.digits import OTHER, name_glyph, name_segments
from sweeper.pictures.counter.lines import Line, Tone, brightest
from sweeper.pictures.images import pixels_within
from sweeper.pictures.looks.ink import Colour
from sweeper.pictures.looks.shapes import sheared
from sweeper.pictures.reading import Box

_HEIGHT = 28  # to which a line is scaled
_ABOVE, _BESIDE = 5, 14  # its margins at that size, which show whether it stands alone
_MARKS = [255 * (level >= 112) for level in range(256)]  # which levels are ink
_LOWEST_DIGIT = 0.79  # of the height of a line of type. Small letters are lower
_FAINT = 220
_LEAST_CONTRAST = 50
_DISPLAY = re.compile(r"(?<![^ ])[-\d:]{2,}(?![^ ])")
_SLANTS = (0, 0.08, 0.16, 0.24)


@dataclass(frozen=True)
class Sign:
    """One character of a line. It is a digit, one of `/:-T` and space, or `OTHER`."""

    text: str
    box: Box
    is_clear: bool = True


@dataclass(frozen=True)
class Writing:
    """What a line says."""

    signs: list[Sign]
    colour: Colour
    in_segments: bool

    @property
    def text(self) -> str:
        return "".join(sign.text for sign in self.signs)


def box_round(signs: Iterable[Sign]) -> Box:
    return reduce(Box.joined, (sign.box for sign in signs))


def read_line(image: Image.Image, line: Line) -> Writing | None:
    """None if it is no writing on a plain ground."""
    scale = _HEIGHT / line.box.height
    area = line.box.grown(_BESIDE / scale, _ABOVE / scale)
    is_lit, in_segments = line.tone is Tone.LIT, line.tone.in_segments
    is_colourless = in_segments and not is_lit
    if is_colourless and not 1 < line.box.width / line.box.height < 4:
        return None
    ink, ground = _colours(image.crop(line.box), line.tone)
    if (max(ink) - min(ink) if is_lit else math.dist(ink, ground)) < _LEAST_CONTRAST:
        return None
    size = (round(area.width * scale), _HEIGHT + 2 * _ABOVE)
    # No hue tells a display with no colour from its frame, so all round it is left out.
    part = _part(image, area, line.box if is_colourless else area, size, ground)
    levels = _lit_levels(part, ink) if is_lit else _type_levels(part, ink, ground)
    marks = levels.point(_MARKS)
    for top in (1, marks.height - 2):
        if marks.crop((0, top, marks.width, top + 1)).histogram()[255] > 0.25 * marks.width:
            return None
    if not in_segments:
        _erase_icons_aside(levels)
    levels = levels.crop((0, _ABOVE - 1, levels.width, _ABOVE + _HEIGHT + 1))
    if in_segments:
        levels = max((sheared(levels, slant) for slant in _SLANTS), key=_sharpness)
    signs = _signs(levels, in_segments)
    if in_segments and not _DISPLAY.search("".join(sign.text for sign in signs)):
        return None
    if in_segments and any(_is_remnant(*pair) for pair in pairwise(signs)):
        return None
    if in_segments and any(_reads_otherwise_as_type(levels, sign) for sign in signs):
        return None
    is_display = is_lit or (in_segments and any(_has_joint(levels, sign) for sign in signs))
    corner = (area.left, area.top + (_ABOVE - 1) / scale)
    placed = [replace(sign, box=sign.box.scaled(1 / scale, *corner)) for sign in signs]
    return Writing(placed, ink, is_display)


def _colours(part: Image.Image, tone: Tone) -> tuple[Colour, Colour]:
    """Those of the ink and of its ground."""
    strength = brightest(part) if tone is Tone.LIT else part.convert("L")
    if tone in (Tone.DARK, Tone.BLACK_SEGMENTS):
        strength = ImageOps.invert(strength)
    if tone is Tone.LIT:  # a grey frame is as bright, and has no colour
        strength = ImageChops.multiply(strength, part.convert("HSV").getchannel("S"))
    counts = list(accumulate(strength.histogram()))

    def mean(low: float, high: float) -> Colour:
        least, most = (bisect_left(counts, share * counts[-1]) for share in (low, high))
        mask = strength.point([0] * least + [255] * (most + 1 - least) + [0] * (255 - most))
        return tuple(map(round, ImageStat.Stat(part, mask).mean))

    return mean(0.86, 1), (0, 0, 0) if tone is Tone.LIT else mean(0.05, 0.3)


def _part(
    image: Image.Image, area: Box, kept: Box, size: tuple[int, int], ground: Colour
) -> Image.Image:
    """An area at a new size. Past what is kept of it, or the picture's side, it is all ground."""
    left, top = math.floor(area.left), math.floor(area.top)
    part = Image.new("RGB", (math.ceil(area.right) - left, math.ceil(area.bottom) - top), ground)
    seen = pixels_within(image, Box(*map(math.floor, kept[:2]), *map(math.ceil, kept[2:])))
    part.paste(image.crop(seen), (seen[0] - left, seen[1] - top))
    return part.resize(size, Resampling.BICUBIC, area.scaled(1, -left, -top))


def _type_levels(part: Image.Image, ink: Colour, ground: Colour) -> Image.Image:
    """How far each pixel lies along the way from the ground's colour to the ink's."""
    way = list(map(sub, ink, ground))
    weights = [255 * step / math.hypot(*way) ** 2 for step in way]
    return part.convert("L", (*weights, -sum(map(mul, weights, ground))))


def _lit_levels(part: Image.Image, ink: Colour) -> Image.Image:
    """The brightness of what has the ink's hue, since JPEG blurs hues and keeps brightness sharp.

    The segments that are off glow a little, so the lowest levels count for nothing.
    """
    grey = sum(ink) // 3
    hue = _type_levels(part, tuple(level - grey for level in ink), (0, 0, 0))
    full = Image.new("RGB", (1, 1), ink).convert("L").tobytes()[0]
    brightness = part.convert("L").point(lambda level: 530 * (level / full - 0.38))
    return ImageChops.darker(brightness, hue.point(lambda level: 4 * (level - 70)))


def _erase_icons_aside(levels: Image.Image) -> None:
    """What is beside a line, and is solid and clearly higher, can be no digit that it has lost."""
    for box in _pieces(levels):
        inked = levels.crop(box).point(_MARKS).histogram()[255]
        if _is_aside(box, levels) and box.height > 1.15 * _HEIGHT and inked > 0.5 * box.area:
            levels.paste(0, pixels_within(levels, box))


def _peaks(levels: Image.Image) -> list[int]:
    """The highest level in each column."""
    pixels = levels.tobytes()
    return [max(pixels[x :: levels.width]) for x in range(levels.width)]


def _weights(levels: Image.Image) -> bytes:
    """The mean level of each column."""
    return levels.resize((levels.width, 1), Resampling.BOX).tobytes()


def _sharpness(levels: Image.Image) -> float:
    """How far the ink gathers in a few columns, as it does when its strokes are upright."""
    return math.hypot(*_weights(levels))


def _is_remnant(before: Sign, sign: Sign) -> bool:
    """Whether a 1 stands at the left of its room, as the rest of a half-hidden 0, 6 or 8 does."""
    step = sign.box.right - before.box.right
    return before.text.isdigit() and sign.text == "1" and step < 0.45 * sign.box.height


def _reads_otherwise_as_type(levels: Image.Image, sign: Sign) -> bool:
    """Whether what passes for segments is clearly another digit in type, as a 1 may for a 7."""
    if not sign.text.isdigit():
        return False
    text, is_clear = name_glyph(levels.crop(sign.box))
    is_marked_zero = (text, sign.text) == ("0", "8")
    return is_marked_zero or (is_clear and text.isdigit() and text != sign.text)


def _has_joint(levels: Image.Image, sign: Sign) -> bool:
    """Whether it is a 0 or a 1 whose upper and lower segments part, as no type does."""
    if sign.text not in ("0", "1"):
        return False
    rows = levels.crop(sign.box).resize((1, 20), Resampling.BOX).tobytes()
    return min(rows[8:12]) < 0.6 * min(rows[5], rows[14])


def _signs(levels: Image.Image, in_segments: bool) -> list[Sign]:
    """Name the pieces of a line. Of a word, only the digits and signs at its end are named.

    So is the first letter of a label, which may be the T of "Time".
    """
    pieces = _pieces(levels)
    if in_segments:
        pieces = [digit for box in _joined_segments(pieces) for digit in _parted(levels, box)]
    tall = [box for box in pieces if box.height > 0.55 * _HEIGHT and not _is_aside(box, levels)]
    if in_segments:  # of which a 1 and a 4 are shorter than the rest
        tall = sorted((box for box in tall if box.width < box.height), key=lambda box: box.height)
        tall = tall[-1:]
    if not tall:
        return []
    bottom = median_low(box.bottom for box in tall)
    # Digits are as high as capitals, and most of a label is lower. One piece may be an icon.
    tops = sorted(box.top for box in tall if abs(box.bottom - bottom) <= 2)
    top = tops[1] if len(tops) > 2 else tops[0]
    band = Box(0, top, levels.width, bottom)
    # A frame, an icon or a speck may stand beside the line. What is as high may be a lost digit.
    pieces = [
        box
        for box in pieces
        if not _is_aside(box, levels)
        or 0.7 < box.height / band.height < 1.15
        or _small_sign(levels, box, band) == "-"
    ]
    signs: list[Sign] = []
    for box in reversed(pieces):
        if signs and _are_apart(box, signs[0].box, band, in_segments):
            signs.insert(0, Sign(" ", box))
        if not in_segments and _is_icon(levels, box, band):
            signs.insert(0, Sign(" ", box))
        elif _is_aside(box, levels) and box.height > 0.7 * band.height:
            signs.insert(0, Sign(OTHER, box))
        elif box.height < (0.68 if in_segments else _LOWEST_DIGIT) * band.height:
            signs.insert(0, Sign(_small_sign(levels, box, band), box))
        elif in_segments:
            glyph = levels.crop((box.left, top, box.right, bottom))
            signs.insert(0, Sign(name_segments(glyph), box))
        elif _is_colon(levels, box):
            signs.insert(0, Sign(":", box))
        elif len(signs) > 1 and signs[0].text == OTHER and not _may_start_label(box, pieces, signs):
            signs.insert(0, Sign(OTHER, box))
        else:
            signs[:0] = _glyphs(levels, box, band)
    return signs


def _may_start_label(box: Box, pieces: list[Box], following: list[Sign]) -> bool:
    """Whether a piece has a space before it, and a digit somewhere after it."""
    has_space = all(not 0 <= box.left - other.right < 0.4 * box.height for other in pieces)
    return has_space and any(sign.text.isdigit() for sign in following)


def _pieces(levels: Image.Image) -> list[Box]:
    """Cut a line at its blank columns."""
    peaks = _peaks(levels)
    runs = groupby(range(levels.width), lambda x: _MARKS[peaks[x]])
    columns = [list(run) for inked, run in runs if inked]
    return [_trimmed(levels, run[0], run[-1] + 1) for run in columns]


def _joined_segments(pieces: list[Box]) -> list[Box]:
    """Thin segments leave blank columns within a digit."""
    digits = pieces[:1]
    for piece in pieces[1:]:
        both = digits[-1].joined(piece)
        if piece.left - digits[-1].right <= 2 and both.width < 0.66 * both.height:
            digits[-1] = both
        else:
            digits.append(piece)
    return digits


def _parted(levels: Image.Image, box: Box) -> list[Box]:
    """Blur joins the digits of a display, where only a faint column lies between them."""
    if box.width < 0.85 * box.height or box.height < 0.55 * _HEIGHT:
        return [box]
    peaks = _peaks(levels)
    columns = range(round(box.left + 0.35 * box.height), round(box.left + 0.7 * box.height))
    cut = min(columns, key=peaks.__getitem__)
    if peaks[cut] > _FAINT:
        return [box]
    return [_trimmed(levels, box.left, cut), *_parted(levels, _trimmed(levels, cut + 1, box.right))]


def _are_apart(box: Box, following: Box, band: Box, in_segments: bool) -> bool:
    """Whether a space lies between two pieces. A narrow 1 may take the room of any digit."""
    gap = following.left - box.right
    if box.height < (0.68 if in_segments else _LOWEST_DIGIT) * band.height:
        return gap > 0.38 * band.height
    # In segments a 1 stands at the right of its room, and in type in the middle.
    step = gap + (following.width if in_segments else (box.width + following.width) / 2)
    return gap > 0.45 * band.height and step > 1.02 * band.height


def _is_aside(box: Box, levels: Image.Image) -> bool:
    return box.right <= _BESIDE or box.left >= levels.width - _BESIDE


def _trimmed(levels: Image.Image, left: float, right: float) -> Box:
    """The box round the ink between two columns."""
    marks = levels.crop((left, 0, right, levels.height)).point(_MARKS)
    _, top, _, bottom = marks.getbbox() or (0, 0, 0, 1)
    return Box(left, top, right, bottom)


def _is_icon(levels: Image.Image, box: Box, band: Box) -> bool:
    """Whether a piece is wide and solid, as a mine or a clock is, and no digit."""
    if min(box.width, box.height) < 0.85 * band.height:
        return False
    middle = levels.crop(box.grown(-0.22 * box.width, -0.22 * box.height))
    return 0 not in middle.point(_MARKS).tobytes()


def _is_colon(levels: Image.Image, box: Box) -> bool:
    waist = levels.crop(box.grown(0, -0.4 * box.height))
    return box.width < 0.5 * box.height and not waist.point(_MARKS).getbbox()


def _small_sign(levels: Image.Image, box: Box, band: Box) -> str:
    """A point counts as a colon, of which a small picture may show just one dot."""
    is_central = abs(box.top + box.bottom - band.top - band.bottom) < 0.5 * band.height
    if is_central and box.width > 1.5 * box.height and box.width > 0.2 * band.height:
        return "-"
    is_dotted = box.height < 0.35 * band.height or _is_colon(levels, box)
    return ":" if box.width < 0.35 * band.height and is_dotted else OTHER


def _glyphs(levels: Image.Image, box: Box, band: Box) -> list[Sign]:
    """Name a piece of type. A wide one may be several digits that touch."""
    whole = [Sign(OTHER, box)]
    if box.height < _LOWEST_DIGIT * band.height or box.width > 4 * band.height:
        return whole
    if box.width < 1.1 * band.height:
        text, is_clear = name_glyph(levels.crop(box))
        whole = [Sign(text, box, is_clear)]
        if is_clear or box.width < 0.9 * band.height:
            return whole
    weights = _weights(levels)
    first = round(box.left + 0.33 * band.height)
    last = round(min(box.left + band.height, box.right - 0.33 * band.height))
    cut = min(range(first, last + 1), key=weights.__getitem__)
    left = _glyphs(levels, _trimmed(levels, box.left, cut), band)
    if any(sign.text == OTHER for sign in left):
        return whole
    return left + _glyphs(levels, _trimmed(levels, cut + 1, box.right), band)
