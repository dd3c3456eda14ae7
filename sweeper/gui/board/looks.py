"""What a cell shows for the whole board's sake: a cut edge, and the odds."""

from collections.abc import Collection
from itertools import compress

from sweeper.coach.odds import OddsChart
from sweeper.gui.look.layers import Look
from sweeper.gui.look.sheets import EDGES
from sweeper.model.grid import Grid

_TILES_WITH_ODDS = ("covered", "flag", "question")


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
