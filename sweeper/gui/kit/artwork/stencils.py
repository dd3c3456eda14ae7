"""The stencils in art/: shapes without colour, which all themes share, and their kind of PNG.

Tk cannot scale smoothly, so each size has sheets of its own. icons/render.py draws them. In their
PNG, a pixel's byte is the opacity of a single colour.
"""

import os
import zlib

TILE_SIZES = (*range(16, 40, 2), *range(40, 64, 4), *range(64, 96, 8), 96, 112, 128)
BADGE_SIZES = (40, 50, 60, 80, 100, 120)
ICON_SIZES = (32, 128)

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
MOODS = ("smile", "worried", "won", "lost", "asleep", "sorry")
EDGES = ("top", "right", "bottom", "left")
_TILE_FIGURES = (*"12345678?", "mine", "glint", "cloth", "pole")
SHEETS = {
    "tiles": (
        *("plate", "plate-edge", "face", "bevel-light", "bevel-dark"),
        *("small-mine", "small-glint", "burst", "cross", "cross-halo"),
        *(f"{style}-{figure}" for style in ("round", "block") for figure in _TILE_FIGURES),
    ),
    "marks": (
        *("round-0", "veil", "stripes", "disc", "disc-halo", "diamond", "diamond-halo"),
        *("ring", "ring-halo", "sight", "sight-halo", "dot", "tick", "play", "slashes"),
        *("tiny-mine", "tiny-glint", "large-mine", "large-mine-halo", "large-glint", "large-cross"),
        *("note-halo", "note-disc", "note-tick", "note-question", "note-minus"),
        *(f"torn-{edge}{halo}" for edge in EDGES for halo in ("", "-halo")),
        *("corner-halo", "corner-disc", "corner-cloth", "corner-pole", "corner-mine"),
        *("arrow", "arrow-halo", "press-left", "press-right"),
        *("press-left-halo", "press-right-halo"),
        *(f"small-{glyph}" for glyph in "0123456789%~=≥≤" + LETTERS),
    ),
    "badges": (
        *("skin", "rim", "counter-mine", "counter-clock", "button-light", "button-dark"),
        *("button-skin", "button-rim"),
        *(f"{style}-{mood}" for style in ("features", "button") for mood in MOODS),
        *(f"segments-{glyph}" for glyph in "0123456789-"),
    ),
}
ARROW_TIP = 0.125  # of a tile, from the stencil's top and left
OPAQUE = 15  # sixteen steps are smooth enough, and compress well
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes([8, 3, 0, 0, 0])
_OPACITIES = bytes(255 * step // OPAQUE for step in range(OPAQUE + 1))


def art_path(*parts: object) -> str:
    return os.path.join(os.path.dirname(__file__), "art", "-".join(map(str, parts)) + ".png")


def nearest(sizes: tuple[int, ...], wanted: float) -> int:
    return min(sizes, key=lambda size: abs(size - wanted))


def pixels(share: float, size: int) -> int:
    """A share of a tile in whole pixels, and at least one, for edges that must be crisp."""
    return max(1, round(share * size))


def tile_gap(size: int) -> int:
    """The gap to the right of a rounded tile, and below it."""
    return pixels(0.045, size)


def small_glyph(size: int) -> tuple[int, int]:
    """The width and height of the small letters, which stand in their stencils' top left."""
    height = round(2 + 0.29 * size)
    return round(0.62 * height), height


def segment_digit(size: int) -> tuple[int, int, int]:
    """The width and height of a classic counter's digit, and its segments' thickness."""
    thickness = 2 * pixels(0.055, size)
    return round(0.4 * size), 2 * round(0.37 * size), thickness


def write_png(rows: bytes, width: int, colour: str, effort: int = 0) -> bytes:
    """Make a PNG of one colour. Each of the `rows` starts with a zero byte, for "no filter"."""
    height = len(rows) // (width + 1)
    chunks = (
        b"IHDR" + _number(width) + _number(height) + _EIGHT_BIT_PALETTE,
        b"PLTE" + bytes.fromhex(colour[1:]) * len(_OPACITIES),
        b"tRNS" + _OPACITIES,
        b"IDAT" + zlib.compress(rows, effort),
        b"IEND",
    )
    return _SIGNATURE + b"".join(
        _number(len(chunk) - 4) + chunk + _number(zlib.crc32(chunk)) for chunk in chunks
    )


def read_rows(png: bytes) -> bytes:
    """Read back the rows that `write_png` was given."""
    return zlib.decompressobj().decompress(png.partition(b"IDAT")[2])


def _number(value: int) -> bytes:
    return value.to_bytes(4, "big")
