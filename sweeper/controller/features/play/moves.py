"""The player's moves. One may have to wait: for a board to be found, or for its ruling."""

from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.games.sources import OrdinaryDeal
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable
from sweeper.controller.core.settings import Settings, switch
from sweeper.dealing.dealer import SeededDealer
from sweeper.dealing.rules import Decision, FairGame
from sweeper.model.errors import SweeperError
from sweeper.model.moves import Action

QUESTION_MARKS = switch("question_marks", False)
FLAG_FROM_NUMBER = switch("flag_from_number", False)
_WAIT_SECONDS = 0.1  # so that a speed player's next click finds this one made


class Moves(Observable):
    """Makes each move. What can be slow, a deal or a ruling of Fair mode, a worker does first."""

    def __init__(self, games: Games, settings: Settings, jobs: Jobs) -> None:
        super().__init__()
        self.progress: float | None = None  # once it has taken more than a blink
        self.refusal = ""  # why no board was found
        self.judging = False  # whether a ruling has taken more than a blink
        self.grid, self.tiles = games.game.grid, games.game.tiles
        self._games = games
        self._game = games.game
        self._settings = settings
        self._jobs = jobs
        self._cell = 0

    @property
    def busy(self) -> bool:
        return self._jobs.busy("deal") or self._jobs.busy("ruling")

    def open(self, cell: int | None) -> None:
        game, dealer = self._game, self._game.dealer
        if cell is None:
            game.open(cell)
            return
        deals = not game.deal and game.targets(Action.OPEN, cell)
        if not (deals and isinstance(dealer, SeededDealer) and dealer.searches):
            self._reveal(Action.OPEN, cell)
            return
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
        if (
            cell is not None
            and self._settings[FLAG_FROM_NUMBER]
            and self._game.to_flag_around(cell)
        ):
            self._game.flag_around(cell)
        else:
            self._game.flag(cell, self._settings[QUESTION_MARKS])

    def chord(self, cell: int) -> None:
        self._reveal(Action.CHORD, cell)

    def cancel(self) -> None:
        self._jobs.cancel("deal", "ruling")
        self.judging = False
        self._report(None)

    def play_ordinary_board(self) -> None:
        """Start an ordinary board on the same cell, after a refusal. It is another game."""
        self._games.start(OrdinaryDeal())
        self._games.game.open(self._cell)

    def _reveal(self, action: Action, cell: int) -> None:
        """Open or chord, once the move has its ruling. Clicks made meanwhile are passed over."""
        game = self._game
        if self._jobs.busy("ruling"):
            return
        if not isinstance(game, FairGame) or not (attempt := game.attempt(action, cell)):
            (game.open if action is Action.OPEN else game.chord)(cell)
            return

        def accept(decision: Decision) -> None:
            game.accept(attempt, decision)
            self._show_judging(False)
            self._reveal(action, cell)

        self._jobs.start(
            "ruling",
            lambda job: attempt.decide(job.solver),
            accept,
            slow=lambda done: self._show_judging(True),
            wait=_WAIT_SECONDS,
        )

    def _show_judging(self, judging: bool) -> None:
        if judging != self.judging:
            self.judging = judging
            self.notify()

    def _open_dealt(self, layout: object) -> None:
        self._report(None)
        self._game.open(self._cell)

    def _refuse(self, error: SweeperError) -> None:
        self._report(None, str(error))

    def _report(self, progress: float | None, refusal: str = "") -> None:
        self.progress, self.refusal = progress, refusal
        self.notify()
