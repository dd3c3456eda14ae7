"""The game in hand, and the unfinished one that the player can still get back to."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from sweeper.controller.core.games.autosave import Autosave, Resumed, note_shown, take_unfinished
from sweeper.controller.core.games.clock import GameClock
from sweeper.controller.core.games.deck import Deck, MarkedDealer
from sweeper.controller.core.games.sources import Prepared, Request, Source, game_from
from sweeper.controller.core.games.standing import Aid
from sweeper.controller.core.observable import Observable, Signal
from sweeper.controller.core.settings import Setting, Settings
from sweeper.controller.core.store import Store
from sweeper.dealing.bbbv_range import BbbvRange
from sweeper.dealing.dealer import SeededDealer
from sweeper.dealing.rules import start_game
from sweeper.model.field import Change
from sweeper.model.game import Deal, Game, Status
from sweeper.model.layout import Layout
from sweeper.model.options import STANDARD_SHAPES, Grade, Level, Mode, custom_shape
from sweeper.model.played.recording import Recording
from sweeper.model.position import Position
from sweeper.model.standing import Origin
from sweeper.storage.errors import StorageError
from sweeper.storage.games.history import has_played
from sweeper.storage.games.rows import LATEST_START

SHAPE = Setting(
    "level",
    STANDARD_SHAPES["beginner"],
    lambda text: custom_shape(*map(int, text.split("x"))),
    lambda shape: "x".join(map(str, shape)),
)
MODE = Setting("mode", Mode.OPENING, Mode, lambda mode: mode.value)
GRADE = Setting[Grade | None]("grade", None, Grade, lambda grade: grade.value if grade else "")
BBBV = Setting[BbbvRange | None]("3bv", None, BbbvRange.parse, lambda bbbv: str(bbbv or ""))


class Occasion(Protocol):
    """Gives some games a meaning beyond their level. Of any other game it says nothing: ""."""

    @property
    def applies(self) -> bool:
        """Whether the game in hand is one of its games."""

    def title(self) -> str:
        """The name of the game in hand."""

    def stakes(self) -> str:
        """What the game in hand is played for."""

    def outcome(self) -> str:
        """What the game in hand came to, once it is over."""

    def prize(self) -> str:
        """A few words to celebrate with, if the game in hand has just earned something."""

    def result_message(self, recording: Recording) -> str:
        """A finished game, as a message to share."""


@dataclass(frozen=True)
class _Waiting:
    """An unfinished game that the player can still get back to."""

    autosave: Autosave
    usual: Request  # what New Game dealt before
    given_up: bool  # for another real game, and not for practice


class Games(Observable):
    """Starts every game, and records all help. It notifies when a game is put before the player.

    `moved` passes on each change of the game in hand, and `studied` each board or position that
    Sweeper shows outside a game.
    """

    def __init__(self, store: Store, settings: Settings, clock: GameClock, deck: Deck) -> None:
        super().__init__()
        self.store = store
        self.clock = clock
        self.taken_up = Observable()  # notifies of another game before any view hears of it
        self.played_on = Observable()  # and of each change in it, likewise before `moved`
        self.moved = Signal[[Change]]()
        self.studied = Signal[[Layout | Position]]()
        self.occasions: list[Occasion] = []
        self._settings = settings
        self._deck = deck
        self.usual = self._saved_choice()  # what New Game deals
        self._waiting: _Waiting | None = None
        self._resume_when_loaded = False
        game = start_game(self.usual.dealer_from(deck), clock.now)
        self.autosave = Autosave(game, self.usual.origin, store)
        self._stop_watching = game.subscribe(self._on_change)
        clock.follow(game)
        settings.loaded_late.subscribe(self._resume_late)

    @property
    def game(self) -> Game:
        return self.autosave.game

    @property
    def level(self) -> Level:
        """The level of the next game."""
        return self.usual.level

    def start(self, source: Source) -> None:
        """Start a game. An unfinished one waits, until the new one is under way."""
        game, origin = game_from(
            source, self.autosave, self.clock.now, self._has_played, self._deck
        )
        self.clock.pause()
        if self.autosave.in_history and not self.game.over:
            self._abandon()
            self._waiting = _Waiting(self.autosave, self.usual, origin is not Origin.PRACTICE)
        if isinstance(source, Prepared) and game.shape == self.level.shape:
            self.usual = Request(game.level)
        elif isinstance(source, Request) and not source.deal:
            self.usual = Request(game.level, bbbv=source.bbbv)
        self._resume_when_loaded = False
        resumed = source if isinstance(source, Resumed) else None
        self._take_up(Autosave(game, origin, self.store, resumed))

    def new_game(self, seed: int | None = None) -> None:
        self.start(replace(self.usual, seed=seed))

    def choose(
        self, level: Level, dealer: SeededDealer | None = None, bbbv: BbbvRange | None = None
    ) -> None:
        """Start a game of this kind, and remember the choice.

        A `dealer` is for this game only, and takes no player away from another size of board.
        """
        self.start(Prepared(dealer) if dealer else Request(level, bbbv=bbbv))
        self._remember(self.usual)

    def resume(self, started: int | None = None) -> bool:
        """Go on with the latest unfinished game, or the one `started` then, if there is one."""
        if started == self.autosave.started:
            self.notify()
            return True
        if self._waiting and started == self._waiting.autosave.started:
            self.bring_back()
            return True
        self._resume_when_loaded = not self._settings.loaded
        try:
            resumed = take_unfinished(self.store, started) if self._settings.loaded else None
        except StorageError as error:
            self.store.notices.add_error(error)
            return False
        if resumed:
            self.start(resumed)
        return resumed is not None

    @property
    def can_bring_back(self) -> bool:
        return self._waiting is not None

    def bring_back(self) -> None:
        """Go back to the game that the last New Game or practice replaced. It is paused."""
        if waiting := self._waiting:
            self._waiting = None
            self.autosave.save_for_resume()  # it may itself be a game that was resumed
            if waiting.usual != self.usual:
                self._remember(waiting.usual)
            self._take_up(waiting.autosave)

    @property
    def own_ids(self) -> set[int]:
        """The rows in the history of the game in hand and of the one that waits."""
        return {each.id for each in self._autosaves() if each.id is not None}

    def forget(self, ids: Container[int]) -> None:
        """Give up the game that waits, if it is among these that are about to be deleted."""
        if self._waiting and self._waiting.autosave.id in ids:
            self._abandon()
            self.moved.notify(Change(()))

    def record_help(self, help: Aid | Layout | Position) -> None:
        """Note help with the game in hand, or that a board or a position has been shown.

        What was shown helps with any unfinished game on that board, in any copy of Sweeper.
        """
        match help:
            case Aid.HINT:
                self.game.note_hint()
            case Aid.ODDS:
                self.game.mark_assisted()
            case Aid.COACH_PLAYS:
                if self.game.status is Status.READY:  # a game that it begins is not the player's
                    self.autosave.origin = Origin.PRACTICE
                self.game.mark_assisted()
            case Layout() | Position():
                for autosave in self._autosaves():
                    autosave.note_shown(help)
                self.store.saver.save(partial(note_shown, help))
                self.studied.notify(help)

    def played_before(self, deal: Deal, started: int) -> bool:
        """Whether the history has a game on this board from before the one that `started` then."""
        query = partial(has_played, deal=deal, before=started)
        with suppress(StorageError):
            return self.store.database.read(query, self.store.lock_wait)
        return False

    def save_for_resume(self) -> None:
        """Save the unfinished games for the next start. It tells no view, which may be gone."""
        self.autosave.save_for_resume()
        if self._waiting and not self._waiting.given_up:
            self._waiting.autosave.save_for_resume()
        else:
            self._abandon()

    def _autosaves(self) -> list[Autosave]:
        return [self.autosave, self._waiting.autosave] if self._waiting else [self.autosave]

    def _has_played(self, deal: Deal) -> bool:
        if self.game.deal and self.game.deal.layout == deal.layout and self.autosave.in_history:
            return True  # it may not be saved yet
        return self.played_before(deal, LATEST_START)

    def _saved_choice(self) -> Request:
        mode = self._settings[MODE]
        grade = self._settings[GRADE] if mode.promise.graded else None
        return Request(Level(self._settings[SHAPE], mode, grade), bbbv=self._settings[BBBV])

    def _remember(self, usual: Request) -> None:
        self.usual = usual
        self._settings[SHAPE] = usual.level.shape
        self._settings[MODE] = usual.level.mode
        self._settings[GRADE] = usual.level.grade
        self._settings[BBBV] = usual.bbbv

    def _resume_late(self) -> None:
        """Do what a locked history prevented at the start, unless play has begun meanwhile."""
        if self._resume_when_loaded and not self.game.moves:
            self.start(self._saved_choice())
            self.resume()

    def _take_up(self, autosave: Autosave) -> None:
        self._stop_watching()
        if not self._waiting or self._waiting.autosave is not self.autosave:
            self.autosave.stop_saving()
        self.autosave, self._stop_watching = autosave, autosave.game.subscribe(self._on_change)
        if not isinstance(autosave.game.dealer, MarkedDealer):
            self._deck.stop()
        self.clock.follow(autosave.game)
        self.taken_up.notify()
        self.notify()

    def _on_change(self, change: Change) -> None:
        """Give up the waiting game once another is under way, or note that it was given away."""
        game = self.game
        if self.autosave.in_history:
            self._abandon()
        elif self._waiting and game.deal and (game.cheating or game.status is not Status.READY):
            self._waiting.autosave.note_shown(game.deal.layout)  # a restart has the same layout
        if game.cheating and game.deal and not self.autosave.in_history:
            self.store.saver.save(partial(note_shown, game.deal.layout))  # for another copy's game
        self.played_on.notify()
        self.moved.notify(change)

    def _abandon(self) -> None:
        if self._waiting:
            self._waiting.autosave.abandon()
            self._waiting = None
