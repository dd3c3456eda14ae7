"""The game in hand being played: its moves, its first deal, Undo, Cheat and the coach."""

import time

from sweeper.controller.core import labels
from sweeper.controller.core.games.standing import why_no_record
from sweeper.controller.core.hints import Hints
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable
from sweeper.controller.core.session import Session
from sweeper.controller.features.daily.words import stakes
from sweeper.controller.features.play.dealing import Dealing
from sweeper.controller.features.play.debrief import Debrief
from sweeper.controller.features.play.demo import Demo
from sweeper.locale import gettext
from sweeper.model.field import Change
from sweeper.model.moves import Action
from sweeper.model.played.metrics import Figures, figures_of, visible_figures

_SHORTEST_SLEEP_SECONDS = 5


class Play(Observable):
    """All that a player can ask for in one game. It notifies when it or any of its parts changes.

    `coordinates` names cells in the coach's lines, for where nothing can be marked.
    """

    def __init__(self, session: Session, jobs: Jobs, coordinates: bool = False) -> None:
        super().__init__()
        self.session = session
        self.kept = session.kept
        self.game = session.game
        self.hints = Hints(self.game, jobs.separate())
        self.dealing = Dealing(session, jobs)
        self.demo = Demo(self.game, self.dealing, jobs)
        self.debrief = Debrief(session, jobs, coordinates)
        self.figures: Figures | None = None  # until the end, they would give the layout away
        self._jobs = jobs
        self._wall_lead: float | None = None
        parts = (self.hints, self.dealing, self.demo, self.debrief)
        self._subscriptions = [part.subscribe(self._notify) for part in parts]
        self._subscriptions.append(self.game.subscribe(self._on_change))
        self._on_change(Change(()))

    def close(self) -> None:
        for unsubscribe in self._subscriptions:
            unsubscribe()
        self.hints.close()
        self._jobs.cancel_all()

    @property
    def standing_note(self) -> str:
        """What this game is played for, or else why it can set no record, if it cannot."""
        return stakes(self.session) or why_no_record(self.kept.standing)

    @property
    def cheat_note(self) -> str:
        if self.game.cheating and not self.game.known_layout():
            return gettext("In no-guess mode the mines do not exist before the first click.")
        return ""

    def counter_lines(self) -> list[tuple[str, str]]:
        figures = self.figures or visible_figures(self.game)
        return labels.counters(figures, self.game.shape, self.kept.pointer_travel)

    def open(self, cell: int | None) -> None:
        self.dealing.open(cell)

    def flag(self, cell: int | None) -> None:
        self.game.flag(cell, self.session.settings.question_marks)

    def toggle_flag(self, cell: int) -> None:
        """Put a flag on a cell or take it off, with no question mark in between."""
        self.game.flag(cell)

    def can_chord(self, cell: int) -> bool:
        return bool(self.game.targets(Action.CHORD, cell))

    def chord(self, cell: int) -> None:
        self.game.chord(cell)

    @property
    def undoes_new_game(self) -> bool:
        return self.session.can_bring_back and self.game.untouched

    @property
    def can_undo(self) -> bool:
        return self.undoes_new_game or (self.game.can_undo and not self.game.paused)

    def undo(self) -> None:
        if self.undoes_new_game:
            self.session.bring_back()
        else:
            self.game.undo()

    def toggle_cheat(self) -> None:
        self.game.set_cheat(not self.game.cheating)

    def watch(self) -> None:
        """Let the coach play on."""
        self.session.pause(False)
        if self.game.over or self.game.paused:
            return
        self.session.hand_over()
        self.dealing.cancel()
        self.hints.dismiss()
        self.demo.start()

    def interrupt(self) -> bool:
        """End a pause or the coach's play, as any click or key does. True if it ended one."""
        if self.game.paused:
            self.session.pause(False)
            return True
        if self.demo.stop():
            self.dealing.cancel()
            return True
        return False

    def suspend(self) -> None:
        """Stop the clock and the coach, while something else has the board."""
        self.demo.stop()
        self.dealing.cancel()
        self.session.pause()

    def pause_if_slept(self) -> None:
        """Pause if the computer has slept since the last call, which comes about once a second."""
        before, self._wall_lead = self._wall_lead, time.time() - self.session.clock()
        if before is not None and self._wall_lead - before > _SHORTEST_SLEEP_SECONDS:
            self.session.pause()

    def _on_change(self, change: Change) -> None:
        game = self.game
        if game.over or game.paused:
            self._wall_lead = None
            self.demo.stop()
        if game.over and not self.figures:
            self.figures = figures_of(game)
            self.debrief.begin()
        elif self.figures and not game.over:
            self.figures = None
            self.debrief.clear()
        self._notify()
