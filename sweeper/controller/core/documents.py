"""What one feature hands to another without naming it: things to show, and things to do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from sweeper.model.played.recording import Recording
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
