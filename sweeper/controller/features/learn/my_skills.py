"""What My Skills shows: one player's report at one level, which fills in from workers."""

from collections.abc import Callable
from dataclasses import dataclass

from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.history.analysis import analyse_waiting, load_recording, skills_report
from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.history.players import Players, load_players
from sweeper.controller.core.jobs import Job, Jobs
from sweeper.controller.core.observable import Observable
from sweeper.model.options import Shape
from sweeper.model.played.recording import Recording
from sweeper.storage.skills import shapes_played
from sweeper.training.report import Period, SkillsReport

_REFRESH_MS = 1500
_ADVISABLE_GAMES = 100  # advice is from the newest games, and those are analysed first


@dataclass(frozen=True)
class _Choices:
    """Whose games there are, and the levels of the chosen player's."""

    players: Players
    shapes: list[Shape]


class MySkills(Observable):
    """The chosen player and level, their report, and the wins that are set beside it."""

    def __init__(self, games: Games, jobs: Jobs, housekeeping: Housekeeping) -> None:
        super().__init__()
        self.player: str | None = None
        self.shape: Shape | None = None  # the most played, until another is chosen
        self.rival: str | None = None  # the imported player to compare with; None: the best games
        self.players: Players | None = None
        self.shapes: list[Shape] = []
        self.report: SkillsReport | None = None
        self.searching = False  # for the short routes that advice on clicks needs
        self.trouble = ""
        self._rival_wins: Period | None = None
        self._games, self._database = games, games.store.database
        self._jobs = jobs.separate()
        self._housekeeping = housekeeping

    @property
    def beside(self) -> Period | None:
        """The account to compare with."""
        if self.rival is not None:
            return self._rival_wins
        return self.report.best if self.report else None

    @property
    def settled(self) -> bool:
        """Whether the advice is in, or known to be absent."""
        return self.report is not None and self._analysed(self.report) and not self.searching

    def load(self) -> None:
        """Read everything afresh, and have the player's waiting games analysed first."""
        saver, player = self._games.store.saver, self.player

        def work(job: Job) -> _Choices:
            saver.flush()
            return _Choices(load_players(self._database), shapes_played(self._database, player))

        self.close()
        self.trouble = ""
        self._jobs.start("report", work, self._take_choices, failed=self._fail)

    def close(self) -> None:
        """Stop all work, until the next `load`."""
        self._jobs.cancel_all()
        self.searching = False

    def choose_player(self, player: str | None) -> None:
        self.player, self.shape, self.rival = player, None, None
        self._start_over()

    def choose_shape(self, shape: Shape | None) -> None:
        self.shape = shape
        self._start_over()

    def choose_rival(self, rival: str | None) -> None:
        self.rival, self._rival_wins = rival, None
        self._load_rival()
        self.notify()

    def open_game(self, game: int, done: Callable[[Recording], object]) -> None:
        self._jobs.start(
            "game", lambda job: load_recording(self._database, game), done, failed=self._fail
        )

    def _start_over(self) -> None:
        self.report = self._rival_wins = None
        self.load()
        self.notify()

    def _take_choices(self, choices: _Choices) -> None:
        self.players, self.shapes = choices.players, choices.shapes
        if self.rival not in choices.players.names:
            self.rival = None
        if self.player is not None and self.player not in choices.players.names:
            self.choose_player(None)  # renamed or deleted meanwhile
            return
        if self.shape not in self.shapes:
            self.shape = self.shapes[0] if self.shapes else None
        self._housekeeping.hurry(self.player, self.shape)
        self._load_report()
        self._load_rival()

    def _load_report(self) -> None:
        database, player, shape = self._database, self.player, self.shape
        self._jobs.start(
            "report",
            lambda job: skills_report(database, player, shape),
            self._take_report,
            failed=self._fail,
        )

    def _take_report(self, report: SkillsReport) -> None:
        database, player, shape = self._database, self.player, self.shape
        self.report = report
        idle = not self._games.game.running
        self.searching = idle and report.wants_routes and self._analysed(report)
        if self.searching:
            self._jobs.start(
                "report",
                lambda job: skills_report(database, player, shape, job.progress),
                self._show_report,
                failed=self._fail,
            )
            self.notify()
        else:
            self._show_report(report)

    def _show_report(self, report: SkillsReport) -> None:
        self.report, self.searching = report, False
        if report.waiting:
            self._jobs.later("report", _REFRESH_MS, self._load_report)
        self.notify()

    def _analysed(self, report: SkillsReport) -> bool:
        return not report.waiting or report.games >= _ADVISABLE_GAMES

    def _load_rival(self) -> None:
        database, rival, shape = self._database, self.rival, self.shape

        def work(job: Job) -> Period | None:
            analyse_waiting(database, job.progress, rival, shape, most=_ADVISABLE_GAMES // 4)
            return skills_report(database, rival, shape).wins

        self._jobs.cancel("rival")
        if rival is not None:
            self._jobs.start("rival", work, self._take_rival, failed=self._fail)

    def _take_rival(self, wins: Period | None) -> None:
        self._rival_wins = wins
        self.notify()

    def _fail(self, error: Exception) -> None:
        self.trouble, self.searching = str(error), False
        self.notify()
