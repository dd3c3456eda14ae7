"""The game in hand being played: its moves, its first deal, Undo, Cheat and the coach."""

from sweeper.coach.fair import rule_text, spared_page
from sweeper.coach.pages import Page
from sweeper.controller.core import labels
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.games.standing import Aid, why_no_record
from sweeper.controller.core.hints import Hints
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable
from sweeper.controller.core.settings import Settings
from sweeper.controller.features.play.debrief import Debrief
from sweeper.controller.features.play.demo import Demo
from sweeper.controller.features.play.moves import Moves
from sweeper.controller.features.play.results import stakes
from sweeper.dealing.dealer import SeededDealer
from sweeper.dealing.rules import FairGame
from sweeper.locale import gettext
from sweeper.model.field import Change
from sweeper.model.played.metrics import Figures, figures_of, visible_figures


class Play(Observable):
    """All that a player can ask for in one game. It notifies when it or any of its parts changes.

    `coordinates` names cells in the coach's lines, for where nothing can be marked.
    """

    def __init__(
        self, games: Games, settings: Settings, jobs: Jobs, coordinates: bool = False
    ) -> None:
        super().__init__()
        self.games = games
        self.autosave = games.autosave
        self.game = games.game
        self.hints = Hints(self.game, jobs.separate(), games.record_help)
        self.moves = Moves(games, settings, jobs)
        self.demo = Demo(self.game, self.moves, jobs)
        self.debrief = Debrief(games, jobs, coordinates)
        self.figures: Figures | None = None  # until the end, they would give the layout away
        self.forgiven = False  # whether the latest move opened a mine, and play goes on
        self._mistakes = self.game.mistakes
        self._jobs = jobs
        parts = (self.hints, self.moves, self.demo, self.debrief)
        self._subscriptions = [part.subscribe(self.notify) for part in parts]
        self._subscriptions.append(games.moved.subscribe(self._on_change))
        self._on_change(Change(()))

    def close(self) -> None:
        for unsubscribe in self._subscriptions:
            unsubscribe()
        self.hints.close()
        self._jobs.cancel_all()

    @property
    def standing_note(self) -> str:
        """What this game is played for, or else why it can set no record, if it cannot."""
        dealer = self.game.dealer
        if isinstance(dealer, SeededDealer) and dealer.bbbv:
            # Translators: {range} is like "120-135".
            return gettext("3BV {range}: this game sets no record.").format(range=dealer.bbbv)
        return stakes(self.games) or why_no_record(self.autosave.standing)

    @property
    def special_rule(self) -> str:
        """How this game differs from ordinary Minesweeper, if it does."""
        if self.game.may_move_mines:
            return rule_text(self.game.level.no_guess)
        if self.game.forgiving:
            return gettext("A mine does not end this game: it only counts as a mistake.")
        return ""

    @property
    def cheat_note(self) -> str:
        if self.game.cheating and not self.game.known_layout():
            return gettext("The mines of this board are laid at the first click.")
        return ""

    @property
    def spared(self) -> Page | None:
        """The sign that the latest move was a guess that Fair mode made safe."""
        game = self.game
        if not isinstance(game, FairGame) or not game.spared or game.over:
            return None
        return spared_page(game.spared, game.moves[-1].cell)

    def counter_lines(self) -> list[tuple[str, str]]:
        figures = self.figures or visible_figures(self.game)
        return labels.counters(figures, self.game.shape, self.autosave.pointer_travel)

    @property
    def undoes_new_game(self) -> bool:
        return self.games.can_bring_back and self.game.untouched

    @property
    def can_undo(self) -> bool:
        return self.undoes_new_game or (self.game.can_undo and not self.game.paused)

    def undo(self) -> None:
        if self.undoes_new_game:
            self.games.bring_back()
        else:
            self.moves.cancel()
            self.game.undo()

    def toggle_cheat(self) -> None:
        self.game.set_cheat(not self.game.cheating)

    def watch(self) -> None:
        """Let the coach play on."""
        self.games.clock.resume()
        if self.game.over or self.game.paused:
            return
        self.games.record_help(Aid.COACH_PLAYS)
        self.moves.cancel()
        self.hints.dismiss()
        self.demo.start()

    def interrupt(self) -> bool:
        """End a pause or the coach's play, as any click or key does. True if it ended one."""
        if self.game.paused:
            self.games.clock.resume()
            return True
        if self.demo.stop():
            self.moves.cancel()
            return True
        return False

    def suspend(self) -> None:
        """Stop the clock and the coach, while something else has the board."""
        self.demo.stop()
        self.moves.cancel()
        self.games.clock.pause()

    def _on_change(self, change: Change) -> None:
        game = self.game
        if change.move and change.cells:
            self.forgiven = game.mistakes > self._mistakes and not game.over
            self._mistakes = game.mistakes
        if game.over or game.paused:
            self.demo.stop()
        if game.over and not self.figures:
            self.figures = figures_of(game)
            self.debrief.begin()
        elif self.figures and not game.over:
            self.figures = None
            self.debrief.clear()
        self.notify()
