"""Plays the animation of each move on the board, and ends it at any input."""

import time
from collections.abc import Callable

from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.session import Session
from sweeper.gui.board.motion.lights import LIGHTS, lit_look
from sweeper.gui.board.motion.timing import Glow, Script, record_script, script_for
from sweeper.gui.kit.artwork.tiles import Look
from sweeper.gui.shell.stage import Stage
from sweeper.gui.shell.window import Window
from sweeper.model.field import Change
from sweeper.model.game import Game, Status

_FRAME_MS = 14
_FIRST_FRAME_MS = 30  # time for the move itself, and then the card, to reach the screen
_KEYS_TAG = "SweeperMotion"


class Animator:
    """Lights the board's cells, a frame at a time. It has a timer only while something moves.

    Frames follow the clock, so a slow machine drops frames and takes no longer.
    """

    def __init__(self, window: Window, session: Session, stage: Stage, timers: Jobs) -> None:
        self.clock: Callable[[], float] = time.perf_counter
        self.lit: dict[int, Glow] = {}
        self._board = window.board
        self._session = session
        self._stage = stage
        self._timers = timers
        self._script = Script()
        self._began = 0.0
        self._may_be_record = False  # a win's rank comes from a worker, a moment after the win
        self._board.motion = self
        stage.subscribe(self._look_for_record)
        root = window.root
        root.bind("<ButtonPress>", lambda event: self.end(), add=True)
        # Ahead of the keyboard's own binding, or a key would end the animation that it starts.
        root.bindtags((_KEYS_TAG, *root.bindtags()))
        root.bind_class(_KEYS_TAG, "<Key>", lambda event: self.end())

    @property
    def moving(self) -> bool:
        return self._timers.busy("motion")

    def follow(self, change: Change) -> list[int]:
        """Start a move's animation in place of the last. Return the cells for the board to paint.

        The board paints them with the move itself, so the first frame takes no extra painting.
        """
        if change.move and not change.cells:  # a wasted click, as at the end of a double click
            return []
        stale, game = self.drop(), self._board.field
        if self._enabled and isinstance(game, Game):
            self._start(script_for(game, change, self._board.cells_in_view))
            self._may_be_record = game.status is Status.WON and self.moving
        return [*stale, *(self.lit.keys() - change.cells if self.lit else ())]

    def dress(self, cell: int, look: Look | str) -> Look | str:
        """Add to a cell's look any light that is on it now."""
        glow, sprites = self.lit.get(cell), self._board.sprites
        return lit_look(look, glow, sprites.theme, sprites.size) if glow else look

    def end(self) -> None:
        """Stop at once, and leave the board as it rests."""
        self._board.repaint(self.drop())

    def drop(self) -> list[int]:
        """Stop without painting, and return the cells that were lit."""
        self._timers.cancel("motion")
        stale, self.lit, self._script = list(self.lit), {}, Script()
        self._may_be_record = False
        return stale

    @property
    def _enabled(self) -> bool:
        return self._session.settings.animations and self._board.sprites.theme in LIGHTS

    def _look_for_record(self) -> None:
        scene = self._stage.game_scene
        record = scene is self._stage.scene and scene.play.debrief.comparison.record
        if record and self._may_be_record:
            stale = self.drop()
            self._start(record_script(scene.game, self._board.cells_in_view))
            self._board.repaint([*stale, *self.lit])

    def _start(self, script: Script) -> None:
        if script.cues:
            self._script, self._began, self.lit = script, self.clock(), script.frame(0)
            self._timers.later("motion", _FIRST_FRAME_MS, self._advance)

    def _advance(self) -> None:
        ms = 1000 * (self.clock() - self._began)
        old, self.lit = self.lit, self._script.frame(ms)
        self._board.repaint({cell for cell, _ in old.items() ^ self.lit.items()})
        if ms < self._script.length:
            self._timers.later("motion", _FRAME_MS, self._advance)
        else:
            self._script = Script()
