"""A player's analysed games, and sums over them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import median

from sweeper.model.options import Shape
from sweeper.model.played.metrics import Figures
from sweeper.review.account import Item
from sweeper.solver.techniques import Technique
from sweeper.training.mistakes import Mistake
from sweeper.training.skills import SkillCount, unpack_times
from sweeper.training.speed.peers import ENOUGH_WINS

DETAILED_GAMES = 1000  # older ones are only summed, which keeps a long history quick
_MOST_TIMES = 5000  # past this many, the median is taken over evenly spaced moves


@dataclass(frozen=True, slots=True)
class PastGame:
    """One analysed game."""

    id: int
    started: int
    shape: Shape
    won: bool  # and without help, so that its time means something
    speed_win: bool  # and on a board that says something of the player's speed
    figures: Figures
    time: Mapping[Item, int]  # in milliseconds
    counts: Mapping[Technique, SkillCount]
    lost_to: Technique | None = None
    lost_to_guess: bool = False
    lost_to_slip: bool = False
    advised: Sequence[str] = ()  # the names of the advice that was given after this game

    @property
    def ms(self) -> int:
        return sum(self.time.values())


@dataclass(frozen=True)
class Spot:
    """A stall in a stored game, from which to cut a drill."""

    game: int
    mistake: Mistake

    @property
    def searching(self) -> bool:
        """Whether it ended in a plain move, and so was spent searching and not reasoning."""
        return self.mistake.technique is Technique.ONE_NUMBER


@dataclass(frozen=True)
class Skill:
    """One technique over some games. Each miss is also a meeting."""

    met: int = 0
    missed: int = 0
    median_ms: int | None = None


@dataclass(frozen=True)
class Past:
    """What the history holds of one player, at one level or at all."""

    games: Sequence[PastGame] = ()  # the newest first, up to DETAILED_GAMES
    older_games: int = 0
    older_skills: Mapping[Technique, Skill] = field(default_factory=dict)
    stalls: Sequence[Spot] = ()  # from the newest games, the longest first
    waiting: int = 0  # games that are not analysed yet

    @property
    def wins(self) -> list[PastGame]:
        """The wins that show the player's speed. Until those are enough, all without help."""
        speed_wins = [game for game in self.games if game.speed_win]
        if len(main_level(speed_wins)) >= ENOUGH_WINS:
            return speed_wins
        return [game for game in self.games if game.won]


def skill_over(games: Sequence[PastGame], technique: Technique) -> Skill:
    counts = [count for game in games if (count := game.counts.get(technique))]
    times = unpack_times(b"".join(count.times for count in counts))
    sample = times[:: 1 + len(times) // _MOST_TIMES]
    met, missed = sum(count.met for count in counts), sum(count.missed for count in counts)
    return Skill(met, missed, round(median(sample)) if sample else None)


def main_level(wins: Sequence[PastGame]) -> list[PastGame]:
    """The wins at the level that has had most time. A level with enough to go by comes first."""
    levels: dict[Shape, list[PastGame]] = {}
    for win in wins:
        levels.setdefault(win.shape, []).append(win)

    def weight(level: list[PastGame]) -> tuple[bool, float]:
        return len(level) >= ENOUGH_WINS, len(level) * median(win.ms for win in level)

    return max(levels.values(), key=weight, default=[])


def mean_time(games: Sequence[PastGame]) -> dict[Item, float]:
    """The mean milliseconds of each item, over one game or more."""
    return {item: sum(game.time[item] for game in games) / len(games) for item in Item}
