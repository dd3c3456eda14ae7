"""Tiles that can be observed: what a game and a position under study have in common."""

from collections.abc import Callable, Iterable, Sequence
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


class Change(NamedTuple):
    """What observers are told: every cell that now looks different, and the move behind it."""

    cells: Sequence[int]
    move: Move | None = None  # None for a pause, Cheat and the like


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
        self._observers: dict[object, Observer] = {}

    def subscribe(self, observer: Observer) -> Callable[[], None]:
        """Call `observer` after each change, until the returned function is called."""
        return add_observer(self._observers, observer)

    def shown(self, cell: int) -> int:
        """The tile to draw for a cell. A game that is cheating shows its mines here."""
        return self.tiles[cell]

    @property
    def marked_start(self) -> int | None:
        return None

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
