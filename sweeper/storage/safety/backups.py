"""Copies of the database, made with SQLite's own call and checked before they count.

A backup carries the modification time of the file that it was made from. That says how far it
reaches, and whether anything has changed since, even if the clock has been set back.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from sweeper.formats.files import patiently
from sweeper.storage.errors import is_damage, require_sound
from sweeper.storage.folder import SQLITE_ERRORS, connect
from sweeper.storage.schema import MIGRATIONS, delete_rows, schema_version

DAILY, BEFORE_UPGRADE = "sweeper-backup.db", "sweeper-before-upgrade.db"
_QUICK_BYTES = 10_000_000  # copied and checked in a blink
_STALE_DRAFT_SECONDS = 3600


def newest_first(folder: str) -> list[str]:
    """The paths of the backups that exist."""
    paths = [os.path.join(folder, name) for name in (DAILY, BEFORE_UPGRADE)]
    return sorted(filter(os.path.isfile, paths), key=os.path.getmtime, reverse=True)


def is_due(path: str, closing_down: bool) -> bool:
    """Whether to back the file up: once on each day with a change, and a small file at the end."""
    backup = os.path.join(os.path.dirname(path), DAILY)
    if not os.path.isfile(path):
        return False
    if not os.path.isfile(backup):
        return True
    changed, copied = os.path.getmtime(path), os.path.getmtime(backup)
    if closing_down and os.path.getsize(path) <= _QUICK_BYTES:
        return changed != copied
    return date.fromtimestamp(changed) != date.fromtimestamp(copied)


def back_up(connection: sqlite3.Connection, path: str, name: str) -> None:
    """Copy the file that `connection` is reading, and end that read.

    A copy that turns out damaged raises an error, and replaces nothing.
    """
    backup = os.path.join(os.path.dirname(path), name)
    draft, source = f"{backup}.{os.urandom(4).hex()}.part", os.stat(path)
    _remove_stale_drafts(os.path.dirname(path))
    try:
        with closing(connect(draft)) as copy:
            connection.backup(copy)
            connection.commit()  # the check can take seconds, and nothing is saved during a read
            require_sound(copy)
            copy.execute("BEGIN")
            copied = _games(copy)
            # Games may have been deleted meanwhile. No more can be until the copy is in its place.
            connection.execute("BEGIN IMMEDIATE")
            delete_rows(copy, [game for game, _ in copied - _games(connection)])
            copy.commit()
        os.utime(draft, ns=(source.st_atime_ns, source.st_mtime_ns))
        patiently(os.replace, draft, backup)
        connection.commit()
    finally:
        with suppress(OSError):
            patiently(os.remove, draft)


def _games(connection: sqlite3.Connection) -> set[tuple[int, int]]:
    """Each game's id with its start, since the id of a deleted game can be used again."""
    return {
        (game, started) for game, started in connection.execute("SELECT id, started FROM games")
    }


def erase(folder: str, games: Sequence[int], first: Callable[[sqlite3.Connection], object]) -> None:
    """Delete games from every backup, after the change `first` if it is of the latest version.

    A damaged backup is passed over, as a recovery would.
    """
    for backup in newest_first(folder):
        before = os.stat(backup)
        try:
            with closing(connect(backup)) as connection:
                connection.execute("BEGIN IMMEDIATE")
                if schema_version(connection) == len(MIGRATIONS):
                    first(connection)
                delete_rows(connection, games)
                connection.commit()
        except SQLITE_ERRORS as error:
            if not is_damage(error, backup):
                raise
        os.utime(backup, ns=(before.st_atime_ns, before.st_mtime_ns))


def _remove_stale_drafts(folder: str) -> None:
    """Delete what was left by quitting during a backup. A new draft may be another copy's."""
    for draft in Path(folder).glob("sweeper-*.db.*.part*"):
        with suppress(OSError):
            if abs(time.time() - draft.stat().st_mtime) > _STALE_DRAFT_SECONDS:
                draft.unlink()
