"""Turns keys into commands and moves, with a cursor that appears at the first arrow."""

import tkinter as tk
from collections.abc import Callable, Mapping

from sweeper.controller.core.games.clock import GameClock
from sweeper.controller.core.settings import Settings
from sweeper.gui.board.area import BoardArea
from sweeper.gui.board.input.keys import KEYS, Repeats, action_for, is_function_key, key_names
from sweeper.gui.board.input.target import CLICK_CHORDS, InputTarget
from sweeper.model.field import WhatIf
from sweeper.model.input.mouse import Target, chords_on_click
from sweeper.model.tiles import COVERED

_DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
SCREENFULS = {"Prior": (-1, 0), "Next": (1, 0), "Home": (0, -1), "End": (0, 1)}
RESERVED_KEYS = {"Escape", *SCREENFULS}
_WHAT_IFS = {"what_if_mine": WhatIf.MINE, "what_if_safe": WhatIf.SAFE}
_REPEATING = {*_DIRECTIONS, "next", "back"}


class Keyboard:
    """Listens to every key in the main window. A held key repeats only movement and stepping."""

    def __init__(
        self,
        area: BoardArea,
        settings: Settings,
        clock: GameClock,
        target: Callable[[], InputTarget],
        shortcuts: Mapping[str, Callable[[], object]],
    ) -> None:
        self._shortcuts = shortcuts
        self._root = area.winfo_toplevel()
        self._board = area.board
        self._platform = area.theme.platform
        self._settings = settings
        self._clock = clock
        self._target = target
        self._repeats = Repeats(self._platform)
        self._root.bind("<Key>", self._on_key)
        self._root.bind("<KeyRelease>", lambda key: self._repeats.release(key.keycode, key.time))
        self._root.bind("<FocusOut>", lambda event: self._repeats.release(0, 0))
        if self._platform.system == "x11":
            self._listen_in_menus()

    def _on_key(self, event: "tk.Event[tk.Misc]") -> None:
        self._board.motion.end()
        names, state = key_names(event.keysym, event.keycode, self._platform), int(event.state)
        repeated = self._repeats.press(event.keycode, event.time)
        # The menu bar's own keys arrive here too, from a widget that Python does not know.
        if not names or isinstance(event.widget, str | tk.Menu):
            return
        if self._platform.holds_alt(state):
            if self._platform.system == "x11" and len(names) > 1 and not self._in_menus(event):
                self._root.tk.call("tk::TraverseToMenu", ".", names[-1])
        elif self._platform.holds_command(state) or is_function_key(names[0]):
            name = next((name for name in names if name in self._shortcuts), None)
            if name and not repeated:
                self._shortcuts[name]()
        elif not self._clock.held:
            self._on_plain_key(names, repeated)

    def _in_menus(self, event: "tk.Event[tk.Misc]") -> bool:
        """Whether the letter as typed is a mnemonic, which Tk acts on by itself."""
        tcl = self._root.tk
        return bool(event.char and tcl.splitlist(tcl.call("tk::MenuFind", ".", event.char)))

    def _listen_in_menus(self) -> None:
        """Take over the keys in open menus. Tk's own binding lets no other follow it."""
        pick = self._root.register(self._pick_in_menu)
        self._root.tk.call("bind", "Menu", "<Key>", f"{pick} %W %A %K %k; break")

    def _pick_in_menu(self, menu: str, typed: str, keysym: str, keycode: str) -> None:
        """Pick the entry of the letter as typed, or else of the Latin letter on that key."""
        names, call = key_names(keysym, int(keycode), self._platform), self._root.tk.call
        call("tk::TraverseWithinMenu", menu, typed)
        if len(names) > 1 and str(call("focus")) == menu:
            call("tk::TraverseWithinMenu", menu, names[-1])

    def _on_plain_key(self, names: list[str], repeated: bool) -> None:
        target, action = self._target(), action_for(names, self._settings[KEYS])
        if any(target.key(name, repeated) for name in names):
            return
        if repeated and action not in _REPEATING and names[0] not in SCREENFULS:
            return
        if target.interrupt():
            return
        if action == "new":
            target.start_anew()
        elif names[0] == "Escape":
            target.dismiss()
        elif action in ("next", "back"):
            target.turn_page(forward=action == "next")
        elif action == "why":
            target.explain(self._aim())
        elif target.takes_moves:
            self._play(target, action, names[0])

    def _play(self, target: InputTarget, action: str | None, name: str) -> None:
        view = self._board.viewport
        if name in SCREENFULS:
            down, right = SCREENFULS[name]
            self._move(down * (view.rows - 1), right * (view.columns - 1))
        elif action in _DIRECTIONS:
            self._move(*_DIRECTIONS[action])
        elif target.moves and action in ("open", "flag", "chord"):
            self._act(target, target.moves, action)
        elif action in _WHAT_IFS and (cell := self._aim()) is not None:
            target.field.pencil(cell, _WHAT_IFS[action])
        elif action in _WHAT_IFS:
            self._place(self._cursor())
        elif action == "wipe":
            target.field.wipe_what_ifs()

    def _aim(self) -> int | None:
        """The cell under the cursor or, while that is hidden, under the pointer."""
        board = self._board
        if board.cursor is not None and self._target().takes_moves:
            return board.cursor if board.in_view(board.cursor) else None
        x, y = self._root.winfo_pointerxy()
        on_board = str(self._root.tk.call("winfo", "containing", x, y)).startswith(str(board))
        return board.cell_at(x, y) if on_board else None

    def _cursor(self) -> int:
        board, view = self._board, self._board.viewport
        if board.cursor is not None:
            return board.cursor
        middle = board.field.grid.cell(view.top + view.rows // 2, view.left + view.columns // 2)
        return middle if board.field.marked_start is None else board.field.marked_start

    def _move(self, down: int, right: int) -> None:
        grid = self._board.field.grid
        row, column = grid.locate(self._cursor())
        row = max(0, min(row + down, grid.height - 1))
        self._place(grid.cell(row, max(0, min(column + right, grid.width - 1))))

    def _place(self, cell: int) -> None:
        self._board.reveal(cell)
        self._board.set_cursor(cell)

    def _act(self, target: InputTarget, moves: Target, action: str) -> None:
        cell = self._aim()
        if cell is None:
            self._place(cell := self._cursor())
            if min(moves.tiles) < COVERED:
                return  # never stake a game on a cell that the player did not see chosen
        if target.choosing_cell:
            target.explain(cell)
        elif action == "flag":
            moves.flag(cell)
        elif action == "chord" or chords_on_click(moves.tiles[cell], self._settings[CLICK_CHORDS]):
            moves.chord(cell)
        else:
            moves.open(cell)
