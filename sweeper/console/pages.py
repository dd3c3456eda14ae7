"""Draws one of the coach's pages as text: its words, a cut of the board, and a legend."""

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
    Mark.KNOWN: "x",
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
        if isinstance(key, Mark):
            symbol = _SHAPES[key].format(" ")
        else:
            symbol = ">" if key is None else group_letter(key).lower()
        lines.append(f"  {symbol:^3} {text}")
    return "\n".join(lines)


def _cut(page: Page, position: Position) -> list[str]:
    grid = position.grid
    cells = {*page.marks, *(cell for group in page.groups for cell in group.cells)}
    if not cells:
        return []
    row, column = grid.locate(min(cells) if page.focus is None else page.focus)
    rows = _span([grid.locate(cell)[0] for cell in cells], row, _MOST_ROWS, grid.height)
    columns = _span([grid.locate(cell)[1] for cell in cells], column, _MOST_COLUMNS, grid.width)
    table = [["", *(str(column + 1) for column in columns)]]
    for row in rows:
        symbols = (_symbol(grid.cell(row, column), page, position) for column in columns)
        table.append([str(row + 1), *symbols])
    widths = [max(3, *map(len, texts)) for texts in zip(*table, strict=True)]
    return ["  " + " ".join(map(str.center, texts, widths)).rstrip() for texts in table]


def _span(places: list[int], focus: int, longest: int, length: int) -> range:
    """The places and one more on each side, or as much of that as fits around the focus."""
    start, stop = max(0, min(places) - 1), min(length, max(places) + 2)
    start = max(start, min(focus - longest // 2, stop - longest))
    return range(start, min(stop, start + longest))


def _symbol(cell: int, page: Page, position: Position) -> str:
    tile = position.tiles[cell]
    letters = "".join(
        group_letter(index).lower()
        for index, group in enumerate(page.groups)
        if cell in group.cells
    )
    text = letters or _TILES.get(tile, str(tile))
    if cell in page.reduced:
        text = f"{tile}>{page.reduced[cell]}"
    if cell not in page.marks:
        return _SHAPES[Mark.MINE] if cell in page.earlier_mines else text
    shape = _SHAPES[page.marks[cell]]
    return shape.format(text) if "{}" in shape else shape + letters
