"""A small board to clear from its first click, on which a move without a reason is refused."""

from dataclasses import dataclass, replace

from sweeper.coach.hints import start_pages
from sweeper.coach.pages import Page
from sweeper.locale import gettext, join_sentences
from sweeper.model.game import Deal
from sweeper.model.moves import Action
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED
from sweeper.review.verdicts import GOOD_MARGIN
from sweeper.solver.guessing.coin_flips import witnesses
from sweeper.solver.odds import Odds, Solver
from sweeper.training.exercises.exercise import (
    Answer,
    Exercise,
    Objection,
    PracticeGame,
    odds_of,
    unless_among,
    unless_mine,
)
from sweeper.training.exercises.flags import comparison, plain_trades
from sweeper.training.exercises.one_move import another_is_safer


@dataclass(frozen=True)
class WholeBoard(Exercise):
    """Clear the board with proven moves. Where there is none, a good guess will do."""

    deal: Deal

    def new_game(self) -> PracticeGame:
        return PracticeGame(self.position, self.deal)

    def question(self, game: PracticeGame) -> Page:
        if game.untouched:
            lead = gettext("Now a whole board, which needs what you have just learnt.")
            return Page(join_sentences(lead, _start_here()))
        return Page(self._task())

    def objection(self, answer: Answer) -> Objection | None:
        if _is_untouched(answer.position):
            on_start = answer.opens == (self.deal.start,)
            return None if on_start else Objection(Page(_start_here()), is_wrong=False)
        if answer.action is Action.FLAG:
            return unless_mine(answer)
        odds = odds_of(answer.position)
        if odds.safe:
            return unless_among(odds.safe | _coin_flips(odds, answer), answer)
        return unless_among(_good_guesses(odds), answer, another_is_safer())

    def is_solved(self, game: PracticeGame, answer: Answer) -> bool:
        return game.over

    def solution(self, position: Position, solver: Solver) -> list[Page]:
        if _is_untouched(position) and self.deal.start is not None:
            return start_pages(self.deal.start, anywhere=False)
        return super().solution(position, solver)

    def _task(self) -> str:
        return gettext(
            "Now finish the board. Flag the cells that must be mines, and open those that must "
            "be safe. If you are stuck, Show me gives a hint."
        )


@dataclass(frozen=True)
class ChordBoard(WholeBoard):
    """A whole board on which a single click is refused where a chord would save clicks."""

    def objection(self, answer: Answer) -> Objection | None:
        objection = super().objection(answer)
        if objection or answer.action is not Action.OPEN:
            return objection
        around = self.position.grid.neighbours(answer.cell)
        number = _best_chord(answer.position, among=around)
        if number is None:
            return None
        page = comparison(answer.position, number)
        text = join_sentences(gettext("That cell is safe, but there is a quicker way."), page.text)
        return Objection(replace(page, text=text), is_wrong=False)

    def solution(self, position: Position, solver: Solver) -> list[Page]:
        number = _best_chord(position, among=list(range(position.grid.size)))
        if number is None:
            return super().solution(position, solver)
        return [comparison(position, number)]

    def _task(self) -> str:
        return gettext("Clear the board in few clicks. Flag a mine only where a chord pays.")


def _start_here() -> str:
    return gettext("Start on the cell with the arrow: it is safe.")


def _is_untouched(position: Position) -> bool:
    return min(position.tiles) >= COVERED


def _coin_flips(odds: Odds, answer: Answer) -> set[int]:
    """The cell that is clicked, if it is in a 50/50 that waiting could never settle."""
    is_click = answer.action is Action.OPEN
    return (
        {answer.cell}
        if is_click and witnesses(answer.cell, odds, Solver()) == frozenset()
        else set()
    )


def _good_guesses(odds: Odds) -> set[int]:
    cells = odds.puzzle.unknown - odds.mines
    lowest = min(map(odds.chance, cells))
    return {cell for cell in cells if odds.chance(cell) <= lowest + GOOD_MARGIN}


def _best_chord(position: Position, among: list[int]) -> int | None:
    """The number whose chord saves the most clicks, if any saves one."""
    savings = {
        at: trade.saving for at, trade in plain_trades(position) if trade.pays and at in among
    }
    return max(savings, key=savings.__getitem__, default=None)
