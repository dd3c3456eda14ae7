"""Puts the core together, with the places where one feature can meet another without naming it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from sweeper.controller.core.games.autosave import GameWriter
from sweeper.controller.core.games.clock import GameClock
from sweeper.controller.core.games.deck import Deck
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.games.sources import Request
from sweeper.controller.core.jobs import Jobs, Timers
from sweeper.controller.core.settings import Settings
from sweeper.controller.core.store import Store
from sweeper.model.game import Deal
from sweeper.model.played.recording import Recording
from sweeper.model.stopwatch import Clock, system_clock
from sweeper.review.account import Item
from sweeper.review.judgements import Judgement

T = TypeVar("T")
Start = int | Item | None  # a replay opens before a move, on an item's moments, or on its summary


@dataclass(frozen=True)
class Replays:
    """A document: recorded games to look at, the first of them at `start`."""

    recordings: Sequence[Recording]
    start: Start = None


@dataclass(frozen=True)
class ReplayFiles:
    """A document: files, folders and zip files whose games should join the history."""

    paths: Sequence[str]


@dataclass(frozen=True)
class MissedMove:
    """A document: a move of a recorded game that the player wants to do better at."""

    recording: Recording
    judgement: Judgement


class OwnSkills:
    """A document: the user's skills, and the advice that comes of them."""


class Documents:
    """Hands a document to whichever feature shows its kind. Any class can be a kind.

    Besides those above, there are boards (`Request`, `Deal`), positions, and a `Technique`
    for its lesson.
    """

    def __init__(self) -> None:
        self._viewers: dict[type, Callable[[Any], object]] = {}

    def add_viewer(self, kind: type[T], show: Callable[[T], object]) -> None:
        self._viewers[kind] = show

    def can_show(self, kind: type) -> bool:
        return kind in self._viewers

    def show(self, document: object) -> None:
        self._viewers[type(document)](document)


@dataclass(frozen=True)
class Suggestion:
    """One thing that the player could do next: a sentence, and the button that does it."""

    text: str
    label: str
    follow: Callable[[], object]
    lesson: str | None = None  # the name of the one that it is about


class Session:
    """One run of the program. Only a front end and each feature's `setup` see it whole.

    `timers` are the window's. Without them, as in the console, every job is done at once.
    """

    def __init__(self, timers: Timers | None = None, now: Clock | None = None) -> None:
        self.store = Store(timers)
        self.jobs = Jobs(timers, self.store.notices)
        self.settings = Settings(self.store, self.jobs)
        self.clock = GameClock(now or system_clock(), self.jobs)
        self.games = Games(self.store, self.settings, self.clock, Deck(self.jobs))
        self.suggesters: list[Callable[[], Suggestion | None]] = []
        self.documents = Documents()
        self.documents.add_viewer(Request, self.games.start)
        self.documents.add_viewer(Deal, self.games.start)
        self._closed = False

    def close(self) -> None:
        """Save the unfinished game for the next start, and all else. It touches no view."""
        if self._closed:
            return
        self._closed = True
        self.jobs.cancel_all()
        self.games.save_for_resume()
        self.store.close(back_up=self.settings.loaded)
        for key in self.store.saver.failures():
            if isinstance(key, GameWriter):
                key.claim.drop()
