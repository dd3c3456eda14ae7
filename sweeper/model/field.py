"""Tiles that can be observed: what a game and a position under study have in common."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple, TypeVar

from sweeper.model.moves import Action, Move
from sweeper.model.options import Shape
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, EXPLODED, FLAG, MINE, QUESTION, WRONG_FLAG

OPENABLE = (COVERED, QUESTION)
_OPEN, _CHORD = Action.OPEN, Action.CHORD  # looking up an enum's member is slow
_TO_POSITION = bytes.maketrans(
    bytes([QUESTION, MINE, EXPLODED, WRONG_FLAG]), bytes([COVERED, COVERED, COVERED, FLAG])
)


class WhatIf(IntEnum):
    """A player's pencil mark on a covered cell. The numbers are stored, so they never change."""

    MINE = 1
    SAFE = 2


class Change(NamedTuple):
    """What observers are told: every cell that now looks different, and the move behind it."""

    cells: Sequence[int]
    move: Move | None = None  # None for a pause, Cheat and the like
    pencilled: Sequence[int] = ()  # cells whose what-if mark changed, which leaves the position be


T = TypeVar("T")
Observer = Callable[[Change], None]


def add_observer(observers: dict[object, T], observer: T) -> Callable[[], None]:
    """Add an observer, and return the function that takes it out again."""
    key = object()  # so that whoever keeps `unsubscribe` does not keep the observer alive
    observers[key] = observer

    def unsubscribe() -> None:
        observers.pop(key, None)

    return unsubscribe


def position_of(shape: Shape, tiles: bytearray) -> Position:
    """Keep the numbers and the flags, and cover the mines that a loss has shown."""
    return Position(shape, bytes(tiles).translate(_TO_POSITION))


class Field:
    """The tiles of a board, and those who observe them."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.grid = shape.grid
        self.tiles = bytearray([COVERED]) * self.grid.size
        self.paused = False
        self.what_ifs: dict[int, WhatIf] = {}  # they show only on cells that could be opened
        self._observers: dict[object, Observer] = {}

    def subscribe(self, observer: Observer) -> Callable[[], None]:
        """Call `observer` after each change, until the returned function is called."""
        return add_observer(self._observers, observer)

    def shown(self, cell: int) -> int:
        """The tile to draw for a cell. A game that is cheating shows its mines here."""
        return self.tiles[cell]

    @property
    def over(self) -> bool:
        return False

    @property
    def marked_start(self) -> int | None:
        return None

    @property
    def may_move_mines(self) -> bool:
        """Whether the rule of Fair mode decides a guess."""
        return False

    @property
    def mines_left(self) -> int:
        return self.shape.mines - self.tiles.count(FLAG) - self.tiles.count(WRONG_FLAG)

    def targets(self, action: Action, cell: int) -> list[int]:
        """The cells that a move would open, before any blank spreads."""
        tiles = self.tiles
        if action is _OPEN:
            return [cell] if tiles[cell] in OPENABLE else []
        if action is _CHORD and tiles[cell] < COVERED:
            around = self.grid.neighbours(cell)
            marks = [tiles[other] for other in around]
            if marks.count(FLAG) + marks.count(EXPLODED) == tiles[cell]:
                return [other for other in around if tiles[other] in OPENABLE]
        return []

    def is_finished(self, cell: int) -> bool:
        """Whether a cell is a number with nothing left to open around it, while play goes on."""
        tiles = self.tiles
        if not 0 < tiles[cell] < COVERED or self.over:
            return False
        return not any(tiles[other] in OPENABLE for other in self.grid.neighbours(cell))

    def to_flag_around(self, cell: int) -> list[int]:
        """A number's unflagged neighbours, if all its covered neighbours must be mines."""
        tiles = self.tiles
        covered = [other for other in self.grid.neighbours(cell) if tiles[other] >= COVERED]
        if len(covered) != tiles[cell]:
            return []
        return [other for other in covered if tiles[other] in OPENABLE]

    def what_if(self, cell: int) -> WhatIf | None:
        return self.what_ifs.get(cell) if self.tiles[cell] in OPENABLE else None

    @property
    def has_what_ifs(self) -> bool:
        return any(map(self.what_if, self.what_ifs))

    def pencil(self, cell: int, mark: WhatIf) -> None:
        """Put a what-if mark on a covered cell, or take it off if the cell has that mark."""
        if self.tiles[cell] in OPENABLE and not self.paused and not self.over:
            if self.what_ifs.pop(cell, None) is not mark:
                self.what_ifs[cell] = mark
            self._notify(Change((), pencilled=[cell]))

    def wipe_what_ifs(self) -> None:
        if self.what_ifs and not self.paused:
            wiped, self.what_ifs = list(self.what_ifs), {}
            self._notify(Change((), pencilled=wiped))

    def position(self) -> Position:
        return position_of(self.shape, self.tiles)

    def _notify(self, change: Change) -> None:
        for observer in tuple(self._observers.values()):
            observer(change)


class Study(Field):
    """A position whose mines are unknown. Its tiles can be changed, but none can be opened.

    A part of a board is shown with its margin, which stays covered.
    """

    def __init__(self, position: Position) -> None:
        self._position = position = position.with_margin()
        super().__init__(position.shape)
        self.grid = position.grid
        self.tiles[:] = position.tiles
        self.margin = position.margin()

    def position(self) -> Position:
        return self._position._replace(tiles=bytes(self.tiles))

    def toggle_flag(self, cell: int) -> None:
        if self.tiles[cell] >= COVERED and cell not in self.margin:
            flagged = self.tiles[cell] == FLAG
            self.tiles[cell] = COVERED if flagged else FLAG
            self._notify(Change([cell], Move(0, Action.UNMARK if flagged else Action.FLAG, cell)))

    def set_tiles(self, cells: Iterable[int], tile: int) -> None:
        changed = [cell for cell in cells if self.tiles[cell] != tile and cell not in self.margin]
        for cell in changed:
            self.tiles[cell] = tile
        self._notify(Change(changed))
