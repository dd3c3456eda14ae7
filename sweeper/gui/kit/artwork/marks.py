"""Tiles with more on them: the coach's marks, reduced numbers, odds and the keyboard's cursor."""

from sweeper.gui.kit.artwork.palettes import (
    BLACK,
    GREEN,
    MINE_DARK,
    RED,
    SAFE_DARK,
    SAFE_LIGHT,
    WHITE,
    Palette,
    mix,
)
from sweeper.gui.kit.artwork.stencils import pixels, small_glyph, tile_gap
from sweeper.gui.kit.artwork.tiles import Fill, Layer, Look, Stamp, figure, frame, moved, plate

_SMALLEST_WITH_PERCENT_SIGN = 36
_TINT_LIMITS = (0, 10, 20, 35, 50, 75, 99, 100)
_OWN_COLOUR = ("exploded", "pressed")
_AMBER, _SLATE = "#ffc21a", "#39445a"
_PENCIL, _PENCIL_PAPER = "#6321c9", "#f3e8ff"  # for the player's own what-ifs
_FADE = 0.68  # how much of the plate's colour is in a finished number
_SAFE_DISC = [Stamp(SAFE_DARK, "disc-halo"), Stamp(SAFE_LIGHT, "disc")]
# These take the middle of a tile. A flag or a mine under them moves to its corner.
_SIGNS: dict[str, list[Layer]] = {
    "tick": [*_SAFE_DISC, Stamp(SAFE_DARK, "tick")],
    "start": [Stamp(WHITE, "disc-halo"), Stamp(GREEN, "disc"), Stamp(WHITE, "play")],
    "deduced": [
        Stamp(WHITE, "large-mine-halo"),
        Stamp(MINE_DARK, "large-mine"),
        Stamp(WHITE, "large-glint"),
    ],
    "wrong": [Stamp(WHITE, "large-cross")],
    "target": [Stamp(WHITE, "sight-halo"), Stamp(BLACK, "sight"), Stamp(RED, "dot")],
    "supposed-safe": [
        Stamp(SAFE_DARK, "diamond-halo"),
        Stamp(WHITE, "diamond"),
        Stamp(SAFE_DARK, "tick"),
    ],
    "what-if-mine": [
        Stamp(WHITE, "diamond-halo"),
        Stamp(_PENCIL, "diamond"),
        Stamp(WHITE, "tiny-mine"),
        Stamp(_PENCIL, "tiny-glint"),
    ],
    "what-if-safe": [
        Stamp(_PENCIL, "diamond-halo"),
        Stamp(_PENCIL_PAPER, "diamond"),
        Stamp(_PENCIL, "tick"),
    ],
}
# These stand in the top right corner, and leave a number in sight.
_NOTES: dict[str, list[Layer]] = {
    name: [Stamp(ink, "note-halo"), Stamp(paper, "note-disc"), Stamp(ink, f"note-{sign}")]
    for name, paper, ink, sign in (
        ("right", SAFE_LIGHT, SAFE_DARK, "tick"),
        ("doubtful", _AMBER, BLACK, "question"),
        ("wasted", _SLATE, WHITE, "minus"),
    )
}
_CORNER: list[Layer] = [Stamp(BLACK, "corner-halo"), Stamp(WHITE, "corner-disc")]
_CORNER_FLAG = [
    *_CORNER,
    Stamp(RED, "corner-cloth"),
    Stamp(BLACK, "corner-pole"),
]
_CORNER_MINE = [*_CORNER, Stamp(BLACK, "corner-mine")]
_CORNERS = {
    **dict.fromkeys(("flag", "wrong-flag"), _CORNER_FLAG),
    **dict.fromkeys(("mine", "exploded", "peeked"), _CORNER_MINE),
}


def look_layers(look: Look, colours: Palette, size: int) -> list[Layer]:
    """All that is drawn in a cell, from the bottom up."""
    layers = [*_background(look, colours, size), *look.outlines, *_contents(look, colours, size)]
    for name in look.overlays:
        layers += _border(name, colours, size) + _NOTES.get(name, [])
    layers += look.tag
    for edge in look.torn:
        layers += [Stamp(colours.text, f"torn-{edge}-halo"), Stamp(colours.window, f"torn-{edge}")]
    if look.dim:
        layers.append(Stamp(colours.veil, "veil"))
    if "cursor" in look.overlays:
        extent, line = tile_extent(colours, size), _border_width(size)
        layers += frame(colours.card, 0, extent, line + pixels(0.05, size))
        layers += frame(colours.cursor, 0, extent, line)
    return [*layers, *look.on_top]


def _contents(look: Look, colours: Palette, size: int) -> list[Layer]:
    """The tile's own figure, or the sign that takes its place."""
    slashes: list[Layer] = [Stamp(colours.text, "slashes")] if "broken" in look.overlays else []
    if look.reduced is not None:
        return slashes + _reduced(look.base, look.reduced, colours, size)
    if look.faded:
        number = figure(look.base, colours, size)
        return [each._replace(colour=mix(each.colour, colours.opened, _FADE)) for each in number]
    middle = [layer for name in look.overlays for layer in _sign(name, look.base, colours)]
    if look.percent is not None and not middle:
        middle = _odds(look, look.percent, colours, size)
    corner = _CORNERS.get(look.base, []) if middle else []
    if corner:
        aside = pixels(0.08, size)
        middle = moved(middle, *((aside, aside) if look.percent is None else (0, 2 * aside)))
    return slashes + (middle or figure(look.base, colours, size)) + corner


def _sign(name: str, tile: str, colours: Palette) -> list[Layer]:
    if name == "known" and tile not in _CORNERS:  # a flag or a mine says it already
        return [Stamp(colours.ink, "tiny-mine"), Stamp(colours.covered, "tiny-glint")]
    if name == "supposed-mine":
        diamond = [Stamp(colours.ink, "diamond-halo"), Stamp(MINE_DARK, "diamond")]
        return [*diamond, Stamp(WHITE, "tiny-mine"), Stamp(MINE_DARK, "tiny-glint")]
    if name == "spare":
        return [Stamp(colours.faint_text if tile.isdigit() else colours.ink, "stripes")]
    return _SIGNS.get(name, [])


def _reduced(tile: str, need: int, colours: Palette, size: int) -> list[Layer]:
    """A number, with what it still needs on a tag in its corner, where it is no second digit."""
    digit, width, height = lettering(str(need), colours.card, size)
    margin, extent = pixels(0.06, size), tile_extent(colours, size)
    left, top = extent - width - 3 * margin, extent - height - 2 * margin
    aside = pixels(0.1, size)
    return [
        *moved(figure(tile, colours, size), -aside, -aside // 2),
        Fill(colours.highlight, left, top, extent - left, extent - top),
        *moved(digit, left + 3 * margin // 2, top + margin),
    ]


def lettering(text: str, colour: str, size: int) -> tuple[list[Layer], int, int]:
    """Small letters that start at the origin, with their width and height."""
    width, height = small_glyph(size)
    space = pixels(0.035, size)
    layers: list[Layer] = [
        Stamp(colour, f"small-{glyph}", at * (width + space)) for at, glyph in enumerate(text)
    ]
    return layers, len(text) * (width + space) - space, height


def tile_extent(colours: Palette, size: int) -> int:
    """A tile's side, without the gap to the next."""
    return size if colours.bevelled else size - tile_gap(size)


def _background(look: Look, colours: Palette, size: int) -> list[Layer]:
    if not look.base:
        return []
    if look.percent is not None:
        tint = colours.safest if look.safest else _risk_tint(look.percent, colours)
        return plate(look.base, colours, size, tint)
    if "broken" in look.overlays:
        return plate(look.base, colours, size, mix(colours.card, RED, 0.15))
    if "wrong" in look.overlays:
        return plate(look.base, colours, size, MINE_DARK)
    if "right" in look.overlays:
        under = colours.opened if look.base.isdigit() else colours.covered
        return plate(look.base, colours, size, mix(under, "#3ddc84", 0.25))
    if look.torn and not look.wash:  # past a cut edge, where nothing can be seen
        return plate("0", colours, size, mix(colours.window, colours.covered, 0.3))
    return plate(look.base, colours, size, None if look.base in _OWN_COLOUR else look.wash)


def _risk_tint(percent: int, colours: Palette) -> str:
    tints = zip(_TINT_LIMITS, colours.tints.split(), strict=True)
    return next(tint for limit, tint in tints if percent <= limit)


def _odds(look: Look, percent: int, colours: Palette, size: int) -> list[Layer]:
    if percent in (0, 100):
        return _sign("known" if percent else "tick", look.base, colours)
    text = str(percent)
    if look.estimated:
        text = "~" + text
    elif size >= _SMALLEST_WITH_PERCENT_SIGN or len(text) == 1:  # lest it pass for a clue
        text += "%"
    ink = colours.on_strong if look.safest else colours.ink
    layers, width, height = lettering(text, ink, size)
    extent = tile_extent(colours, size)
    return moved(layers, (extent - width) // 2, (extent - height) // 2)


def _border_width(size: int) -> int:
    return max(2, pixels(0.08, size))


def _border(name: str, colours: Palette, size: int) -> list[Layer]:
    """The marks that leave the middle of a tile in view."""
    extent, line = tile_extent(colours, size), _border_width(size)
    if name == "boxed":
        return frame(colours.highlight, 0, extent, line)
    if name == "circled":
        return [Stamp(colours.card, "ring-halo"), Stamp(colours.highlight, "ring")]
    if name == "right":
        return frame(colours.good, 0, extent, line)
    if name == "doubtful":
        dashes = [(at * extent // 5, extent // 5) for at in (0, 2, 4)]
        return [
            *frame(BLACK, 0, extent, line),
            *(Fill(_AMBER, x, y, dash, line) for x, dash in dashes for y in (0, extent - line)),
            *(Fill(_AMBER, x, y, line, dash) for y, dash in dashes for x in (0, extent - line)),
        ]
    if name == "wasted":
        return frame(colours.faint_text, 0, extent, pixels(0.04, size))
    return []
