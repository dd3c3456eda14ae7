"""A puzzle as an exercise: a partly open board to clear, on which only a proven cell opens."""

from dataclasses import dataclass

from sweeper.coach.pages import Page
from sweeper.dealing.playthrough import Playthrough
from sweeper.formats.boards.puzzle_code import PuzzleBoard, write_puzzle_code
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.game import Deal
from sweeper.model.layout import Layout
from sweeper.solver.bitboard import cells_of, mask_of
from sweeper.solver.odds import Solver
from sweeper.training.drills import position_of
from sweeper.training.exercises.exercise import (
    Answer,
    Exercise,
    Objection,
    PracticeGame,
    odds_of,
    unless_among,
)
from sweeper.training.puzzles.rating import moments_of, play_plain_moves, rating_of


@dataclass(frozen=True)
class RatedPuzzle(Exercise):
    """Open every safe cell, each once it is proven. Flags are only notes."""

    board: PuzzleBoard
    rating: int

    @classmethod
    def of(cls, play: Playthrough, rating: int) -> "RatedPuzzle":
        """Make the puzzle that begins once the plain moves are made and their mines flagged."""
        play_plain_moves(play)
        layout = Layout.of(play.grid, cells_of(play.mines))
        return cls(position_of(play), PuzzleBoard(layout, frozenset(cells_of(play.opened))), rating)

    @property
    def code(self) -> str:
        return write_puzzle_code(self.board)

    def new_game(self) -> PracticeGame:
        return PracticeGame(self.position, Deal(self.board.layout))

    def question(self, game: PracticeGame) -> Page:
        text = gettext(
            "Clear the board, opening only what is certain to be safe. The mine counter is a clue."
        )
        return Page(text)

    def objection(self, answer: Answer) -> Objection | None:
        return unless_among(odds_of(answer.position).safe, answer)

    def is_solved(self, game: PracticeGame, answer: Answer) -> bool:
        return game.over


def rate_board(board: PuzzleBoard, solver: Solver) -> RatedPuzzle:
    """Make a puzzle of a board from a code, which may have been written by anyone."""

    def start() -> Playthrough:
        return Playthrough(board.layout.grid, mask_of(board.layout.mines()), mask_of(board.opened))

    moments = moments_of(start(), solver)
    if moments is None:
        raise SweeperError(
            gettext("That puzzle cannot be cleared without a guess; ask for another.")
        )
    if not moments:
        raise SweeperError(gettext("That puzzle has only plain moves left; ask for another."))
    return RatedPuzzle.of(start(), rating_of(moments))
