"""Every theme as people see it who lack one kind of cone."""

from itertools import combinations, pairwise
from math import dist
from statistics import mean

import pytest
from PIL import Image, ImageColor

from sweeper.gui.kit.artwork.marks import look_layers
from sweeper.gui.kit.artwork.palettes import GREEN, MINE_DARK, PALETTES, RED, SAFE_DARK, SAFE_LIGHT
from sweeper.gui.kit.artwork.stencils import SHEETS, art_path
from sweeper.gui.kit.artwork.tiles import Fill, Look

# The matrices of Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB.
SIGHTS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))
SIZE = 24
OPPOSITES = {
    "proven": (Look("covered", ("tick",)), Look("covered", ("deduced",))),
    "supposed": (Look("covered", ("supposed-safe",)), Look("covered", ("supposed-mine",))),
    "odds": (Look("covered", percent=0), Look("covered", percent=100)),
}
every_sight = pytest.mark.parametrize("sight", SIGHTS)
every_theme = pytest.mark.parametrize("colours", PALETTES.values(), ids=list(PALETTES))


def seen(colour, sight):
    """The colour in CIE Lab: its lightness from 0 to 100, and two axes of hue."""

    def times(matrix, vector):
        return [
            min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix
        ]

    parts = (p / 255 for p in (ImageColor.getrgb(colour) if isinstance(colour, str) else colour))
    linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    xyz = times(TO_XYZ, times(SIGHTS[sight], linear))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def lightness(look, colours, sight):
    """Of each pixel in the middle of a cell, where its sign is."""
    image = Image.new("RGB", (SIZE, SIZE))
    for layer in look_layers(look, colours, SIZE):
        if isinstance(layer, Fill):
            corner = (layer.x + layer.width, layer.y + layer.height)
            image.paste(layer.colour, (layer.x, layer.y, *corner))
        else:
            kind = "tiles" if layer.stencil in SHEETS["tiles"] else "marks"
            top = SHEETS[kind].index(layer.stencil) * SIZE
            with Image.open(art_path(kind, SIZE)) as sheet:
                mask = sheet.crop((0, top, SIZE, top + SIZE)).convert("RGBA").getchannel("A")
            image.paste(layer.colour, (layer.x, layer.y), mask)
    middle = range(SIZE // 5, SIZE - SIZE // 5)
    return [seen(image.getpixel((x, y)), sight)[0] for x in middle for y in middle]


def shape(pixels):
    """Which pixels are lighter than the average."""
    average = mean(pixels)
    return [pixel > average for pixel in pixels]


@every_sight
@every_theme
def test_safe_and_mine_differ_in_lightness_and_in_shape(colours, sight):
    for name, looks in OPPOSITES.items():
        safe, mine = (lightness(look, colours, sight) for look in looks)
        assert mean(safe) - mean(mine) > 10, name
        differing = mean(a != b for a, b in zip(shape(safe), shape(mine), strict=True))
        assert 0.1 < differing < 0.9, name  # neither the same shape, nor its negative


@every_sight
@every_theme
def test_right_and_wrong_answers_differ_without_colour(colours, sight):
    for tile in ("covered", "2", "flag"):
        right, wrong = (
            lightness(Look(tile, (mark,)), colours, sight) for mark in ("right", "wrong")
        )
        assert mean(abs(a - b) for a, b in zip(right, wrong, strict=True)) > 20


@every_sight
@every_theme
def test_a_higher_risk_is_darker(colours, sight):
    steps = [seen(tint, sight)[0] for tint in colours.tints.split()]
    assert all(safer > riskier for safer, riskier in pairwise(steps))
    assert steps[0] - steps[-1] > 25


@every_sight
@pytest.mark.parametrize("name", [name for name in PALETTES if name != "classic"])
def test_no_two_numbers_have_one_colour(name, sight):
    """Tradition chose the classic colours."""
    numbers = [seen(colour, sight) for colour in PALETTES[name].numbers.split()]
    assert min(dist(*pair) for pair in combinations(numbers, 2)) > 15


@every_theme
def test_no_group_is_coloured_like_safe_or_a_mine_or_the_box(colours):
    taken = (SAFE_LIGHT, SAFE_DARK, GREEN, MINE_DARK, RED, colours.highlight)
    for colour in (*colours.group_lines.split(), *colours.group_washes.split()):
        assert min(dist(seen(colour, "usual"), seen(other, "usual")) for other in taken) > 25
