"""When a drill from one of the player's own mistakes comes back."""

from typing import NamedTuple

from sweeper.training.drills import TURNS

_MINUTE = 60_000
_DAY = 24 * 60 * _MINUTE
_SLACK = _DAY // 6  # so that whoever plays each evening finds yesterday's drills due
_AFTER_A_WRONG_ANSWER = 10 * _MINUTE
_GAPS = (1 * _DAY, 3 * _DAY, 7 * _DAY)  # one more right answer, and it is learnt
LONGEST_GAP = max(_GAPS)


class Repetition(NamedTuple):
    """How far the player has got with one drill."""

    tries: int = 0
    streak: int = 0  # right answers in a row
    due: int | None = 0  # milliseconds since the Unix epoch; None once it is learnt

    @property
    def turn(self) -> int:
        """How to turn the drill: never as it was played, nor as it was last shown."""
        return 1 + self.tries % (TURNS - 1)

    def answered(self, right: bool, now: int) -> "Repetition":
        if not right:
            return Repetition(self.tries + 1, 0, now + _AFTER_A_WRONG_ANSWER)
        due = now + _GAPS[self.streak] - _SLACK if self.streak < len(_GAPS) else None
        return Repetition(self.tries + 1, self.streak + 1, due)
