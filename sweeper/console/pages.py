"""Draws one of the coach's pages as text: its words, a cut of the board, and a legend."""

from collections.abc import Mapping

from sweeper.coach.legend import legend
from sweeper.coach.pages import Mark, Page, group_letter
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FLAG

_MOST_ROWS, _MOST_COLUMNS = 12, 14
_TILES = {0: ".", COVERED: "#", FLAG: "F"}
_SHAPES = {
    Mark.LOOK: "[{}]",
    Mark.BROKEN: "/{}/",
    Mark.CLICKED: "({})",
    Mark.MINE: "*",
    Mark.KNOWN: "M",
    Mark.SPARE: "///",
    Mark.RIGHT: "+{}+",
    Mark.WRONG: "!{}!",
    Mark.DOUBTFUL: "?{}?",
    Mark.WASTED: "-{}-",
    Mark.SAFE: "+",
    Mark.GUESS: "@",
    Mark.SUPPOSED_MINE: "*?",
    Mark.SUPPOSED_SAFE: "+?",
}


def draw_page(page: Page, position: Position) -> str:
    lines = [page.text, *_cut(page, position)]
    for key, text in legend(page, position):
        if key is Mark.KNOWN:
            symbol = "M F"  # a flag that is proven right stays a flag
        elif isinstance(key, Mark):
            symbol = _SHAPES[key].format(" ")
        else:
            symbol = ">" if key is None else _group_symbol(key, page)
        lines.append(f"  {symbol:^3} {text}")
    return "\n".join(lines)


def _cut(page: Page, position: Position) -> list[str]:
    grid = position.grid
    cells = page.also_lit.union(page.marks, *(group.cells for group in page.groups))
    if not cells:
        return []
    row, column = grid.locate(min(cells) if page.focus is None else page.focus)
    rows = _span([grid.locate(cell)[0] for cell in cells], row, _MOST_ROWS, grid.height)
    columns = _span([grid.locate(cell)[1] for cell in cells], column, _MOST_COLUMNS, grid.width)
    table = [["", *(str(grid.first[1] + column) for column in columns)]]
    marks = page.all_marks
    for row in rows:
        symbols = (_symbol(grid.cell(row, column), page, marks, position) for column in columns)
        table.append([str(grid.first[0] + row), *symbols])
    widths = [max(3, *map(len, texts)) for texts in zip(*table, strict=True)]
    return ["  " + " ".join(map(str.center, texts, widths)).rstrip() for texts in table]


def _span(places: list[int], focus: int, longest: int, length: int) -> range:
    """The places and one more on each side, or as much of that as fits around the focus."""
    start, stop = max(0, min(places) - 1), min(length, max(places) + 2)
    start = max(start, min(focus - longest // 2, stop - longest))
    return range(start, min(stop, start + longest))


def _group_symbol(index: int, page: Page) -> str:
    return group_letter(index).lower() if page.groups[index].lettered else "&"


def _symbol(cell: int, page: Page, marks: Mapping[int, Mark], position: Position) -> str:
    tile = position.tiles[cell]
    groups = [at for at, group in enumerate(page.groups) if cell in group.cells]
    text = _group_symbol(groups[-1], page) if groups else _TILES.get(tile, str(tile))
    if cell in page.reduced:
        text = f"{tile}>{page.reduced[cell]}"
    if cell in marks and not (marks[cell] is Mark.KNOWN and tile == FLAG):
        text = _SHAPES[marks[cell]].format(text)
    return _SHAPES[Mark.CLICKED].format(text) if cell == page.asked else text
