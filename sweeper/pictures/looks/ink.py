"""Lifts the digit or flag off a cell, and leaves its background and frame behind.

A set of pixels is one integer with a bit for each, so that a flood takes a few shifts.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from PIL import Image, ImageChops
from PIL.Image import Resampling

from sweeper.model.tiles import FLAG, MINE
from sweeper.pictures.looks.shapes import Shape, distances, shape_of

Colour = tuple[int, ...]

SIDE = 32  # of the face: the cell without its outermost pixels
_LEAST_CONTRAST = 18
_SAME_SHAPE, _SAME_COLOURS = 0.2, 70
_GREY = (0.36, 0.42, 0.22, 0)
_CORE_BOX = (9, 8, 23, 24)


@dataclass(frozen=True)
class Ink:
    """What is drawn on a cell."""

    shape: Shape
    colours: Colour  # of the upper half, then of the lower
    two_tone: float  # how much the hues of those halves differ, from 0 to 2
    contrast: int
    box: tuple[int, int, int, int]  # on the face
    fill: float  # the share of its box that it covers

    @property
    def height(self) -> int:
        return self.box[3] - self.box[1]

    @property
    def width(self) -> int:
        return self.box[2] - self.box[0]

    @property
    def spills(self) -> bool:
        """Whether it runs from side to side, as a window's lines do, and is no clear digit."""
        if max(self.width, self.height) < SIDE - 2:
            return False
        return not (2 <= self.nearest <= 8 and self.strangeness < 0.27)

    @property
    def is_ground(self) -> bool:
        """Whether it is so large and solid that it may be the tile itself, within its frame."""
        return min(self.width, self.height) >= 22 and self.fill > 0.68

    def is_like(self, other: "Ink", slack: float = 1) -> bool:
        return (
            math.dist(self.colours, other.colours) < _SAME_COLOURS * slack
            and math.dist(self.shape, other.shape) < _SAME_SHAPE * slack
        )

    @cached_property
    def distances(self) -> dict[int, float]:
        return distances(self.shape)

    @property
    def off_centre(self) -> float:
        left, top, right, bottom = self.box
        return max(abs(left + right - SIDE), abs(top + bottom - SIDE)) / 2

    @property
    def is_central(self) -> bool:
        return self.off_centre <= SIDE / 6

    def is_texture(self, usual: int) -> bool:
        """Whether it is only gloss, grain or noise, where digits have the `usual` contrast."""
        if self.height < 5:
            return True
        if self.contrast > (0.7 if self.spills else 0.45) * usual:
            return False
        if min(self.width, self.height) >= 20 and self.fill > 0.68 and not self.is_digit:
            return True  # the face of a blurred tile within its bevel, which is like a square flag
        is_glow = self.nearest == MINE and self.contrast < 0.3 * usual
        return self.spills or is_glow or self.contrast < 0.15 * usual or self.strangeness > 0.33

    @cached_property
    def nearest(self) -> int:
        """The tile whose sketch is the most like it."""
        return min(self.distances, key=self.distances.__getitem__)

    @property
    def strangeness(self) -> float:
        """How far it is from the nearest sketch."""
        return self.distances[self.nearest]

    @property
    def is_flag(self) -> bool:
        return self.distances[FLAG] < 0.36 and not self.is_digit

    @property
    def is_mine(self) -> bool:
        return self.nearest == MINE and self.strangeness < 0.33 and not self.spills

    @cached_property
    def is_digit(self) -> bool:
        upright = self.height >= max(7, 0.75 * self.width) and not self.spills
        if not upright or self.two_tone > 0.4 or (self.is_ground and self.fill > 0.85):
            return False
        return 1 <= self.nearest <= 8 and self.strangeness < 0.42


def _pixels(left: int, top: int, right: int, bottom: int) -> int:
    row = (1 << SIDE - left) - (1 << SIDE - right)
    return sum(row << SIDE * (SIDE - 1 - y) for y in range(top, bottom))


_CORE = _pixels(*_CORE_BOX)
_INSIDE = _pixels(1, 1, SIDE - 1, SIDE - 1)
_RIM = _INSIDE & ~_pixels(2, 2, SIDE - 2, SIDE - 2)
_OUTER_LINES = [
    line
    for at in (*range(1, 6), *range(SIDE - 6, SIDE - 1))
    for line in (_pixels(0, at, SIDE, at + 1), _pixels(at, 0, at + 1, SIDE))
]


def usual_contrast(inks: Iterable[Ink]) -> int:
    """That of the stronger digits. Some programs dim the numbers that are met."""
    contrasts = sorted(ink.contrast for ink in inks if ink.is_digit and ink.contrast > 30)
    return contrasts[len(contrasts) * 2 // 3] if contrasts else 130


def plain_colour(face: Image.Image) -> Colour | None:
    """The colour of the middle of a face, if nothing is drawn there."""
    core = face.crop(_CORE_BOX)
    smoothed = core.resize((4, 4), Resampling.BILINEAR)  # which evens out dithering
    if _colour_range(core) >= _LEAST_CONTRAST and _colour_range(smoothed) >= _LEAST_CONTRAST / 2:
        return None
    return tuple(core.reduce(core.size).tobytes())


def _colour_range(image: Image.Image) -> int:
    levels = image.tobytes()
    return max(max(levels[channel::3]) - min(levels[channel::3]) for channel in range(3))


def find_ink(face: Image.Image, background: Colour, wide: bool = False) -> Ink | None:
    """What stands out from a face's background, if anything.

    `wide` takes long lines near the sides for a part of the ink, and not of the frame.
    """
    plain = Image.new("RGB", face.size, background)
    strength = ImageChops.difference(face, plain).convert("L", _GREY)
    contrast = max(strength.crop(_CORE_BOX).tobytes())
    if contrast < _LEAST_CONTRAST:
        return None
    least = round(0.42 * contrast)
    marked = strength.point([0] * least + [255] * (256 - least), "1")
    pixels = _without_frame(int.from_bytes(marked.tobytes(), "big"), wide)
    mask = _mask(pixels)
    box = mask.getbbox()
    if not box or pixels.bit_count() < 8:
        return None
    levels = ImageChops.darker(strength, _mask(_spread(pixels))).crop(box)
    full = Image.new("L", levels.size, round(0.85 * contrast))
    levels = ImageChops.subtract(
        ImageChops.darker(levels, full), Image.new("L", levels.size), 0.6 * contrast / 255, -106
    )
    inked = face.convert("RGBA")
    inked.putalpha(mask)
    halves = inked.crop(box).resize((1, 2), Resampling.BOX).convert("RGB")
    colours = tuple(halves.tobytes())
    two_tone = math.dist(_hue(colours[:3], background), _hue(colours[3:], background))
    fill = pixels.bit_count() / (levels.width * levels.height)
    return Ink(shape_of(levels), colours, two_tone, contrast, box, fill)


def _hue(colour: Colour, background: Colour) -> list[float]:
    """The direction in which a colour lies from the background, however far."""
    length = math.dist(colour, background) or 1
    return [(level - behind) / length for level, behind in zip(colour, background, strict=True)]


def _without_frame(pixels: int, wide: bool) -> int:
    """Drop the long lines near the sides, and whatever reaches the rim but not the middle."""
    shortest = SIDE if wide else SIDE - 4
    lines = [line for line in _OUTER_LINES if (pixels & line).bit_count() >= shortest]
    pixels &= _INSIDE
    for line in lines:
        pixels &= ~line
    middle = _flood(pixels & _CORE, pixels)
    rim = _RIM
    for line in lines:
        rim |= _spread(line)
    loose = pixels & ~_flood(pixels & rim, pixels)
    return middle | _flood(loose & _spread(_spread(_spread(middle))), loose)


def _spread(pixels: int) -> int:
    wide = pixels | pixels << 1 | pixels >> 1
    return (wide | wide << SIDE | wide >> SIDE) & _INSIDE


def _flood(pixels: int, within: int) -> int:
    while (more := _spread(pixels) & within) != pixels:
        pixels = more
    return pixels


def _mask(pixels: int) -> Image.Image:
    return Image.frombytes("1", (SIDE, SIDE), pixels.to_bytes(SIDE * SIDE // 8, "big")).convert("L")
