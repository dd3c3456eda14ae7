"""Does the work on the history that can wait for a quiet moment."""

from collections.abc import Callable

from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.history.analysis import analyse_waiting, judge_losses
from sweeper.controller.core.jobs import Job, Jobs
from sweeper.controller.core.observable import Observable
from sweeper.controller.core.settings import Settings
from sweeper.model.options import Shape
from sweeper.storage.database import Database
from sweeper.storage.games.players import imported_players

_QUIET_MS = 1000


class Housekeeping(Observable):
    """Judges losses, analyses games and makes the backup, but never while a clock runs.

    It begins with the player who is asked for, and notifies of the progress on that player alone.
    `timing` says whether the player is racing a clock outside the game.
    """

    def __init__(
        self,
        games: Games,
        settings: Settings,
        jobs: Jobs,
        timing: Callable[[], bool] = lambda: False,
    ) -> None:
        super().__init__()
        self.progress: float | None = None  # while it has worked for more than a blink
        self._games = games
        self._settings = settings
        self._jobs = jobs
        self._timing = timing
        self._player: str | None = None
        self._shape: Shape | None = None
        self._waiting = True

    def hurry(self, player: str | None = None, shape: Shape | None = None) -> None:
        """Start now: there are new games, or someone waits for this player's results.

        With a shape, it is the skills at that level that are waited for.
        """
        self._player, self._shape, self._waiting = player, shape, True
        self._start()

    def postpone(self) -> None:
        self._jobs.cancel("chores")
        self.progress = None

    def reconsider(self) -> None:
        """Stop, or plan to start, after a change in what is being timed."""
        if self.clock_runs:
            self._waiting = True
            self.postpone()
        elif self._waiting and not self._jobs.busy("chores"):
            self._jobs.later("chores", _QUIET_MS, self._start)

    @property
    def clock_runs(self) -> bool:
        """Whether a game, or anything else that is not behind a dialog, is being timed."""
        return self._games.game.running or (self._timing() and not self._games.clock.held)

    def _start(self) -> None:
        store, player, shape = self._games.store, self._player, self._shape

        def serve_first(job: Job) -> None:
            store.saver.flush()
            if shape:
                analyse_waiting(store.database, job.progress, player, shape)
            _catch_up(store.database, player, job)

        if self._settings.loaded and not self.clock_runs:
            self._jobs.start("chores", serve_first, self._do_the_rest, self._report, self._give_up)

    def _do_the_rest(self, nothing: None) -> None:
        database = self._games.store.database

        def work(job: Job) -> None:
            database.back_up()
            for player in (None, *imported_players(database)):
                _catch_up(database, player, job)

        self._jobs.start("chores", work, self._rest, failed=self._give_up)
        self._report(None)

    def _rest(self, nothing: None) -> None:
        self._waiting = False

    def _give_up(self, error: Exception) -> None:
        """Rest until the next game. The player hears of the trouble when a game meets it."""
        self._waiting = False
        self._report(None)

    def _report(self, progress: float | None) -> None:
        self.progress = progress
        self.notify()


def _catch_up(database: Database, player: str | None, job: Job) -> None:
    judge_losses(database, player, job.solver, lambda done: job.progress(0))
    analyse_waiting(database, job.progress, player)
