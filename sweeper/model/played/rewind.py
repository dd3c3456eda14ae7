"""A recorded game that can be wound both ways."""

from collections.abc import Sequence
from typing import NamedTuple

from sweeper.model.field import Change
from sweeper.model.game import Deal, Game, Status
from sweeper.model.moves import Action, Move


class _Before(NamedTuple):
    """What one move changed."""

    tiles: dict[int, int]
    status: Status
    cells_left: int
    ever_flagged: bool
    mistakes: int
    moves: int
    undo_depth: int
    undone: list[dict[int, int]]  # what an undo took off the stack


class RewindableGame(Game):
    """A game that can be wound to any move of a recording, through the moves in between."""

    def __init__(self, deal: Deal, script: Sequence[Move]) -> None:
        super().__init__(deal)
        self._script = script
        self._past: list[_Before] = []

    @property
    def at(self) -> int:
        """How many of the recording's moves have been made."""
        return len(self._past)

    def wind_to(self, at: int) -> None:
        """Go to just before a move. Observers get one change for the whole way."""
        observers, self._observers = self._observers, {}
        changed: set[int] = set()
        while self.at < min(at, len(self._script)):
            changed.update(self._forward())
        while self.at > max(at, 0):
            changed.update(self._back())
        self.replay(())  # which stops the clock at the last move
        self._observers = observers
        self._notify(Change(list(changed)))

    def _forward(self) -> dict[int, int]:
        move, stack = self._script[self.at], self._undo_stack
        undone = stack[-1:] if move.action is Action.UNDO and self.can_undo else []
        tiles = {cell: self.tiles[cell] for entry in undone for cell in entry}
        state = (self.status, self.cells_left, self.ever_flagged, self.mistakes, len(self.moves))
        depth = len(stack) - len(undone)
        self._apply(move)
        if len(stack) > depth:
            tiles = stack[-1]
        self._past.append(_Before(tiles, *state, depth, undone))
        return tiles

    def _back(self) -> dict[int, int]:
        before = self._past.pop()
        for cell, tile in before.tiles.items():
            self.tiles[cell] = tile
        self.status, self.cells_left = before.status, before.cells_left
        self.ever_flagged, self.mistakes = before.ever_flagged, before.mistakes
        del self.moves[before.moves :]
        self._undo_stack[before.undo_depth :] = before.undone
        return before.tiles
