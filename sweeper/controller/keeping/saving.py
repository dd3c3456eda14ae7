"""Takes a game into the history as it is played, and out again to resume it."""

import time
from dataclasses import dataclass, replace
from functools import partial

from sweeper.controller.keeping.standing import as_resumed, as_shown, gives_away, standing_of
from sweeper.controller.notices import Notices
from sweeper.locale import gettext
from sweeper.model.game import Status
from sweeper.model.layout import Layout
from sweeper.model.played.metrics import measure
from sweeper.model.played.recording import Recording
from sweeper.model.position import Position
from sweeper.storage.database import Connection
from sweeper.storage.errors import StorageError, failures_as_errors
from sweeper.storage.games import history, unfinished
from sweeper.storage.games.claims import Claim
from sweeper.storage.saver import GATHER_SECONDS, Saver

_CLOCK_SECONDS = 0.9  # so that a crash loses less than a second


@dataclass(frozen=True)
class Snapshot:
    """A game at one moment, copied so that another thread can store it."""

    recording: Recording
    tiles: bytes
    status: Status  # LOST stays, even after an undo
    flagless: bool
    resumable: bool
    held: bool  # this copy of Sweeper goes on owning it
    running_since: float | None  # `time.monotonic()` when taken, if the clock was running

    @property
    def ms(self) -> int:
        since = self.running_since
        return self.recording.ms + (0 if since is None else int(1000 * (time.monotonic() - since)))


class SavedGame:
    """Writes one game's snapshots to the history, and holds its claim and its row's id."""

    def __init__(self, claim: Claim, game_id: int | None = None) -> None:
        self.claim = claim
        self.id = game_id
        self.shown = False  # another copy of Sweeper gave its layout away
        self.latest: Snapshot | None = None
        self._written: Snapshot | None = None

    def save(self, saver: Saver, snapshot: Snapshot) -> None:
        self.latest = snapshot
        # A game is abandoned by the next one's first click, which its write must not slow down.
        ended = not snapshot.resumable and snapshot.status is not Status.PLAYING
        saver.save(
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
            self.shown, recording = True, as_shown(recording)
        if game_id is None or snapshot is not self._written:
            layout, moves, status = recording.deal.layout, recording.moves, snapshot.status
            figures = measure(
                layout, snapshot.tiles, moves, status, recording.ms, snapshot.flagless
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
        if not snapshot.held:
            self.claim.release()


def note_shown(seen: Layout | Position, connection: Connection) -> None:
    """Mark each unfinished game that `seen` gives away, whichever copy of Sweeper has it."""
    for game_id, layout in unfinished.waiting_layouts(connection).items():
        if gives_away(seen, layout):
            unfinished.mark_shown(connection, game_id)


@dataclass(frozen=True)
class Resumed:
    """An unfinished game that this copy of Sweeper has claimed."""

    recording: Recording
    saved: SavedGame


def take_unfinished(
    saver: Saver, notices: Notices, wait: float, started: int | None
) -> Resumed | None:
    """Claim the game that was left in mid-play last, of those that no running copy owns."""
    database = saver.database
    for game in database.read(unfinished.resumable_games, wait):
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
            return Resumed(recording, SavedGame(claim, game.id))
        else:
            claim.release()
            notices.add(
                gettext(
                    "An unfinished game is damaged and cannot be resumed; the others are whole."
                )
            )
            saver.save(partial(unfinished.pass_over, game=game.id))
    return None


def _can_go_on(recording: Recording) -> bool:
    return recording.player is None and recording.game().status is Status.PLAYING
