"""The pictures above the board: the face, the counters' signs and the classic counters."""

from sweeper.gui.look.layers import Fill, Layer, Stamp
from sweeper.gui.look.palettes import BLACK, WHITE, YELLOW, Palette
from sweeper.gui.look.sheets import pixels, segment_digit

_RIM, _FEATURES, _CLASSIC_SKIN = "#d99a12", "#3a2a08", "#ffff00"
_LIT, _UNLIT = "#ff2020", "#2c0000"


def face(mood: str, colours: Palette, size: int) -> list[Layer]:
    if colours.bevelled:
        return [
            Fill(colours.covered, 0, 0, size, size),
            Stamp(WHITE, "button-light"),
            Stamp(colours.covered_edge, "button-dark"),
            Stamp(BLACK, "button-rim"),
            Stamp(_CLASSIC_SKIN, "button-skin"),
            Stamp(BLACK, f"button-{mood}"),
        ]
    return [
        Fill(colours.window, 0, 0, size, size),
        Stamp(_RIM, "rim"),
        Stamp(YELLOW, "skin"),
        Stamp(_FEATURES, f"features-{mood}"),
    ]


def sign(name: str, colours: Palette, size: int) -> list[Layer]:
    return [Fill(colours.window, 0, 0, size, size), Stamp(colours.faint_text, f"counter-{name}")]


def counter(number: int | None, colours: Palette, size: int) -> tuple[list[Layer], int]:
    """Red digits in a sunken panel, and its width. It has three places, or more if need be."""
    text = "---" if number is None else f"{number:03}"
    digit_width, digit_height, _ = segment_digit(size)
    space, edge = pixels(0.08, size), pixels(0.04, size)
    margin, advance = edge + space, digit_width + space
    width, top = 2 * margin + len(text) * advance - space, (size - digit_height) // 2
    layers: list[Layer] = [
        Fill(WHITE, 0, 0, width, size),
        Fill(colours.covered_edge, 0, 0, width - edge, size - edge),
        Fill(BLACK, edge, edge, width - 2 * edge, size - 2 * edge),
    ]
    for at, glyph in enumerate(text):
        left = margin + at * advance
        layers += [
            Stamp(_UNLIT, "segments-8", left, top),
            Stamp(_LIT, f"segments-{glyph}", left, top),
        ]
    return layers, width
