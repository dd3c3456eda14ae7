"""The line around a group's cells, and the bridges between its pieces."""

from collections.abc import Iterator, Sequence
from itertools import count, product
from typing import NamedTuple

from sweeper.gui.board.viewport import Surface
from sweeper.gui.kit.artwork.marks import tile_extent
from sweeper.gui.kit.artwork.stencils import pixels
from sweeper.gui.kit.artwork.tiles import Fill, Layer

_DEEPEST_INSET = 0.22  # of a tile
_STEPS = ((0, 1), (1, 0), (1, -1), (1, 1))  # sides first, so that no bridge is needless
_LEAPS = ((0, 2), (2, 0), (1, -2), (1, 2), (2, -1), (2, 1))  # past one cell, to another piece
_DOTS = 5


class Outline(NamedTuple):
    """How one group is drawn."""

    cells: frozenset[int]
    colour: str
    inset: int
    line: int

    def around(self, cell: int, surface: Surface) -> list[Layer]:
        """The part of the outline that runs through one cell, in that cell's pixels."""
        size, line = surface.size, self.line
        near, far = self._edges(surface)
        # For each direction: where the line lies, and the stretch from it to the next cell.
        track = {-1: near, 1: far}
        onward = {-1: (0, near + line), 1: (far, size - far)}
        layers: list[Layer] = []
        for way in (-1, 1):
            if self._next(cell, way, 0, surface) is None:
                layers.append(Fill(self.colour, near, track[way], far + line - near, line))
            if self._next(cell, 0, way, surface) is None:
                layers.append(Fill(self.colour, track[way], near, line, far + line - near))
        for down, right in product((-1, 1), repeat=2):
            steps = ((down, 0), (0, right), (down, right))
            below, beside, across = (self._next(cell, *step, surface) is not None for step in steps)
            if below and beside and across:
                continue
            if beside:
                start, length = onward[right]
                layers.append(Fill(self.colour, start, track[down], length, line))
            if below:
                start, length = onward[down]
                layers.append(Fill(self.colour, track[right], start, line, length))
        return layers

    def bridges(self, surface: Surface) -> Iterator[Layer]:
        """Lines that join the pieces of the group which touch at a corner, or nearly touch."""
        piece_of = {cell: {cell} for cell in self.cells}
        for down, right in (*_STEPS, *_LEAPS):
            if all(len(piece_of[cell]) == len(self.cells) for cell in self.cells):
                return
            for cell in sorted(self.cells):
                other = self._next(cell, down, right, surface)
                if other is not None and piece_of[other] is not piece_of[cell]:
                    small, large = sorted((piece_of[cell], piece_of[other]), key=len)
                    large |= small
                    piece_of.update(dict.fromkeys(small, large))
                    if (down, right) in _LEAPS:
                        yield from self._dots(cell, down, right, surface)
                    elif down and right:
                        yield from self._bridge(cell, right, surface)

    def _dots(self, cell: int, down: int, right: int, surface: Surface) -> Iterator[Layer]:
        """A dotted line across the cell between two pieces, beside its figure."""
        size, side = surface.size, self.line + 1
        left, top = surface.corner(cell)
        for dot in range(_DOTS):
            along = 1 + (dot + 0.4) / _DOTS
            places = {-2: 1 - along, -1: 0, 0: 0.92, 1: 0.97, 2: along}  # in tiles
            x, y = (round(places[step] * size - side / 2) for step in (right, down))
            yield Fill(self.colour, left + x, top + y, side, side)

    def _bridge(self, cell: int, right: int, surface: Surface) -> Iterator[Layer]:
        """A line to the cell that lies one row down and one column aside."""
        line, (near, far) = self.line, self._edges(surface)
        left, top = surface.corner(cell)
        x, y = left + (far if right > 0 else near) - line // 2, top + far - line // 2
        for step in range(surface.size + near - far + 1):
            yield Fill(self.colour, x + right * step, y + step, 2 * line, 2 * line)

    def _edges(self, surface: Surface) -> tuple[int, int]:
        return self.inset, tile_extent(surface.colours, surface.size) - self.inset - self.line

    def _next(self, cell: int, down: int, right: int, surface: Surface) -> int | None:
        """The cell that far away, if it is in the group."""
        grid = surface.grid
        row, column = grid.locate(cell)
        other = grid.cell(row + down, column + right)
        return other if grid.contains(row + down, column + right) and other in self.cells else None


def plan_outlines(
    groups: Sequence[frozenset[int]], hues: Sequence[int], surface: Surface
) -> list[Outline]:
    """An outline for each group. If two share a cell, the larger one runs outside the other."""
    lanes: dict[int, int] = {}
    for index in sorted(range(len(groups)), key=lambda index: -len(groups[index])):
        taken = {lane for other, lane in lanes.items() if groups[other] & groups[index]}
        lanes[index] = next(lane for lane in count() if lane not in taken)
    size, colours = surface.size, surface.colours.group_lines.split()
    line = max(2, pixels(0.07, size))
    room = _DEEPEST_INSET * size / max(1, *lanes.values(), 0)
    pitch = max(1, min(line + pixels(0.04, size), int(room)))
    return [
        Outline(
            cells,
            colours[hues[index]],
            min(lanes[index] * pitch, int(_DEEPEST_INSET * size)),
            min(line, pitch),
        )
        for index, cells in enumerate(groups)
    ]
