"""Puts the core together."""

from collections.abc import Callable

from sweeper.controller.core.documents import Documents, Suggestion
from sweeper.controller.core.games.autosave import GameWriter
from sweeper.controller.core.games.clock import GameClock
from sweeper.controller.core.games.deck import Deck
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.games.sources import Request
from sweeper.controller.core.jobs import Jobs, Timers
from sweeper.controller.core.settings import Settings
from sweeper.controller.core.store import Store
from sweeper.model.game import Deal
from sweeper.model.stopwatch import Clock, system_clock


class Session:
    """One run of the program. Only a front end and each feature's `setup` see it whole.

    `timers` are the window's. Without them, as in the console, every job is done at once.
    """

    def __init__(self, timers: Timers | None = None, now: Clock | None = None) -> None:
        self.store = Store(timers)
        self.jobs = Jobs(timers, self.store.notices)
        self.settings = Settings(self.store, self.jobs)
        self.clock = GameClock(now or system_clock(), self.jobs)
        self.games = Games(self.store, self.settings, self.clock, Deck(self.jobs))
        self.suggesters: list[Callable[[], Suggestion | None]] = []
        self.documents = Documents()
        self.documents.add_viewer(Request, self.games.start)
        self.documents.add_viewer(Deal, self.games.start)
        self._closed = False

    def close(self) -> None:
        """Save the unfinished game for the next start, and all else. It touches no view."""
        if self._closed:
            return
        self._closed = True
        self.jobs.cancel_all()
        self.games.save_for_resume()
        self.store.close(back_up=self.settings.loaded)
        for key in self.store.saver.failures():
            if isinstance(key, GameWriter):
                key.claim.drop()
