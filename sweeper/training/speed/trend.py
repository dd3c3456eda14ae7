"""How 3BV/s and its factors have moved over all of a player's wins, ready to be drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from statistics import median
from typing import NamedTuple

from sweeper.model.played.metrics import Figures, Metric
from sweeper.training.speed.peers import ENOUGH_WINS, USUAL_WINS, Factor

CHARTED = (Metric.SPEED, *(factor.metric for factor in Factor))
_MOST_POINTS = 400  # of a longer history, evenly spaced wins are drawn
_MOST_WINDOWS = 40  # the median of a long history takes in more wins, or its line would be a blur
_CALENDAR_MS = 60 * 24 * 3600 * 1000  # a shorter history is a few sittings, and is drawn win by win
_LONGEST_BREAK = 0.75  # of the span; a longer one would squeeze the wins against the two ends


class Point(NamedTuple):
    """One win, and the running median up to it."""

    place: float  # from 0 for the oldest win to 1 for the newest
    value: float
    median: float


@dataclass(frozen=True)
class Trend:
    """The points of each charted metric, the oldest first."""

    points: Mapping[Metric, Sequence[Point]]
    first: int  # when the oldest win was played, or 0 if unknown
    last: int
    by_calendar: bool  # places follow the dates, and not just the order


def trend_of(oldest_first: Sequence[tuple[int, Figures]]) -> Trend | None:
    """Work out the trend of some wins, each with its date. None if they are too few."""
    wins = [(date, win) for date, win in oldest_first if win.ms and win.effective]
    dated = [(date, win) for date, win in wins if date]
    if len(dated) >= len(wins) / 2:  # some replay formats have no date, and so no place among them
        wins = dated
    if len(wins) < ENOUGH_WINS:
        return None
    first, last = wins[0][0], wins[-1][0]
    span, longest_break = last - first, max(b - a for (a, _), (b, _) in pairwise(wins))
    by_calendar = first > 0 and span >= _CALENDAR_MS and longest_break <= _LONGEST_BREAK * span
    window = max(ENOUGH_WINS, min(USUAL_WINS, len(wins) // 4), len(wins) // _MOST_WINDOWS)
    drawn = range(len(wins) - 1, -1, -ceil(len(wins) / _MOST_POINTS))[::-1]

    def place(index: int) -> float:
        return (wins[index][0] - first) / span if by_calendar else index / (len(wins) - 1)

    def points(metric: Metric) -> list[Point]:
        values = [metric.of(win) or 0 for _, win in wins]
        # The earliest wins share the first full window, so that the line does not begin in noise.
        starts = (max(0, index + 1 - window) for index in drawn)
        return [
            Point(place(index), values[index], median(values[start : start + window]))
            for index, start in zip(drawn, starts, strict=True)
        ]

    series = {metric: points(metric) for metric in CHARTED}
    return Trend(series, first, last, by_calendar)
