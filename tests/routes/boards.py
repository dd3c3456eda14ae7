"""Boards with the fewest clicks that other programs find."""

import json
from pathlib import Path

from sweeper.model.layout import Layout


def compared_boards(shape):
    """Each board of this shape, as its layout and its entry in boards.json."""
    grid = shape.grid
    return [
        (Layout.of(grid, (grid.cell(row - 1, column - 1) for row, column in known["mines"])), known)
        for known in json.loads(Path(__file__).with_name("boards.json").read_text())
        if (known["width"], known["height"], len(known["mines"])) == shape
    ]
