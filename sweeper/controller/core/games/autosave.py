"""Saves a game to the history as it is played, and takes it out again to resume it."""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from math import dist

from sweeper.controller.core.games.clock import now_ms
from sweeper.controller.core.games.standing import as_resumed, as_shown, gives_away, standing_of
from sweeper.controller.core.store import Store
from sweeper.locale import gettext
from sweeper.model.field import Change
from sweeper.model.game import Game, Status
from sweeper.model.input.pointer import PointerEvent, PointerPath
from sweeper.model.layout import Layout
from sweeper.model.played.metrics import Result, measure, result_of
from sweeper.model.played.recording import Recording, record
from sweeper.model.position import Position
from sweeper.model.standing import Origin, Standing
from sweeper.storage.database import Connection, Database
from sweeper.storage.errors import StorageError, failures_as_errors
from sweeper.storage.folder import data_folder
from sweeper.storage.games import history, unfinished
from sweeper.storage.games.claims import Claim
from sweeper.storage.saver import GATHER_SECONDS

_CLOCK_SECONDS = 0.9  # so that a crash loses less than a second
_MOST_POINTER_EVENTS = 400_000  # about an hour of constant motion


@dataclass(frozen=True)
class Snapshot:
    """A game at one moment, copied so that another thread can store it."""

    recording: Recording
    tiles: bytes
    result: Result  # LOST stays, even after an undo
    flagless: bool
    reveals: int
    resumable: bool
    held: bool  # this copy of Sweeper goes on owning it
    running_since: float | None  # `time.monotonic()` when taken, if the clock was running

    @property
    def ms(self) -> int:
        since = self.running_since
        return self.recording.ms + (0 if since is None else int(1000 * (time.monotonic() - since)))


class GameWriter:
    """Writes one game's snapshots to the history, and holds its claim and its row's id."""

    def __init__(self, store: Store, claim: Claim, game_id: int | None = None) -> None:
        self.claim = claim
        self.id = game_id
        self.on_shown: Callable[[], object] = lambda: None  # another copy gave its layout away
        self.latest: Snapshot | None = None
        self._store = store
        self._written: Snapshot | None = None
        self._changing = threading.Lock()  # a move must not slip in as a pause is noted

    def save(self, snapshot: Snapshot) -> None:
        with self._changing:
            self.latest = snapshot
            self.claim.note_paused(False)
        # A game is abandoned by the next one's first click, which its write must not slow down.
        ended = not snapshot.resumable and snapshot.result is not Result.UNFINISHED
        self._store.saver.save(
            partial(self._write, snapshot),
            key=self,
            delay=0 if ended else GATHER_SECONDS,
            repeat=None if snapshot.running_since is None else _CLOCK_SECONDS,
            done=partial(self._note_written, snapshot),
        )

    def _write(self, snapshot: Snapshot, connection: Connection) -> int:
        if snapshot.held:
            self.claim.take()
        recording = replace(snapshot.recording, ms=snapshot.ms)
        shown = unfinished.was_shown(connection, self.id, recording.started)
        game_id = None if shown is None else self.id  # a recovery may have lost its row
        if shown:
            recording = as_shown(recording)
            self._store.post(self.on_shown)
        if game_id is None or snapshot is not self._written:
            figures = measure(
                recording.deal.layout,
                snapshot.tiles,
                recording.moves,
                snapshot.result,
                recording.ms,
                snapshot.flagless,
                snapshot.reveals,
            )
            standing = standing_of(recording.origin, recording.assisted)
            if game_id is None:
                game_id = history.insert_game(connection, recording, figures, standing)
            else:
                history.update_game(connection, game_id, recording, figures, standing)
        unfinished.store_clock(connection, game_id, recording.ms, snapshot.resumable)
        return game_id

    def _note_written(self, snapshot: Snapshot, game_id: int) -> None:
        self.id, self._written = game_id, snapshot
        with self._changing:
            if not snapshot.held:
                self.claim.release()
            elif snapshot is self.latest and snapshot.running_since is None:
                self.claim.note_paused(True)


def note_shown(seen: Layout | Position, connection: Connection) -> None:
    """Mark each unfinished game that `seen` gives away, whichever copy of Sweeper has it."""
    for game_id in _given_away(seen, connection):
        unfinished.mark_shown(connection, game_id)


def note_printed(seen: Layout | Position) -> None:
    """Do the same for a command that prints what it found, and needs no history to do so."""
    database = Database(data_folder(), recovers=False)
    if os.path.exists(database.path):
        with suppress(StorageError):
            if database.read(partial(_given_away, seen)):  # a write would wait for any other
                database.write(partial(note_shown, seen))


def _given_away(seen: Layout | Position, connection: Connection) -> list[int]:
    deals = unfinished.waiting_deals(connection)
    return [game_id for game_id, deal in deals.items() if gives_away(seen, deal)]


@dataclass(frozen=True)
class Resumed:
    """An unfinished game that this copy of Sweeper has claimed."""

    recording: Recording
    writer: GameWriter


def take_unfinished(store: Store, started: int | None) -> Resumed | None:
    """Claim the game that was left in mid-play last, of those that no running copy owns."""
    database = store.database
    for game in database.read(unfinished.resumable_games, store.lock_wait):
        claim = Claim(database.folder, game.started)
        with failures_as_errors(database.path):
            if started not in (None, game.started) or not claim.take():
                continue
        try:
            # Its owner may have ended it between the list and the claim.
            still_waits = game in database.read(unfinished.resumable_games)
            recording = database.read(partial(history.read_recording, game=game.id))
        except StorageError:
            claim.give_back()
            raise
        if not still_waits:
            claim.give_back()
        elif recording and _can_go_on(recording):
            recording = as_resumed(recording, game.shown, claim.interrupted)
            claim.note_paused(not claim.interrupted)
            return Resumed(recording, GameWriter(store, claim, game.id))
        else:
            claim.release()
            store.notices.add(
                gettext(
                    "An unfinished game is damaged and cannot be resumed; the others are whole."
                )
            )
            store.saver.save(partial(unfinished.pass_over, game=game.id))
    return None


def _can_go_on(recording: Recording) -> bool:
    return recording.player is None and recording.game().status is Status.PLAYING


class Autosave:
    """Hands each change of its game to the saver, unless the game is only practice."""

    def __init__(
        self, game: Game, origin: Origin, store: Store, resumed: Resumed | None = None
    ) -> None:
        self.game = game
        self.origin = origin
        self.writer = resumed.writer if resumed else None  # from the first opened cell
        self.started = resumed.recording.started if resumed else 0
        self._store = store
        if self.writer:
            self.writer.on_shown = game.mark_assisted
        path = resumed.recording.path if resumed else PointerPath()
        self._pointer = list(path.events)
        self.pointer_travel = path.travel()[-1] if self._pointer else 0.0
        self._unsubscribe = game.subscribe(self._on_change)

    @property
    def id(self) -> int | None:
        """The game's row in the history, once it has been written."""
        return self.writer.id if self.writer else None

    @property
    def interrupted(self) -> bool:
        """Whether the game was resumed after a kill or a failed save, in the middle of play."""
        return bool(self.writer and self.writer.claim.interrupted)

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
        if self.game.deal and gives_away(seen, self.game.deal):
            self.game.mark_assisted()

    def save(self) -> None:
        over = self.game.over
        self._save(resumable=not over, held=not over)

    def abandon(self) -> None:
        """Save the game as one that will never be resumed."""
        self._save(resumable=False, held=False)
        self.stop_saving()

    def stop_saving(self) -> None:
        """Let go of the game, so that a write which still waits does not keep it in memory."""
        self._unsubscribe()
        if self.writer:
            self.writer.on_shown = lambda: None

    def save_for_resume(self) -> None:
        """Save an unfinished game for the next start, and let go of it."""
        writer = self.writer
        if writer and not writer.latest and not self.interrupted:
            writer.claim.release()  # it was only resumed, so a full disk costs it nothing
        elif not self.game.over:
            self._save(resumable=True, held=False)

    def _save(self, resumable: bool, held: bool) -> None:
        game = self.game
        if not self.in_history or not game.deal:
            return
        if not self.writer:
            self.started = now_ms()
            self.writer = GameWriter(self._store, Claim(self._store.database.folder, self.started))
            self.writer.on_shown = game.mark_assisted
            if self.origin is Origin.KNOWN:  # it may repeat the board of a game that waits
                self._store.saver.save(partial(note_shown, game.deal.layout), delay=GATHER_SECONDS)
        running = held and game.running
        # The pointer's path is long, and waits until the clock stops.
        recording = record(game, self.origin, self.started) if running else self.recording()
        assert recording
        snapshot = Snapshot(
            recording=recording,
            tiles=bytes(game.tiles),
            result=Result.LOST if game.ever_lost else result_of(game),
            flagless=not game.ever_flagged,
            reveals=game.reveals,
            resumable=resumable,
            held=held,
            running_since=time.monotonic() if running else None,
        )
        self.writer.save(snapshot)

    def _on_change(self, change: Change) -> None:
        if change.move or not self.game.over:
            self.save()
