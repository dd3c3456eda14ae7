"""Puts a level's statistics into words and lines, for the window and for `sweeper stats`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from statistics import fmean, median_high

from sweeper.controller.core.labels import (
    NO_VALUE,
    duration,
    game_time,
    metric_value,
    result_name,
    result_phrases,
    standing_remark,
)
from sweeper.locale import gettext, join_phrases, pgettext
from sweeper.locale.figures import figure
from sweeper.model.played.metrics import Metric, Result
from sweeper.storage.games.rows import GameRow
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
    if figures.has_rate:
        won = replace(won, remark=_share(figures))
    if figures.best_other:
        cleared = Headline(result_name(Result.CLEARED), str(figures.cleared))
        counts = [each for each, count in ((won, figures.won), (cleared, figures.cleared)) if count]
        return [_best_other_time(figures), *counts, *_means_of(figures.other_wins)]
    return [
        _best_time(figures),
        *([won, _streak(figures)] if figures.has_rate else [won]),
        _mean(Metric.SPEED, figures.mean_speed),
        _mean(Metric.EFFICIENCY, figures.mean_efficiency),
    ]


def other_results(figures: LevelStatistics) -> str:
    """Say what became of the games that were not wins for the record."""
    unranked = 0 if figures.daily else figures.unranked  # as every daily board is
    counts = (
        (gettext("Won, but not for the record"), unranked, str(unranked)),
        (result_name(Result.CLEARED), figures.cleared, str(figures.cleared)),
        (pgettext("count", "Lost"), figures.lost, _losses(figures)),
        (pgettext("count", "Unfinished"), figures.unfinished, str(figures.unfinished)),
    )
    return " · ".join(_named(name, text) for name, count, text in counts if count)


def statistics_lines(figures: LevelStatistics) -> list[tuple[str, str]]:
    """List every figure's name and its text."""
    with_best = gettext("{value} (best {best})")
    speed = with_best.format(
        value=metric_value(Metric.SPEED, figures.mean_speed),
        best=metric_value(Metric.SPEED, figures.best_speed),
    )
    won, rate = str(figures.won), _share(figures) if _mixed(figures) else _rate(figures)
    if figures.only_wins:
        lines = [(pgettext("count", "Won"), won)]
    else:
        lines = [
            (pgettext("count", "Played"), str(figures.played)),
            (pgettext("count", "Won"), f"{won} ({rate})" if figures.has_rate else won),
            *([(result_name(Result.CLEARED), str(figures.cleared))] if figures.cleared else []),
            (pgettext("count", "Lost"), _losses(figures)),
            (pgettext("count", "Unfinished"), str(figures.unfinished)),
        ]
    if figures.has_rate and not figures.best_other:  # only wins for the record make one
        streak = with_best.format(value=figures.streak, best=figures.best_streak)
        lines.append((gettext("Streak"), streak))
    best, no_flags = game_time(figures.best[0]) if figures.best else NO_VALUE, figures.best_flagless
    if figures.best_other:
        other = _best_other_time(figures)
        best = f"{other.value} ({other.remark})"
    return [
        *lines,
        (gettext("Best time"), best),
        (gettext("No flags"), game_time(no_flags[0]) if no_flags else NO_VALUE),
        ("3BV/s", speed if figures.best_speed else NO_VALUE),
        (gettext("Efficiency"), metric_value(Metric.EFFICIENCY, figures.mean_efficiency)),
    ]


def charted_wins(figures: LevelStatistics) -> Sequence[GameRow]:
    """The recent wins for the record or, until there is one, the others."""
    return figures.recent_wins or figures.other_wins


def record_line(figures: LevelStatistics) -> list[int]:
    """The best time as it stood after each charted win."""
    times = (game.figures.ms for game in charted_wins(figures))
    line = list(accumulate(times, min, initial=figures.earlier_best_ms))
    return line if figures.earlier_best_ms is None else line[1:]


def trend(figures: LevelStatistics) -> list[int]:
    """For each charted win, the median of the times around it."""
    times = [game.figures.ms for game in charted_wins(figures)]
    reach = max(2, len(times) // 10)
    return [median_high(times[max(0, at - reach) : at + reach + 1]) for at in range(len(times))]


def why_unranked(win: GameRow) -> str:
    """Say in a word or two why a win sets no record. Empty if it may set one."""
    if win.figures.result is Result.CLEARED:
        return gettext("with mistakes")
    return gettext("daily board") if win.daily else standing_remark(win)


def outcome(game: GameRow) -> str:
    """Say how a game in the history ended. A daily board's level says why it sets no record."""
    with_help = gettext("with help") if game.assisted else ""
    remark = with_help if game.daily else standing_remark(game)
    return join_phrases(*filter(None, (*result_phrases(game), remark)))


def _best_other_time(figures: LevelStatistics) -> Headline:
    """Give the best of the wins that set no record, and say why it is none."""
    best = figures.best_other[0]
    meaning = gettext("A record takes a win without help on a new board, left wholly to chance.")
    return Headline(gettext("Best time"), game_time(best), why_unranked(best), meaning)


def _means_of(games: Sequence[GameRow]) -> list[Headline]:
    means = []
    for metric in (Metric.SPEED, Metric.EFFICIENCY):
        values = [value for game in games if (value := metric.of(game.figures)) is not None]
        means.append(_mean(metric, fmean(values) if values else None))
    return means


def _best_time(figures: LevelStatistics) -> Headline:
    name, no_flags = gettext("Best time"), figures.best_flagless
    if not figures.best:
        return Headline(name, NO_VALUE)
    remark = _named(gettext("No flags"), duration(no_flags[0].figures.ms)) if no_flags else ""
    return Headline(name, game_time(figures.best[0]), remark)


def _share(figures: LevelStatistics) -> str:
    if _mixed(figures):
        # Translators: under the number of games won, as in "30% of 40 in Sweeper".
        text = gettext("{percent} of {played} in Sweeper")
    else:
        # Translators: under the number of games won, as in "30% of 40".
        text = gettext("{percent} of {played}")
    return text.format(percent=_rate(figures), played=figures.rated) if figures.rated else ""


def _mixed(figures: LevelStatistics) -> bool:
    """Whether the win rate leaves out some games, since they came from another program."""
    return figures.rated < figures.played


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
    return figure(figures.rated_wins / max(1, figures.rated), ".0%")


def _losses(figures: LevelStatistics) -> str:
    text = gettext("{lost} ({luck} by bad luck, {mistakes} by mistake)")
    return text.format(lost=figures.lost, luck=figures.bad_luck, mistakes=figures.mistakes)


def _named(name: str, value: str) -> str:
    return gettext("{name}: {value}").format(name=name, value=value)
