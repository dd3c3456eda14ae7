"""The library interface. It stays as it is from release to release, whatever the model does."""

from collections.abc import Callable
from typing import NamedTuple

from sweeper.dealing.bbbv_range import BbbvRange
from sweeper.dealing.dealer import SeededDealer
from sweeper.dealing.dice import fresh_seed
from sweeper.dealing.rules import start_game
from sweeper.model import tiles
from sweeper.model.errors import SweeperError
from sweeper.model.field import Change
from sweeper.model.options import custom_shape, grade_named, mode_named, shape_named

_NAMES = {
    tiles.COVERED: "covered",
    tiles.FLAG: "flag",
    tiles.MINE: "mine",
    tiles.EXPLODED: "exploded",
    tiles.WRONG_FLAG: "wrong-flag",
    tiles.PEEKED: "mine",
}


class Event(NamedTuple):
    """What one move changed: the row and column of each cell, and the status after it."""

    cells: tuple[tuple[int, int], ...]
    status: str


class Game:
    """A game of Minesweeper. Rows and columns count from 0, and nothing is saved.

    Give a level, or a width, a height and mines; the default is beginner.
    """

    def __init__(
        self,
        level: str | None = None,
        *,
        width: int | None = None,
        height: int | None = None,
        mines: int | None = None,
        mode: str = "opening",
        seed: int | None = None,
        grade: str | None = None,
        bbbv: tuple[int, int] | None = None,
    ) -> None:
        if (width, height, mines) == (None, None, None):
            shape = shape_named(level or "beginner")
        elif level or width is None or height is None or mines is None:
            raise SweeperError("Give either a level, or all of width, height and mines.")
        else:
            shape = custom_shape(width, height, mines)
        seed = fresh_seed() if seed is None else seed
        match bbbv:
            case None:
                wanted = None
            case (int(least), int(most)):
                wanted = BbbvRange.checked(least, most)
            case _:
                raise SweeperError("Give bbbv as two whole numbers, such as (120, 135).")
        dealer = SeededDealer(
            shape, mode_named(mode), seed, grade_named(grade) if grade else None, wanted
        )
        if grade and not dealer.mode.promise.graded:
            raise SweeperError('Only no-guess boards have a grade; add mode="no-guess" or "fair".')
        self._game = start_game(dealer)
        self.width, self.height, self.mines = shape

    @property
    def status(self) -> str:
        """`ready`, `playing`, `won` or `lost`."""
        return self._game.status.value

    @property
    def mines_left(self) -> int:
        return self._game.mines_left

    @property
    def cells_left(self) -> int:
        return self._game.cells_left

    @property
    def seconds(self) -> float:
        return self._game.ms / 1000

    @property
    def assisted(self) -> bool:
        return self._game.assisted

    def cell(self, row: int, column: int) -> int | str:
        """An open cell's number, or `covered`, `flag`, `mine`, `exploded` or `wrong-flag`."""
        tile = self._game.shown(self._index(row, column))
        return _NAMES.get(tile, tile)

    def open(self, row: int, column: int) -> None:
        self._game.open(self._index(row, column))

    def flag(self, row: int, column: int) -> None:
        """Put a flag on a covered cell, or take it off."""
        self._game.flag(self._index(row, column))

    def chord(self, row: int, column: int) -> None:
        self._game.chord(self._index(row, column))

    def undo(self) -> None:
        self._game.undo()

    def cheat(self, on: bool = True) -> None:
        self._game.set_cheat(on)

    def subscribe(self, callback: Callable[[Event], object]) -> Callable[[], None]:
        """Call back after each move that changes cells. The result unsubscribes when called."""

        def forward(change: Change) -> None:
            if change.cells:
                callback(Event(tuple(map(self._game.grid.locate, change.cells)), self.status))

        return self._game.subscribe(forward)

    def _index(self, row: int, column: int) -> int:
        if not self._game.grid.contains(row, column):
            raise SweeperError(
                f"({row}, {column}) is outside the board; rows go from 0 to {self.height - 1} "
                f"and columns from 0 to {self.width - 1}."
            )
        return self._game.grid.cell(row, column)
