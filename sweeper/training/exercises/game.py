"""The game that an exercise is played on."""

from collections.abc import Collection
from dataclasses import dataclass

from sweeper.model.game import Deal, Game
from sweeper.model.layout import Layout
from sweeper.model.moves import Action, Move
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FLAG
from sweeper.solver.odds import Solver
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
