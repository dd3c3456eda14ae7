"""Writes the formulas of the table of metrics in SQL."""

from sweeper.model.played.metrics import Metric, Ratio
from sweeper.storage.games.rows import FIGURE_COLUMNS


def in_sql(metric: Metric) -> str:
    """The metric's value for a row of `games`. It is NULL where it would divide by zero."""
    ratio = _ratio(metric)
    top = f"{float(ratio.scale)} * {_sum(ratio.top)}"
    return f"({top} / {_sum(ratio.bottom)})" if ratio.bottom else f"({top})"


def sort_key(metric: Metric) -> str:
    """What to sort a metric by. A plain count goes without its scale, so that an index serves."""
    ratio = _ratio(metric)
    return in_sql(metric) if ratio.bottom else _sum(ratio.top)


def _ratio(metric: Metric) -> Ratio:
    ratio = metric.value.formula
    assert isinstance(ratio, Ratio), f"{metric.name} must be a Ratio to be sorted or ranked by"
    return ratio


def _sum(fields: tuple[str, ...]) -> str:
    return f"({' + '.join(FIGURE_COLUMNS[field] for field in fields)})"
