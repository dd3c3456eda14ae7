"""The moves of a game. A game is stored as a layout and a list of these."""

from enum import IntEnum
from typing import NamedTuple


class Action(IntEnum):
    """What a move does. The numbers are stored in the history, so they never change."""

    OPEN = 1
    CHORD = 2
    FLAG = 3
    QUESTION = 4
    UNMARK = 5
    UNDO = 6


class Move(NamedTuple):
    """One click or key, whether or not it changed anything."""

    ms: int  # on the game's clock
    action: Action
    cell: int | None  # None for an undo, or a click off the board
