"""Plays the animation of each move on the board, and ends it at any input."""

import time
from collections.abc import Callable, Collection, Iterable

from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.settings import switch
from sweeper.gui.board.motion.timing import Glow, Script, record_script, script_for
from sweeper.model.field import Change, Field
from sweeper.model.game import Game, Status

ANIMATIONS = switch("animations", True)
_FRAME_MS = 14
_FIRST_FRAME_MS = 30  # time for the move itself, and then the card, to reach the screen


class Animator:
    """Lights the board's cells, a frame at a time. It has a timer only while something moves.

    Frames follow the clock, so a slow machine drops frames and takes no longer.
    """

    def __init__(self, timers: Jobs, repaint: Callable[[Iterable[int]], object]) -> None:
        self.enabled = True
        self.clock: Callable[[], float] = time.perf_counter
        self.lit: dict[int, Glow] = {}
        self._timers = timers
        self._repaint = repaint
        self._script = Script()
        self._began = 0.0
        self._won: tuple[Game, Collection[int]] | None = None  # and the cells in view

    @property
    def moving(self) -> bool:
        return self._timers.busy("motion")

    def follow(self, field: Field, change: Change, in_view: Collection[int]) -> list[int]:
        """Start a move's animation in place of the last. Return the cells for the board to paint.

        The board paints them with the move itself, so the first frame takes no extra painting.
        """
        if change.move and not change.cells:  # a wasted click, as at the end of a double click
            return []
        stale = self.drop()
        if self.enabled and isinstance(field, Game):
            self._start(script_for(field, change, in_view))
            if field.status is Status.WON and self.moving:
                self._won = field, in_view
        return [*stale, *(self.lit.keys() - change.cells if self.lit else ())]

    def celebrate_record(self) -> None:
        """Turn a win's animation to gold, if nothing has ended it. Its rank comes a moment late."""
        if won := self._won:
            stale = self.drop()
            self._start(record_script(*won))
            self._repaint([*stale, *self.lit])

    def end(self) -> None:
        """Stop at once, and leave the board as it rests."""
        self._repaint(self.drop())

    def drop(self) -> list[int]:
        """Stop without painting, and return the cells that were lit."""
        self._timers.cancel("motion")
        stale, self.lit, self._script = list(self.lit), {}, Script()
        self._won = None
        return stale

    def _start(self, script: Script) -> None:
        if script.cues:
            self._script, self._began, self.lit = script, self.clock(), script.frame(0)
            self._timers.later("motion", _FIRST_FRAME_MS, self._advance)

    def _advance(self) -> None:
        ms = 1000 * (self.clock() - self._began)
        old, self.lit = self.lit, self._script.frame(ms)
        self._repaint({cell for cell, _ in old.items() ^ self.lit.items()})
        if ms < self._script.length:
            self._timers.later("motion", _FRAME_MS, self._advance)
        else:
            self._script = Script()
