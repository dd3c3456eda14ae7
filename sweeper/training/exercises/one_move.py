"""Exercises that one move answers: find a safe cell, find a mine, or make the best guess."""

from dataclasses import dataclass

from sweeper.coach.hints import why_pages
from sweeper.coach.pages import Group, Mark, Page
from sweeper.locale import N_, gettext
from sweeper.model.moves import Action
from sweeper.model.position import Position
from sweeper.solver.odds import Solver
from sweeper.training.exercises.exercise import (
    Answer,
    Exercise,
    Objection,
    PracticeGame,
    odds_of,
    unless_among,
    unless_mine,
)

WALLED_IN = N_(
    "The outlined cells share one mine, and are walled in: every cell that touches just one of "
    "them is a mine. Any new number would touch both, so nothing can tell them apart."
)


@dataclass(frozen=True)
class FindSafe(Exercise):
    """Open a cell that is proven safe, by a click or a chord. Flags are only notes."""

    def question(self, game: PracticeGame) -> Page:
        return Page(gettext("Open a cell that is certain to be safe."))

    def objection(self, answer: Answer) -> Objection | None:
        return unless_among(odds_of(self.position).safe, answer)

    def is_solved(self, game: PracticeGame, answer: Answer) -> bool:
        return bool(answer.opens)


@dataclass(frozen=True)
class FindMine(Exercise):
    """Flag a cell that is proven to be a mine."""

    def question(self, game: PracticeGame) -> Page:
        return Page(gettext("Flag a cell that must be a mine: right-click it, or press F on it."))

    def objection(self, answer: Answer) -> Objection | None:
        if answer.action is Action.FLAG:
            return unless_mine(answer)
        return unless_among(odds_of(answer.position).safe, answer)

    def is_solved(self, game: PracticeGame, answer: Answer) -> bool:
        return answer.action is Action.FLAG or game.over

    def solution(self, position: Position, solver: Solver) -> list[Page]:
        mine = min(solver.odds(self.position).mines - self.position.flags())
        return why_pages(position, mine, solver)


@dataclass(frozen=True)
class SafestGuess(Exercise):
    """No cell is safe: open one of those with the lowest risk."""

    answers: frozenset[int]

    def question(self, game: PracticeGame) -> Page:
        return Page(gettext("No cell is certain here. Open one that is least likely to be a mine."))

    def objection(self, answer: Answer) -> Objection | None:
        return unless_among(self.answers, answer, another_is_safer())

    def is_solved(self, game: PracticeGame, answer: Answer) -> bool:
        return bool(answer.opens)


@dataclass(frozen=True)
class FiftyFifty(Exercise):
    """Open either cell of a pair that no number can ever tell apart."""

    pair: frozenset[int]

    @property
    def wall(self) -> set[int]:
        """The mines that touch just one cell of the pair."""
        one, other = (set(self.position.grid.neighbours(cell)) for cell in self.pair)
        return (one ^ other) - self.pair

    def question(self, game: PracticeGame) -> Page:
        return Page(
            gettext("Find the two cells that share a mine and are walled in. Open either one now.")
        )

    def objection(self, answer: Answer) -> Objection | None:
        return unless_among(self.pair, answer, gettext("Look for two cells walled in by mines."))

    def is_solved(self, game: PracticeGame, answer: Answer) -> bool:
        return bool(answer.opens)

    def solution(self, position: Position, solver: Solver) -> list[Page]:
        marks, group = dict.fromkeys(self.wall, Mark.KNOWN), Group(self.pair, 1, 1, lettered=False)
        walled_in = Page(gettext(WALLED_IN), marks, min(self.pair), (group,))
        return [walled_in, *super().solution(position, solver)]


def another_is_safer() -> str:
    return gettext("Another cell is safer than the marked one.")
