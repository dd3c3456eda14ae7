"""Finds where a picture repeats, and at what distance: there a board may be.

Everything here measures along x. For y, the same code is given the transposed picture.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from operator import mul

from PIL import Image, ImageChops, ImageFilter
from PIL.Image import Resampling, Transpose

from sweeper.pictures.grid.lattice import Axis, Lattice, all_edges, long_edges, shifted
from sweeper.pictures.reading import Box

_MOST_PIXELS = 9_000_000  # a picture larger than a 4K screen is searched at a smaller size
_LEAST_PITCH = 8
_LONGEST_LAG = 380
_MOST_PITCHES = 3


def find_lattices(
    image: Image.Image, view: Box, tick: Callable[[], object]
) -> Iterator[tuple[Lattice, Box]]:
    """The rough grids that a part of the picture may hold, and where. The likeliest is first."""
    factor = math.ceil(math.sqrt(view.area / _MOST_PIXELS))
    small = image.crop(view).reduce(factor)
    if min(small.size) < 2 * _LEAST_PITCH:
        return
    turns = (small.reduce((1, 4)), small.reduce((4, 1)).transpose(Transpose.TRANSPOSE))
    # Long edges leave out the text of other windows. Short ones show a board that has no lines.
    for find_edges in (long_edges, all_edges):
        wide, high = map(find_edges, turns)
        for pitch_x, pitch_y in _pitches(_repeats(wide), _repeats(high)):
            tick()
            size = (int(small.width / pitch_x), int(small.height / pitch_y))
            if min(size) < 2:
                continue
            for period in (1, 2):  # a chequer of tiles with gaps repeats only at every other cell
                across = _rhythm(wide, pitch_x, pitch_y / 4, size, period)
                down = _rhythm(high, pitch_y, pitch_x / 4, size[::-1], period)
                rhythm = ImageChops.darker(across, down.transpose(Transpose.TRANSPOSE))
                if (areas := list(_busy_areas(rhythm))) or find_edges is long_edges:
                    break
            whole = Lattice(Axis(view.left, pitch_x * factor), Axis(view.top, pitch_y * factor))
            for (x, y), area in areas:
                rough = Lattice(
                    Axis(whole.x.line(x), whole.x.pitch), Axis(whole.y.line(y), whole.y.pitch)
                )
                yield rough, whole.box(*area)


def _repeats(edges: Image.Image) -> list[float]:
    """For each distance, how much better the edges match at it than at the distances near it."""
    bands = edges.reduce((1, 8))
    widened = ImageChops.lighter(bands, ImageChops.lighter(shifted(bands, -1), shifted(bands, 1)))
    matches = []
    for lag in range(min(_LONGEST_LAG, bands.width // 2 + 4)):
        # Any two edges are some distance apart. It takes three to suggest a grid.
        pairs = ImageChops.darker(bands, shifted(bands, lag))
        counts = ImageChops.darker(pairs, shifted(widened, 2 * lag)).histogram()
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


def _rhythm(
    edges: Image.Image, pitch: float, height: float, size: tuple[int, ...], period: int
) -> Image.Image:
    """A pixel for each cell: how well its edges match those that are `period` cells away."""
    columns, rows = size
    box = (0, 0, columns * pitch, min(edges.height, rows * height))
    even = edges.resize((columns * 12, rows * 2), Resampling.BILINEAR, box)

    def match(lag: int) -> Image.Image:
        either = ImageChops.lighter(shifted(even, lag), shifted(even, -lag))
        return ImageChops.darker(even, either)

    chance = ImageChops.add(match(9), match(15), scale=2)
    return ImageChops.subtract(
        match(12 * period).reduce((12, 2)), chance.reduce((12, 2)), scale=0.4
    )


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
