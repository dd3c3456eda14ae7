"""The history on the disk, and the way back to the main thread for news from its saver."""

from collections import deque
from collections.abc import Callable

from sweeper.controller.core.jobs import Jobs, Timers
from sweeper.controller.core.notices import Notices
from sweeper.storage.database import Database
from sweeper.storage.errors import StorageError
from sweeper.storage.folder import LOCK_WAIT_SECONDS, data_folder
from sweeper.storage.saver import Saver

_WINDOW_WAIT_SECONDS = 0.1  # for a lock; enough for another copy's write, and too short to notice
_FETCH_MS = 700


class Store:
    """Holds the database, its saver, and the notices of their troubles.

    Without `timers`, as in the console, nothing happens by itself: call `fetch_news` now and then.
    """

    def __init__(self, timers: Timers | None) -> None:
        self.notices = Notices()
        self.database = Database(data_folder(), self.notices.add_recovery)
        self.saver = Saver(self.database, self.notices.add_error, self._fetch_soon)
        # A terminal has nothing to show meanwhile, so it may as well wait for a lock.
        self.lock_wait = _WINDOW_WAIT_SECONDS if timers else LOCK_WAIT_SECONDS
        self._jobs = Jobs(timers)
        self._news: deque[Callable[[], object]] = deque()
        self._fetch_soon()

    def post(self, news: Callable[[], object]) -> None:
        """Have `news` called on the main thread. It is for a write, on the saver's thread."""
        self._news.append(news)

    def fetch_news(self) -> None:
        """Pass on what the saver has found, and look again soon if it still has work."""
        if self.saver.busy:
            self._fetch_soon()
        while self._news:
            self._news.popleft()()
        self.notices.announce()

    def close(self, back_up: bool) -> None:
        """Save what is left. If all is saved and `back_up` allows, renew the backup."""
        self.saver.close()
        self._jobs.cancel_all()
        if back_up and not self.saver.failures():
            try:
                self.database.back_up(closing_down=True)
            except StorageError as error:
                self.notices.add_error(error)

    def _fetch_soon(self) -> None:
        if not self._jobs.busy("fetch"):
            self._jobs.later("fetch", _FETCH_MS, self.fetch_news)
