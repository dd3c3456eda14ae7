"""What a picture is made of: rectangles and stencils, each in one colour, laid in order."""

from typing import NamedTuple


class Fill(NamedTuple):
    """A rectangle."""

    colour: str
    x: int
    y: int
    width: int
    height: int


class Stamp(NamedTuple):
    """A stencil, as large as a tile, with its top left corner here."""

    colour: str
    stencil: str
    x: int = 0
    y: int = 0


Layer = Fill | Stamp


class Look(NamedTuple):
    """A cell with more on it than its tile."""

    base: str
    overlays: tuple[str, ...] = ()
    percent: int | None = None  # tints the tile, and stands on it as a figure
    estimated: bool = False
    safest: bool = False
    reduced: int | None = None  # drawn in place of the tile's number
    wash: str | None = None  # the colour of the group that the cell is in
    outlines: tuple[Layer, ...] = ()  # under the overlays
    on_top: tuple[Layer, ...] = ()
    tag: tuple[Layer, ...] = ()  # its group's letter or badge
    dim: bool = False  # outside the spotlight
    torn: tuple[str, ...] = ()  # the edges past which the board goes on, unseen
    kept: bool = False  # it comes and goes often, so its image stays ready for the screen


def frame(colour: str, start: int, end: int, line: int) -> list[Layer]:
    side = end - start
    return [
        *(Fill(colour, start, y, side, line) for y in (start, end - line)),
        *(Fill(colour, x, start, line, side) for x in (start, end - line)),
    ]


def moved(layers: list[Layer], right: int, down: int) -> list[Layer]:
    return [layer._replace(x=layer.x + right, y=layer.y + down) for layer in layers]
