"""Turns button presses into moves. Live play and replay files both go through it."""

from enum import Enum
from typing import Protocol

from sweeper.model.grid import Grid
from sweeper.model.tiles import COVERED


class Button(Enum):
    """A mouse button."""

    LEFT = "left"
    MIDDLE = "middle"
    RIGHT = "right"

    __hash__ = object.__hash__  # Enum's own is slow, and an import plays millions of clicks


_LEFT, _MIDDLE, _RIGHT = Button


class Target(Protocol):
    """A cell of None is a click off the board, which changes nothing but is counted."""

    @property
    def grid(self) -> Grid: ...

    @property
    def tiles(self) -> bytearray: ...

    def open(self, cell: int | None) -> None: ...

    def flag(self, cell: int | None) -> None: ...

    def chord(self, cell: int) -> None: ...


def chords_on_click(tile: int, click_chords: bool) -> bool:
    """With the setting on, opening a number chords it, by mouse and by keyboard alike."""
    return click_chords and 0 < tile < COVERED


class Mouse:
    """Knows which buttons are down, and tells its target what each click means."""

    def __init__(self, target: Target, click_chords: bool = False) -> None:
        self.target = target
        self.click_chords = click_chords
        self.held: set[Button] = set()
        self._chorded = False  # the button still held took part in a chord
        self._shifted = False
        # A right press that flags nothing counts as a click only if no chord follows.
        self._idle_right: list[int | None] = []

    def press(self, button: Button, cell: int | None) -> None:
        self.held.add(button)
        if button is _MIDDLE:
            return
        self._chorded = self._both_held()
        self._shifted = False
        self._idle_right.clear()
        if button is _RIGHT and not self._chorded:
            if cell is None or self.target.tiles[cell] < COVERED:
                self._idle_right.append(cell)
            else:
                self.target.flag(cell)

    def chord_on_release(self) -> None:
        """Makes a Shift-click of the left press that has just happened."""
        self._shifted = True

    def flag_held(self, cell: int) -> bool:
        """Turn a long left press on a covered cell into a flag. True if it was one."""
        if self.held != {_LEFT} or self._chorded or self.target.tiles[cell] < COVERED:
            return False
        self.held.clear()
        self.target.flag(cell)
        return True

    def release(self, button: Button, cell: int | None) -> None:
        if button not in self.held:
            return
        shifted = self._shifted and button is _LEFT and not self._chorded
        chording = button is _MIDDLE or self._both_held() or shifted
        self.held.remove(button)
        if chording:
            if cell is not None:
                self.target.chord(cell)
        elif self._idle_right:
            self.target.flag(self._idle_right.pop())
        elif button is _LEFT and not self._chorded:
            if cell is not None and chords_on_click(self.target.tiles[cell], self.click_chords):
                self.target.chord(cell)
            else:
                self.target.open(cell)

    def pressed(self, cell: int | None) -> list[int]:
        """The cells that should look pushed in while the pointer is on `cell`."""
        if cell is None:
            return []
        clicking = _LEFT in self.held and not self._chorded
        chording = _MIDDLE in self.held or self._both_held()
        if chording or (clicking and chords_on_click(self.target.tiles[cell], self.click_chords)):
            return [cell, *self.target.grid.neighbours(cell)]
        return [cell] if clicking else []

    def _both_held(self) -> bool:
        return _LEFT in self.held and _RIGHT in self.held
