"""Finds a dialog that lies over a board, and the largest part of the board that it leaves free."""

import math
from collections import Counter
from dataclasses import replace

from sweeper.model.position import Edge
from sweeper.pictures.looks.cells import Cell, Cells
from sweeper.pictures.looks.ink import Colour
from sweeper.pictures.outline.extent import OUTWARD, Extent, Place, skin_of, trimmed
from sweeper.pictures.outline.skin import FLAT, Skin

_LEAST_SCRAWLS = 4  # a mouse pointer makes no more than this
_LEAST_CELLS = 9


def free_part(cells: Cells, extent: Extent) -> tuple[Extent, set[Edge]]:
    """The part beside a dialog, and its edge that the dialog cuts. With no dialog, all of it."""
    dialog = _find_dialog(cells, extent)
    if not dialog:
        return extent, set()
    parts = {
        Edge.LEFT: replace(extent, left=dialog.right),
        Edge.RIGHT: replace(extent, right=dialog.left),
        Edge.TOP: replace(extent, top=dialog.bottom),
        Edge.BOTTOM: replace(extent, bottom=dialog.top),
    }
    edge = max(parts, key=lambda edge: parts[edge].width * parts[edge].height)
    if min(parts[edge].width, parts[edge].height) < 2:
        return extent, set()
    return trimmed(cells, parts[edge]), {edge}  # the dialog made a plain margin look like cells


def _find_dialog(cells: Cells, extent: Extent) -> Extent | None:
    """A dialog is a rectangle of one colour, with no cell's lines and with writing on it."""
    skin, places = skin_of(cells, extent), extent.places()
    scrawls = {place for place in places if _is_scrawl(cells[place], skin)}
    colours = Counter(cells[place].background for place in scrawls)
    for colour, _ in colours.most_common(3):
        plain = {place for place in places if _is_plain(cells[place], colour, skin)}
        written = {place for place in places if _is_written_on(cells[place], colour, skin)}
        patch = _largest_patch(plain | written)
        if len(patch) < _LEAST_CELLS or len(patch & plain) < len(patch) / 8:
            continue
        xs, ys = zip(*patch, strict=True)
        dialog = Extent(min(xs), min(ys), max(xs) + 1, max(ys) + 1)
        inside = set(dialog.places())
        is_filled = len(inside & (patch | scrawls)) > 0.7 * len(inside)
        if is_filled and len(inside & scrawls) > _LEAST_SCRAWLS:
            return _with_rim(cells, dialog, extent, colour, scrawls)
    return None


def _is_scrawl(cell: Cell, skin: Skin) -> bool:
    """Whether it shows something that no tile does."""
    ink = cell.ink
    if not ink or ink.contrast < 0.4 * skin.contrast:
        return False
    return not (skin.has_digit(cell) or (ink.is_central and (ink.is_flag or ink.is_mine)))


def _is_plain(cell: Cell, colour: Colour, skin: Skin) -> bool:
    is_unlined = cell.lines < skin.least_line
    return not cell.ink and is_unlined and math.dist(cell.background, colour) < FLAT


def _is_written_on(cell: Cell, colour: Colour, skin: Skin) -> bool:
    """Letters may pass for digits, but not on a ground that is unlike the board's."""
    is_foreign = cell.ink is not None and not skin.is_usual_ground(colour)
    return math.dist(cell.background, colour) < 2 * FLAT and (is_foreign or _is_scrawl(cell, skin))


def _largest_patch(places: set[Place]) -> set[Place]:
    left = set(places)
    largest: list[Place] = []
    while left:
        patch = [left.pop()]
        for x, y in patch:
            touching = left & {(x + right, y + down) for right in (-1, 0, 1) for down in (-1, 0, 1)}
            left -= touching
            patch += touching
        largest = max(largest, patch, key=len)
    return set(largest)


def _with_rim(
    cells: Cells, dialog: Extent, extent: Extent, colour: Colour, scrawls: set[Place]
) -> Extent:
    """Add the rows and columns that the dialog, its frame or its title bar partly hides."""
    on_board = set(extent.places())
    for edge in Edge:
        x, y = OUTWARD[edge]
        band = (0.08, 0.2) if x + y > 0 else (0.8, 0.92)
        row = dialog.beyond(edge)
        tips = (cells.sliver(*place, bool(x), *band)[0] for place in row)
        hidden = sum(math.dist(tip, colour) < 2 * FLAT for tip in tips)
        while on_board.issuperset(row) and hidden + len(scrawls.intersection(row)) > len(row) / 3:
            dialog = dialog.grown(edge)
            row, hidden = dialog.beyond(edge), 0
    return dialog
