"""The stencils above the board, and the application's icon."""

from PIL import Image

from icons.classic import bevel, draw_segments
from icons.figures import cloth, cross, glint, mine, pole
from icons.pen import ERASER, INK, Pen, Point, arc
from sweeper.gui.kit.artwork.stencils import pixels

_MIDDLE = (0.5, 0.5)
_ON_BUTTON = 0.7  # the classic face's size, beside the plain one's


def draw_badge_stencil(pen: Pen, name: str) -> None:
    match name.split("-", 1):
        case ["rim"]:
            pen.disc(_MIDDLE, 0.48)
        case ["skin"]:
            pen.disc(_MIDDLE, 0.445)
        case ["features", mood]:
            _features(pen, mood, 1)
        case ["counter", "mine"]:
            mine(pen, _MIDDLE, 0.19)
            glint(pen, _MIDDLE, 0.19, ERASER)
        case ["counter", "clock"]:
            pen.disc((0.5, 0.53), 0.26, None, INK, 0.06)
            pen.stroke([(0.5, 0.39), (0.5, 0.53), (0.59, 0.6)], 0.055)
            pen.stroke([(0.43, 0.2), (0.57, 0.2)], 0.06)
        case ["segments", glyph]:
            draw_segments(pen, glyph)
        case ["button", "light" | "dark" as side]:
            edge = pixels(0.025, pen.size)
            bevel(pen, side, edge, pixels(0.075, pen.size))
            if side == "dark":
                pen.box((0, 0), (1, 1), 0, None, INK, edge / pen.size)
        case ["button", "rim" | "skin" as part]:
            pen.disc(_MIDDLE, 0.34 if part == "rim" else 0.305)
        case ["button", mood]:
            _features(pen, mood, _ON_BUTTON)
        case _:
            raise ValueError(f"no stencil is called {name}")


def _features(pen: Pen, mood: str, scale: float) -> None:
    def placed(*points: Point) -> list[Point]:
        return [(0.5 + (x - 0.5) * scale, 0.5 + (y - 0.5) * scale) for x, y in points]

    def line(points: list[Point], width: float) -> None:
        pen.stroke(placed(*points), width * scale)

    for x, y in ((0.36, 0.41), (0.64, 0.41)):
        (eye,) = placed((x, y))
        if mood == "lost":
            cross(pen, eye, 0.06 * scale, 0.05 * scale)
        elif mood == "asleep":
            line(arc((x, y), (0.07, 0.05), 10, 170), 0.045)
        elif mood == "won":
            lens = arc((x + (x - 0.5) / 5, y - 0.05), (0.125, 0.15), 0, 180)
            pen.shape(placed(*lens), INK, 0.03)
        else:
            pen.disc(eye, (0.07 if mood == "worried" else 0.055) * scale)
    if mood == "won":
        line([(0.1, 0.36), (0.9, 0.36)], 0.045)
        pen.shape(placed(*arc((0.5, 0.63), (0.19, 0.16), 0, 180)), INK, 0.03)
    elif mood == "worried":
        line(arc((0.5, 0.69), (0.075, 0.075), 0, 360), 0.05)
    elif mood == "lost":
        line(arc((0.5, 0.8), (0.19, 0.15), 210, 330), 0.055)
    elif mood == "sorry":
        for side in (-1, 1):
            line([(0.5 + 0.09 * side, 0.25), (0.5 + 0.23 * side, 0.31)], 0.045)
        line(arc((0.5, 0.8), (0.17, 0.14), 215, 325), 0.055)
    elif mood == "asleep":
        line([(0.42, 0.69), (0.58, 0.69)], 0.05)
    else:
        line(arc((0.5, 0.53), (0.23, 0.21), 25, 155), 0.055)


def draw_icon(size: int, margin: float = 0.02) -> Image.Image:
    """A mine with a flag planted on it. macOS icons want a wider margin."""
    pen, side = Pen(size), 1 - 2 * margin

    def at(x: float, y: float) -> Point:
        return margin + x * side, margin + y * side

    pen.box(at(0, 0), at(1, 1), 0.22 * side, "#5f92d8")
    pen.box(at(0, 0), at(1, 0.94), 0.22 * side, "#93bbf0")
    cloth(pen, at(0.577, 0.27), 0.55 * side, "#e02d2d")
    pole(pen, at(0.577, 0.27), 0.55 * side, "#14213a")
    mine(pen, at(0.5, 0.59), 0.205 * side, "#14213a")
    glint(pen, at(0.5, 0.59), 0.205 * side, "#ffffff")
    return pen.finish()
