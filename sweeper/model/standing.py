"""The facts that decide what a game counts for. The rule is in `core/games/standing.py`."""

from enum import Enum
from typing import NamedTuple


class Origin(Enum):
    """Where a game came from."""

    FRESH = "fresh"  # dealt at random
    INTERRUPTED = "interrupted"  # dealt at random, and resumed after a kill or a failed save
    CHOSEN = "chosen"  # dealt unseen, but within a range of 3BV
    KNOWN = "known"  # from a seed, a code, a file or Restart
    PRACTICE = "practice"  # played on from a replay, begun by the coach, a lesson or a drill

    @property
    def by_chance(self) -> bool:
        """Whether the board was left wholly to chance, which the history stores as `fresh`."""
        return self in (Origin.FRESH, Origin.INTERRUPTED)


class Help(NamedTuple):
    """What the player was shown beyond the board. A moment is the number of moves made by then."""

    hints: tuple[int, ...] = ()  # each helps with the next move that opens a cell
    since: int | None = None  # from then on, the player may know more than the board shows

    @property
    def given(self) -> bool:
        return bool(self.hints) or self.since is not None

    def with_hint(self, moment: int) -> "Help":
        return self if moment in self.hints else self._replace(hints=(*self.hints, moment))

    def from_now(self, moment: int) -> "Help":
        return self if self.since is not None else self._replace(since=moment)


class Standing(Enum):
    """How much a game counts. The values are in the history, and never change."""

    RANKED = "ranked"  # counts for everything
    ASSISTED = "assisted"  # losing or abandoning it ends a streak, and a win does nothing
    INTERRUPTED = "interrupted"  # counts as an assisted game does
    UNRANKED = "unranked"  # counts as played and won, and for nothing else
    CHOSEN = "chosen"  # by its 3BV, and counts as an unranked game does
    UNRECORDED = "unrecorded"  # not even in the history
