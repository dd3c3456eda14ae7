"""Feeds Tk's mouse events to the mouse rules, and keeps stray double clicks from them."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import NamedTuple

from sweeper.controller.core.games.clock import GameClock
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable
from sweeper.controller.core.settings import Settings, switch
from sweeper.gui.board.area import BoardArea
from sweeper.gui.board.input.target import CLICK_CHORDS, InputTarget
from sweeper.gui.board.view import CELL_TAG
from sweeper.model.field import OPENABLE, WhatIf
from sweeper.model.input.mouse import Button, Mouse
from sweeper.model.input.pointer import CELL_PIXELS, LEFT_HELD, MIDDLE_HELD, RIGHT_HELD
from sweeper.model.tiles import COVERED

_LONGEST_MS = 500
_FURTHEST_PIXELS = 6
HOLD_FLAGS = switch("hold_flags", False)  # holding the left button flags, for touch screens
_ANY_BUTTON_HELD = 0x700
_HOLD_MS = 350
_BITS = {Button.LEFT: LEFT_HELD, Button.MIDDLE: MIDDLE_HELD, Button.RIGHT: RIGHT_HELD}


class Press(NamedTuple):
    """When and where a mouse button went down, and on which of the card's buttons, if any."""

    ms: int
    x: int
    y: int
    label: str = ""


class DoubleClicks:
    """Recognises second halves. Moves are never noted, so two quick ones stay two moves."""

    def __init__(self, scale: float) -> None:
        self._reach = _FURTHEST_PIXELS * scale
        self._last: Press | None = None

    def note(self, press: Press) -> None:
        """Remember a press that may change what lies under the pointer."""
        if not self._last or self._last[:3] != press[:3]:
            self._last = press

    def is_second_half(self, press: Press) -> bool:
        last = self._last
        if not last or not 0 < press.ms - last.ms < _LONGEST_MS:
            return False
        same_button = press.label and press.label == last.label
        return not same_button and max(abs(press.x - last.x), abs(press.y - last.y)) <= self._reach


class Pointer:
    """Presses, motion and the wheel over the board and its margin."""

    def __init__(
        self,
        area: BoardArea,
        double_clicks: DoubleClicks,
        settings: Settings,
        clock: GameClock,
        target: InputTarget,
    ) -> None:
        self.pressed = Observable()
        self._area = area
        self._board = area.board
        self._platform = area.theme.platform
        self._double_clicks = double_clicks
        self._settings = settings
        self._clock = clock
        self.timers = Jobs(area)
        self._held: dict[int, Button] = {}  # a Control-click stays a right click until released
        self._last_press = Press(0, 0, 0)
        self._held_cell: int | None = None  # the one that a long press would flag
        self.follow(target)
        self._wheel = (0.0, 0.0)
        # A press grabs the pointer, so the cell comes from the position, never from the widget.
        self._bind("<ButtonPress>", self._press, "%b %s %t %X %Y")
        self._bind("<ButtonRelease>", self._release, "%b %X %Y")
        self._bind("<Motion>", self._move, "%X %Y")
        self._bind("<MouseWheel>", self._turn_wheel, "%D %s")
        if self._platform.has_touchpad_events:
            self._bind("<TouchpadScroll>", self._swipe, "%D")
        root = area.winfo_toplevel()
        area.bind("<Destroy>", lambda event: self.timers.cancel_all())
        area.bind("<Enter>", self._forget_lost_release)
        root.bind("<ButtonPress>", self._press_elsewhere)
        # A dialog or a menu may close under a double click. The board's presses never get this far.
        note = root.register(self._note_press)
        root.tk.call("bind", "all", "<ButtonPress-1>", f"+{note} %t %X %Y")

    def follow(self, target: InputTarget) -> None:
        self._target = target
        self._mouse = Mouse(target.moves) if target.moves else None
        self.timers.cancel("hold")
        self._held.clear()

    def _bind(self, event: str, handler: Callable[..., None], fields: str) -> None:
        """Bind a handler that takes only the numbers it needs. An Event would slow each click."""
        command = self._area.register(lambda *values: handler(*map(int, values)))
        for tag in (CELL_TAG, str(self._area)):  # a drag may begin off the board
            self._area.tk.call("bind", tag, event, f"{command} {fields}; break")

    def _press(self, number: int, state: int, ms: int, x: int, y: int) -> None:
        button, target = self._platform.button(number, state), self._target
        press, double_clicks = Press(ms, x, y), self._double_clicks
        self._board.motion.end()
        self.pressed.notify()
        if button is None:
            self._scroll(*self._platform.wheel_button(number, state))
        elif self._clock.held or double_clicks.is_second_half(press):
            return
        elif target.interrupt():
            double_clicks.note(press)
        elif target.choosing_cell:
            double_clicks.note(press)
            target.explain(self._board.cell_at(x, y))
        elif self._mouse and target.takes_moves and not self._pencil(button, state, x, y):
            self._last_press = press
            self._held[number] = button
            self._board.set_cursor(None)
            cell = self._track(x, y)
            self._mouse.click_chords = self._settings[CLICK_CHORDS]
            self._mouse.press(button, cell)
            self._show_pressed(cell)
            if self._settings[HOLD_FLAGS] and button is Button.LEFT and cell is not None:
                self._held_cell = cell
                self.timers.later("hold", _HOLD_MS, lambda: self._flag_held(cell))

    def _pencil(self, button: Button, state: int, x: int, y: int) -> bool:
        """Make a what-if of a click with Shift. False if it is an ordinary click, or a chord."""
        if self._held or not self._platform.holds_shift(state):
            return False
        field, cell = self._target.field, self._board.cell_at(x, y)
        if cell is not None and field.tiles[cell] in OPENABLE:
            field.pencil(cell, WhatIf.MINE if button is Button.RIGHT else WhatIf.SAFE)
        elif button is Button.RIGHT and cell is not None and field.tiles[cell] < COVERED:
            field.wipe_what_ifs()
        else:
            return False
        return True

    def _flag_held(self, cell: int) -> None:
        if not self._clock.held and self._mouse and self._mouse.flag_held(cell):
            self._held.clear()
            self._track(self._last_press.x, self._last_press.y)
            self._show_pressed(None)

    def _release(self, number: int, x: int, y: int) -> None:
        self.timers.cancel("hold")
        if self._mouse and (button := self._held.pop(number, None)):
            cell, field = self._track(x, y), self._board.field
            self._mouse.release(button, cell)
            if self._board.field is not field or not self._target.takes_moves:  # a task is answered
                self._double_clicks.note(self._last_press)
            self._show_pressed(cell)

    def _move(self, x: int, y: int) -> None:
        cell = self._track(x, y)
        if self._held:
            self._show_pressed(cell)
            if cell != self._held_cell:
                self.timers.cancel("hold")

    def _track(self, x: int, y: int) -> int | None:
        """Tell the target where the pointer is, and return the cell there."""
        board, view, size = self._board, self._board.viewport, self._board.sprites.size
        across, down = x - board.winfo_rootx(), y - board.winfo_rooty()
        self._target.track_pointer(
            view.left * CELL_PIXELS + across * CELL_PIXELS // size,
            view.top * CELL_PIXELS + down * CELL_PIXELS // size,
            sum(_BITS[button] for button in set(self._held.values())),
        )
        return board.cell_at(x, y)

    def _note_press(self, ms: str, x: str, y: str) -> None:
        self._double_clicks.note(Press(int(ms), int(x), int(y)))

    def _press_elsewhere(self, event: "tk.Event[tk.Misc]") -> None:
        self._board.motion.end()
        if not self._target.field.paused and not isinstance(event.widget, ttk.Button):
            self._target.interrupt()

    def _forget_lost_release(self, event: "tk.Event[tk.Misc]") -> None:
        """Let go of a button whose release a menu or another program has swallowed."""
        if self._held and not int(event.state) & _ANY_BUTTON_HELD:
            self.follow(self._target)
            self._show_pressed(None)

    def _turn_wheel(self, delta: int, state: int) -> None:
        self._scroll(*self._platform.wheel(delta, state))

    def _swipe(self, deltas: int) -> None:
        down, right = self._platform.touchpad(deltas)
        self._scroll(down / self._board.sprites.size, right / self._board.sprites.size)

    def _scroll(self, down: float, right: float) -> None:
        down, right = down + self._wheel[0], right + self._wheel[1]
        self._wheel = (down - int(down), right - int(right))  # a touchpad scrolls in fractions
        view = self._board.viewport
        if view.rows == self._board.field.grid.height:
            down, right = 0, int(right) + int(down)
        self._board.scroll_to(view.top + int(down), view.left + int(right))

    def _show_pressed(self, cell: int | None) -> None:
        cells = self._mouse.pressed(cell) if self._mouse and self._target.live else []
        self._board.set_pressed(cells)
        self._target.show_pressing(bool(cells))
