"""Feeds Tk's mouse events to the mouse rules."""

import tkinter as tk
from collections.abc import Callable

from sweeper.controller.core.session import Session
from sweeper.gui.board.input.double_click import Press
from sweeper.gui.board.view import CELL_TAG
from sweeper.gui.shell.scene import Scene
from sweeper.gui.shell.window import Window
from sweeper.model.input.mouse import Button, Mouse
from sweeper.model.input.pointer import CELL_PIXELS, LEFT_HELD, MIDDLE_HELD, RIGHT_HELD

_ANY_BUTTON_HELD = 0x700
_HOLD_MS = 350
_BITS = {Button.LEFT: LEFT_HELD, Button.MIDDLE: MIDDLE_HELD, Button.RIGHT: RIGHT_HELD}


class Pointer:
    """Presses, motion and the wheel over the board and its margin."""

    def __init__(self, window: Window, session: Session, scene: Scene) -> None:
        self.on_press: Callable[[], object] = lambda: None
        self._window = window
        self._board = window.board
        self._platform = window.theme.platform
        self._session = session
        self._scene = scene
        self._mouse = Mouse(scene)
        self._held: dict[int, Button] = {}  # a Control-click stays a right click until released
        self._last_press = Press(0, 0, 0)
        self._held_cell: int | None = None  # the one that a long press would flag
        self._wheel = (0.0, 0.0)
        # A press grabs the pointer, so the cell comes from the position, never from the widget.
        self._bind("<ButtonPress>", self._press, "%b %s %t %X %Y")
        self._bind("<ButtonRelease>", self._release, "%b %X %Y")
        self._bind("<Motion>", self._move, "%X %Y")
        self._bind("<MouseWheel>", self._turn_wheel, "%D %s")
        if self._platform.has_touchpad_events:
            self._bind("<TouchpadScroll>", self._swipe, "%D")
        window.area.bind("<Enter>", self._forget_lost_release)
        window.root.bind("<ButtonPress>", self._press_elsewhere)
        # A dialog or a menu may close under a double click. The board's presses never get this far.
        note = window.root.register(self._note_press)
        window.root.tk.call("bind", "all", "<ButtonPress-1>", f"+{note} %t %X %Y")

    def follow(self, scene: Scene) -> None:
        self._scene = scene
        self._mouse = Mouse(scene)
        self._held.clear()

    def _bind(self, event: str, handler: Callable[..., None], fields: str) -> None:
        """Bind a handler that takes only the numbers it needs. An Event would slow each click."""
        root = self._window.root
        command = root.register(lambda *values: handler(*map(int, values)))
        for tag in (CELL_TAG, str(self._window.area)):  # a drag may begin off the board
            root.tk.call("bind", tag, event, f"{command} {fields}; break")

    def _press(self, number: int, state: int, ms: int, x: int, y: int) -> None:
        button, scene = self._platform.button(number, state), self._scene
        press, double_clicks = Press(ms, x, y), self._window.double_clicks
        self.on_press()
        if button is None:
            self._scroll(*self._platform.wheel_button(number, state))
        elif self._session.held or double_clicks.is_second_half(press):
            return
        elif scene.interrupt():
            double_clicks.note(press)
        elif scene.choosing_cell:
            double_clicks.note(press)
            scene.explain(self._board.cell_at(x, y))
        elif scene.takes_moves:
            self._last_press = press
            self._held[number] = button
            self._board.set_cursor(None)
            cell = self._track(x, y)
            self._mouse.click_chords = self._session.settings.click_chords
            self._mouse.press(button, cell)
            self._show_pressed(cell)
            if self._session.settings.hold_flags and button is Button.LEFT and cell is not None:
                self._held_cell = cell
                scene.timers.later("hold", _HOLD_MS, lambda: self._flag_held(cell))

    def _flag_held(self, cell: int) -> None:
        if not self._session.held and self._mouse.flag_held(cell):
            self._held.clear()
            self._track(self._last_press.x, self._last_press.y)
            self._show_pressed(None)

    def _release(self, number: int, x: int, y: int) -> None:
        self._scene.timers.cancel("hold")
        if button := self._held.pop(number, None):
            cell, field = self._track(x, y), self._board.field
            self._mouse.release(button, cell)
            if self._board.field is not field or not self._scene.takes_moves:  # a task is answered
                self._window.double_clicks.note(self._last_press)
            self._show_pressed(cell)

    def _move(self, x: int, y: int) -> None:
        cell = self._track(x, y)
        if self._held:
            self._show_pressed(cell)
            if cell != self._held_cell:
                self._scene.timers.cancel("hold")

    def _track(self, x: int, y: int) -> int | None:
        """Tell the scene where the pointer is, and return the cell there."""
        board, view, size = self._board, self._board.viewport, self._board.sprites.size
        across, down = x - board.winfo_rootx(), y - board.winfo_rooty()
        self._scene.track_pointer(
            view.left * CELL_PIXELS + across * CELL_PIXELS // size,
            view.top * CELL_PIXELS + down * CELL_PIXELS // size,
            sum(_BITS[button] for button in set(self._held.values())),
        )
        return board.cell_at(x, y)

    def _note_press(self, ms: str, x: str, y: str) -> None:
        self._window.double_clicks.note(Press(int(ms), int(x), int(y)))

    def _press_elsewhere(self, event: "tk.Event[tk.Misc]") -> None:
        if not self._scene.field.paused and event.widget not in self._window.card.buttons:
            self._scene.interrupt()

    def _forget_lost_release(self, event: "tk.Event[tk.Misc]") -> None:
        """Let go of a button whose release a menu or another program has swallowed."""
        if self._held and not int(event.state) & _ANY_BUTTON_HELD:
            self.follow(self._scene)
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
        cells = self._mouse.pressed(cell) if self._scene.live else []
        self._board.set_pressed(cells)
        self._scene.show_pressing(bool(cells))
