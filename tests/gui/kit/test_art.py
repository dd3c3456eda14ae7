import io
import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageColor

from icons.render import draw_sheet
from sweeper.gui.kit.artwork.palettes import PALETTES, THEMES, theme_label
from sweeper.gui.kit.artwork.stencils import BADGE_SIZES, SHEETS, TILE_SIZES, art_path


def opacity(source):
    with Image.open(source) as sheet:
        return sheet.convert("RGBA").getchannel("A")


def stencils(kind, size):
    sheet = opacity(art_path(kind, size))
    assert sheet.size == (size, size * len(SHEETS[kind]))
    return {
        name: sheet.crop((0, at * size, size, (at + 1) * size))
        for at, name in enumerate(SHEETS[kind])
    }


@pytest.mark.parametrize("kind", SHEETS)
def test_the_sheets_are_complete_and_rendered_from_todays_source(kind):
    for size in BADGE_SIZES if kind == "badges" else TILE_SIZES:
        assert [name for name, shape in stencils(kind, size).items() if not shape.getbbox()] == []
    fresh = opacity(io.BytesIO(draw_sheet(kind, 40)))
    assert ImageChops.difference(opacity(art_path(kind, 40)), fresh).getextrema()[1] < 64


def test_the_art_leaves_the_executable_small():
    folder = Path(art_path("icon")).parent
    assert sum(map(os.path.getsize, folder.iterdir())) <= 900_000


@pytest.mark.parametrize("size", TILE_SIZES)
def test_classic_edges_are_sharp(size):
    shapes = stencils("tiles", size)
    stem = shapes["block-1"].crop((0, size // 2, size, size))  # below its slanting nose
    for shape in (shapes["bevel-light"], shapes["bevel-dark"], shapes["block-glint"], stem):
        assert {level for _, level in shape.getcolors()} == {0, 255}


def contrast(first, second):
    """As WCAG defines it."""

    def luminance(colour):
        parts = (part / 255 for part in ImageColor.getrgb(colour))
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    darker, lighter = sorted(map(luminance, (first, second)))
    return lighter / darker


@pytest.mark.parametrize("colours", PALETTES.values(), ids=list(PALETTES))
def test_numbers_odds_and_text_are_legible(colours):
    pairs = [(colours.ink, tint) for tint in colours.tints.split()]
    pairs += [(colours.on_strong, fill) for fill in (*colours.group_lines.split(), colours.safest)]
    pairs += [(colours.mine, colours.mined), (colours.accent, colours.card)]
    for text in (colours.faint_text, colours.good, colours.bad):
        pairs += [(text, colours.window), (text, colours.card)]
    if not colours.bevelled:  # tradition chose the classic ones
        pairs += [(number, colours.opened) for number in colours.numbers.split()]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("colours", PALETTES.values(), ids=list(PALETTES))
def test_outlines_stand_out_from_their_cells(colours):
    pairs = zip(colours.group_lines.split(), colours.group_washes.split(), strict=True)
    assert [pair for pair in pairs if contrast(*pair) < 3] == []


def test_every_theme_has_a_label_and_all_but_system_have_colours():
    assert len(set(map(theme_label, THEMES))) == len(THEMES)
    assert set(THEMES) == {"system", *PALETTES}
