"""Plays a trace through the mouse rules, which gives its moves and its result."""

from array import array
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from sweeper.formats.binary import FormatError
from sweeper.formats.replays import evf
from sweeper.formats.replays.evf import Code
from sweeper.formats.replays.trace import MiddleButton, Replay, Trace
from sweeper.locale import gettext
from sweeper.model.game import Deal, Game, Status
from sweeper.model.input.mouse import Button, Mouse
from sweeper.model.input.pointer import LEFT_HELD, MIDDLE_HELD, RIGHT_HELD, PointerPath
from sweeper.model.layout import Layout
from sweeper.model.moves import Action
from sweeper.model.options import NAMED_SHAPES, Mode
from sweeper.model.played.metrics import Result, figures_of
from sweeper.model.played.recording import Recording
from sweeper.model.standing import Help, Origin
from sweeper.model.tiles import COVERED, FLAG

Cell = TypeVar("Cell", bound=int | None)

_ENDINGS = (Status.WON, Status.LOST)
_BYTES = [bytes([held]) for held in range(8)]
_BUTTONS = {LEFT_HELD: Button.LEFT, RIGHT_HELD: Button.RIGHT, MIDDLE_HELD: Button.MIDDLE}
_PRESSES: dict[int, int] = {
    Code.LEFT_DOWN: LEFT_HELD,
    Code.RIGHT_DOWN: RIGHT_HELD,
    Code.MIDDLE_DOWN: MIDDLE_HELD,
}
_RELEASES: dict[int, int] = {Code.LEFT_UP: LEFT_HELD, Code.RIGHT_UP: RIGHT_HELD}
_CHANGES: dict[int, int] = {
    Code.LEFT_CHANGES: LEFT_HELD,
    Code.RIGHT_CHANGES: RIGHT_HELD,
    Code.MIDDLE_CHANGES: MIDDLE_HELD,
}
# In the modes that are left out, the board was known or the program moved mines to help.
_UNAIDED_MODES = {
    **dict.fromkeys((evf.STANDARD, evf.DENSITY), Mode.CLASSIC),
    evf.OPENING: Mode.OPENING,
    **dict.fromkeys((evf.NO_GUESS, evf.STRONG_NO_GUESS), Mode.NO_GUESS),
}
_PUNISHING_MODES = (evf.STRONG_NO_GUESS, evf.WEAK_NO_GUESS)


def play(trace: Trace) -> Replay:
    """Turn the mouse events of a replay file into a recording, by the rules of live play."""
    if trace.mode in evf.RECURSIVE_MODES:
        raise FormatError(gettext("Replays with recursive chording or flagging are not supported."))
    replay = _play(trace)
    adds_mines = trace.mode in _PUNISHING_MODES and not trace.fair_mode
    if adds_mines and replay.figures.result is Result.LOST:
        return _on_its_own_level(trace, replay)
    return replay


def _on_its_own_level(trace: Trace, lost: Replay) -> Replay:
    """Take one mine off a standard board that was given one more to punish a needless guess.

    The mine that was hit must stay, or the game would not be lost. So the one that touches the
    fewest open cells goes, provided that the game then plays as it did.
    """
    layout, tiles = trace.layout, lost.recording.game().tiles
    if layout.shape._replace(mines=layout.shape.mines - 1) not in NAMED_SHAPES.values():
        return lost

    def open_neighbours(cell: int) -> int:
        return sum(tiles[other] < COVERED for other in layout.grid.neighbours(cell))

    mines = layout.mines()
    for spare in sorted(mines, key=lambda cell: (open_neighbours(cell), tiles[cell] == FLAG)):
        replay = _play(replace(trace, layout=Layout.of(layout.grid, set(mines) - {spare})))
        if replay.figures.result is Result.LOST and replay.recording.moves == lost.recording.moves:
            return replay
    return lost


def _play(trace: Trace) -> Replay:
    player = _Player(trace)
    buttons = player.play()
    game, moves, track = player.game, player.game.moves, trace.track
    if not game.over:
        ms = max(trace.ms, moves[-1].ms) if moves else 0
    elif trace.on_game_clock and moves[-1].ms:
        ms = max(trace.ms, moves[-2].ms)
        moves[-1] = moves[-1]._replace(ms=ms)  # the program's own timer has the last word
    else:
        ms = moves[-1].ms
    columns = [column[: len(buttons)] for column in (track.ms, track.x, track.y)]
    first = player.first_opened
    start = None if first is None or trace.layout.mined[first] else first
    if trace.fair_mode:
        mode, fresh = Mode.FAIR, trace.mode == evf.WEAK_NO_GUESS
    else:
        mode, fresh = _UNAIDED_MODES.get(trace.mode, Mode.CLASSIC), trace.mode in _UNAIDED_MODES
    recording = Recording(
        deal=Deal(trace.layout, start, mode),
        moves=tuple(moves),
        ms=ms,
        help=Help(since=0 if trace.mode == evf.CHEAT else None),
        origin=Origin.FRESH if trace.fair and fresh else Origin.KNOWN,
        started=trace.started,
        path=PointerPath.of_columns([*columns, array("B", buttons)], track.pixels, player.zero),
        player=trace.player.text,
    )
    return Replay(recording, figures_of(game).at(ms), trace.player)


class _Player:
    """Feeds a trace's clicks to the mouse rules, and the moves that they make to a game."""

    def __init__(self, trace: Trace) -> None:
        self.game = Game(Deal(trace.layout), clock=lambda: self._now / 1000)
        self.grid, self.tiles = self.game.grid, self.game.tiles
        self.first_opened: int | None = None
        self.zero = 0  # the trace's time at which the game's clock starts
        self._trace = trace
        self._mouse = Mouse(self, trace.click_chords)
        self._question_marks = trace.question_marks
        self._now = 0  # on the game's clock
        self._held = 0
        self._wasted: list[Action] = []  # clicks before the start, of which a game keeps no note

    def open(self, cell: int | None) -> None:
        self._make(Action.OPEN, self.game.open, cell)

    def chord(self, cell: int) -> None:
        self._make(Action.CHORD, self.game.chord, cell)

    def flag(self, cell: int | None) -> None:
        self._make(Action.FLAG, lambda at: self.game.flag(at, self._question_marks), cell)

    def _make(self, action: Action, move: Callable[[Cell], None], cell: Cell) -> None:
        made = len(self.game.moves)
        move(cell)
        if len(self.game.moves) == made:
            self._wasted.append(action)

    def play(self) -> bytearray:
        """Play to the end of the game, and return the buttons that are held after each event."""
        game, mouse, times = self.game, self._mouse, self._trace.track.ms
        buttons, started = bytearray(), False
        for event, code, cell in self._trace.button_events:
            buttons += _BYTES[self._held] * (event - len(buttons))
            if started and times[event] - self.zero > self._now:
                self._now = times[event] - self.zero
            # Nearly every click is a plain press or release, so those take the short way.
            if code in _PRESSES and not self._held & MIDDLE_HELD:
                self._held |= _PRESSES[code]
                mouse.press(_BUTTONS[_PRESSES[code]], cell)
            elif code in _RELEASES:
                self._held &= ~_RELEASES[code]
                mouse.release(_BUTTONS[_RELEASES[code]], cell)
            else:
                self._rare_click(code, cell)
            if not started:
                self._look_for_start(cell, times[event])
                started = self.first_opened is not None
            if game.status in _ENDINGS:
                return buttons + _BYTES[self._held]
        return buttons + _BYTES[self._held] * (len(times) - len(buttons))

    def _look_for_start(self, cell: int | None, ms: int) -> None:
        if self.game.status is not Status.READY:
            self.first_opened = cell
            self.zero = 0 if self._trace.on_game_clock else ms
            self._count_wasted_clicks()
            if not self._question_marks:
                self._mouse.target = self.game  # the shortest way, now that nothing is special
        elif FLAG not in self.tiles:  # on an untouched board, the click counts start again
            self.game.moves.clear()
            self.game.ever_flagged = False
            self._wasted.clear()

    def _count_wasted_clicks(self) -> None:
        """Have the game count the idle clicks from before its start, by making them again.

        They are made where they change nothing: off the board, or as a chord on a flag.
        """
        for action in self._wasted:
            if action is Action.CHORD:
                self.game.chord(max(0, self.tiles.find(FLAG)))
            else:
                (self.game.open if action is Action.OPEN else self.game.flag)(None)

    def _rare_click(self, code: int, cell: int | None) -> None:
        if code in _PRESSES:
            self._press(_PRESSES[code], cell)
        elif code == Code.MIDDLE_UP:
            if self._trace.middle is MiddleButton.ALWAYS_CHORDS:
                self._press(MIDDLE_HELD, cell)
            self._release(MIDDLE_HELD, cell)
        elif code in _CHANGES:
            (self._release if self._held & _CHANGES[code] else self._press)(_CHANGES[code], cell)
        elif code == Code.SECOND_DOWN:
            self._press(RIGHT_HELD if self._held & LEFT_HELD else LEFT_HELD, cell)
        elif code == Code.SHIFT_LEFT_DOWN:
            self._press(LEFT_HELD, cell)
            self._mouse.chord_on_release()
        elif code == Code.SWITCH_QUESTION_MARKS:
            self._question_marks = not self._question_marks
            self._mouse.target = self
        elif code == Code.EARLY_FLAG:
            self.flag(cell)

    def _press(self, button: int, cell: int | None) -> None:
        if not (self._held & MIDDLE_HELD and self._trace.middle is MiddleButton.BLOCKS_OTHERS):
            self._held |= button
            self._mouse.press(_BUTTONS[button], cell)

    def _release(self, button: int, cell: int | None) -> None:
        self._held &= ~button
        self._mouse.release(_BUTTONS[button], cell)
