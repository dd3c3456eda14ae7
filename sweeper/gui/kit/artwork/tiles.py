"""The plain tiles, made of layers: rectangles and stencils, each in one colour, laid in order."""

from typing import NamedTuple

from sweeper.gui.kit.artwork.palettes import BLACK, RED, WHITE, YELLOW, Palette, mix
from sweeper.gui.kit.artwork.stencils import pixels

# The first sixteen are in the order of the model's tile numbers.
TILES = (
    *"012345678",
    *("covered", "flag", "question", "mine", "exploded", "wrong-flag", "peeked", "pressed"),
)
_RAISED = ("covered", "flag", "question", "wrong-flag", "peeked")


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
    faded: bool = False  # a number with nothing left to open around it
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


def tile_layers(tile: str, colours: Palette, size: int) -> list[Layer]:
    return plate(tile, colours, size) + figure(tile, colours, size)


def plate(tile: str, colours: Palette, size: int, tint: str | None = None) -> list[Layer]:
    """A tile without its figure. `tint` takes the place of its own colour."""
    if tile in _RAISED:
        edge = mix(tint, BLACK, 0.25) if tint else colours.covered_edge
        return _raised(tint or colours.covered, edge, colours, size)
    fills = {"mine": colours.mined, "exploded": RED, "pressed": colours.pressed}
    fill = tint or fills.get(tile, colours.opened)
    if colours.bevelled:
        line = pixels(0.04, size)
        return [Fill(colours.covered_edge, 0, 0, size, size), Fill(fill, line, line, size, size)]
    layers: list[Layer] = [Fill(colours.window, 0, 0, size, size), Stamp(fill, "plate")]
    if colours.opened == colours.window:
        layers.append(Stamp(colours.disabled, "plate-edge"))
    return layers


def figure(tile: str, colours: Palette, size: int) -> list[Layer]:
    style = "block" if colours.bevelled else "round"
    layers: list[Layer] = []
    if tile.isdigit() and tile != "0":
        layers = [Stamp(colours.numbers.split()[int(tile) - 1], f"{style}-{tile}")]
    elif tile == "question":
        layers = [Stamp(colours.ink, f"{style}-?")]
    elif tile in ("flag", "wrong-flag"):
        layers = [Stamp(colours.flag, f"{style}-cloth"), Stamp(colours.ink, f"{style}-pole")]
    elif tile == "peeked":
        layers = [Stamp(colours.ink, "small-mine"), Stamp(colours.covered, "small-glint")]
    elif tile == "mine" or (tile == "exploded" and colours.bevelled):
        glint = WHITE if colours.bevelled else colours.mined
        layers = [Stamp(colours.mine, f"{style}-mine"), Stamp(glint, f"{style}-glint")]
    elif tile == "exploded":
        layers = [Stamp(YELLOW, "burst"), Stamp(BLACK, "small-mine"), Stamp(WHITE, "small-glint")]
    if tile == "wrong-flag":
        layers += [Stamp(colours.covered, "cross-halo"), Stamp(colours.ink, "cross")]
    if colours.bevelled and tile not in _RAISED:  # the grid lines are above and to the left
        nudge = (pixels(0.04, size) + 1) // 2
        return moved(layers, nudge, nudge)
    return layers


def _raised(fill: str, edge: str, colours: Palette, size: int) -> list[Layer]:
    if colours.bevelled:
        return [
            Fill(fill, 0, 0, size, size),
            Stamp(WHITE, "bevel-light"),
            Stamp(edge, "bevel-dark"),
        ]
    return [Fill(colours.window, 0, 0, size, size), Stamp(edge, "plate"), Stamp(fill, "face")]
