"""What My Skills shows: one player's report at one level, which fills in from workers."""

from collections.abc import Callable
from dataclasses import dataclass

from sweeper.coach.summary import FAST
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.history.analysis import analyse_waiting, load_recording, skills_report
from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.history.players import Players, load_players
from sweeper.controller.core.jobs import Job, Jobs
from sweeper.controller.core.observable import Observable
from sweeper.model.options import Shape
from sweeper.model.played.recording import Recording
from sweeper.storage.skills import note_advice, shapes_played, speed_wins
from sweeper.training.report import Period, SkillsReport
from sweeper.training.speed.trend import Trend, trend_of

_REFRESH_MS = 1500
_ADVISABLE_GAMES = 100  # advice is from the newest games, and those are analysed first


@dataclass(frozen=True)
class _Choices:
    """Whose games there are, whose are to be shown, and that player's levels."""

    players: Players
    player: str | None
    shapes: list[Shape]


class MySkills(Observable):
    """The chosen player and level, their report and trend, and the wins to compare with."""

    def __init__(self, games: Games, jobs: Jobs, housekeeping: Housekeeping) -> None:
        super().__init__()
        self.player: str | None = None
        self.shape: Shape | None = None  # the one with most to show, until another is chosen
        self.rival: str | None = None  # the imported player to compare with; None: the best games
        self.players: Players | None = None
        self.shapes: list[Shape] = []
        self.report: SkillsReport | None = None
        self.trend: Trend | None = None
        self.trouble = ""
        self._rival_wins: Period | None = None
        self._speed_chosen: bool | None = None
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
        report = self.report
        return report is not None and (not report.waiting or report.games >= _ADVISABLE_GAMES)

    @property
    def shows_speed(self) -> bool:
        """Whether the view is of speed, or else of time and techniques. Fast players get speed."""
        if self._speed_chosen is not None:
            return self._speed_chosen
        report = self.report
        if not report or not report.speed or (report.advice and report.advice.technique):
            return False
        return report.speed.own.speed >= FAST

    def load(self) -> None:
        """Read everything afresh, and have the player's waiting games analysed first."""
        database, saver = self._database, self._games.store.saver
        chosen, at_first = self.player, self.players is None

        def work(job: Job) -> _Choices:
            saver.flush()
            players = load_players(database)
            player = players.first if at_first and not chosen else chosen
            return _Choices(players, player, shapes_played(database, player))

        self.close()
        self.trouble = ""
        self._jobs.start("report", work, self._take_choices, failed=self._fail)

    def close(self) -> None:
        """Stop all work, until the next `load`."""
        self._jobs.cancel_all()

    def choose_view(self, speed: bool) -> None:
        self._speed_chosen = speed
        self.notify()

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
        self.report = self.trend = self._rival_wins = None
        self.load()
        self.notify()

    def _take_choices(self, choices: _Choices) -> None:
        self.players, self.player, self.shapes = choices.players, choices.player, choices.shapes
        if self.rival not in choices.players.names:
            self.rival = None
        if self.player is not None and self.player not in choices.players.names:
            self.choose_player(None)  # renamed or deleted meanwhile
            return
        if self.shape not in self.shapes:
            self.shape = self.shapes[0] if self.shapes else None
        self._housekeeping.hurry(self.player, self.shape)
        self._load_report()
        self._load_trend()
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
        if self.report and self.report.waiting and not report.waiting:
            self._load_trend()  # wins from an earlier release get their factors by being analysed
        self.report = report
        if report.waiting:
            self._jobs.later("report", _REFRESH_MS, self._load_report)
        if self.settled:
            self._jobs.start(
                "note", lambda job: note_advice(self._database, report), lambda _: None
            )
        self.notify()

    def _load_trend(self) -> None:
        database, player, shape = self._database, self.player, self.shape

        def work(job: Job) -> Trend | None:
            wins = speed_wins(database, player, shape) if shape else []
            return trend_of([(win.started, win.figures) for win in reversed(wins)])

        self._jobs.start("trend", work, self._take_trend, failed=self._fail)

    def _take_trend(self, trend: Trend | None) -> None:
        self.trend = trend
        self.notify()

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
        self.trouble = str(error)
        self.notify()
