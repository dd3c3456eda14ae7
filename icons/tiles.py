"""The stencils of the rounded tiles."""

from icons import classic
from icons.figures import cloth, cross, glint, mine, pole
from icons.glyphs import write
from icons.pen import INK, Pen, Point, around
from sweeper.gui.kit.artwork.stencils import pixels, tile_gap


def middle_of(pen: Pen) -> Point:
    middle = (1 - tile_gap(pen.size) / pen.size) / 2
    return middle, middle


def draw_tile_stencil(pen: Pen, name: str) -> None:
    middle = middle_of(pen)
    raised, end = (middle[0], middle[1] - 0.025), 2 * middle[0]
    match name.split("-"):
        case ["plate"]:
            pen.box((0, 0), (end, end), 0.1)
        case ["plate", "edge"]:
            pen.box((0, 0), (end, end), 0.1, None, INK, pen.snap(0.02))
        case ["face"]:
            pen.box((0, 0), (end, end - pen.snap(0.07)), 0.1)
        case ["bevel", side]:
            classic.bevel(pen, side, 0, max(2, pixels(0.11, pen.size)))
        case ["block", figure]:
            classic.draw_figure(pen, figure)
        case [style, "mine" | "glint" as part]:
            (mine if part == "mine" else glint)(pen, middle, 0.22 if style == "round" else 0.17)
        case ["round", "cloth" | "pole" as part]:
            (cloth if part == "cloth" else pole)(pen, raised, 1)
        case ["round", "?"]:
            write(pen, "?", raised, 0.46, 0.115)
        case ["round", digit]:
            write(pen, digit, middle, 0.46, 0.125)
        case ["burst"]:
            pen.shape([around(middle, 0.46 if ray % 2 else 0.29, 18 * ray) for ray in range(20)])
        case ["cross", *halo]:
            cross(pen, raised, 0.28, 0.11 if halo else 0.07)
        case _:
            raise ValueError(f"no stencil is called {name}")
