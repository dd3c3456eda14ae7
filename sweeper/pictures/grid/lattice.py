"""The lines between cells, and how to fit them to a picture's upright edges.

Everything here measures along x. For y, the same code is given the transposed picture.
"""

import cmath
import math
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from PIL import Image, ImageChops
from PIL.Image import Resampling, Transpose

from sweeper.pictures.reading import Box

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


def shifted(image: Image.Image, right: int, down: int = 0) -> Image.Image:
    return image.crop((right, down, image.width + right, image.height + down))


def all_edges(image: Image.Image) -> Image.Image:
    """How much each pixel differs from the one to its left."""
    edges = ImageChops.difference(image, shifted(image, -1)).convert("L").point(_STRENGTH)
    edges.paste(0, (0, 0, 1, edges.height))
    return edges


def long_edges(image: Image.Image) -> Image.Image:
    """The edges that stay dark to light, or light to dark, for four rows."""
    grey = image.convert("L")
    left = shifted(grey, -1)
    rising, falling = ImageChops.subtract(grey, left), ImageChops.subtract(left, grey)
    edges = ImageChops.lighter(lasting(rising, (1, 2)), lasting(falling, (1, 2))).point(_STRENGTH)
    edges.paste(0, (0, 0, 1, edges.height))
    return edges


def lasting(edges: Image.Image, shifts: Sequence[int]) -> Image.Image:
    """Only the edges that run on for as many rows as the shifts add up to."""
    for shift in shifts:
        edges = ImageChops.darker(edges, shifted(edges, 0, shift))
    for shift in shifts:
        edges = ImageChops.lighter(edges, shifted(edges, 0, -shift))
    return edges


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


def fit_to_gaps(image: Image.Image, rough: Lattice, box: Box) -> Lattice:
    """Like `fit_lattice`, but for round cells: they have no long sides, only plain gaps."""
    lattice = fit_lattice(image, rough, box)
    left, top = max(0, int(box.left)), max(0, int(box.top))
    part = image.crop((left, top, min(image.width, box.right), min(image.height, box.bottom)))
    x = _axis_in_gaps(part, left, lattice.x.pitch, rough.x.line(0.5))
    y = _axis_in_gaps(part.transpose(Transpose.TRANSPOSE), top, lattice.y.pitch, rough.y.line(0.5))
    return Lattice(x, y)


def _axis_in_gaps(part: Image.Image, start: int, pitch: float, middle: float) -> Axis:
    """Place the lines on the columns that change the least from top to bottom."""
    changes = ImageChops.difference(part, shifted(part, 0, 1)).convert("L")
    levels = _fold(_profile(changes), pitch)
    quietest = min(range(_PHASES), key=lambda at: sum(levels[at - back] for back in range(4)))
    origin = start + pitch * (quietest - 1) / _PHASES
    return Axis(origin + pitch * math.floor((middle - origin) / pitch), pitch)


def _sliced(part: Image.Image, cell_height: float) -> Image.Image:
    """The edges, in twelve slices to a cell."""
    slices = max(1, round(12 * part.height / cell_height))
    return all_edges(part.resize((part.width, slices), Resampling.BOX))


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
    sides = Image.blend(lasting(edges, (1, 2, 3, 3)), edges, 0.04)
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
