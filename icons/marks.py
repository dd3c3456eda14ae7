"""The stencils of the coach's marks, the small letters and the replay's pointer."""

from icons.figures import cloth, cross, glint, mine, pole
from icons.glyphs import write, write_crisply
from icons.pen import ERASER, INK, Pen, arc, around
from icons.tiles import draw_tile_stencil, middle_of
from sweeper.gui.kit.artwork.stencils import ARROW_TIP, EDGES, pixels, small_glyph

_CORNER = (0.24, 0.24)
_NOTE = (0.75, 0.22)
_VEIL = "#000000b0"
_TEETH = 3
_ARROW = ((0, 0), (0, 0.66), (0.16, 0.52), (0.27, 0.77), (0.39, 0.72), (0.28, 0.48), (0.48, 0.47))


def draw_mark_stencil(pen: Pen, name: str) -> None:
    x, y = middle = middle_of(pen)
    rim = max(0.045, 1 / pen.size)
    match name.split("-"):
        case ["round", _]:
            draw_tile_stencil(pen, name)
        case ["veil"]:
            pen.box((0, 0), (1, 1), 0, _VEIL)
        case ["stripes"]:
            near, far = 0.1, 2 * x - 0.12
            for step in (-0.5, -0.17, 0.17, 0.5):
                low, high = near + max(0, step), far + min(0, step)
                pen.stroke([(low, high), (high, low)], 0.06)
        case ["large", "mine", *halo]:
            for degrees in range(0, 360, 45):
                spike = [middle, around(middle, 0.35, degrees)]
                pen.stroke(spike, 0.11 + (2 * rim if halo else 0))
            pen.disc(middle, 0.27 + (rim if halo else 0))
        case ["large", "glint"]:
            glint(pen, middle, 0.27)
        case ["large", "cross"]:
            cross(pen, middle, 0.22, 0.15)
        case ["note", part]:
            _draw_note(pen, part)
        case ["torn", edge, *halo]:
            _draw_tear(pen, edge, max(0.04, 1 / pen.size) if halo else 0)
        case ["disc", *halo]:
            pen.disc(middle, 0.32 + (rim if halo else 0))
        case ["diamond", *halo]:
            reach = 0.37 + (1.4 * rim if halo else 0)
            pen.shape([around(middle, reach, degrees) for degrees in range(0, 360, 90)], INK, 0.04)
        case ["ring", *halo]:
            line = max(0.085, 2 / pen.size)
            pen.disc(middle, x, None, INK, line + (rim if halo else 0))
        case ["sight", *halo]:
            width = 0.075 + (2 * rim if halo else 0)
            pen.disc(middle, 0.25 + width / 2, INK if halo else None, INK, width)
            for degrees in range(0, 360, 90):
                pen.stroke([around(middle, 0.22, degrees), around(middle, 0.39, degrees)], width)
        case ["dot"]:
            pen.disc(middle, 0.11)
        case ["tick"]:
            pen.stroke([(x - 0.16, y + 0.01), (x - 0.04, y + 0.13), (x + 0.16, y - 0.12)], 0.1)
        case ["play"]:
            pen.shape([(x - 0.08, y - 0.14), (x + 0.15, y), (x - 0.08, y + 0.14)], INK, 0.05)
        case ["tiny", "mine" | "glint" as part]:
            (mine if part == "mine" else glint)(pen, middle, 0.16)
        case ["slashes"]:
            cross(pen, middle, 0.38, 0.085)
            pen.disc(middle, 0.27, ERASER)
        case ["corner", part]:
            _draw_corner(pen, part)
        case ["small", glyph]:
            write_crisply(pen, glyph, 0, *small_glyph(pen.size))
        case ["arrow", *halo]:
            tip = pixels(ARROW_TIP, pen.size) / pen.size
            pen.shape([(tip + x, tip + y) for x, y in _ARROW], INK, 2.6 * rim if halo else 0)
        case ["press", side, *halo]:
            start, reach = 90 if side == "left" else 270, 0.5 - 1.2 * rim
            half = arc((0.5, 0.5), (reach, reach), start, start + 180)
            pen.shape(half, INK, 2.4 * rim if halo else 0)
        case _:
            raise ValueError(f"no stencil is called {name}")


def _draw_corner(pen: Pen, part: str) -> None:
    if part in ("disc", "halo"):
        pen.disc(_CORNER, 0.24 if part == "halo" else 0.22)
    elif part == "mine":
        mine(pen, _CORNER, 0.13)
    else:
        (cloth if part == "cloth" else pole)(pen, (0.27, 0.24), 0.56)


def _draw_note(pen: Pen, part: str) -> None:
    """A small disc in the top right corner, and the signs that go on it."""
    x, y = _NOTE
    if part == "tick":
        pen.stroke([(x - 0.1, y), (x - 0.03, y + 0.08), (x + 0.1, y - 0.08)], 0.07)
    elif part == "question":
        write(pen, "?", _NOTE, 0.24, 0.06)
    elif part == "minus":
        pen.stroke([(x - 0.1, y), (x + 0.1, y)], 0.08)
    else:
        pen.disc(_NOTE, 0.25 if part == "halo" else 0.21)


def _draw_tear(pen: Pen, edge: str, extra: float) -> None:
    """Saw teeth along one edge, as if the board had been torn there."""
    teeth = [(at / _TEETH / 2, extra + 0.13 * (at % 2)) for at in range(2 * _TEETH + 1)]
    corners = [(0.0, 0.0), *teeth, (1.0, 0.0)]
    for _ in range(EDGES.index(edge)):
        corners = [(1 - y, x) for x, y in corners]
    pen.shape(corners)
