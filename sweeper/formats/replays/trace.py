"""What every replay format is read into."""

from __future__ import annotations

import re
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from sweeper.formats.binary import FormatError, damaged
from sweeper.formats.replays import evf
from sweeper.formats.replays.evf import Code
from sweeper.formats.replays.names import Name
from sweeper.locale import gettext
from sweeper.model.grid import Grid
from sweeper.model.input.pointer import CELL_PIXELS
from sweeper.model.layout import Layout
from sweeper.model.played.metrics import Figures
from sweeper.model.played.recording import Recording

# A press or a release: its number among the events, its code, and the cell under the pointer.
ButtonEvent = tuple[int, int, int | None]

_NOT_A_MOTION = re.compile(b"[^%c]" % Code.MOVE)


class MiddleButton(Enum):
    """How the recording program treats the middle button."""

    PLAIN = "plain"
    ALWAYS_CHORDS = "always chords"  # even a release whose press is not on record
    BLOCKS_OTHERS = "blocks others"


class Track(NamedTuple):
    """The time and the pointer's place at each event."""

    ms: array[int]
    x: array[int]
    y: array[int]
    pixels: int = CELL_PIXELS  # the size of a cell

    @classmethod
    def of(
        cls, ms: Iterable[int], x: Iterable[int], y: Iterable[int], pixels: int = CELL_PIXELS
    ) -> Track:
        try:
            return cls(array("I", ms), array("h", x), array("h", y), pixels)
        except OverflowError:
            raise damaged() from None

    def button_events(self, grid: Grid, codes: Iterable[tuple[int, int]]) -> list[ButtonEvent]:
        """Adds the cell to each pair of an event's number and code."""
        if not self.pixels:
            raise damaged()
        _, x, y, pixels = self
        width, height, clicks = grid.width, grid.height, list[ButtonEvent]()
        for event, code in codes:
            row, column = y[event] // pixels, x[event] // pixels
            on_board = 0 <= row < height and 0 <= column < width
            clicks.append((event, code, row * width + column if on_board else None))
        return clicks


@dataclass(frozen=True, kw_only=True)
class Trace:
    """A replay as its file gives it: the mines, and what the mouse did."""

    layout: Layout
    track: Track
    button_events: list[ButtonEvent]
    ms: int  # the game time that the file states
    player: Name
    started: int
    mode: int = evf.STANDARD
    fair: bool = True  # the file claims no help
    fair_mode: bool = False  # Sweeper wrote it, of a game in Fair mode
    question_marks: bool = False
    click_chords: bool = False  # a left click on a number chords
    middle: MiddleButton = MiddleButton.PLAIN
    on_game_clock: bool = True  # otherwise the clock starts when the first cell opens


class Replay(NamedTuple):
    """A recording with its figures, which come free with playing it."""

    recording: Recording
    figures: Figures
    name: Name  # the recording's player, before it was decoded


def button_codes(codes: bytes) -> Iterator[tuple[int, int]]:
    """The number and code of each event that is more than a motion."""
    return ((found.start(), found[0][0]) for found in _NOT_A_MOTION.finditer(codes))


def unknown_event(code: int) -> FormatError:
    return FormatError(
        gettext("The replay has the unknown event {code}, so it is damaged or too new.").format(
            code=code
        )
    )


def unknown_version(name: str, version: int) -> FormatError:
    message = gettext("{format} version {version} is unknown, so the file is damaged or too new.")
    return FormatError(message.format(format=name, version=version))
