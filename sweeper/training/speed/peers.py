"""Splits a player's 3BV/s into its three factors, and holds each against that of their peers.

    3BV/s = clicks per second * correctness * throughput

Peers are players of the same style, at the same level and the same speed. All figures are medians.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from math import ceil
from statistics import median

from sweeper.model.options import STANDARD_SHAPES, Shape
from sweeper.model.played.metrics import Figures, Metric

ENOUGH_WINS = 5
USUAL_WINS = 50  # the latest; what came before may be long mended
_BEHIND = 0.05  # a smaller gap comes and goes between a player's odd and even games
_MARGIN = 1.05  # beyond the slowest and the fastest peer: about the noise in a median
_STEP = 0.5  # of 3BV/s


class Style(Enum):
    """Whether a player uses flags. The values are in JSON, and never change."""

    FLAG = "flag"
    NO_FLAG = "no-flag"


class Factor(Enum):
    """One of the three figures whose product is 3BV/s. The values are in JSON."""

    CLICK_RATE = "clicks_per_second"
    CORRECTNESS = "correctness"
    THROUGHPUT = "throughput"

    @property
    def metric(self) -> Metric:
        return Metric[self.name]


@dataclass(frozen=True)
class Pace:
    """A 3BV/s, and the factors that go with it."""

    speed: float
    factors: Mapping[Factor, float]

    def value(self, metric: Metric) -> float:
        """The 3BV/s, or the factor that goes by this metric."""
        return self.speed if metric is Metric.SPEED else self.factors[Factor[metric.name]]


@dataclass(frozen=True)
class Fit:
    """How the factors grow with 3BV/s among the players of one style at one level."""

    slowest: float
    fastest: float
    curves: tuple[tuple[float, float], ...]  # (a, b) for each factor in turn: a * speed ** b

    def at(self, speed: float) -> Pace | None:
        """What players have at a speed. None if nobody in the data plays at that speed."""
        if not self.slowest / _MARGIN <= speed <= self.fastest * _MARGIN:
            return None
        values = (scale * speed**power for scale, power in self.curves)
        return Pace(speed, dict(zip(Factor, values, strict=True)))


_EXPERT, _INTERMEDIATE = STANDARD_SHAPES["expert"], STANDARD_SHAPES["intermediate"]
# Fitted by `python -m tests.bench.fit_peers` to the wins of the ninth Gold Sheep Cup.
FITS = {
    (_EXPERT, Style.FLAG): Fit(
        1.63, 4.64, ((2.386, 0.464), (0.595, 0.3), (0.71, 0.231))
    ),  # 25 players
    (_EXPERT, Style.NO_FLAG): Fit(
        1.71, 4.08, ((1.703, 0.806), (0.758, 0.146), (0.806, 0.02))
    ),  # 10 players
    (_INTERMEDIATE, Style.FLAG): Fit(
        1.9, 5.25, ((2.443, 0.497), (0.608, 0.265), (0.686, 0.227))
    ),  # 30 players
    (_INTERMEDIATE, Style.NO_FLAG): Fit(
        1.95, 4.56, ((2.122, 0.651), (0.672, 0.24), (0.717, 0.101))
    ),  # 15 players
}


@dataclass(frozen=True)
class Speed:
    """A player's usual win at one level, beside their peers if they have any."""

    shape: Shape
    style: Style
    wins: int  # that the medians are from
    ms: float
    own: Pace
    peers: Pace | None
    next_step: Pace | None  # peers who are about half a 3BV/s faster

    def gap(self, factor: Factor) -> float:
        """The share by which a factor falls short of the peers'. It is negative if it is ahead."""
        return 1 - self.own.factors[factor] / self.peers.factors[factor] if self.peers else 0

    @property
    def behind(self) -> Factor | None:
        """The factor that is furthest behind, if it is far enough to tell."""
        factor = max(Factor, key=self.gap)
        return factor if self.gap(factor) >= _BEHIND else None

    @property
    def gain_ms(self) -> float:
        """What closing that gap is worth in a usual win, if the other factors stay as they are."""
        return self.ms * self.gap(self.behind) if self.behind else 0


def style_of(wins: Sequence[Figures]) -> Style:
    """The style of most of these wins."""
    return Style.NO_FLAG if 2 * sum(win.flagless for win in wins) > len(wins) else Style.FLAG


def median_of(metric: Metric, wins: Sequence[Figures]) -> float:
    return median(metric.of(win) or 0 for win in wins)


def pace_of(wins: Sequence[Figures]) -> Pace:
    factors = {factor: median_of(factor.metric, wins) for factor in Factor}
    return Pace(median_of(Metric.SPEED, wins), factors)


def in_main_style(wins: Sequence[Figures]) -> list[Figures]:
    """Whoever plays both ways has two sets of factors, and a mixture of them matches nobody's."""
    style = style_of(wins)
    return [win for win in wins if style_of([win]) is style]


def usual_pace(newest_first: Sequence[Figures], style: Style) -> Pace | None:
    """The pace to hold a game of this style against: that style's own, if it has enough wins."""
    latest = _latest(newest_first)
    alike = [win for win in latest if style_of([win]) is style]
    if len(alike) >= ENOUGH_WINS:
        return pace_of(alike)
    return pace_of(in_main_style(latest)) if len(latest) >= ENOUGH_WINS else None


def _latest(newest_first: Sequence[Figures]) -> list[Figures]:
    return [win for win in newest_first if win.ms and win.effective][:USUAL_WINS]


def speed_of(newest_first: Sequence[Figures], shape: Shape) -> Speed | None:
    """Sum up a player's latest wins at a level. None if they are too few."""
    latest = _latest(newest_first)
    if len(latest) < ENOUGH_WINS:
        return None
    style, wins = style_of(latest), in_main_style(latest)
    own, fit = pace_of(wins), FITS.get((shape, style))
    peers = fit.at(own.speed) if fit else None
    next_step = fit.at(_STEP * ceil(own.speed / _STEP + 0.5)) if fit and peers else None
    return Speed(shape, style, len(wins), median(win.ms for win in wins), own, peers, next_step)
