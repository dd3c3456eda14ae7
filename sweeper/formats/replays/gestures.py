"""Turns moves back into mouse events, laid along the pointer's path where there is one.

Each move becomes the plainest clicks that make it in any program, however it was really made.
The path only gives those clicks their timing, and the motion between them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sweeper.formats.replays.evf import Code
from sweeper.model.game import Game, Status
from sweeper.model.input.pointer import CELL_PIXELS, MOST_EVENTS, PointerEvent
from sweeper.model.moves import Action, Move
from sweeper.model.played.recording import Recording
from sweeper.model.tiles import COVERED, FLAG

_IDLE_RIGHT_CLICK = (Code.RIGHT_DOWN, Code.RIGHT_UP)
_SLACK_MS = 20  # a move and its click's event each read the clock for themselves


class MouseEvent(NamedTuple):
    """What the mouse does, when and where."""

    code: Code
    ms: int
    x: int
    y: int


class _Gesture(NamedTuple):
    """The button events that make one move."""

    cell: int | None
    before: tuple[Code, ...]  # these may come early and elsewhere
    act: tuple[Code, ...]  # these come at the move's time and cell
    leaves_right_held: bool = False


def mouse_events(recording: Recording) -> Iterator[MouseEvent]:
    game = Game(recording.deal)
    hand = _Hand(game, recording.path.events[:MOST_EVENTS])
    forgotten = 0
    for move in recording.moves:
        yield from hand.make(_gesture(move, game), move.ms)
        game.replay([move])
        if game.status is Status.READY and FLAG not in game.tiles:
            # Readers start counting again on an untouched board, so these clicks are made up for.
            forgotten = len(game.moves)
        elif game.status is Status.PLAYING:
            for _ in range(forgotten):
                yield from hand.make(_Gesture(None, (), _IDLE_RIGHT_CLICK), move.ms)
            forgotten = 0
    yield from hand.finish(recording.ms)


def _gesture(move: Move, game: Game) -> _Gesture:
    if move.action is Action.OPEN:
        return _Gesture(move.cell, (Code.LEFT_DOWN,), (Code.LEFT_UP,))
    if move.action is Action.CHORD:
        both_down = (Code.LEFT_DOWN, Code.SECOND_DOWN)
        return _Gesture(move.cell, both_down, (Code.LEFT_UP,), leaves_right_held=True)
    if move.cell is None or game.tiles[move.cell] < COVERED:
        return _Gesture(move.cell, (), _IDLE_RIGHT_CLICK)
    if (game.tiles[move.cell] == FLAG) == (move.action is Action.FLAG):
        # Other programs know no question marks. Off the board, clearing one still counts.
        return _Gesture(None, (), _IDLE_RIGHT_CLICK)
    return _Gesture(move.cell, (), (Code.RIGHT_DOWN,), leaves_right_held=True)


class _Hand:
    """Follows the path, and makes each gesture as it gets there."""

    def __init__(self, game: Game, path: Sequence[PointerEvent]) -> None:
        self._game = game
        self._path = path
        self._next = 0  # the first event of the path that is not used yet
        self._right_held = False
        self._last = MouseEvent(Code.MOVE, 0, 0, 0)

    def make(self, gesture: _Gesture, ms: int) -> Iterator[MouseEvent]:
        click = self._find_click(gesture, ms)
        if click is None:  # made by keyboard, or before paths were recorded
            yield from self._follow(self._first_at(ms), ms)
            x, y = self._middle_of(gesture.cell)
            codes = gesture.before + gesture.act
        else:
            presses = [index for index in range(self._next, click) if self._pressed(index)]
            codes = gesture.act
            if presses and gesture.before:
                yield from self._follow(presses[-1], ms)
                yield from self._click(gesture.before, *self._take(ms))
            else:
                codes = gesture.before + codes
            yield from self._follow(click, ms)
            _, x, y = self._take(ms)
        yield from self._click(codes, ms, x, y)
        self._right_held = gesture.leaves_right_held
        if click is None or not self._path[click].buttons:
            yield from self._let_go()

    def finish(self, ms: int) -> Iterator[MouseEvent]:
        if not self._game.over:
            yield from self._follow(self._first_at(ms + 1), ms)
        yield from self._let_go()

    def _find_click(self, gesture: _Gesture, ms: int) -> int | None:
        """The event of the path that made the move."""
        on_press = gesture.act == (Code.RIGHT_DOWN,)
        for index in range(self._next, len(self._path)):
            event = self._path[index]
            if event.ms > ms + _SLACK_MS:
                break
            if event.ms >= ms - _SLACK_MS and self._cell_at(event.x, event.y) == gesture.cell:
                released = self._held_before(index) & ~event.buttons
                if self._pressed(index) if on_press else released:
                    return index
        return None

    def _follow(self, end: int, latest_ms: int) -> Iterator[MouseEvent]:
        while self._next < end:
            free = not self._path[self._next].buttons
            code = Code.RIGHT_UP if self._right_held and free else Code.MOVE
            self._right_held &= not free
            yield self._event(code, *self._take(latest_ms))

    def _take(self, latest_ms: int) -> tuple[int, int, int]:
        ms, x, y, _ = self._path[self._next]
        self._next += 1
        return min(ms, latest_ms), x, y

    def _click(self, codes: tuple[Code, ...], ms: int, x: int, y: int) -> Iterator[MouseEvent]:
        yield from self._let_go()
        for code in codes:
            yield self._event(code, ms, x, y)

    def _let_go(self) -> Iterator[MouseEvent]:
        if self._right_held:
            self._right_held = False
            yield self._last._replace(code=Code.RIGHT_UP)

    def _event(self, code: Code, ms: int, x: int, y: int) -> MouseEvent:
        if self._cell_at(x, y) is None:
            x, y = self._middle_of(None)
        self._last = MouseEvent(code, max(ms, self._last.ms), x, y)
        return self._last

    def _first_at(self, ms: int) -> int:
        later = (at for at in range(self._next, len(self._path)) if self._path[at].ms >= ms)
        return next(later, len(self._path))

    def _held_before(self, index: int) -> int:
        return self._path[index - 1].buttons if index else 0

    def _pressed(self, index: int) -> bool:
        return bool(self._path[index].buttons & ~self._held_before(index))

    def _cell_at(self, x: int, y: int) -> int | None:
        grid, row, column = self._game.grid, y // CELL_PIXELS, x // CELL_PIXELS
        return grid.cell(row, column) if grid.contains(row, column) else None

    def _middle_of(self, cell: int | None) -> tuple[int, int]:
        """The middle of a cell in pixels, or EVF's one point for everywhere off the board."""
        grid = self._game.grid
        if cell is None:
            return grid.width * CELL_PIXELS, grid.height * CELL_PIXELS
        row, column = grid.locate(cell)
        return column * CELL_PIXELS + CELL_PIXELS // 2, row * CELL_PIXELS + CELL_PIXELS // 2
