"""Tells what has happened since a piece of advice, if that is more than noise.

Advice is noted at the newest game that it was drawn from. The games up to that one are "before".
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, median, pvariance

from sweeper.review.account import Item
from sweeper.solver.techniques import Technique
from sweeper.training.advice import CLICKS, ENOUGH_GAMES, GUESSES, SLIPS, Advice
from sweeper.training.past import PastGame, skill_over
from sweeper.training.speed.peers import USUAL_WINS, Factor, style_of

_GAMES_SINCE = 10
# In standard errors. It is strict, because a player looks after every sitting, and because advice
# is given on a figure that luck may have made low.
_BEYOND_NOISE = 3
_LEAST_CHANGE = 0.02  # of the figure

Subject = Factor | Technique | str  # or GUESSES or SLIPS
_SUBJECTS: dict[str, Subject] = {  # what each name of advice should change
    **{technique.value: technique for technique in Technique},
    **{item.value: Factor.CLICK_RATE for item in (Item.STALLS, Item.JUMPS, Item.WORK)},
    Factor.CLICK_RATE.value: Factor.CLICK_RATE,
    Item.NO_EFFECT.value: Factor.CORRECTNESS,
    Item.IDLE_FLAGS.value: Factor.THROUGHPUT,
    CLICKS: Factor.THROUGHPUT,
    GUESSES: GUESSES,
    SLIPS: SLIPS,
}


@dataclass(frozen=True)
class Change:
    """A factor's median, a technique's share of misses, or a share of lost games, then and now."""

    subject: Subject
    before: float
    after: float
    games: int  # that `after` is from


def game_to_note(advice: Advice, newest_first: Sequence[PastGame]) -> int | None:
    """The game at which to note this advice. None if it is being followed up already."""
    games = [game for game in newest_first if not advice.speed or game.shape == advice.speed.shape]
    # Advice with too few games left before it can no longer be followed up.
    recent = games[: len(games) - ENOUGH_GAMES + 1]
    return None if any(advice.name in game.advised for game in recent) else games[0].id


def change_since_advice(newest_first: Sequence[PastGame]) -> Change | None:
    """Find the latest advice whose figure has changed since it was given."""
    for index, game in enumerate(newest_first):
        for subject in filter(None, map(_SUBJECTS.get, game.advised)):
            before, after = (
                [each for each in part if _tells_of(each, subject, game)][:USUAL_WINS]
                for part in (newest_first[index:], newest_first[:index])
            )
            if change := _change(subject, before, after):
                return change
    return None


def _tells_of(game: PastGame, subject: Subject, advised: PastGame) -> bool:
    if isinstance(subject, Factor):
        return game.speed_win and game.shape == advised.shape
    if isinstance(subject, Technique):
        return subject in game.counts and game.counts[subject].met > 0
    return True


def _change(subject: Subject, before: list[PastGame], after: list[PastGame]) -> Change | None:
    if isinstance(subject, Factor):  # taking up flags or dropping them moves every factor
        style = style_of([win.figures for win in before])
        before, after = (
            [win for win in wins if style_of([win.figures]) is style] for wins in (before, after)
        )
    if len(before) < ENOUGH_GAMES or len(after) < _GAMES_SINCE:
        return None
    then, now = _figure(subject, before), _figure(subject, after)
    if abs(now - then) <= _LEAST_CHANGE * then:
        return None
    score = rank_score(*([_figure(subject, [game]) for game in part] for part in (before, after)))
    real = score >= _BEYOND_NOISE if now > then else score <= -_BEYOND_NOISE
    return Change(subject, then, now, len(after)) if real else None


def _figure(subject: Subject, games: Sequence[PastGame]) -> float:
    if isinstance(subject, Factor):
        return median(subject.metric.of(game.figures) or 0 for game in games)
    if isinstance(subject, Technique):
        skill = skill_over(games, subject)
        return skill.missed / skill.met
    return fmean(game.lost_to_slip if subject == SLIPS else game.lost_to_guess for game in games)


def rank_score(before: Sequence[float], after: Sequence[float]) -> float:
    """By how many standard errors the later values rank higher: the Mann-Whitney test."""
    ordered = sorted([*before, *after])

    def rank(value: float) -> float:
        return (bisect_left(ordered, value) + bisect_right(ordered, value)) / 2

    variance = pvariance(map(rank, ordered)) * len(before) * len(after) / (len(ordered) - 1)
    excess = sum(map(rank, after)) - len(after) * len(ordered) / 2
    return excess / sqrt(variance) if variance else 0
