"""The odds as a player reads them: figures on the frontier, and the inner cells' chance once."""

from typing import NamedTuple

from sweeper.locale import gettext
from sweeper.solver.odds import Odds, percent

_TOLERANCE = 1e-9


class OddsChart(NamedTuple):
    """The odds as they are written on the board, in whole percents."""

    percents: dict[int, int]  # the certain cells, and those that touch a number
    inner: int | None  # each of the other covered cells, if there are any
    safest: frozenset[int]  # among `percents`, when no cell is certainly safe
    exact: bool
    partial: bool = False  # the estimates come of a cut edge or a total that is no fact
    total_assumed: bool = False

    @property
    def caption(self) -> str:
        if self.total_assumed:
            return gettext("The mine total is only assumed, so figures with a ~ are an estimate.")
        if self.partial:
            return gettext("The mines cannot be counted here, so figures with a ~ are an estimate.")
        if self.inner is None and self.exact:
            return gettext("Each figure is the chance of a mine, in percent.")
        if self.inner is None:
            return gettext("Too tangled to count: figures with a ~ are an estimate.")
        if self.exact:
            text = gettext(
                "Each figure is the chance of a mine. Cells without one have {percent}%."
            )
        else:
            text = gettext(
                "Too tangled to count: figures with a ~ are an estimate. "
                "Cells without one have about {percent}%."
            )
        return text.format(percent=self.inner)


def chart_odds(odds: Odds) -> OddsChart:
    cells = {*odds.frontier, *odds.safe, *odds.mines} - odds.puzzle.margin
    has_inner = not odds.puzzle.unknown <= cells | odds.puzzle.margin
    frontier = {cell: chance for cell, chance in odds.frontier.items() if cell in cells}
    lowest = min([*frontier.values(), odds.elsewhere if has_inner else 1])
    safest = (cell for cell, chance in frontier.items() if chance <= lowest + _TOLERANCE)
    return OddsChart(
        {cell: percent(odds.chance(cell)) for cell in cells},
        percent(odds.elsewhere) if has_inner else None,
        frozenset(() if odds.safe_in_view else safest),
        odds.exact,
        odds.partial,
        odds.puzzle.assumed_total is not None,
    )
