"""What every exercise must do, the game that it is played on, and the common objections."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Container
from dataclasses import dataclass

from sweeper.coach.hints import hint_pages, why_pages
from sweeper.coach.pages import Mark, Page
from sweeper.locale import gettext
from sweeper.model.game import Deal, Game
from sweeper.model.layout import Layout
from sweeper.model.moves import Action, Move
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FLAG
from sweeper.solver.odds import Odds, Solver
from sweeper.solver.puzzle import read_position


@dataclass(frozen=True)
class Answer:
    """A move that the player wants to make, and the position that it is made in."""

    position: Position
    action: Action
    cell: int
    opens: tuple[int, ...]  # before any blank spreads; none for a flag


class PracticeGame(Game):
    """A game that begins at a given position. It is never lost, and never recorded."""

    def __init__(self, position: Position, deal: Deal | None = None) -> None:
        """Without a deal, the mines are laid in some way that fits the position."""
        super().__init__(deal or Deal(fitting_layout(position)))
        self.tiles[:] = position.tiles
        self.cells_left -= sum(tile < COVERED for tile in position.tiles)

    def answer(self, action: Action, cell: int) -> Answer | None:
        """Say what a move would do, or None if it would do nothing."""
        if action is Action.FLAG and self.tiles[cell] >= COVERED:
            action = Action.UNMARK if self.tiles[cell] == FLAG else Action.FLAG
            return Answer(self.position(), action, cell, ())
        opens = tuple(self.targets(action, cell))
        return Answer(self.position(), action, cell, opens) if opens else None

    def make(self, answer: Answer) -> None:
        """Make the move. A good guess deserves to succeed, so the mines give way to it."""
        if self.deal and any(self.deal.layout.mined[cell] for cell in answer.opens):
            self.deal = Deal(fitting_layout(answer.position, safe=answer.opens))
        self.replay([Move(0, answer.action, answer.cell)])


def fitting_layout(position: Position, safe: Collection[int] = ()) -> Layout:
    """Lay mines that fit the numbers and spare the `safe` cells, the likeliest mine first."""
    solver, puzzle = Solver(), read_position(position)
    puzzle = puzzle.assume(safe=puzzle.unknown.intersection(safe))
    while True:
        odds = solver.exact(puzzle, solver.budget())
        undecided = sorted(puzzle.unknown - odds.safe - odds.mines)
        if not undecided:
            return Layout.of(position.grid, odds.mines)
        puzzle = puzzle.assume(mines=[max(undecided, key=odds.chance)])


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
    odds = odds_of(answer.position)
    if answer.cell in odds.mines:
        return None
    if answer.cell in odds.safe:
        return wrong(gettext("The marked cell is safe."), answer.cell)
    return wrong(gettext("The marked cell is not certain to be a mine."), answer.cell)
