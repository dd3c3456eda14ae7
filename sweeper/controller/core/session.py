"""Which game is in hand, and the player's settings."""

from collections.abc import Callable, Container
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Any

from sweeper.controller.core.games.autosave import (
    KeptGame,
    Resumed,
    SavedGame,
    note_shown,
    take_unfinished,
)
from sweeper.controller.core.observable import Observable
from sweeper.controller.core.store import Notices
from sweeper.controller.features.daily.attempts import Daily
from sweeper.dealing.dealer import SeededDealer
from sweeper.dealing.dice import fresh_seed
from sweeper.model.field import Change
from sweeper.model.game import Deal, Dealer, Game, Status
from sweeper.model.layout import Layout
from sweeper.model.options import Level, Mode
from sweeper.model.played.recording import Recording
from sweeper.model.position import Position
from sweeper.model.standing import Help, Origin
from sweeper.model.stopwatch import Clock, system_clock
from sweeper.storage.connection import LOCK_WAIT_SECONDS
from sweeper.storage.database import Database
from sweeper.storage.errors import StorageError, Trouble
from sweeper.storage.folder import data_folder
from sweeper.storage.games.history import has_played
from sweeper.storage.saver import GATHER_SECONDS, Saver
from sweeper.storage.settings import Settings, read_settings, store_setting

_START_WAIT_SECONDS = 0.1  # for a lock; enough for another copy's write, and too short to notice


@dataclass(frozen=True)
class _Waiting:
    """An unfinished game that the player can still get back to."""

    kept: KeptGame
    level: Level  # what New Game dealt before
    given_up: bool  # for another real game, and not for practice


class Session(Observable):
    """Holds the game in hand and the settings, and starts, resumes and puts down games.

    It notifies of another game, a changed setting or a hold. The game announces its own moves.
    `in_view` is for a terminal, where the board stays on the screen when the game is left.
    """

    def __init__(self, clock: Clock | None = None, in_view: bool = False) -> None:
        super().__init__()
        self.clock = clock or system_clock()
        self.notices = Notices()
        self.database = Database(data_folder(), self.notices.add_recovery)
        self.saver = Saver(self.database, self.notices.add_error)
        self.daily = Daily(self.saver)
        # A terminal has nothing to show meanwhile, and cannot take its settings in later.
        self._lock_wait = LOCK_WAIT_SECONDS if in_view else _START_WAIT_SECONDS
        self.settings, self.loaded = Settings(), False
        try:
            self.settings, self.loaded = self.database.read(read_settings, self._lock_wait), True
        except StorageError as error:
            if in_view or error.trouble is not Trouble.LOCKED:  # the window keeps trying a lock
                self.notices.add_error(error)
        self.level = self._saved_level()  # for the next game
        self.odds_wanted = False  # for whatever is on the board, until the program ends
        self._in_view = in_view
        self._changed_settings: dict[str, Any] = {}
        self._resume_when_loaded = False
        self._waiting: _Waiting | None = None
        self._holds = 0
        self._held_game: Game | None = None
        game = Game(self._dealer(None), self.clock)
        self.kept = KeptGame(game, Origin.FRESH, self.saver)
        self._stop_watching = game.subscribe(self._on_change)

    @property
    def game(self) -> Game:
        return self.kept.game

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self._changed_settings |= changes
        for name, value in changes.items():
            write = partial(store_setting, name=name, value=value)
            self.saver.save(write, key=name, delay=GATHER_SECONDS)
        self._notify()

    def toggle_odds(self) -> None:
        self.odds_wanted = not self.odds_wanted
        self._notify()

    def load_late(self, settings: Settings) -> None:
        """Take in settings that were locked away at the start. Changes since then stand."""
        self.settings, self.loaded = replace(settings, **self._changed_settings), True
        if self._resume_when_loaded and not self.game.moves:
            self.level = self._saved_level()
            self.new_game()
            self.resume()
        self._notify()

    def choose(self, level: Level, dealer: Dealer | None = None) -> None:
        """Start a game of this kind, and remember the choice. A `dealer` is for this game only."""
        self._begin(Game(dealer or self._dealer(None, level), self.clock), Origin.FRESH, level)
        self._remember_level()

    def new_game(self, seed: int | None = None) -> None:
        origin = Origin.FRESH if seed is None else Origin.KNOWN
        self._begin(Game(self._dealer(seed), self.clock), origin)

    def renew(self) -> None:
        """Start a new game if the one in hand is over."""
        if self.game.over:
            self.new_game()

    def play(self, dealer: Dealer) -> None:
        """Start on a board that is known: from a code or a file. A race run again is helped."""
        game = Game(dealer, self.clock)
        if isinstance(dealer, Deal) and dealer.to_beat is not None and self._has_played(dealer):
            game.help = Help(since=0)
        self._begin(game, Origin.KNOWN)

    def play_day(self, day: date) -> None:
        """Go on with the first attempt at a day's board if it still waits, or else start on it."""
        deal, started = self.daily.deal(day), self.daily.unfinished(day)
        if self._waiting and self._waiting.kept.started == started:
            self.bring_back()
        elif started is None or not (self.kept.started == started or self.resume(started)):
            self.play(deal)

    def restart(self) -> None:
        game = Game(self.game.deal or self.game.dealer, self.clock)
        unseen = self.game.status is Status.READY and not self.game.assisted
        game.help = Help() if unseen else Help(since=0)
        self._begin(game, Origin.PRACTICE if self.practising else Origin.KNOWN)

    def deal_ordinary(self) -> None:
        """Give up on a no-guess board, for this game only."""
        dealer = self.game.dealer
        assert isinstance(dealer, SeededDealer)
        game = Game(SeededDealer(dealer.shape, Mode.OPENING, dealer.seed), self.clock)
        game.help = Help(since=0) if self.game.assisted else Help()
        self._begin(game, self.kept.origin)

    def play_on(self, recording: Recording, moves: int) -> None:
        game = replace(recording, help=Help(since=0)).game(moves, self.clock)
        game.start_clock()
        self._begin(game, Origin.PRACTICE)

    def hand_over(self) -> None:
        """Let the coach play. A game that it begins is not recorded."""
        if self.game.status is Status.READY:
            self.kept.origin = Origin.PRACTICE
        self.game.mark_assisted()

    def resume(self, started: int | None = None) -> bool:
        """Take up the latest unfinished game, or the one `started` then, if any. It is paused."""
        self._resume_when_loaded = not self.loaded
        if not self.loaded:
            return False
        try:
            resumed = take_unfinished(self.saver, self.notices, self._lock_wait, started)
        except StorageError as error:
            self.notices.add_error(error)
            return False
        if resumed:
            game = resumed.recording.game(clock=self.clock)
            game.set_paused(True)
            self._begin(game, resumed.recording.origin, resumed=resumed)
        return resumed is not None

    @property
    def own_games(self) -> set[int]:
        """The rows of the game in hand and of the one that waits."""
        games = (self.kept, self._waiting and self._waiting.kept)
        return {kept.id for kept in games if kept and kept.id is not None}

    @property
    def practising(self) -> bool:
        return self.kept.origin is Origin.PRACTICE

    @property
    def can_bring_back(self) -> bool:
        return self._waiting is not None

    def bring_back(self) -> None:
        """Go back to the game that the last New Game or practice replaced. It is paused."""
        if waiting := self._waiting:
            self._waiting = None
            self.kept.put_down()  # it may be a daily attempt that was resumed
            self._take_up(waiting.kept)
            if waiting.level != self.level:
                self.level = waiting.level
                self._remember_level()
            self._notify()

    def forget(self, games: Container[int]) -> None:
        """Give up the game that waits, if it is among these that are about to be deleted."""
        if self._waiting and self._waiting.kept.id in games:
            self._abandon()
            self._notify()

    def forfeit_record(self, seen: Layout | Position) -> None:
        """Give up the record of any unfinished game that studying `seen` helps with."""
        self.kept.note_shown(seen)
        if self._waiting:
            self._waiting.kept.note_shown(seen)
        self.saver.save(partial(note_shown, seen))
        self.daily.note_shown(seen)

    def pause(self, paused: bool = True) -> None:
        """Pause the game, or resume it. In a terminal the board stays in view, which is help."""
        was_shown = self._in_view and self.game.running
        if paused or not self._holds:
            self._held_game = None
            self.game.set_paused(paused)
        if paused and was_shown:
            self.game.mark_assisted()

    @property
    def held(self) -> bool:
        return self._holds > 0

    def hold(self) -> Callable[[], None]:
        """Stop the clock and hide the board, until the returned function is called."""
        self._hold_game()
        self._holds += 1
        self._notify()
        return self._release

    def unsaved_games(self) -> list[Recording]:
        """Try to save everything, and return the games that failed. A lock makes this slow."""
        self.saver.flush()
        failed = [key for key in self.saver.failures() if isinstance(key, SavedGame)]
        return [game.latest.recording for game in failed if game.latest]

    def close(self) -> None:
        """Put the unfinished game down, save what is left, and renew the backup."""
        self.pause()
        self.kept.put_down()
        if self._waiting and not self._waiting.given_up:
            self._waiting.kept.put_down()
        else:
            self._abandon()
        self.saver.close()
        for key in self.saver.failures():
            if isinstance(key, SavedGame):
                key.claim.drop()
        if self.loaded and not self.saver.failures():
            try:
                self.database.back_up(closing_down=True)
            except StorageError as error:
                self.notices.add_error(error)

    def _hold_game(self) -> None:
        if self.game.running:
            self._held_game = self.game
            self.game.set_paused(True)

    def _release(self) -> None:
        self._holds -= 1
        if self._held_game is self.game:
            self.pause(False)
        self._notify()

    def _has_played(self, deal: Deal) -> bool:
        if self.game.deal and self.game.deal.layout == deal.layout and self.kept.in_history:
            return True  # it may not be saved yet
        with suppress(StorageError):
            return self.database.read(partial(has_played, deal=deal), self._lock_wait)
        return False

    def _saved_level(self) -> Level:
        settings = self.settings
        grade = settings.grade if settings.mode.promise.no_guess else None
        return Level(settings.level, settings.mode, grade)

    def _remember_level(self) -> None:
        shape, mode, grade = self.level
        self.change_settings(level=shape, mode=mode, grade=grade)

    def _dealer(self, seed: int | None, level: Level | None = None) -> SeededDealer:
        shape, mode, grade = level or self.level
        return SeededDealer(shape, mode, fresh_seed() if seed is None else seed, grade)

    def _begin(
        self,
        game: Game,
        origin: Origin,
        level: Level | None = None,
        resumed: Resumed | None = None,
    ) -> None:
        given_up = origin is not Origin.PRACTICE
        self.pause()
        if self.kept.in_history and not self.game.over:
            self._abandon()
            self._waiting = _Waiting(self.kept, self.level, given_up)
        self.level = level or self.level
        self._resume_when_loaded = False
        self._take_up(KeptGame(game, origin, self.saver, resumed))
        self._notify()

    def _take_up(self, kept: KeptGame) -> None:
        self._stop_watching()
        if not self._waiting or self._waiting.kept is not self.kept:
            self.kept.stop_saving()
        self.kept, self._stop_watching = kept, kept.game.subscribe(self._on_change)
        self.daily.follow(kept)

    def _on_change(self, change: Change) -> None:
        if self._waiting:
            self._guard_waiting(self._waiting.kept)
        if self.settings.newcomer and self.kept.in_history and not self._in_view:
            self.change_settings(newcomer=False)
        if self.held:  # a slow deal can end behind a dialog
            self._hold_game()

    def _guard_waiting(self, waiting: KeptGame) -> None:
        """Give up the waiting game once another is under way, or note that it was given away."""
        game = self.game
        if self.kept.in_history:
            self._abandon()
        elif game.deal and (game.cheating or game.status is not Status.READY):
            waiting.note_shown(game.deal.layout)  # a restart has the same layout

    def _abandon(self) -> None:
        if self._waiting:
            self._waiting.kept.abandon()
            self._waiting = None
