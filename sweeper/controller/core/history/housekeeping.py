"""Does the work on the history that can wait for a quiet moment."""

from collections.abc import Callable

from sweeper.controller.core.history.analysis import analyse_waiting
from sweeper.controller.core.jobs import Job, Jobs
from sweeper.controller.core.observable import Observable
from sweeper.controller.core.session import Session
from sweeper.model.options import Shape
from sweeper.model.progress import OnProgress
from sweeper.review.verdicts import judge_loss
from sweeper.solver.odds import Solver
from sweeper.storage.database import Database
from sweeper.storage.games.history import load_game, store_loss, unjudged_losses
from sweeper.storage.games.players import imported_players
from sweeper.storage.settings import read_settings

_QUIET_MS = 1000
_RETRY_MS = 2000


def judge_losses(
    database: Database, player: str | None, solver: Solver, progress: OnProgress
) -> None:
    """File a player's losses as bad luck or mistakes, by the first mine: no undo erases that."""
    waiting = unjudged_losses(database, player)
    for done, game in enumerate(waiting):
        progress(done / len(waiting))
        recording = load_game(database, game)
        if judgement := recording and judge_loss(recording, solver, last=False):
            store_loss(database, game, judgement.mistake)


class Housekeeping(Observable):
    """Judges losses, analyses games and makes the backup, but never while a clock runs.

    It begins with the player who is asked for, and notifies of the progress on that player alone.
    """

    def __init__(
        self, session: Session, jobs: Jobs, drilling: Callable[[], bool] = lambda: False
    ) -> None:
        super().__init__()
        self.progress: float | None = None  # while it has worked for more than a blink
        self._session = session
        self._jobs = jobs
        self._drilling = drilling
        self._player: str | None = None
        self._shape: Shape | None = None
        self._waiting = True
        if not session.loaded:
            self._load_settings()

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
        """Stop, or plan to start, after a change in the game or the drill."""
        if self._clock_runs:
            self._waiting = True
            self.postpone()
        elif self._waiting and not self._jobs.busy("chores"):
            self._jobs.later("chores", _QUIET_MS, self._start)

    @property
    def _clock_runs(self) -> bool:
        """Whether a game or a drill is being timed. A drill behind a dialog is not."""
        return self._session.game.running or (self._drilling() and not self._session.held)

    def _start(self) -> None:
        session, player, shape = self._session, self._player, self._shape

        def serve_first(job: Job) -> None:
            session.saver.flush()
            if shape:
                analyse_waiting(session.database, job.progress, player, shape)
            _catch_up(session.database, player, job)

        if session.loaded and not self._clock_runs:
            self._jobs.start("chores", serve_first, self._do_the_rest, self._report, self._give_up)

    def _do_the_rest(self, nothing: None) -> None:
        database = self._session.database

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
        self._notify()

    def _load_settings(self) -> None:
        """Keep trying a database that could not be read at the start."""
        session = self._session

        def try_later(error: Exception) -> None:
            session.notices.add(str(error))
            self._jobs.later("settings", _RETRY_MS, self._load_settings)

        self._jobs.start(
            "settings",
            lambda job: session.database.read(read_settings),
            session.load_late,
            failed=try_later,
        )


def _catch_up(database: Database, player: str | None, job: Job) -> None:
    judge_losses(database, player, job.solver, lambda done: job.progress(0))
    analyse_waiting(database, job.progress, player)
