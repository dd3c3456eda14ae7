"""Which running copy of Sweeper owns an unfinished game.

The owner holds a lock on an empty file named after the game's start, and deletes the file once the
game is saved for the next start. The system frees the lock when its holder dies, but the file
stays. So a locked file means another copy's game, and an unlocked one a game that was interrupted.
While a game is paused and saved, a second empty file says that no ending can interrupt it.
An empty file can be made even on a full disk. The lock is SQLite's, which works on every system.
"""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from sweeper.formats.files import patiently
from sweeper.storage.folder import is_locked


class Claim:
    """This copy's hold on one game."""

    def __init__(self, folder: str, started: int) -> None:
        self.interrupted = False  # the copy before ended in mid-play, or could not save
        self._path = _claim_path(folder, started)
        self._pause_path = _pause_path(folder, started)
        self._lock: sqlite3.Connection | None = None
        self._paused = False

    def take(self) -> bool:
        """Own the game, unless a running copy does."""
        if not self._lock:
            was_left = os.path.exists(self._path)
            self._lock = _lock(self._path)
            self._paused = os.path.exists(self._pause_path)
            self.interrupted = was_left and not self._paused
        return self._lock is not None

    def note_paused(self, paused: bool) -> None:
        """Note that the game is paused and saved as it stands, or that it is so no longer."""
        if self._lock and paused != self._paused:
            self._paused = paused
            with suppress(OSError):  # a folder that cannot be written fails the save too
                if paused:
                    Path(self._pause_path).touch()
                else:
                    patiently(os.remove, self._pause_path)

    def release(self) -> None:
        """Let go of a game that is saved as it stands."""
        if self._lock:
            self.note_paused(False)
            self.drop()
            with suppress(OSError):  # then the game only counts as interrupted
                patiently(os.remove, self._path)

    def give_back(self) -> None:
        """Let go of a game that was not played on, and leave it as it was found."""
        if self.interrupted:
            self.drop()
        else:
            self.release()

    def drop(self) -> None:
        """Let go of a game that could not be saved, as the end of the process would."""
        if self._lock:
            self._lock.close()
            self._lock = None


def is_claimed(folder: str, started: int) -> bool:
    """Whether a running copy, this one included, owns the game."""
    path = _claim_path(folder, started)
    try:
        lock = _lock(path, mode="rw")  # a file that we made would mark the game as interrupted
    except sqlite3.OperationalError:
        if os.path.exists(path):
            raise
        return False
    if lock:
        lock.close()
    return lock is None


def mark_interrupted(folder: str, started: int) -> None:
    """Make the game's file, so that whoever resumes the game finds it interrupted."""
    sqlite3.connect(_claim_path(folder, started)).close()  # open() would drop our own lock
    Path(_pause_path(folder, started)).unlink(missing_ok=True)


def _claim_path(folder: str, started: int) -> str:
    return os.path.join(folder, f"playing-{started}.lock")


def _pause_path(folder: str, started: int) -> str:
    return os.path.join(folder, f"paused-{started}.lock")


def _lock(path: str, mode: str = "rwc") -> sqlite3.Connection | None:
    """Lock the file, which the mode "rwc" makes if need be. None if it is locked already."""
    uri = f"file:{quote(os.fsencode(path), safe='')}?mode={mode}"
    connection = sqlite3.connect(
        uri, uri=True, timeout=0, isolation_level=None, check_same_thread=False
    )
    try:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        connection.close()
        if is_locked(error):
            return None
        raise
    return connection
