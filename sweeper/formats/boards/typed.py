"""Reads a grid with no header, as people type it and as chat bots post it.

A grid that shows mines is a board to play. One with covered cells is a position to study. Where a
sign could be either, nothing is guessed: the complaint names it.
"""

from sweeper.formats.binary import check_playable
from sweeper.formats.boards.grids import SPOILER, TypedGrid, find_grid
from sweeper.formats.boards.signs import (
    BLANK_OR_COVERED,
    CROSSES,
    KNOWN,
    SIGNS,
    SQUARES,
    Row,
    signs_in,
    signs_of,
    tiles_of,
    unclear,
)
from sweeper.formats.text import cut_edges, filled_lines, too_many_mines
from sweeper.model.game import Deal
from sweeper.model.grid import grid_of
from sweeper.model.layout import Layout
from sweeper.model.position import Edge, Position
from sweeper.model.tiles import COVERED, FLAG, MINE


def read_typed(text: str) -> Deal | Position | None:
    """Read the grid in a text, and pass over the words around it. None if there is no grid."""
    grid = find_grid(text)
    if not grid:
        return None
    rows, signs = grid.rows, signs_of(grid.rows)
    mines = {sign for sign in signs if SIGNS.get(sign) == MINE}
    unknown = [sign for sign in signs if sign not in KNOWN]
    if not mines and sum(row.line.text.count(SPOILER) for row in rows) > len(signs):
        # Each cell has a spoiler of its own, and a position would show what they hide.
        return _read_board(rows, {_mine_of_a_bot(rows)})
    if unknown:
        raise unclear(unknown[0], rows)
    if mines:
        return _read_board(rows, mines)
    return _read_position(grid, {edge for line in filled_lines(text) for edge in cut_edges(line)})


def _mine_of_a_bot(rows: list[Row]) -> str:
    """The one sign in a grid of spoilers that is no other cell. Bots have mines of their own."""
    used = set(signs_of(rows))
    mines = (used - KNOWN) | (used & CROSSES)
    if len(mines) != 1:
        raise unclear(min(mines or used, key=lambda sign: (sign.isdigit(), sign)), rows)
    return mines.pop()


def _read_board(rows: list[Row], mines: set[str]) -> Deal:
    """Read a grid that shows its mines. Any numbers in it must be the ones that they give."""
    signs = signs_of(rows)
    mine = next(sign for sign in signs if sign in mines)
    shown = {sign: SIGNS.get(sign, 0) for sign in set(signs) - mines}
    if any(tile in (COVERED, FLAG) for tile in shown.values()):
        raise unclear(mine, rows)
    if len(squares := shown.keys() & SQUARES) > 1:
        raise unclear(min(squares), rows)
    grid = grid_of(len(rows[0].signs), len(rows))
    layout = check_playable(Layout(grid, bytes(sign in mines for sign in signs)))
    numbers = layout.numbers()
    if any(shown.values()):
        for sign, number in zip(signs, numbers, strict=True):
            if sign not in mines and number != shown[sign]:
                raise unclear(sign if sign in BLANK_OR_COVERED else mine, rows)
    # A bot leaves one cell out of its spoilers, as the place to start.
    in_sight = [cell for cell, hidden in enumerate(_under_spoilers(rows)) if not hidden]
    starts = [cell for cell in in_sight if numbers[cell] != MINE and len(in_sight) < grid.size]
    return Deal(layout, min(starts, key=numbers.__getitem__, default=None))


def _under_spoilers(rows: list[Row]) -> list[bool]:
    """Whether each cell is between spoiler bars. Empty unless that can be told of them all."""
    parts = "\n".join(row.line.text for row in rows).split(SPOILER)
    hidden = [index % 2 == 1 for index, part in enumerate(parts) for _ in signs_in(part)]
    return hidden if any(hidden) and len(hidden) == len(rows) * len(rows[0].signs) else []


def _read_position(grid: TypedGrid, cut: set[Edge]) -> Position:
    rows, signs = grid.rows, signs_of(grid.rows)
    total = int(grid.total.text) if grid.total else None
    if grid.total and total and total > len(signs) and not cut:
        raise too_many_mines(grid.total.number)
    if sign := _sign_out_of_place(rows):
        raise unclear(sign, rows)
    return Position.of(len(rows[0].signs), len(rows), total, tiles_of(rows, SIGNS, cut), cut)


def _sign_out_of_place(rows: list[Row]) -> str | None:
    """Find a sign that has its usual meaning only in other company than this."""
    used = set(signs_of(rows))
    covering = {sign for sign in used if SIGNS.get(sign) == COVERED}
    has_numbers = any(0 < SIGNS.get(sign, 0) < COVERED for sign in used)
    if used & CROSSES and not covering <= CROSSES:
        return min(used & CROSSES)  # it may be a mine or a flag
    if covering and used & BLANK_OR_COVERED and not has_numbers:
        return min(covering)  # among dots alone, it may be a mine
    if len(covering) > 1 and all(row.signs[0] == "#" and "#" not in row.signs[1:] for row in rows):
        return "#"  # it may begin a program's comments
    if covering - {"10"}:
        return min(used & {"10", "11"}, default=None)  # it may be two cells, or a row's number
    return None
