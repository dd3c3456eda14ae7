"""Keeps one game saved, with where it came from and what its player has seen."""

import time
from dataclasses import replace
from functools import partial
from math import dist

from sweeper.controller.keeping.saving import Resumed, SavedGame, Snapshot, note_shown
from sweeper.controller.keeping.standing import gives_away, standing_of
from sweeper.model.field import Change
from sweeper.model.game import Game, Status
from sweeper.model.input.pointer import PointerEvent, PointerPath
from sweeper.model.layout import Layout
from sweeper.model.played.recording import Recording, record
from sweeper.model.position import Position
from sweeper.model.standing import Origin, Standing
from sweeper.storage.games.claims import Claim
from sweeper.storage.saver import GATHER_SECONDS, Saver

_MOST_POINTER_EVENTS = 400_000  # about an hour of constant motion


class KeptGame:
    """Hands each change of its game to the saver, unless the game is only practice."""

    def __init__(
        self, game: Game, origin: Origin, saver: Saver, resumed: Resumed | None = None
    ) -> None:
        self.game = game
        self.origin = origin
        self.saved = resumed.saved if resumed else None  # from the first opened cell
        self.started = resumed.recording.started if resumed else 0
        self._saver = saver
        path = resumed.recording.path if resumed else PointerPath()
        self._pointer = list(path.events)
        self.pointer_travel = path.travel()[-1] if self._pointer else 0.0
        self.stop_saving = game.subscribe(self._on_change)

    @property
    def id(self) -> int | None:
        """The game's row in the history, once it has been written."""
        return self.saved.id if self.saved else None

    @property
    def interrupted(self) -> bool:
        """Whether the game was resumed without having been put down cleanly."""
        return bool(self.saved and self.saved.claim.interrupted)

    @property
    def standing(self) -> Standing:
        return standing_of(self.origin, self.game.assisted)

    @property
    def in_history(self) -> bool:
        """Whether the game is being saved, which begins with its first opened cell."""
        return self.game.status is not Status.READY and self.standing is not Standing.UNRECORDED

    def recording(self) -> Recording | None:
        recording = record(self.game, self.origin, self.started)
        return recording and replace(recording, path=PointerPath(tuple(self._pointer)))

    def track_pointer(self, x: int, y: int, buttons: int) -> None:
        """Note where the pointer is, from the press of the first click and while the clock runs."""
        game, events = self.game, self._pointer
        if game.status is Status.READY:
            if events and not events[-1].buttons:
                events.clear()
        elif not game.running or len(events) >= _MOST_POINTER_EVENTS:
            return
        elif events:
            last = events[-1]
            if (last.x, last.y, last.buttons) == (x, y, buttons):
                return
            self.pointer_travel += dist((last.x, last.y), (x, y))
        events.append(PointerEvent(game.ms, x, y, buttons))

    def note_shown(self, seen: Layout | Position) -> None:
        """Mark the game as assisted if `seen` gives it away."""
        if self.game.deal and gives_away(seen, self.game.deal.layout):
            self.game.mark_assisted()

    def note_shown_elsewhere(self) -> None:
        """Mark the game as assisted if another copy of Sweeper has given it away."""
        if self.saved and self.saved.shown:
            self.game.mark_assisted()

    def save(self) -> None:
        over = self.game.over
        self._save(resumable=not over, held=not over)

    def abandon(self) -> None:
        """Save the game as one that will never be resumed."""
        self._save(resumable=False, held=False)
        self.stop_saving()

    def put_down(self) -> None:
        """Save an unfinished game for the next start, and let go of it."""
        saved = self.saved
        if saved and not saved.latest and not self.interrupted:
            saved.claim.release()  # it was only resumed, so a full disk costs it nothing
        elif not self.game.over:
            self._save(resumable=True, held=False)

    def _save(self, resumable: bool, held: bool) -> None:
        game = self.game
        if not self.in_history or not game.deal:
            return
        if not self.saved:
            self.started = time.time_ns() // 1_000_000
            self.saved = SavedGame(Claim(self._saver.database.folder, self.started))
            if self.origin is Origin.KNOWN:  # it may repeat the board of a game that waits
                self._saver.save(partial(note_shown, game.deal.layout), delay=GATHER_SECONDS)
        # The pointer's path is long, and waits until the clock stops.
        recording = record(game, self.origin, self.started) if game.running else self.recording()
        assert recording
        snapshot = Snapshot(
            recording=recording,
            tiles=bytes(game.tiles),
            status=Status.LOST if game.ever_lost else game.status,
            flagless=not game.ever_flagged,
            resumable=resumable,
            held=held,
            running_since=time.monotonic() if held and game.running else None,
        )
        self.saved.save(self._saver, snapshot)

    def _on_change(self, change: Change) -> None:
        if change.move or not self.game.over:
            self.save()
