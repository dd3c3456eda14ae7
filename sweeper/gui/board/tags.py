"""The letters and badges of groups, each drawn inside one cell."""

from sweeper.gui.board.surface import Surface
from sweeper.gui.look.layers import Fill, Layer, Stamp, moved
from sweeper.gui.look.marks import lettering, tile_extent
from sweeper.gui.look.sheets import pixels


def letter_tag(letter: str, colour: str, aside: bool, surface: Surface) -> tuple[Layer, ...]:
    """A group's letter in the middle of a cell, or `aside`, to leave a flag in sight."""
    _, width, height = lettering(letter, colour, surface.size)
    extent, margin = tile_extent(surface.colours, surface.size), pixels(0.1, surface.size)
    if aside:
        x, y = extent - margin - width, extent - margin - height
    else:
        x, y = (extent - width) // 2, (extent - height) // 2
    return (Stamp(colour, f"small-{letter}", x, y),)


def badge_tag(
    letter: str, badge: str, colour: str, low: bool, surface: Surface
) -> tuple[Layer, ...]:
    """Such as "A=1" or "B≤2" on the group's colour, in the middle of a cell or `low` in it."""
    size, ink = surface.size, surface.colours.on_strong
    extent, edge = tile_extent(surface.colours, size), pixels(0.035, size)
    count = f"={badge}" if badge.isdigit() else badge
    letters, text_width, text_height = lettering(letter + count, ink, size)
    if text_width > extent:  # the group's other cells have the letter
        letters, text_width, text_height = lettering(count, ink, size)
    width, height = min(extent, text_width + 6 * edge), text_height + 4 * edge
    x, y = (extent - width) // 2, extent - height if low else (extent - height) // 2
    return (
        Fill(colour, x + edge, y, width - 2 * edge, height),
        Fill(colour, x, y + edge, width, height - 2 * edge),
        *moved(letters, (extent - text_width) // 2, y + 2 * edge),
    )
