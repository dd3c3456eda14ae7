"""How far the player has got with the course, drills and puzzles, and what that has earned."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property

from sweeper.training.puzzles.player import PlayerRating, PuzzleAttempt

MIXED = ""  # the subject of a run of drills that is not about one lesson
SEARCHING = "searching"  # and of one on large boards
TO_BE_PRACTISED = 8  # right answers, so that one good run earns it


class Star(Enum):
    """What can be earned for a lesson. Each is earned by itself, in any order."""

    SEEN = "seen"
    PRACTISED = "practised"
    RELIABLE = "reliable"


@dataclass(frozen=True)
class Run:
    """The result of a finished run of drills."""

    finished: int  # milliseconds since the Unix epoch
    subject: str  # a lesson's name, MIXED or SEARCHING
    drills: int
    solved: int
    ms: int

    @property
    def share(self) -> float:
        return self.solved / self.drills

    @property
    def rank(self) -> tuple[float, float]:
        """Greater is better: more right answers first, and then less time for each drill."""
        return self.share, -self.ms / self.drills


@dataclass(frozen=True)
class Progress:
    """What the player has done in the course, by the lessons' names."""

    finished: frozenset[str] = frozenset()
    begun: Mapping[str, int] = field(default_factory=dict)  # the step reached, the latest last
    solved: Mapping[str, int] = field(default_factory=dict)  # drills answered rightly
    runs: tuple[Run, ...] = ()  # the latest last
    declined: frozenset[int] = frozenset()  # the days, as ordinals, on which Today was put away
    attempts: Mapping[str, PuzzleAttempt] = field(default_factory=dict)  # by code, in order
    reliable: frozenset[str] = frozenset()  # the lessons whose third star was ever earned
    next_puzzle: str = ""  # the code of one that is made, and not yet attempted

    @cached_property
    def rating(self) -> PlayerRating:
        return PlayerRating.after(self.attempts.values())

    def stars(self, name: str) -> set[Star]:
        earned = {
            Star.SEEN: name in self.finished,
            Star.PRACTISED: self.solved.get(name, 0) >= TO_BE_PRACTISED,
            Star.RELIABLE: name in self.reliable,
        }
        return {star for star in Star if earned[star]}

    def runs_of(self, subject: str) -> list[Run]:
        return [run for run in self.runs if run.subject == subject]

    def with_step(self, name: str, step: int) -> "Progress":
        return replace(self, begun={**self.without_step(name).begun, name: step})

    def without_step(self, name: str) -> "Progress":
        return replace(self, begun={each: at for each, at in self.begun.items() if each != name})

    def with_finished(self, name: str) -> "Progress":
        return replace(self.without_step(name), finished=self.finished | {name})

    def with_solved(self, name: str) -> "Progress":
        return replace(self, solved={**self.solved, name: self.solved.get(name, 0) + 1})

    def with_run(self, run: Run) -> "Progress":
        return replace(self, runs=(*self.runs, run))

    def with_attempt(self, code: str, attempt: PuzzleAttempt) -> "Progress":
        """Add an attempt. Of a later one at the same puzzle, only that it was solved is kept."""
        first = self.attempts.get(code, attempt)
        kept = replace(first, solved=first.solved or attempt.solved)
        return replace(self, attempts={**self.attempts, code: kept})
