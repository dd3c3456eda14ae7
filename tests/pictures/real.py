"""Real screenshots, which lie outside the repository, and crops of them on and near their lines.

Run as a module, it counts how they are read: `python -m tests.pictures.real [CROPS_OF_EACH]`.
"""

import json
import sys
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median

from PIL import Image

from sweeper.formats.boards.mine import rows_of
from sweeper.model.position import Edge
from sweeper.pictures import NoBoardError, read_picture
from sweeper.pictures.images import decode, pixels_within
from tests.pictures.painting import as_file
from tests.support import ROOT

REAL = ROOT.parent / "shared" / "pictures"
PAST_A_LINE = (0, 0, 0, 0.04, -0.04, 0.08, -0.08, 0.15, -0.15, 0.3)  # in cells


@dataclass(frozen=True)
class Screenshot:
    """A picture and its label."""

    path: Path
    rows: list[str]
    mines: int | None
    partial: bool
    cut: list[str] | None  # some labels say only whether the board is partial

    def read(self):
        return read_picture(self.path.read_bytes())

    def outcome(self, reading):
        position = reading.position
        if self.cut is None:
            has_its_edges = bool(position.cut) == self.partial
        else:
            has_its_edges = set(position.cut_names()) == set(self.cut)
        if position.total not in (None, self.mines):
            return "counter misread"
        if rows_of(position) == self.rows and has_its_edges:
            return "right"
        return f"wrong, {_doubts(reading)}"


def screenshots(*folders):
    return [
        Screenshot(
            folder / label["file"],
            label["rows"],
            label["mines"],
            label["partial"],
            label.get("cut"),
        )
        for folder in folders or (REAL, REAL / "more")
        if folder.is_dir()
        for label in json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    ]


def crop(screenshot, whole, seed):
    """A part of a picture round one of its numbers, and the part's corner.

    `whole` is the reading of all of it. Each side is cut near a line, or left as it is.
    """
    random = Random(f"{screenshot.path.name} {seed}")
    image = decode(screenshot.path.read_bytes())
    width, height, _ = whole.position.shape
    numbers = [cell for cell, sign in enumerate("".join(screenshot.rows)) if sign in "12345678"]
    row, column = divmod(random.choice(numbers), width)

    def span(at, cells, start, length, size):
        first, last = at - random.randint(2, 6), at + 1 + random.randint(2, 6)
        low = start + (first - random.choice(PAST_A_LINE)) * length / cells
        high = start + (last + random.choice(PAST_A_LINE)) * length / cells
        return round(low) if first > 0 else 0, round(high) if last < cells else size

    left, right = span(column, width, whole.box.left, whole.box.width, image.width)
    top, bottom = span(row, height, whole.box.top, whole.box.height, image.height)
    return image.crop((left, top, right, bottom)), (left, top)


def crop_outcome(screenshot, whole, seed):
    """How a crop is read. To leave cells out, or to call one edge too many cut, proves no lie."""
    image, corner = crop(screenshot, whole, seed)
    try:
        part = read_picture(as_file(image, "BMP"))
    except NoBoardError:
        return "no board found"
    width, height, _ = whole.position.shape
    box = part.box.scaled(1, corner[0] - whole.box.left, corner[1] - whole.box.top)
    left, right = (round(x * width / whole.box.width) for x in (box.left, box.right))
    top, bottom = (round(y * height / whole.box.height) for y in (box.top, box.bottom))
    left_over = dict(zip(Edge, (top, height - bottom, left, width - right), strict=True))
    goes_on = {edge for edge, lines in left_over.items() if lines > 0}
    goes_on |= {edge for edge in whole.position.cut if left_over[edge] == 0}
    if goes_on - part.position.cut:
        return f"a cut edge lost, {_doubts(part)}"
    pairs = (  # a label leaves out the cells that are partly hidden, which a crop may still give
        (sign, screenshot.rows[y][x])
        for y, row in enumerate(rows_of(part.position), top)
        for x, sign in enumerate(row, left)
        if 0 <= x < width and 0 <= y < height
    )
    has_its_size = part.position.shape[:2] == (right - left, bottom - top)
    is_within = screenshot.partial or min(left_over.values()) >= 0
    if not (has_its_size and is_within and all(read == true for read, true in pairs)):
        return f"wrong, {_doubts(part)}"
    return "right" if part.position.total in (None, screenshot.mines) else "counter misread"


def rough_copy(screenshot, whole):
    """The board and its counter, scaled down and saved as a poor JPEG, as a chat may pass it on."""
    image = decode(screenshot.path.read_bytes())
    image = image.crop(pixels_within(image, whole.surroundings.grown(whole.pitch, whole.pitch)))
    scale = max(0.7, 14 / whole.pitch) if whole.pitch < 50 else 0.35
    size = (round(scale * image.width), round(scale * image.height))
    return as_file(image.resize(size, Image.Resampling.BILINEAR), "JPEG", quality=55)


def _doubts(reading):
    return "with doubts" if reading.doubtful else "with no doubt"


def main(crops_of_each=0):
    counts, seconds = Counter(), []
    for screenshot in screenshots():
        began = time.process_time()
        try:
            whole = screenshot.read()
        except NoBoardError:
            counts["picture: no board found"] += 1
            continue
        seconds.append(time.process_time() - began)
        counts[f"picture: {screenshot.outcome(whole)}"] += 1
        counts["picture: counter read"] += whole.counter is not None
        if crops_of_each and whole.counter:
            try:
                outcome = screenshot.outcome(read_picture(rough_copy(screenshot, whole)))
            except NoBoardError:
                outcome = "no board found"
            counts[f"rough copy: {outcome}"] += 1
        counts.update(
            f"crop: {crop_outcome(screenshot, whole, seed)}" for seed in range(crops_of_each)
        )
    for name, count in sorted(counts.items()):
        print(f"{count:4} {name}")
    print(f"median {median(seconds):.2f} s, longest {max(seconds):.2f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
