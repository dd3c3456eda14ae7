"""Paints screenshots of positions, in skins that are made up from a seed."""

import colorsys
from dataclasses import dataclass
from io import BytesIO
from random import Random

from PIL import Image, ImageDraw, ImageFont

from sweeper.model.grid import Grid

STYLES = ("bevelled", "bevelled", "gaps", "gaps", "lines", "chequered", "lineless", "round")
GLOWING = "glowing"  # a further style, with a shadow inside each tile's frame
SIDE = 64  # tiles are painted at this size, and scaled
USUAL_INKS = "#00f #007b00 #f00 #00007b #7b0000 #007b7b #000 #555"
PIXEL_FONTS = {
    "dots": [
        "00100 01100 00100 00100 00100 00100 01110",
        "01110 10001 00001 00010 00100 01000 11111",
        "01110 10001 00001 00110 00001 10001 01110",
        "00010 00110 01010 10010 11111 00010 00010",
        "11111 10000 11110 00001 00001 10001 01110",
        "00110 01000 10000 11110 10001 10001 01110",
        "11111 00001 00010 00100 01000 01000 01000",
        "01110 10001 10001 01110 10001 10001 01110",
    ],
    "blocks": [
        "010 110 010 010 111",
        "111 001 111 100 111",
        "111 001 011 001 111",
        "101 101 111 001 001",
        "111 100 111 001 111",
        "111 100 111 101 111",
        "111 001 001 010 010",
        "111 101 111 101 111",
    ],
}
SEGMENTS = {
    "a": (16, 9, 44, 9),
    "b": (48, 14, 48, 42),
    "c": (48, 50, 48, 78),
    "d": (16, 83, 44, 83),
    "e": (12, 50, 12, 78),
    "f": (12, 14, 12, 42),
    "g": (16, 46, 44, 46),
}
LIT = {
    "-": "g",
    "0": "abcdef",
    "1": "bc",
    "2": "abdeg",
    "3": "abcdg",
    "4": "bcfg",
    "5": "acdfg",
    "6": "acdefg",
    "7": "abc",
    "8": "abcdefg",
    "9": "abcdfg",
}
FLAGS = [
    ([(36, 12), (14, 23), (36, 34)], [(36, 12, 36, 48), (20, 50, 48, 50)]),
    ([(24, 13), (48, 22), (24, 33)], [(23, 13, 23, 51)]),
    ([(22, 15), (46, 15), (46, 34), (22, 34)], [(21, 14, 21, 50)]),
    ([(28, 14), (50, 26), (25, 34)], [(28, 13, 23, 50), (15, 50, 33, 50)]),
]


@dataclass(frozen=True)
class Skin:
    """How a made-up Minesweeper looks."""

    style: str  # one of STYLES
    page: tuple
    covered: tuple
    opened: tuple
    inks: tuple
    font: str  # type, or one of PIXEL_FONTS
    weight: int
    slant: float
    digit_size: tuple
    flag: int
    flag_inks: tuple


def make_skin(seed, style=None):
    random = Random(seed)
    style = style or random.choice(STYLES)
    dark = random.random() < 0.35

    def colour(lightness, saturation):
        levels = colorsys.hls_to_rgb(random.random(), lightness, saturation)
        return tuple(round(255 * level) for level in levels)

    opened = colour(random.uniform(0.1, 0.22) if dark else random.uniform(0.76, 0.92), 0.2)
    covered = colour(random.uniform(0.38, 0.6), random.uniform(0, 0.7))
    if style == "bevelled" and random.random() < 0.6:
        covered = shaded(opened, random.choice([0, 12]))
    inks = [colour(0.7 if dark else 0.33, 0.8) for _ in range(8)]
    if random.random() < 0.3:
        inks = inks[:1] * 8
    elif not dark and random.random() < 0.5:
        inks = USUAL_INKS.split()
    height = random.randint(26, 44)
    pole = "#111" if sum(covered) > 330 else "#eee"
    return Skin(
        style=style,
        page=shaded(opened, random.choice([-22, 18])),
        covered=covered,
        opened=opened,
        inks=tuple(inks),
        font=random.choice(["type", "type", "type", *PIXEL_FONTS]),
        weight=random.randint(0, 4),
        slant=random.choice([0, 0, 0, 0.12]),
        digit_size=(random.uniform(0.85, 1.25), height),
        flag=random.randrange(len(FLAGS)),
        flag_inks=(random.choice(["#f01810", pole]), pole),
    )


def shaded(colour, change):
    return tuple(min(255, max(0, level + change)) for level in colour)


def make_rows(seed, width=16, height=16, mines=40):
    """A game in progress, as rows of `.mine` text."""
    random, grid = Random(seed), Grid(width, height)
    start = random.randrange(grid.size)
    free = sorted(set(range(grid.size)) - {start, *grid.neighbours(start)})
    mined = set(random.sample(free, mines))
    shown = ["H"] * grid.size
    flagging = random.choice([0, 0.5, 0.9])
    waiting = [start]
    for _ in range(random.randint(grid.size // 12, grid.size // 3)):
        for cell in waiting:
            if shown[cell] == "H":
                shown[cell] = str(len(mined.intersection(grid.neighbours(cell))))
                waiting += grid.neighbours(cell) if shown[cell] == "0" else []
        border = [
            cell
            for cell in range(grid.size)
            if shown[cell] == "H" and any(shown[other].isdigit() for other in grid.neighbours(cell))
        ]
        if shown.count("H") < grid.size / 4 or not border:
            break
        cell = random.choice(border)
        waiting = [] if cell in mined else [cell]
        if cell in mined and random.random() < flagging:
            shown[cell] = "F"
    return ["".join(shown[start : start + width]) for start in range(0, grid.size, width)]


def paint_board(rows, skin, pitch):
    """Besides the characters of `.mine` text, `?xTN` are marks on covered cells and `*` a mine."""
    kinds = {(character, odd) for character in set("".join(rows)) for odd in (0, 1)}
    side = round(pitch)
    tiles = {kind: paint_tile(*kind, skin).resize((side, side), Image.LANCZOS) for kind in kinds}
    board = Image.new("RGB", (side * len(rows[0]), side * len(rows)))
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            board.paste(tiles[character, (x + y) % 2], (x * side, y * side))
    return board.resize((round(pitch * len(rows[0])), round(pitch * len(rows))), Image.BICUBIC)


def paint_tile(character, odd, skin):
    fill = skin.opened if character in "012345678*" else skin.covered
    tile = Image.new("RGB", (SIDE, SIDE), shaded(fill, -9 * odd * (skin.style == "chequered")))
    draw = ImageDraw.Draw(tile)
    if skin.style == GLOWING:
        for step in range(12):
            shade = shaded(fill, -110 if step < 2 else -round(70 * (1 - step / 11) ** 2))
            draw.rounded_rectangle((step, step, 63 - step, 63 - step), step, shade)
    elif skin.style in ("gaps", "round"):
        draw.rectangle((0, 0, SIDE, SIDE), skin.page)
        draw.rounded_rectangle(
            (3, 3, 60, 60), 4 + 2 * skin.weight if skin.style == "gaps" else 28, fill
        )
    elif skin.style == "bevelled" and character in "HF?xTN":
        draw.polygon([(0, 0), (63, 0), (0, 63)], shaded(fill, 55))
        draw.polygon([(63, 63), (63, 0), (0, 63)], shaded(fill, -55))
        draw.rectangle((4 + skin.weight,) * 2 + (59 - skin.weight,) * 2, fill)
    elif skin.style in ("bevelled", "lines"):
        draw.line([(1, 63), (1, 1), (63, 1)], shaded(fill, -45 if sum(fill) > 240 else 30), 3)
    if character == "F":
        cloth, poles = FLAGS[skin.flag]
        for pole in poles:
            draw.line(pole, skin.flag_inks[1], 4)
        draw.polygon(cloth, skin.flag_inks[0])
    elif character == "*":
        draw.ellipse((17, 17, 47, 47), "#ddd" if sum(fill) < 330 else "black")
        for spike in ((32, 10, 32, 54), (10, 32, 54, 32), (17, 17, 47, 47), (17, 47, 47, 17)):
            draw.line(spike, "#ddd" if sum(fill) < 330 else "black", 4)
    elif character == "x":
        for stroke in ((20, 20, 44, 44), (20, 44, 44, 20)):
            draw.line(stroke, "green", 7)
    elif character not in "0H":
        mask = paint_glyph(character, skin)
        ink = skin.flag_inks[1] if not character.isdigit() else skin.inks[int(character) - 1]
        tile.paste(ink, ((SIDE - mask.width) // 2, (SIDE - mask.height) // 2), mask)
    return tile


def paint_glyph(character, skin):
    if skin.font in PIXEL_FONTS and character.isdigit():
        rows = PIXEL_FONTS[skin.font][int(character) - 1].split()
        levels = bytes(255 * int(bit) for bit in "".join(rows))
        mask = Image.frombytes("L", (len(rows[0]), len(rows)), levels).resize(
            (60, 84), Image.NEAREST
        )
    else:
        mask = Image.new("L", (140, 140))
        font = ImageFont.load_default(100)
        ImageDraw.Draw(mask).text((45, 5), character, 255, font, stroke_width=skin.weight)
        mask = mask.transform(mask.size, Image.AFFINE, (1, skin.slant, 0, 0, 1, 0), Image.BILINEAR)
    mask = mask.crop(mask.getbbox())
    stretch, height = skin.digit_size
    return mask.resize((round(stretch * height * mask.width / mask.height), height), Image.LANCZOS)


def paint_display(text, height=23, slant=0, inks=("#f00", "#400", "black")):
    """Digits of seven segments. The inks are for those that are on and off, and for the panel."""
    on, off, ground = inks
    panel = Image.new("RGB", (52 * len(text) + 8, 92), ground)
    draw = ImageDraw.Draw(panel)
    for index, character in enumerate(text):
        for name, (x, y, far_x, far_y) in SEGMENTS.items():
            colour = on if name in LIT[character] else off
            draw.line((x + 52 * index, y, far_x + 52 * index, far_y), colour, 9)
    panel = panel.transform(
        panel.size, Image.AFFINE, (1, slant, -46 * slant, 0, 1, 0), fillcolor=ground
    )
    return panel.resize((round(panel.width * height / 92), height), Image.LANCZOS)


def in_window(board, skin, seed, left="", right="", lit=False):
    """The board in a window with a title and perhaps a frame, and some writing above its ends."""
    random = Random(seed)
    margin, header = random.randint(8, 60), random.randint(62, 110)
    size = (board.width + 2 * margin, board.height + 2 * margin + header)
    window = Image.new("RGB", size, skin.page)
    draw = ImageDraw.Draw(window)
    draw.rectangle((0, 0, window.width, 22), (40, 90, 170))
    draw.text((6, 3), "Mines 2.1  Game  Help", "white", ImageFont.load_default(14))
    top, ink = margin + header - 38, "#111" if sum(skin.page) > 330 else "#eee"
    for text, x, anchor in ((left, margin, "la"), (right, window.width - margin, "ra")):
        if lit and text:
            display = paint_display(text, random.randint(22, 30), skin.slant)
            window.paste(display, (x - display.width * (anchor == "ra"), top))
        else:
            draw.text((x, top), text, ink, ImageFont.load_default(18 + 2 * skin.weight), anchor)
    if random.random() < 0.5:
        frame = (
            margin - 4,
            margin + header - 4,
            window.width - margin + 3,
            window.height - margin + 3,
        )
        draw.rectangle(frame, shaded(skin.page, -50))
    window.paste(board, (margin, margin + header))
    return window


def with_dialog(image, box, colour="#f0f0f0"):
    """A copy with a dialog on it, that has a title, some lines of text and a button."""
    left, top, right, bottom = box
    dialog = Image.new("RGB", (right - left, bottom - top), colour)
    draw, font = ImageDraw.Draw(dialog), ImageFont.load_default(14)
    draw.text((10, 10), "You have the best time\nfor this level.\nEnter your name.", "black", font)
    draw.rectangle((30, dialog.height - 40, 100, dialog.height - 16), outline="black")
    draw.text((54, dialog.height - 36), "OK", "black", font)
    draw.rectangle((0, 0, dialog.width - 1, dialog.height - 1), outline="#444")
    image = image.copy()
    image.paste(dialog, (left, top))
    return image


def desktop(seed, size=(1600, 900)):
    """A wallpaper with windows of text on it, and no board."""
    random = Random(seed)
    wallpaper = Image.frombytes("RGB", (8, 5), random.randbytes(120))
    screen = wallpaper.resize(size, Image.BICUBIC)
    draw = ImageDraw.Draw(screen)
    for _ in range(3):
        left, top = random.randrange(size[0] - 300), random.randrange(size[1] - 300)
        draw.rectangle((left, top, left + 460, top + 380), "white", "grey")
        font = ImageFont.load_default(random.randint(12, 16))
        for y in range(top + 8, top + 360, font.size + 6):
            words = "".join(random.choices("etaoin shrdlu 123", k=52))
            draw.text((left + 8, y), words, "black", font)
    return screen


def on_desktop(window, seed):
    random = Random(seed)
    screen = desktop(seed, (max(1600, window.width + 50), max(900, window.height + 50)))
    place = [
        random.randrange(room - side) for room, side in zip(screen.size, window.size, strict=True)
    ]
    screen.paste(window, place)
    return screen


def as_file(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def make_header(seed, mines, flags):
    """A counter and a timer in one of the usual forms, as arguments for `in_window`."""
    random = Random(f"header {seed}")
    seconds = random.randint(1, 200)
    time = f"{seconds // 60}:{seconds % 60:02}"
    return random.choice(
        [
            (f"{mines - flags:03}", f"{seconds:03}", True),
            (f"{mines - flags}", f"{seconds}"),
            (f"{flags}/{mines}", time),
            (time, f"{mines - flags}"),
        ]
    )


def make_screenshot(seed):
    """A file, the rows that it shows, and its mines, or None if it shows a part of the board."""
    random = Random(seed)
    skin = make_skin(seed)
    width, height, mines = random.choice([(9, 9, 10), (16, 16, 40), (30, 16, 99), (12, 20, 45)])
    rows = make_rows(seed, width, height, mines)
    pitch = random.choice([16, 20, 24, 32, random.uniform(17, 40), random.uniform(40, 70)])
    image = paint_board(rows, skin, pitch)
    setting = random.choice(["window", "window", "desktop", "part"])
    if sum(character in "12345678" for row in rows[2:8] for character in row[2:8]) < 3:
        setting = "window"  # a part might show no number
    if setting == "part":
        left, top = random.randint(1, 2), random.randint(1, 2)
        right, bottom = min(len(rows[0]) - 1, 14), min(len(rows) - 1, 12)
        rows = [row[left:right] for row in rows[top:bottom]]
        sides = zip((left, top, right, bottom), (-1, -1, 1, 1), strict=True)
        image = image.crop([(line + way * random.uniform(0, 0.8)) * pitch for line, way in sides])
    else:
        image = in_window(image, skin, seed, *make_header(seed, mines, "".join(rows).count("F")))
    if setting == "desktop":
        image = on_desktop(image, seed)
    total = None if setting == "part" else mines
    if random.random() < 0.4:
        return as_file(image, "JPEG", quality=random.randint(60, 92)), rows, total
    return as_file(image, compress_level=1), rows, total
