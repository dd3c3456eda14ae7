"""Puts a level's statistics into words and lines, for the window and for `sweeper stats`."""

from dataclasses import dataclass, replace
from itertools import accumulate
from statistics import median_high

from sweeper.controller.core.labels import NO_VALUE, duration, game_time, metric_value
from sweeper.locale import gettext, pgettext
from sweeper.locale.figures import figure
from sweeper.model.played.metrics import Metric
from sweeper.storage.games.statistics import LevelStatistics


@dataclass(frozen=True)
class Headline:
    """One figure to show large."""

    name: str
    value: str
    remark: str = ""
    meaning: str = ""


def headlines(figures: LevelStatistics) -> list[Headline]:
    """Choose the figures to show. An archive of wins has no win rate and no streak."""
    won = Headline(pgettext("count", "Won"), str(figures.won))
    only_wins = figures.player is not None and figures.won == figures.played
    counts = [won] if only_wins else [replace(won, remark=_share(figures)), _streak(figures)]
    return [
        _best_time(figures),
        *counts,
        _mean(Metric.SPEED, figures.mean_speed),
        _mean(Metric.EFFICIENCY, figures.mean_efficiency),
    ]


def other_results(figures: LevelStatistics) -> str:
    """Say what became of the games that were not won."""
    counts = [(pgettext("count", "Lost"), _losses(figures))] if figures.lost else []
    if unfinished := figures.played - figures.won - figures.lost:
        counts.append((pgettext("count", "Unfinished"), str(unfinished)))
    return " · ".join(_named(name, value) for name, value in counts)


def statistics_lines(figures: LevelStatistics) -> list[tuple[str, str]]:
    """List every figure's name and its text."""
    with_best = gettext("{value} (best {best})")
    speed = with_best.format(
        value=metric_value(Metric.SPEED, figures.mean_speed),
        best=metric_value(Metric.SPEED, figures.best_speed),
    )
    no_flags = figures.best_flagless
    return [
        (pgettext("count", "Played"), str(figures.played)),
        (pgettext("count", "Won"), f"{figures.won} ({_rate(figures)})"),
        (pgettext("count", "Lost"), _losses(figures)),
        (pgettext("count", "Unfinished"), str(figures.played - figures.won - figures.lost)),
        (gettext("Streak"), with_best.format(value=figures.streak, best=figures.best_streak)),
        (gettext("Best time"), game_time(figures.best[0]) if figures.best else NO_VALUE),
        (gettext("No flags"), game_time(no_flags[0]) if no_flags else NO_VALUE),
        ("3BV/s", speed if figures.best_speed else NO_VALUE),
        (gettext("Efficiency"), metric_value(Metric.EFFICIENCY, figures.mean_efficiency)),
    ]


def record_line(figures: LevelStatistics) -> list[int]:
    """The best time as it stood after each recent win."""
    times = (game.figures.ms for game in figures.recent_wins)
    line = list(accumulate(times, min, initial=figures.earlier_best_ms))
    return line if figures.earlier_best_ms is None else line[1:]


def trend(figures: LevelStatistics) -> list[int]:
    """For each recent win, the median of the times around it."""
    times = [game.figures.ms for game in figures.recent_wins]
    reach = max(2, len(times) // 10)
    return [median_high(times[max(0, at - reach) : at + reach + 1]) for at in range(len(times))]


def _best_time(figures: LevelStatistics) -> Headline:
    name, no_flags = gettext("Best time"), figures.best_flagless
    if not figures.best:
        return Headline(name, NO_VALUE)
    remark = _named(gettext("No flags"), duration(no_flags[0].figures.ms)) if no_flags else ""
    return Headline(name, game_time(figures.best[0]), remark)


def _share(figures: LevelStatistics) -> str:
    # Translators: under the number of games won, as in "30% of 40".
    text = gettext("{percent} of {played}")
    return text.format(percent=_rate(figures), played=figures.played) if figures.played else ""


def _streak(figures: LevelStatistics) -> Headline:
    # Translators: under the present streak, as in "best 7".
    best = gettext("best {best}").format(best=figures.best_streak) if figures.best_streak else ""
    return Headline(gettext("Streak"), str(figures.streak), best, gettext("Wins in a row."))


def _mean(metric: Metric, value: float | None) -> Headline:
    label, meaning = gettext(metric.value.label), gettext(metric.value.meaning)
    # Translators: under a large figure.
    remark = "" if value is None else gettext("average win")
    return Headline(label, metric_value(metric, value), remark, meaning)


def _rate(figures: LevelStatistics) -> str:
    return figure(figures.won / max(1, figures.played), ".0%")


def _losses(figures: LevelStatistics) -> str:
    text = gettext("{lost} ({luck} by bad luck, {mistakes} by mistake)")
    return text.format(lost=figures.lost, luck=figures.bad_luck, mistakes=figures.mistakes)


def _named(name: str, value: str) -> str:
    return gettext("{name}: {value}").format(name=name, value=value)
