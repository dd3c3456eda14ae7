"""Cuts the cells of a lattice out of a picture, and measures each."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter, sub
from statistics import median_low

from PIL import Image
from PIL.Image import Resampling, Transpose

from sweeper.pictures.grid.lattice import Lattice
from sweeper.pictures.looks.ink import SIDE, Colour, Ink, find_ink, plain_colour
from sweeper.pictures.reading import Box

# Each cell is scaled to one size, with a margin of its neighbours round it.
_CELL, _MARGIN = 36, 6
_PATCH = _CELL + 2 * _MARGIN
_FACE = (_PATCH - SIDE) // 2
# Where the background shows, on a face of 16 by 16: outside most ink, and inside round corners.
_RING = itemgetter(
    *(
        y * 16 + x
        for y in range(16)
        for x in range(16)
        if max(abs(x - 7.5), abs(y - 7.5)) > 5 and math.hypot(x - 7.5, y - 7.5) < 9
    )
)
_INNER_RING = itemgetter(
    *(y * 16 + x for y in range(16) for x in range(16) if 5 < math.hypot(x - 7.5, y - 7.5) < 6.5)
)
_THUMBNAIL = 6  # pixels a side
_FAINTEST_PATTERN = 25
_FAINTEST_MINE = 60
_LEAST_SEEN = 0.88  # of a cell's width and height


@dataclass(frozen=True)
class Sides:
    """How a cell changes from one side to the opposite one, in levels of colour."""

    lines: int  # at the fainter of the two sides
    roughness: int  # between them


@dataclass(frozen=True)
class Cell:
    """What one cell of a lattice shows."""

    background: Colour
    frame: tuple[float, ...]  # the brightness near each side, less that of the background
    across: Sides
    down: Sides
    ink: Ink | None
    middle: bytes  # a thumbnail that no frame or neighbour reaches into

    @property
    def lines(self) -> int:
        return min(self.across.lines, self.down.lines)

    @property
    def roughness(self) -> int:
        return max(self.across.roughness, self.down.roughness)

    @cached_property
    def look(self) -> tuple[float, ...]:
        """All but the ink, as a point: near points are cells that look alike."""
        return (*self.background, *self.frame)

    @cached_property
    def pattern(self) -> float:
        """How much its middle varies both ways. A margin or a window's line varies one at most."""

        def change(levels: bytes, by: int) -> float:
            return math.dist(levels, levels[by:] + levels[:by])

        row = 3 * _THUMBNAIL
        rows = (self.middle[start : start + row] for start in range(0, len(self.middle), row))
        across = math.hypot(*(change(levels, 2 * 3) for levels in rows))
        return min(across, change(self.middle, 2 * row))

    def is_copy(self, other: "Cell", slack: float = 1) -> bool:
        """Whether both show the same grain, gloss or picture."""
        pattern = min(self.pattern, other.pattern)
        most = 0.2 * slack * pattern
        return pattern > _FAINTEST_PATTERN and math.dist(self.middle, other.middle) < most


class Cells:
    """The cells of a lattice, by column and row. Each is measured when first asked for."""

    def __init__(self, image: Image.Image, lattice: Lattice, tick: Callable[[], object]) -> None:
        self.image = image
        self.lattice = lattice
        self._tick = tick
        self._by_place: dict[tuple[int, int], Cell] = {}
        self._faces: dict[bytes, tuple[Colour, Ink | None]] = {}

    def __getitem__(self, place: tuple[int, int]) -> Cell:
        if place not in self._by_place:
            self._tick()
            self._by_place[place] = self._measure(self._mended_patch(*place))
        return self._by_place[place]

    @property
    def inks_lifted(self) -> int:
        """How many different faces with ink have been measured. They take most of the time."""
        return sum(ink is not None for _, ink in self._faces.values())

    def sliver(
        self, x: int, y: int, upright: bool, start: float, end: float
    ) -> tuple[Colour, Sides]:
        """The colour and sides of a band through a cell, from one share of its depth to another."""
        patch = self._patch(x, y)
        if upright:
            patch = patch.transpose(Transpose.TRANSPOSE)
        band = (0, _MARGIN + start * _CELL, _PATCH, _MARGIN + end * _CELL)
        middle = patch.resize((3, 1), Resampling.BOX, band).tobytes()[3:6]
        return tuple(middle), _sides(patch, band)

    def _patch(self, x: int, y: int) -> Image.Image:
        margin = _MARGIN / _CELL
        box = self.lattice.box(x - margin, y - margin, x + 1 + margin, y + 1 + margin)
        left, top = math.floor(box.left), math.floor(box.top)
        part = self.image.crop((left, top, math.ceil(box.right), math.ceil(box.bottom)))
        within = box.scaled(1, -left, -top)
        return part.resize((_PATCH, _PATCH), Resampling.BILINEAR, within, reducing_gap=1.5)

    def _mended_patch(self, x: int, y: int) -> Image.Image:
        """A cell that the picture barely cuts is stretched, so that it gets no black frame."""
        patch, box = self._patch(x, y), self.lattice.box(x, y, x + 1, y + 1)
        seen = Box(*map(max, box[:2], (0, 0)), *map(min, box[2:], self.image.size))
        if seen != box and min(seen.width / box.width, seen.height / box.height) > _LEAST_SEEN:
            whole = self.image.resize((_CELL, _CELL), Resampling.BILINEAR, seen)
            patch.paste(whole, (_MARGIN, _MARGIN))
        return patch

    def _measure(self, patch: Image.Image) -> Cell:
        face = patch.crop((_FACE, _FACE, _FACE + SIDE, _FACE + SIDE))
        small = face.reduce(2).tobytes()
        if small not in self._faces:
            background, ink = _background_and_ink(face, small)
            if ink and (ground := _ground_round(face, ink)) and math.dist(ground, background) > 60:
                # The tile is so small that the gap round it was taken for its background.
                background, ink = ground, find_ink(face, ground)
            self._faces[small] = background, ink
        background, ink = self._faces[small]
        turned = patch.transpose(Transpose.TRANSPOSE)
        band = (0, _MARGIN + 6, _PATCH, _MARGIN + _CELL - 6)
        frame = (*_frame(patch, background), *_frame(turned, background))
        middle = face.resize((_THUMBNAIL,) * 2, Resampling.BILINEAR, (5, 5, SIDE - 5, SIDE - 5))
        sides = _sides(patch, band), _sides(turned, band)
        return Cell(background, frame, *sides, ink, middle.tobytes())


def _background_and_ink(face: Image.Image, small: bytes) -> tuple[Colour, Ink | None]:
    ring = _ring(small, _RING)
    background = _commonest(ring)
    plain = plain_colour(face)
    ink = None if plain and math.dist(plain, background) < 35 else find_ink(face, background)
    if plain and not (ink and _is_shown_mine(ink)):  # nothing else fills the middle
        return plain, None
    if ink and ink.is_ground and (inner := _ink_on_ground(face, ink)):
        return inner
    if not ink or ink.strangeness < 0.28 or ink.contrast < 45:
        return background, ink
    # A digit may be as wide as the frame, and it or a shadow may outnumber the background.
    rest = [colour for colour in ring if math.dist(colour, background) > 35]
    ways = [(background, True)]
    if len(rest) > len(ring) / 4:
        ways += [(_commonest(rest), True), (_commonest(rest), False)]
    best, least = (background, ink), min(0.36, ink.strangeness - 0.05)
    for colour, wide in ways:
        other = find_ink(face, colour, wide)
        if other and other.is_digit and other.strangeness < least:
            best, least = (colour, other), other.strangeness
    return best


def _ground_round(face: Image.Image, ink: Ink) -> Colour | None:
    """The colour close on both sides of some ink, if that is even."""
    left, top, right, bottom = ink.box
    if left < 5 or right > SIDE - 5:
        return None
    beside = [
        tuple(face.resize((1, 1), Resampling.BOX, (x, y, x + 2, y + ink.height / 2)).tobytes())
        for x in (left - 3, right + 1)
        for y in (top, (top + bottom) / 2)
    ]
    ground = tuple(map(median_low, zip(*beside, strict=True)))
    return ground if all(math.dist(colour, ground) < 20 for colour in beside) else None


def _is_shown_mine(ink: Ink) -> bool:
    """A glow is round too, but it is faint or fills the tile."""
    return ink.is_mine and ink.contrast > _FAINTEST_MINE and not ink.is_ground


def _ink_on_ground(face: Image.Image, ground: Ink) -> tuple[Colour, Ink] | None:
    """What is drawn on a tile whose frame or shadow was taken for its background."""
    colour = _commonest(_ring(face.crop(ground.box).resize((16, 16)).tobytes(), _INNER_RING))
    left, top, right, bottom = ground.box
    unframed = Image.new("RGB", face.size, colour)
    unframed.paste(face.crop((left + 3, top + 3, right - 3, bottom - 3)), (left + 3, top + 3))
    ink = find_ink(unframed, colour)
    if not ink or ink.width * ink.height > 0.5 * ground.width * ground.height:
        return None
    # A heavy 8 is as large and solid, and has holes where a tile has its digit.
    return (colour, ink) if ink.is_digit or not ground.is_digit else None


def _ring(small: bytes, pixels: "itemgetter[tuple[int, ...]]") -> list[Colour]:
    """The colours of some pixels of a face of 16 by 16, in order of brightness."""
    return sorted(zip(*(pixels(small[channel::3]) for channel in range(3)), strict=True), key=sum)


def _commonest(colours: list[Colour]) -> Colour:
    """The mean of the most even third of some colours, which are in order of brightness."""
    levels, third = list(map(sum, colours)), len(colours) // 3
    spreads = list(map(sub, levels[third:], levels))
    start = spreads.index(min(spreads))
    return tuple(sum(part) // third for part in zip(*colours[start : start + third], strict=True))


def _sides(patch: Image.Image, band: tuple[float, float, float, float]) -> Sides:
    """A line counts only as far as both halves of the band have it."""
    halves = patch.resize((_PATCH, 2), Resampling.BOX, band).tobytes()
    lines, roughness = [], []
    for start in (0, 3 * _PATCH):
        channels = [halves[start + channel : start + 3 * _PATCH : 3] for channel in range(3)]
        lines += [colour_range(channels, 1, 11), colour_range(channels, _CELL + 1, _CELL + 11)]
        roughness.append(colour_range(channels, 15, _PATCH - 15))
    return Sides(min(lines), max(roughness))


def colour_range(channels: list[bytes], start: int, end: int) -> int:
    """The most that any channel varies between two places."""
    return max([max(levels[start:end]) - min(levels[start:end]) for levels in channels])


def _frame(patch: Image.Image, background: Colour) -> list[float]:
    band = (_MARGIN, _MARGIN + 8, _MARGIN + _CELL, _MARGIN + _CELL - 8)
    levels = patch.resize((_CELL // 2, 1), Resampling.BILINEAR, band).tobytes()
    return [
        (sum(levels[3 * step : 3 * step + 3]) - sum(background)) / 6
        for step in (0, 1, 2, _CELL // 2 - 3, _CELL // 2 - 2, _CELL // 2 - 1)
    ]
