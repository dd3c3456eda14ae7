"""Sums a player's games up: each technique, their speed, the account of time, and the advice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from heapq import nsmallest
from itertools import pairwise

from sweeper.model.played.metrics import Result
from sweeper.review.account import Item
from sweeper.solver.techniques import Technique
from sweeper.training.advice import Advice, advise, judged_games, reliable, weakness
from sweeper.training.follow_up import Change, change_since_advice, game_to_note
from sweeper.training.past import Past, PastGame, Skill, Spot, main_level, mean_time, skill_over
from sweeper.training.speed.peers import Speed, speed_of

ENOUGH_CASES = 20  # for a share or a trend to mean something
_RECENT_GAMES = 50
_RELIABLE_GAMES, _RELIABLE_MINES = 10, 200  # so twenty games at Beginner, and ten above it
_PERIODS, _PERIOD_WINS = 6, 3
_BEST_WINS = 5


@dataclass(frozen=True)
class TechniqueReport:
    """One technique over all games, and over the recent and the earlier ones apart."""

    technique: Technique
    overall: Skill
    recent: Skill
    earlier: Skill


@dataclass(frozen=True)
class Period:
    """The mean account of some wins."""

    wins: int
    began: int  # when the first of them was played, or 0 if unknown
    time: Mapping[Item, float]  # in milliseconds

    @property
    def ms(self) -> float:
        return sum(self.time.values())


@dataclass(frozen=True)
class SkillsReport:
    """All that My Skills and `sweeper skills` show."""

    games: int
    recent_games: int
    waiting: int  # games that are not analysed yet, and so not counted
    techniques: Sequence[TechniqueReport]  # every one, easiest first
    reliable: frozenset[Technique]  # often met in the latest games, and hardly ever missed
    wins: Period | None
    helped_wins: int  # whose time says nothing
    cleared: Period | None  # every cleared board, with help and mistakes or without
    level_wins: Period | None  # at the level that has had most time
    speed: Speed | None  # at that level
    periods: Sequence[Period]  # the oldest first
    best: Period | None  # the fastest few wins
    weakest: Technique | None
    stalls: Sequence[Spot]  # in the latest wins, the longest first
    advice: Advice | None
    advised_after: int | None  # the game at which to note the advice, unless it is noted already
    change: Change | None  # since some earlier advice


def report_on(past: Past) -> SkillsReport:
    counted = [game for game in past.games if game.counts]
    games, wins = len(counted) + past.older_games, past.wins
    recent = min(_RECENT_GAMES, (games + 1) // 2)
    judged = judged_games(past)
    weak = weakness(past)
    best = nsmallest(min(_BEST_WINS, max(1, len(wins) // 4)), wins, key=lambda win: win.ms)
    cleared = [game for game in past.games if game.figures.result.cleared]
    level = main_level(wins)
    figures = [win.figures for win in level if win.speed_win]
    speed = speed_of(figures, level[0].shape) if level else None
    advice = advise(past, weak, speed)
    return SkillsReport(
        games=games,
        recent_games=recent,
        waiting=past.waiting,
        techniques=[_technique_report(each, counted, recent, past) for each in Technique],
        reliable=frozenset(each for each in Technique if _proved_reliable(each, judged)),
        wins=_period(wins) if wins else None,
        helped_wins=sum(game.figures.result is Result.WON and not game.won for game in past.games),
        cleared=_period(cleared) if cleared else None,
        level_wins=_period(level) if level else None,
        speed=speed,
        periods=_periods(wins[::-1]),
        best=_period(best) if len(wins) > 1 else None,
        weakest=weak.technique if weak else None,
        stalls=past.stalls,
        advice=advice,
        advised_after=game_to_note(advice, past.games) if advice else None,
        change=change_since_advice(past.games),
    )


def _proved_reliable(technique: Technique, games: Sequence[PastGame]) -> bool:
    """Whether it has held up over enough play. One easy board meets the easiest a dozen times."""
    met_in = [game for game in games if technique in game.counts and game.counts[technique].met]
    mines = sum(game.shape.mines for game in met_in)
    enough = len(met_in) >= _RELIABLE_GAMES and mines >= _RELIABLE_MINES
    return enough and reliable(skill_over(games, technique))


def _technique_report(
    technique: Technique, games: Sequence[PastGame], recent: int, past: Past
) -> TechniqueReport:
    older = past.older_skills.get(technique, Skill())

    def with_older(skill: Skill) -> Skill:
        return replace(skill, met=skill.met + older.met, missed=skill.missed + older.missed)

    return TechniqueReport(
        technique,
        overall=with_older(skill_over(games, technique)),
        recent=skill_over(games[:recent], technique),
        earlier=with_older(skill_over(games[recent:], technique)),
    )


def _periods(wins: Sequence[PastGame]) -> list[Period]:
    """The wins in equal runs, each long enough to even out the luck of the boards."""
    count = max(1, min(_PERIODS, len(wins) // _PERIOD_WINS))
    ends = [len(wins) * index // count for index in range(count + 1)]
    return [_period(wins[start:end]) for start, end in pairwise(ends) if end]


def _period(wins: Sequence[PastGame]) -> Period:
    return Period(len(wins), min(win.started for win in wins), mean_time(wins))
