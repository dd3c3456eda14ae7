"""Round figures for the scales of charts."""

from math import floor, log10

from sweeper.controller import labels


def round_step(least: float) -> float:
    """Round up to 1, 2 or 5 times a power of ten."""
    power = 10.0 ** floor(log10(max(least, 1)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def time_label(ms: float, step: float) -> str:
    """Write a time with as many decimals as it takes to tell it from the next on the scale."""
    return labels.duration(ms, max(0, 3 - floor(log10(step))))
