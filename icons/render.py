"""Renders the stencils into the package, and the application icons into this folder."""

from pathlib import Path

from icons.badges import draw_badge_stencil, draw_icon
from icons.marks import draw_mark_stencil
from icons.pen import INK, Pen
from icons.tiles import draw_tile_stencil
from sweeper.gui.kit.artwork.stencils import (
    BADGE_SIZES,
    ICON_SIZES,
    OPAQUE,
    SHEETS,
    TILE_SIZES,
    art_path,
    write_png,
)

_HERE = Path(__file__).parent
_ARTISTS = {"tiles": draw_tile_stencil, "marks": draw_mark_stencil, "badges": draw_badge_stencil}
_STEPS = bytes(round(OPAQUE * alpha / 255) for alpha in range(256))


def draw_sheet(kind: str, size: int) -> bytes:
    """A PNG with the stencils one below the other."""
    rows = bytearray()
    for name in SHEETS[kind]:
        pen = Pen(size)
        _ARTISTS[kind](pen, name)
        opacity = pen.finish().getchannel("A").tobytes().translate(_STEPS)
        for start in range(0, len(opacity), size):
            rows += b"\0" + opacity[start : start + size]
    return write_png(bytes(rows), size, INK, effort=9)


def main() -> None:
    for kind in SHEETS:
        for size in BADGE_SIZES if kind == "badges" else TILE_SIZES:
            Path(art_path(kind, size)).write_bytes(draw_sheet(kind, size))
    for size in ICON_SIZES:
        draw_icon(size).save(art_path("icon", size), optimize=True)
    largest, *smaller = (draw_icon(size) for size in (256, 64, 48, 32, 24, 16))
    largest.save(_HERE / "sweeper.png", optimize=True)
    sizes = [icon.size for icon in (largest, *smaller)]
    largest.save(_HERE / "sweeper.ico", sizes=sizes, append_images=smaller)
    draw_icon(1024, margin=0.1).save(_HERE / "sweeper.icns")


if __name__ == "__main__":
    main()
