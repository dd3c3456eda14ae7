"""The clock of the game in hand: its pauses, its ticks, and the date and time of day."""

import time
from collections.abc import Callable
from datetime import date

from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable
from sweeper.model.field import Change
from sweeper.model.game import Game
from sweeper.model.stopwatch import Clock

_SHORTEST_SLEEP_SECONDS = 5


def now_ms() -> int:
    """The wall clock, as the history stores dates: milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def local_date() -> date:
    return date.today()


class GameClock(Observable):
    """Stops and starts the game that it follows. It notifies when a hold begins or ends.

    While the game runs, `ticked` notifies at each whole second of it.
    """

    def __init__(self, now: Clock, timers: Jobs) -> None:
        super().__init__()
        self.now = now
        self.ticked = Observable()
        self._timers = timers
        self._game: Game | None = None
        self._unsubscribe: Callable[[], None] = lambda: None
        self._holds = 0
        self._paused_by_hold = False
        self._wall_lead: float | None = None  # of the wall clock over `now`, at the last tick

    @property
    def today(self) -> date:
        return local_date()

    @property
    def held(self) -> bool:
        return self._holds > 0

    def follow(self, game: Game) -> None:
        self._unsubscribe()
        self._game, self._unsubscribe = game, game.subscribe(self._on_change)
        self._paused_by_hold = False
        self._on_change(Change(()))

    def pause(self) -> None:
        if self._game:
            self._paused_by_hold = False
            self._game.set_paused(True)

    def resume(self) -> None:
        """Let a paused game go on, unless a hold keeps it."""
        if self._game and not self.held:
            self._paused_by_hold = False
            self._game.set_paused(False)

    def hold(self) -> Callable[[], None]:
        """Stop the clock and hide the board, as a dialog does, until the result is called."""
        self._holds += 1
        self._on_change(Change(()))
        self.notify()
        return self._release

    def tick(self) -> None:
        """Note a second of play, and pause if the computer has slept since the last."""
        before, self._wall_lead = self._wall_lead, time.time() - self.now()
        if before is not None and self._wall_lead - before > _SHORTEST_SLEEP_SECONDS:
            self.pause()
        elif self._game:
            self._timers.later("tick", 1001 - self._game.ms % 1000, self.tick)
            self.ticked.notify()

    def _release(self) -> None:
        self._holds -= 1
        if self._paused_by_hold:
            self.resume()
        self.notify()

    def _on_change(self, change: Change) -> None:
        if not self._game or not self._game.running:
            self._timers.cancel("tick")
            self._wall_lead = None
        elif self.held:  # a slow deal can end behind a dialog too
            self._paused_by_hold = True
            self._game.set_paused(True)
        elif self._wall_lead is None:
            self.tick()
