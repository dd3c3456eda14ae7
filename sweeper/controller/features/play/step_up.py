"""Invites a player who keeps winning to the next harder level, at most three times for each."""

from itertools import pairwise
from typing import NamedTuple

from sweeper.controller.core import labels
from sweeper.locale import ngettext
from sweeper.model.options import NAMED_SHAPES, STANDARD_SHAPES, Grade, Level
from sweeper.storage.database import Database
from sweeper.storage.games.rankings import Wins, fastest
from sweeper.storage.games.statistics import level_statistics, levels_won

_INVITING_WINS = (3, 10, 30)
_LARGER = dict(pairwise(STANDARD_SHAPES[name] for name in ("beginner", "intermediate", "expert")))
_HARDER = dict(pairwise(Grade))


class StepUp(NamedTuple):
    """An invitation to a level, and the wins on the one below that have earned it."""

    level: Level
    wins: int

    @property
    def text(self) -> str:
        return ngettext(
            # Translators: {level} is the next harder one, such as "Intermediate (no-guess)".
            "That makes {count} win without help. Ready for {level}?",
            "That makes {count} wins without help. Ready for {level}?",
            self.wins,
        ).format(count=self.wins, level=labels.level_title(self.level))


def step_up_from(database: Database, level: Level) -> StepUp | None:
    """Make the invitation, if any, that a ranked win on this level has just earned."""
    if not (harder := next_level(level)):
        return None
    wins = len(fastest(database, Wins(level), max(_INVITING_WINS) + 1))
    if wins not in _INVITING_WINS:
        return None
    if any(_lies_beyond(won, level) for won in levels_won(database)):
        return None
    return StepUp(harder, wins) if level_statistics(database, level).lost <= wins else None


def next_level(level: Level) -> Level | None:
    """One step harder, in the same mode: patterns first, then larger boards, then harder logic."""
    if level.shape not in (*_LARGER, *_LARGER.values()):
        return None
    if level.shape in _LARGER and level.grade is not Grade.EASY:
        return level._replace(shape=_LARGER[level.shape])
    return level._replace(grade=_HARDER[level.grade]) if level.grade in _HARDER else None


def _lies_beyond(other: Level, level: Level) -> bool:
    """Whether a player who has won there has already found the way up from this level."""
    if other.shape != level.shape:
        return other.shape in NAMED_SHAPES.values() and other.shape.mines > level.shape.mines
    return bool(other.grade and level.grade and other.grade.rank > level.grade.rank)
