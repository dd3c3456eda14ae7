"""The player's rating, which follows from their first attempt at each puzzle.

It is Elo's: a result moves the rating by its surprise, so solving a puzzle far below it earns next
to nothing. Gains begin large, to find a strong player's level quickly, and shrink with each miss.
Losses are always small.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil

from sweeper.locale import ngettext

FIRST_RATING = 800
_FLOOR = 600
_MOST_GAIN = (400, 320, 160, 80, 40)  # after so many misses; half of it for a puzzle of one's level
_MOST_LOSS = 50
_TENFOLD = 400  # a lead of so many points makes the odds of solving ten times better


@dataclass(frozen=True)
class PuzzleAttempt:
    """A puzzle that was missed or solved. One that was only looked at is no attempt."""

    rating: int  # the puzzle's
    missed: bool  # by a wrong cell or a hint
    solved: bool


@dataclass(frozen=True)
class PlayerRating:
    """A player's rating, with its history."""

    curve: tuple[int, ...] = (FIRST_RATING,)  # the first rating, and that after each attempt
    misses: int = 0
    solved: int = 0

    @classmethod
    def after(cls, attempts: Iterable[PuzzleAttempt]) -> "PlayerRating":
        curve, misses, solved = [FIRST_RATING], 0, 0
        for attempt in attempts:
            curve.append(_moved(curve[-1], misses, attempt))
            misses += attempt.missed
            solved += attempt.solved
        return cls(tuple(curve), misses, solved)

    @property
    def now(self) -> int:
        return self.curve[-1]

    @property
    def attempted(self) -> bool:
        return len(self.curve) > 1

    @property
    def text(self) -> str:
        return ngettext(
            "Your puzzle rating is {rating}, with {count} puzzle solved.",
            "Your puzzle rating is {rating}, with {count} puzzles solved.",
            self.solved,
        ).format(rating=self.now, count=self.solved)

    def if_solved(self, puzzle_rating: int) -> int:
        """The rating that solving such a puzzle without a miss would give."""
        return _moved(
            self.now, self.misses, PuzzleAttempt(puzzle_rating, missed=False, solved=True)
        )


def _moved(rating: int, misses: int, attempt: PuzzleAttempt) -> int:
    chance = 1 / (1 + 10 ** ((attempt.rating - rating) / _TENFOLD))
    if attempt.missed:
        return max(_FLOOR, rating - ceil(_MOST_LOSS * chance))
    return rating + ceil(_MOST_GAIN[min(misses, len(_MOST_GAIN) - 1)] * (1 - chance))
