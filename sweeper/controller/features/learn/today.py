"""Decides what the card offers on a board that is not yet begun, and when it keeps quiet."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from sweeper.controller.core.documents import Suggestion
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.observable import Observable
from sweeper.controller.core.settings import NEWCOMER, Settings
from sweeper.controller.features.learn.suggestions import Suggestions
from sweeper.dealing.dice import fresh_seed
from sweeper.locale import gettext
from sweeper.model.field import Change
from sweeper.model.game import Game
from sweeper.training.course import Lesson

_LONGEST_QUIET_DAYS = 32


@dataclass(frozen=True)
class TodaysOffer:
    """A sentence with two buttons."""

    text: str
    label: str
    accept: Callable[[], object]
    decline_label: str
    decline: Callable[[], object]
    is_welcome: bool = False  # to a newcomer, who may answer it with Enter


class Today(Observable):
    """Offers one thing. A player who clicks the board instead is not asked again in this run."""

    def __init__(self, games: Games, settings: Settings, suggestions: Suggestions) -> None:
        super().__init__()
        self._games = games
        self._settings = settings
        self.suggestions = suggestions
        self._progress = suggestions.trainer.progress
        self._passed_over = False
        self._led_to: Game | None = None  # the real game after a lesson, which is left in peace
        self._stop_watching: Callable[[], None] = lambda: None
        games.moved.subscribe(self._end_welcome_after_a_game)
        suggestions.subscribe(self._follow_suggestions)
        suggestions.refresh()

    def offer(self) -> TodaysOffer | None:
        """Make the offer for the board in hand. A move on that board then passes it over."""
        game = self._games.game
        if game is self._led_to:
            return None
        self._led_to = None
        offer = self._welcome() or self._suggestion()
        self._stop_watching()
        if offer:
            self._stop_watching = game.subscribe(self._watch)
        return offer

    def play_after(self, lesson: Lesson) -> None:
        """Start the real game that a lesson leads to. The next thing is offered after it."""
        level = lesson.real_game(self._games.level)
        self._games.choose(level, lesson.dealer(level, fresh_seed()))
        self._stop_watching()  # the new board was drawn, with an offer, before it was known here
        self._led_to, self._passed_over = self._games.game, False
        self.notify()

    @property
    def game_waits(self) -> bool:
        """Whether the player has an unfinished game, which `play_after` would give up."""
        return self._games.autosave.in_history and not self._games.game.over

    def back_to_game(self) -> None:
        self._games.resume(self._games.autosave.started)

    def _welcome(self) -> TodaysOffer | None:
        if not self._settings[NEWCOMER]:
            return None
        return TodaysOffer(
            gettext("New to Minesweeper? Learn it in two minutes."),
            gettext("Teach me"),
            self._teach,
            gettext("No thanks"),
            self._decline,
            is_welcome=True,
        )

    def _suggestion(self) -> TodaysOffer | None:
        if self._passed_over or not self.suggestions.loaded:
            return None
        if is_quiet(self._progress.now.declined, self._games.clock.today):
            return None
        if (suggestion := self.suggestions.for_today()) is None:
            return None
        return TodaysOffer(
            suggestion.text,
            suggestion.label,
            partial(self._accept, suggestion),
            gettext("Not today"),
            self._decline,
        )

    def _teach(self) -> None:
        self.suggestions.begin(self.suggestions.trainer.first_lesson())
        self._end_welcome()

    def _accept(self, suggestion: Suggestion) -> None:
        if self._progress.now.declined:
            self._progress.set_declined(frozenset())
        suggestion.follow()

    def _decline(self) -> None:
        today = self._games.clock.today.toordinal()
        self._progress.set_declined(self._progress.now.declined | {today})
        self._end_welcome()

    def _follow_suggestions(self) -> None:
        """Tell the card. Whoever has begun a lesson, from anywhere, is no longer a newcomer."""
        if self._progress.now.begun or self._progress.now.finished:
            self._end_welcome()
        self.notify()

    def _end_welcome_after_a_game(self, change: Change) -> None:
        if self._settings[NEWCOMER] and self._games.autosave.in_history:
            self._end_welcome()

    def _end_welcome(self) -> None:
        if self._settings[NEWCOMER]:
            self._settings[NEWCOMER] = False

    def _watch(self, change: Change) -> None:
        if change.move:
            self._passed_over = True
            self._stop_watching()


def is_quiet(declined: frozenset[int], today: date) -> bool:
    """Whether to offer nothing. Each refusal in a row doubles the rest: one day, two, four...

    A day that lies ahead was noted by a clock that was wrong, and is passed over.
    """
    days = [day for day in declined if day <= today.toordinal()]
    rest = min(2 ** (len(days) - 1), _LONGEST_QUIET_DAYS)
    return bool(days) and today.toordinal() - max(days) < rest
