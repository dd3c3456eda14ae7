"""Works out what each cell must show for one of the coach's pages, the odds or a cut edge."""

from collections.abc import Collection, Iterator, Sequence
from itertools import compress

from sweeper.coach.pages import HUES, Group, Mark, OddsChart, Page, group_letter
from sweeper.gui.board.outlines import plan_outlines
from sweeper.gui.board.viewport import Surface
from sweeper.gui.kit.artwork.marks import lettering, tile_extent
from sweeper.gui.kit.artwork.palettes import mix
from sweeper.gui.kit.artwork.stencils import EDGES, LETTERS, pixels
from sweeper.gui.kit.artwork.tiles import Fill, Layer, Look, Stamp, moved
from sweeper.model.grid import Grid
from sweeper.model.tiles import COVERED

MARK_SPRITES = {
    Mark.LOOK: "boxed",
    Mark.MINE: "deduced",
    Mark.KNOWN: "known",
    Mark.SAFE: "tick",
    Mark.SPARE: "spare",
    Mark.CLICKED: "circled",
    Mark.GUESS: "target",
    Mark.SUPPOSED_MINE: "supposed-mine",
    Mark.SUPPOSED_SAFE: "supposed-safe",
    Mark.BROKEN: "broken",
    Mark.RIGHT: "right",
    Mark.WRONG: "wrong",
    Mark.DOUBTFUL: "doubtful",
    Mark.WASTED: "wasted",
}
_TILES_WITH_ODDS = ("covered", "flag", "question")


def draw_page(page: Page, tiles: Sequence[int], surface: Surface) -> dict[int, Look]:
    """The look of each cell in view that is lit or drawn on. The caller adds the cell's tile."""
    marks = page.all_marks
    hues = [at % HUES if group.hue is None else group.hue for at, group in enumerate(page.groups)]
    outlines = plan_outlines([group.cells for group in page.groups], hues, surface)
    washes = surface.colours.group_washes.split()
    fresh = mix(surface.colours.card, surface.colours.highlight, 0.5)
    bridges = [
        layer
        for group, outline in zip(page.groups, outlines, strict=True)
        if not group.waiting
        for layer in outline.bridges(surface)
    ]
    on_top = surface.cut([*bridges, *_neighbourhoods(page, surface)])
    tags = _tags(page, [outline.colour for outline in outlines], tiles, surface)
    lit = page.lit(surface.grid)
    cells = lit.union(marks, page.reduced, on_top, *(group.cells for group in page.groups))
    looks = {}
    for cell in filter(surface.in_view, cells):
        groups = [index for index, outline in enumerate(outlines) if cell in outline.cells]
        reduced = page.reduced.get(cell)
        overlays = (MARK_SPRITES[marks[cell]],) if cell in marks else ()
        looks[cell] = Look(
            "",
            overlays=(*overlays, MARK_SPRITES[Mark.CLICKED]) if cell == page.asked else overlays,
            reduced=reduced if tiles[cell] < COVERED and reduced in range(COVERED) else None,
            wash=washes[hues[groups[-1]]] if groups else fresh if cell in page.new else None,
            outlines=tuple(part for at in groups for part in outlines[at].around(cell, surface)),
            on_top=on_top.get(cell, ()),
            tag=tags.get(cell, ()),
            dim=page.dims and cell not in lit,
        )
    return looks


def _neighbourhoods(page: Page, surface: Surface) -> list[Layer]:
    """A frame round the cells that each number touches, unless the frames would cross."""
    blocks = [[number, *surface.grid.neighbours(number)] for number in page.numbers]
    if len({cell for block in blocks for cell in block}) < sum(map(len, blocks)):
        return []
    return [layer for block in blocks for layer in _frame(block, surface)]


def _frame(block: list[int], surface: Surface) -> Iterator[Layer]:
    colour = surface.colours.highlight
    (left, top), (right, bottom) = surface.corner(min(block)), surface.corner(max(block))
    extent, line = tile_extent(surface.colours, surface.size), max(2, pixels(0.045, surface.size))
    view, size = surface.viewport, surface.size
    # It runs just outside the cells, clear of their outlines, except at the edge of the view.
    left -= 0 if left == view.left * size else line
    top -= 0 if top == view.top * size else line
    right += size if right == (view.left + view.columns - 1) * size else extent + line
    bottom += size if bottom == (view.top + view.rows - 1) * size else extent + line
    for y in (top, bottom - line):
        yield Fill(colour, left, y, right - left, line)
    for x in (left, right - line):
        yield Fill(colour, x, top, line, bottom - top)


def _tags(
    page: Page, colours: list[str], tiles: Sequence[int], surface: Surface
) -> dict[int, tuple[Layer, ...]]:
    """One tag at most for each cell: its group's badge in one cell, and its letter in the rest."""
    letters: dict[int, tuple[Layer, ...]] = {}
    badges: dict[int, tuple[Layer, ...]] = {}
    for index, (group, colour) in enumerate(zip(page.groups, colours, strict=True)):
        letter = group_letter(index) if group.lettered and index < len(LETTERS) else ""
        cells = sorted(filter(surface.in_view, group.cells))
        for cell in cells:
            if letter and cell not in page.marks:
                letters[cell] = letter_tag(letter, colour, tiles[cell] != COVERED, surface)
        if (
            home := _home(group, [at for at in cells if at not in badges], page, tiles)
        ) is not None:
            low = home in page.marks or tiles[home] != COVERED
            badges[home] = badge_tag(letter, group.badge, colour, low, surface)
    return letters | badges


def _home(group: Group, cells: list[int], page: Page, tiles: Sequence[int]) -> int | None:
    """The cell for a group's badge: its own choice, or else the one where it hides least."""

    def clutter(cell: int) -> tuple[bool, bool, int, bool]:
        groups = sum(cell in other.cells for other in page.groups)
        return (
            cell in page.marks or cell == page.asked,
            cell != group.home,
            groups,
            tiles[cell] != COVERED,
        )

    return min(cells, key=clutter, default=None)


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


def torn_edges(cell: int, grid: Grid, edges: Collection[str]) -> tuple[str, ...]:
    """Those of the edges that the cell lies on."""
    row, column = grid.locate(cell)
    on = (row == 0, column == grid.width - 1, row == grid.height - 1, column == 0)
    return tuple(edge for edge in compress(EDGES, on) if edge in edges)


def with_odds(look: Look, cell: int, odds: OddsChart) -> Look:
    """The look with the cell's chance on it, unless it is open or a page has drawn on it."""
    if look.base not in _TILES_WITH_ODDS or look.overlays or look.wash:
        return look
    percent = odds.percents.get(cell)
    if percent is None or (percent == 100 and look.base == "flag"):  # the flag says it all
        return look
    estimated = not odds.exact and 0 < percent < 100
    return look._replace(percent=percent, estimated=estimated, safest=cell in odds.safest)
