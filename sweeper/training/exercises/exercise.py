"""What every exercise must be able to do, and the objections that several kinds share."""

from abc import ABC, abstractmethod
from collections.abc import Container
from dataclasses import dataclass

from sweeper.coach.hints import hint_pages, why_pages
from sweeper.coach.pages import Mark, Page
from sweeper.locale import gettext
from sweeper.model.position import Position
from sweeper.solver.odds import Odds, Solver
from sweeper.training.exercises.game import Answer, PracticeGame


@dataclass(frozen=True)
class Objection:
    """Why a move is not made."""

    page: Page
    is_wrong: bool = True  # False for a sound move that misses the point of the exercise
    doubted: int | None = None  # the cell that the coach can say more about


@dataclass(frozen=True)
class Exercise(ABC):
    """A position, a question about it, and the rule for a right answer.

    It holds no state, so a worker may read it while the player goes on.
    """

    position: Position

    def new_game(self) -> PracticeGame:
        return PracticeGame(self.position)

    @abstractmethod
    def question(self, game: PracticeGame) -> Page:
        """Say what the player is to do now."""

    @abstractmethod
    def objection(self, answer: Answer) -> Objection | None:
        """Say what is wrong with a move. With None, the move is made."""

    @abstractmethod
    def is_solved(self, game: PracticeGame, answer: Answer) -> bool:
        """Whether the move that was just made ends the exercise."""

    @property
    def has_solution(self) -> bool:
        """False if the question already shows the move."""
        return True

    def solution(self, position: Position, solver: Solver) -> list[Page]:
        """Show the move that is there to find."""
        return hint_pages(position, solver)

    def correction(self, position: Position, doubted: int, solver: Solver) -> list[Page]:
        """After an objection, show what is true of the cell and then the right move."""
        why, odds = why_pages(position, doubted, solver), solver.odds(position)
        if doubted in odds.mines | odds.safe:
            del why[0]  # it only repeats the objection
        elif odds.safe:
            del why[1:]  # the lesson is the safe move, and not how a chance is worked out
        return [*why, *self.solution(position, solver)]


def odds_of(position: Position) -> Odds:
    return Solver().odds(position)  # about a millisecond on so small a board


def wrong(text: str, cell: int) -> Objection:
    return Objection(Page(text, {cell: Mark.WRONG}, cell, spotlight=False), doubted=cell)


def unless_among(allowed: Container[int], answer: Answer, reason: str = "") -> Objection | None:
    """Object to opening any other cell. A proven mine is called one, whatever the `reason`."""
    cell = next((cell for cell in answer.opens if cell not in allowed), None)
    if cell is None:
        return None
    if cell in odds_of(answer.position).mines:
        reason = gettext("The marked cell is a mine.")
    return wrong(reason or gettext("The marked cell is not certain to be safe."), cell)


def unless_mine(answer: Answer) -> Objection | None:
    """Object to a flag on a cell that is not proven to be a mine."""
    if answer.cell in odds_of(answer.position).mines:
        return None
    return wrong(gettext("The marked cell is not certain to be a mine."), answer.cell)
