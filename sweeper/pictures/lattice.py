"""Finds where a picture repeats, and the lines on which its cells would lie.

Everything here measures along x. For y, the same code is given the transposed picture.
"""

import cmath
import math
from array import array
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from operator import mul
from statistics import median

from PIL import Image, ImageChops, ImageFilter
from PIL.Image import Resampling, Transpose

from sweeper.pictures.reading import Box

_MOST_PIXELS = 9_000_000  # a picture larger than a 4K screen is searched at a smaller size
_LEAST_PITCH = 8
_LONGEST_LAG = 380
_MOST_PITCHES = 3
_PHASES = 32  # the steps into which one cell is folded
# A faint line counts for nearly as much as a black one, and the least noise for nothing.
_STRENGTH = [round(255 * min(1, max(0, step - 1) / 48) ** 0.5) for step in range(256)]


@dataclass(frozen=True)
class Axis:
    """Lines that are evenly spaced, but for some drift: a toolkit may widen the first few cells."""

    origin: float
    pitch: float
    drifts: tuple[float, ...] = (0,)  # in cells, for each line from `first` on
    first: int = 0

    def line(self, index: float) -> float:
        nearest = min(max(round(index) - self.first, 0), len(self.drifts) - 1)
        return self.origin + (index + self.drifts[nearest]) * self.pitch


@dataclass(frozen=True)
class Lattice:
    """An endless grid. Its cell (0, 0) is the one most likely to belong to a board."""

    x: Axis
    y: Axis

    def box(self, left: float, top: float, right: float, bottom: float) -> Box:
        return Box(self.x.line(left), self.y.line(top), self.x.line(right), self.y.line(bottom))


def find_lattices(image: Image.Image, view: Box, tick: Callable[[], object]) -> Iterator[Lattice]:
    """The grids that a part of the picture may hold, likeliest first."""
    factor = math.ceil(
        math.sqrt((view.right - view.left) * (view.bottom - view.top) / _MOST_PIXELS)
    )
    small = image.crop(view).reduce(factor)
    if min(small.size) < 2 * _LEAST_PITCH:
        return
    turns = (small.reduce((1, 4)), small.reduce((4, 1)).transpose(Transpose.TRANSPOSE))
    # Long edges leave out the text of other windows. Short ones show a board that has no lines.
    for find_edges in (_long_edges, _edges):
        wide, high = map(find_edges, turns)
        for pitch_x, pitch_y in _pitches(_repeats(wide), _repeats(high)):
            tick()
            size = (int(small.width / pitch_x), int(small.height / pitch_y))
            if min(size) < 2:
                continue
            rhythm = ImageChops.darker(
                _rhythm(wide, pitch_x, pitch_y / 4, size),
                _rhythm(high, pitch_y, pitch_x / 4, size[::-1]).transpose(Transpose.TRANSPOSE),
            )
            whole = Lattice(Axis(view.left, pitch_x * factor), Axis(view.top, pitch_y * factor))
            for (x, y), area in _busy_areas(rhythm):
                rough = Lattice(
                    Axis(whole.x.line(x), whole.x.pitch), Axis(whole.y.line(y), whole.y.pitch)
                )
                yield fit_lattice(image, rough, whole.box(*area))


def fit_lattice(image: Image.Image, rough: Lattice, box: Box) -> Lattice:
    """The lattice near a rough one that best fits the lines within a box."""
    left, top = max(0, int(box.left) - 2), max(0, int(box.top) - 2)
    right, bottom = min(image.width, int(box.right) + 3), min(image.height, int(box.bottom) + 3)
    part = image.crop((left, top, right, bottom))
    turned = part.transpose(Transpose.TRANSPOSE)
    across, down = _sliced(part, rough.y.pitch), _sliced(turned, rough.x.pitch)
    # The longer side gives the surer pitch, and the other is likely to share it.
    if part.width > part.height:
        width = _fit_pitch(across, rough.x.pitch)
        height = _fit_pitch(down, rough.y.pitch, width)
    else:
        height = _fit_pitch(down, rough.y.pitch)
        width = _fit_pitch(across, rough.x.pitch, height)
    x = _fit_axis(across, left, width, rough.x.line(0.5))
    y = _fit_axis(down, top, height, rough.y.line(0.5))
    return Lattice(x, y)


def _shifted(image: Image.Image, right: int, down: int = 0) -> Image.Image:
    return image.crop((right, down, image.width + right, image.height + down))


def _edges(image: Image.Image) -> Image.Image:
    """How much each pixel differs from the one to its left."""
    edges = ImageChops.difference(image, _shifted(image, -1)).convert("L").point(_STRENGTH)
    edges.paste(0, (0, 0, 1, edges.height))
    return edges


def _long_edges(image: Image.Image) -> Image.Image:
    """The edges that stay dark to light, or light to dark, for four rows."""
    grey = image.convert("L")
    left = _shifted(grey, -1)
    rising, falling = ImageChops.subtract(grey, left), ImageChops.subtract(left, grey)
    edges = ImageChops.lighter(_long(rising, (1, 2)), _long(falling, (1, 2))).point(_STRENGTH)
    edges.paste(0, (0, 0, 1, edges.height))
    return edges


def _long(edges: Image.Image, shifts: Sequence[int]) -> Image.Image:
    """Only the edges that run on for as many rows as the shifts add up to."""
    for shift in shifts:
        edges = ImageChops.darker(edges, _shifted(edges, 0, shift))
    for shift in shifts:
        edges = ImageChops.lighter(edges, _shifted(edges, 0, -shift))
    return edges


def _repeats(edges: Image.Image) -> list[float]:
    """For each distance, how much better the edges match at it than at the distances near it."""
    bands = edges.reduce((1, 8))
    widened = ImageChops.lighter(bands, ImageChops.lighter(_shifted(bands, -1), _shifted(bands, 1)))
    matches = []
    for lag in range(min(_LONGEST_LAG, bands.width // 2 + 4)):
        # Any two edges are some distance apart. It takes three to suggest a grid.
        pairs = ImageChops.darker(bands, _shifted(bands, lag))
        counts = ImageChops.darker(pairs, _shifted(widened, 2 * lag)).histogram()
        matches.append(sum(map(mul, counts, range(256))))
    repeats = []
    for lag, match in enumerate(matches):
        reach = min(max(3, lag // 8), 12)
        near = matches[max(2, lag - reach) : lag + reach + 1]
        repeats.append(match - sum(near) / len(near))
    return repeats


def _comb(repeats: Sequence[float], pitch: float) -> float:
    """How strongly the edges repeat at a pitch and its first multiples."""
    total = 0.0
    for multiple, weight in enumerate((1, 0.8, 0.6, 0.4), 1):
        lag, part = divmod(pitch * multiple, 1)
        if lag + 1 < len(repeats):
            total += weight * (repeats[int(lag)] * (1 - part) + repeats[int(lag) + 1] * part)
    return max(total, 0)


def _pitches(across: list[float], down: list[float]) -> list[tuple[float, float]]:
    """The likeliest widths and heights of a cell. Cells are nearly always square."""
    trials = [_LEAST_PITCH * 1.004**step for step in range(960)]  # up to 370 pixels
    wide, high = ([_comb(repeats, pitch) for pitch in trials] for repeats in (across, down))
    scored = []
    for step, pitch in enumerate(trials):
        other = max(range(max(0, step - 7), min(len(trials), step + 8)), key=high.__getitem__)
        scored.append((wide[step] * high[other], pitch, trials[other]))
    peaks = [
        peak
        for step, peak in enumerate(scored)
        if peak[0] and peak == max(scored[max(0, step - 15) : step + 16])
    ]
    found: list[tuple[float, float]] = []
    for score, width, height in sorted(peaks, reverse=True)[:_MOST_PITCHES]:
        # What repeats at a pitch repeats at its multiples too, and perhaps more strongly.
        found += [
            (part_width, part_height)
            for part_score, part_width, part_height in peaks
            if part_score > score / 3
            and any(abs(parts * part_width / width - 1) < 0.02 for parts in (2, 3, 4))
        ]
        found.append((width, height))
    found = list(dict.fromkeys(found))
    width, height = trials[wide.index(max(wide))], trials[high.index(max(high))]
    if 1.03 < max(width / height, height / width) < 1.6:
        found.insert(1, (width, height))
    return found


def _rhythm(edges: Image.Image, pitch: float, height: float, size: tuple[int, ...]) -> Image.Image:
    """A pixel for each cell: how well its edges match those that are one cell away."""
    columns, rows = size
    box = (0, 0, columns * pitch, min(edges.height, rows * height))
    even = edges.resize((columns * 12, rows * 2), Resampling.BILINEAR, box)

    def match(lag: int) -> Image.Image:
        either = ImageChops.lighter(_shifted(even, lag), _shifted(even, -lag))
        return ImageChops.darker(even, either)

    chance = ImageChops.add(match(9), match(15), scale=2)
    return ImageChops.subtract(match(12).reduce((12, 2)), chance.reduce((12, 2)), scale=0.4)


def _busy_areas(rhythm: Image.Image) -> Iterator[tuple[tuple[int, int], Box]]:
    """The two areas that repeat the most, each with its best cell."""
    padded = rhythm.crop((-1, -1, rhythm.width + 1, rhythm.height + 1))
    levels = padded.filter(ImageFilter.BoxBlur(1)).crop((1, 1, padded.width - 1, padded.height - 1))
    left = {
        (index % rhythm.width, index // rhythm.width): level
        for index, level in enumerate(levels.tobytes())
        if level > 1
    }
    for _ in range(2):
        if not left:
            return
        best = max(left, key=left.__getitem__)
        least = left.pop(best) / 3
        area = [best]
        for x, y in area:
            for cell in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                if left.pop(cell, 0) >= least:
                    area.append(cell)
        xs, ys = zip(*area, strict=True)
        yield best, Box(min(xs) - 0.5, min(ys) - 0.5, max(xs) + 1.5, max(ys) + 1.5)


def _sliced(part: Image.Image, cell_height: float) -> Image.Image:
    """The edges, in twelve slices to a cell."""
    slices = max(1, round(12 * part.height / cell_height))
    return _edges(part.resize((part.width, slices), Resampling.BOX))


def _fit_pitch(edges: Image.Image, rough: float, likely: float | None = None) -> float:
    """The pitch near a rough one at which the edges pile up most sharply."""
    profile = _profile(edges)

    def sharpness(pitch: float) -> float:
        unlikeness = min(0.03, abs(pitch / likely - 1)) if likely else 0
        return math.hypot(*_fold(profile, pitch)) * (1 - 8 * unlikeness)

    step = rough / edges.width / 40
    reach = math.ceil(0.03 / step)
    return max((rough * (1 + step * index) for index in range(-reach, reach + 1)), key=sharpness)


def _fit_axis(edges: Image.Image, start: int, pitch: float, middle: float) -> Axis:
    """Place the lines, for edges that begin at `start`. The first cell holds `middle`."""
    # The sides of cells are the only edges nearly as long as a cell. Digits are shorter.
    # Those of round cells are too, so all edges count for a little.
    sides = Image.blend(_long(edges, (1, 2, 3, 3)), edges, 0.04)
    turns = [
        level * cmath.rect(1, math.tau * x / pitch)
        for x, level in enumerate(array("f", _profile(sides).tobytes()))
    ]
    origin = start + pitch * cmath.phase(sum(turns)) / math.tau
    origin += pitch * math.floor((middle - origin) / pitch)
    first, last = (round((x - origin) / pitch) for x in (start, start + edges.width))
    drifts = [
        _drift(turns, origin - start + index * pitch, pitch) for index in range(first, last + 1)
    ]
    steady = [median(drifts[max(0, at - 2) : at + 3]) for at in range(len(drifts))]
    return Axis(origin, pitch, tuple(steady), first)


def _drift(turns: list[complex], place: float, pitch: float) -> float:
    """How far the line near a place is from where an even spacing puts it, if clearly so."""
    near = turns[max(0, round(place - pitch / 2)) : max(0, round(place + pitch / 2))]
    if abs(sum(near)) / pitch <= 0.6 * abs(sum(turns)) / len(turns):
        return 0
    drift = cmath.phase(sum(near) * sum(turns).conjugate()) / math.tau
    return math.copysign(max(0, abs(drift) - 0.02), drift) if abs(drift) < 0.3 else 0


def _profile(edges: Image.Image) -> Image.Image:
    """Each column's mean, less the mean of all."""
    profile = edges.convert("F").resize((edges.width, 1), Resampling.BOX)
    mean = sum(array("f", profile.tobytes())) / profile.width
    return profile.point(lambda level: level - mean)


def _fold(profile: Image.Image, pitch: float) -> list[float]:
    """Cut a profile into cells, and add them up."""
    cells = math.ceil(profile.width / pitch)
    padded = profile.crop((0, 0, math.ceil(cells * pitch), 1))
    even = padded.resize((cells * _PHASES, 1), Resampling.BILINEAR, (0, 0, cells * pitch, 1))
    levels = array("f", even.tobytes())
    return [sum(levels[phase::_PHASES]) for phase in range(_PHASES)]
