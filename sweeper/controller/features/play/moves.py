"""The player's moves. The first may have to wait for a board that needs no guess."""

from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.games.sources import OrdinaryDeal
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable
from sweeper.controller.core.settings import Settings, switch
from sweeper.dealing.dealer import SeededDealer
from sweeper.model.errors import SweeperError
from sweeper.model.moves import Action

QUESTION_MARKS = switch("question_marks", False)
_WAIT_SECONDS = 0.1  # so that a speed player's second click finds the board dealt


class Moves(Observable):
    """Makes each move. If dealing can be slow, a worker deals before the first cell opens."""

    def __init__(self, games: Games, settings: Settings, jobs: Jobs) -> None:
        super().__init__()
        self.progress: float | None = None  # once it has taken more than a blink
        self.refusal = ""  # why no board was found
        self.grid, self.tiles = games.game.grid, games.game.tiles
        self._games = games
        self._game = games.game
        self._settings = settings
        self._jobs = jobs
        self._cell = 0

    @property
    def busy(self) -> bool:
        return self._jobs.busy("deal")

    def open(self, cell: int | None) -> None:
        game, dealer = self._game, self._game.dealer
        slow = isinstance(dealer, SeededDealer) and dealer.no_guess and not game.deal
        if not slow or cell is None or not game.targets(Action.OPEN, cell):
            game.open(cell)
            return
        assert isinstance(dealer, SeededDealer)
        self._cell = cell
        self._jobs.start(
            "deal",
            lambda job: dealer.lay_mines(cell, job.progress),
            self._open_dealt,
            slow=self._report,
            failed=self._refuse,
            wait=_WAIT_SECONDS,
        )

    def flag(self, cell: int | None) -> None:
        self._game.flag(cell, self._settings[QUESTION_MARKS])

    def chord(self, cell: int) -> None:
        self._game.chord(cell)

    def cancel(self) -> None:
        self._jobs.cancel("deal")
        self._report(None)

    def play_ordinary_board(self) -> None:
        """Start an ordinary board on the same cell, after a refusal. It is another game."""
        self._games.start(OrdinaryDeal())
        self._games.game.open(self._cell)

    def _open_dealt(self, layout: object) -> None:
        self._report(None)
        self._game.open(self._cell)

    def _refuse(self, error: SweeperError) -> None:
        self._report(None, str(error))

    def _report(self, progress: float | None, refusal: str = "") -> None:
        self.progress, self.refusal = progress, refusal
        self.notify()
