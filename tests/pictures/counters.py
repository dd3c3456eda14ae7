"""Paints counters in many forms and fonts, and hides parts of them.

Run as a module, it counts how they are read in the fonts under some folders:
`python -m tests.pictures.counters FIRST_SEED COUNT [FOLDER...]`.
"""

import sys
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

from sweeper.pictures.counter.choice import Board, read_counter
from sweeper.pictures.images import decode
from sweeper.pictures.reading import Box
from tests.pictures.painting import as_file, paint_display

FORMS = ("segments", "segments", "panels", "icons", "labels", "fraction")
COVERS = ("pointer", "tooltip", "patch", "crop")
USUAL_TOTAL = 40
PAGES = (  # each with its ink
    *(("silver", "black"), ("#f4f4f4", "#222"), ("white", "#05a"), ("#d9d9d9", "#c00")),
    *(("#333", "white"), ("#4a752c", "white"), ("#1e2233", "#fc4"), ("#222", "#aaa")),
)
DISPLAYS = (  # the inks of the segments that are on and off, and of the panel
    *(("#f00", "#400", "black"), ("#f00", "black", "black"), ("#a00", "#300", "black")),
    *(("#2e2", "#030", "black"), ("#fb0", "#320", "#111"), ("#4cf", "#123", "#012")),
    *(("white", "#222", "black"), ("#111", "#ddd", "#eee"), ("#121", "#9a8", "#9a8")),
)
POINTER = ((0, 0), (0, 16), (4, 13), (7, 19), (9, 18), (7, 12), (12, 12))


@dataclass(frozen=True)
class Sample:
    """A window with a counter, in which a grey square stands for the board."""

    form: str
    image: Image.Image
    board: Box
    digits: Box  # round the number that gives the total
    total: int
    flags: int
    quality: int | None  # as a JPEG

    def outcome(self):
        image = self.image
        if self.quality:
            image = decode(as_file(image, "JPEG", quality=self.quality))
        fewest = max(self.flags, 16)
        board = Board(
            self.board,
            self.board.width / 16,
            self.flags,
            USUAL_TOTAL,
            lambda total: fewest <= total < 128,
        )
        counter = read_counter(image, board)
        if not counter:
            return "not read"
        return "read" if counter.total == self.total else "misread"


def make_sample(seed, fonts=(), form=None):
    """Half have the usual total. With no font files, the type is Pillow's own."""
    random = Random(seed)
    form = form or random.choice(FORMS)
    pitch = random.choice([16, 20, 24, 32])
    total = random.choice([USUAL_TOTAL, random.randint(20, 80)])
    flags = random.randint(0, total - 3)
    seconds = round(400 ** random.random())
    page, ink = random.choice(PAGES)
    board = Box(20, 70, 20 + 16 * pitch, 70 + 16 * pitch)
    image = Image.new("RGB", (board.right + 20, board.bottom + 70), page)
    draw = ImageDraw.Draw(image)
    draw.rectangle(board, "#888")
    size = random.randint(13, max(20, pitch))
    typefaces = [path for path in fonts if "DSEG" not in path.name]
    font = ImageFont.load_default(size)
    if typefaces:
        font = ImageFont.truetype(random.choice(typefaces), size)
    left, clock = total - flags, f"{seconds // 60:02}:{seconds % 60:02}"
    y = random.choice([48, board.bottom + 22])

    def write(x, label, number):
        draw.text((x, y), label + number, ink, font, "lm")
        return Box(*draw.textbbox((x + font.getlength(label), y), number, font, "lm"))

    if form == "segments":
        digits = _paint_displays(image, random, pitch, fonts, f"{left:03}", f"{seconds:03}")
    elif form == "panels":
        y, (ink, _, panel), width = 48, random.choice(DISPLAYS), random.choice([1, 3, 3])
        for x, number in ((board.right - 2.6 * size, seconds), (30, left)):
            text = f"{number:0{width}}"
            draw.rectangle((x - 5, y - 0.7 * size, x + 2.2 * size, y + 0.7 * size), panel)
            digits = write(x, "", text)
    elif form == "icons":
        radius, gap = size * random.uniform(0.4, 0.6), size * random.uniform(0.3, 0.6)
        for x, text in ((10 * pitch, random.choice([clock, f"{seconds:03}"])), (40, str(left))):
            draw.circle((x, y), radius, random.choice(["red", "orange", ink]))
            digits = write(x + radius + gap, "", text)
    elif form == "labels":
        digits = write(24, random.choice(["Mines: ", "Mines left: ", "Bombs "]), str(left))
        write(11 * pitch, "Time: ", random.choice([clock, str(seconds), f"{seconds}s"]))
    else:
        label = random.choice(["", "Flags: "]) + str(flags) + random.choice(["/", " / "])
        digits = write(24, label, str(total))
        write(12 * pitch, "", clock)
    scale = random.choice([1, 1, 1, 0.85, 1.25, 1.5])
    image = image.resize([round(scale * side) for side in image.size], Image.BICUBIC)
    quality = random.choice([None, None, random.randint(65, 92)])
    return Sample(form, image, board.scaled(scale), digits.scaled(scale), total, flags, quality)


def _paint_displays(image, random, pitch, fonts, count, time):
    """Gives the box round the count's digits."""
    height, inks = round(pitch * random.uniform(1.1, 1.5)), random.choice(DISPLAYS)
    faces = [path for path in fonts if path.name.startswith("DSEG7") and "CHAN" not in path.name]
    face = random.choice(faces) if faces and random.random() < 0.6 else None
    slant = random.choice([0, 0, 0.1])
    for text in (time, count):
        display = paint_display(text, height, slant, inks)
        if face:
            font = ImageFont.truetype(face, round(0.8 * height))
            display = Image.new("RGB", (round(font.getlength(text)) + 6, height), inks[2])
            for shown, ink in (("888", inks[1]), (text, inks[0])):
                ImageDraw.Draw(display).text((3, height / 2), shown, ink, font, "lm")
        x = 24 if text is count else image.width - 24 - display.width
        image.paste(display, (x, 60 - height))
    return Box(26, 62 - height, 22 + display.width, 58)


def partly_hidden(sample, seed, cover):
    """The sample with some of its digits under something, or cropped off."""
    random, digits, image = Random(f"cover {seed}"), sample.digits, sample.image.copy()
    draw = ImageDraw.Draw(image)
    x, y = random.uniform(digits.left, digits.right), random.uniform(digits.top, digits.bottom)
    if cover == "crop":
        left, top = random.choice([(round(x), 0), (0, round(y) * (y < sample.board.top))])
        image = image.crop((left, top, *image.size))
        return replace(sample, image=image, board=sample.board.scaled(1, -left, -top))
    if cover == "pointer":
        size, inks = random.choice([1, 1.5]), random.sample(["white", "black"], 2)
        draw.polygon([(x + size * right, y - 4 + size * down) for right, down in POINTER], *inks)
        return replace(sample, image=image)
    left = random.choice([x, x - 70])
    top = random.choice([y, y - 24, digits.top - 3, digits.top - 3])
    box = (left, top, left + 70, top + max(24, digits.height + 6))
    if cover == "tooltip":
        draw.rectangle(box, *random.choice([("#ffffe1", "black"), ("#555", "#999")]))
        draw.text((left + 5, top + 5), "New game", "black", ImageFont.load_default(12))
    else:  # one in the colour of the ground leaves no trace, for a person either
        draw.rectangle(box, random.choice(["#808080", "#36c", "#e8a"]))
    return replace(sample, image=image)


def font_files(folders):
    """Those with digits of the usual forms, upright or not."""
    paths = (path for folder in folders for path in Path(folder).rglob("*.[ot]tf"))
    odd = ("DSEG14", "DSEGWeather", "Hairline", "Thin", "symbol", "dings", "marlett")
    return sorted(path for path in paths if not any(word in path.name for word in odd))


def main(first_seed, count, *folders):
    fonts, counts = font_files(folders), Counter()
    for seed in range(int(first_seed), int(first_seed) + int(count)):
        sample = make_sample(seed, fonts)
        outcome = sample.outcome()
        counts[f"{'usual' if sample.total == USUAL_TOTAL else 'other'} total: {outcome}"] += 1
        if outcome == "read" and sample.total != USUAL_TOTAL:
            for cover in COVERS:
                counts[f"partly hidden: {partly_hidden(sample, seed, cover).outcome()}"] += 1
    for name, times in sorted(counts.items()):
        print(f"{times:4} {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
