"""Replaces a damaged database with its backup and the newer rows that SQLite can still read."""

import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from sweeper.formats.files import patiently
from sweeper.storage.errors import is_damaged, known_version, require_sound
from sweeper.storage.folder import SQLITE_ERRORS, connect
from sweeper.storage.games.claims import mark_interrupted
from sweeper.storage.safety import backups
from sweeper.storage.schema import delete_rows, migrate, true_version

_RECOVERED = "-recovered.db"  # ends the name of a damaged file that could be read whole
_MOST_BAD_ROWS = 2000  # in a row, before the rest of a table is given up: several pages' worth
# A game is taken only with its moves. One that the backup has with the same moves stays as it is
# there, since the backup was checked and the damaged file may have garbled it unnoticed.
_DROP_NEEDLESS_GAMES = """DELETE FROM newer.games AS game
    WHERE id NOT IN (SELECT game FROM newer.plays) OR EXISTS (SELECT 1 FROM main.games
        WHERE (id, started, revision) = (game.id, game.started, game.revision)
            AND resumable IS NULL AND player IS game.player
            AND precedes_deleted_loss = game.precedes_deleted_loss)"""
_DELETED_GAMES = "SELECT id FROM main.games WHERE id NOT IN (SELECT id FROM newer.games)"
_ONE_ROW = {"followed_folder", "next_puzzle"}
# The player takes rows out of these, which the backup must not put back.
_SHRINKING = {*_ONE_ROW, "own_players", "lessons_begun", "offers_declined"}
_UNFINISHED = "SELECT CAST(started AS INTEGER) AS started FROM games WHERE resumable"


@dataclass(frozen=True)
class Recovery:
    """What came of a damaged file."""

    damaged_path: str  # where it was set aside
    games: int  # in the file that took its place
    backup_time: float | None  # how far the backup reached, if there was a sound one
    complete: bool  # nothing was lost


def file_id(path: str) -> int | None:
    """What tells a file from one that takes its place. None if it is missing."""
    try:
        return os.stat(path).st_ino
    except FileNotFoundError:
        return None


def recover(path: str, damaged_id: int | None) -> Recovery | None:
    """Set the damaged file aside, unchanged, and put the best that is left in its place.

    None if another copy of Sweeper has done so first, since it may have saved more by now.
    """
    folder = os.path.dirname(path)
    stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
    with TemporaryDirectory(dir=folder, ignore_cleanup_errors=True) as drafts:
        restored, newer = os.path.join(drafts, "restored"), os.path.join(drafts, "newer")
        backup_time = _restore(folder, restored)
        complete = _salvage(shutil.copy(path, drafts), newer)
        with closing(connect(restored)) as connection:
            _add_newer_rows(connection, newer, complete)
            games = connection.execute("SELECT count(*) FROM games").fetchone()[0]
            unfinished = connection.execute(_UNFINISHED).fetchall()
        if file_id(path) != damaged_id:
            return None
        if not complete:  # the player may have seen more of these than what is left of them shows
            for game in unfinished:
                mark_interrupted(folder, game["started"])
        ending = _RECOVERED if complete else ".db"
        damaged = os.path.join(folder, f"sweeper-damaged-{stamp}{ending}")
        for suffix in ("-journal", ""):
            if os.path.exists(path + suffix):
                patiently(os.rename, path + suffix, damaged + suffix)
        patiently(os.replace, restored, path)
    return Recovery(damaged, games, backup_time, complete)


def remove_recovered(folder: str) -> None:
    """Delete the files that were set aside, which may hold games that the player has deleted.

    If any recovery lost something they all stay, since each may then have the only copy of a game.
    """
    files = list(Path(folder).glob("sweeper-damaged-*.db"))
    if all(file.name.endswith(_RECOVERED) for file in files):
        for file in files:
            with suppress(OSError):
                file.unlink()


def _restore(folder: str, draft: str) -> float | None:
    """Copy the newest sound backup to `draft`, and return its time."""
    for backup in backups.newest_first(folder):
        if is_damaged(backup):  # as a deletion judges it, which passes over such a file
            continue
        with closing(connect(backup)) as source, closing(connect(draft)) as copy:
            try:
                known_version(source, backup)
                require_sound(source)
            except SQLITE_ERRORS:
                continue
            source.backup(copy)
        return os.path.getmtime(backup)
    return None


def _salvage(path: str, draft: str) -> bool:
    """Copy what can be read of a spare copy to `draft`. True if that was everything."""
    with closing(connect(path)) as damaged, closing(connect(draft)) as copy:
        copy.execute("BEGIN")
        complete = False
        with suppress(*SQLITE_ERRORS):
            damaged.execute("PRAGMA writable_schema = ON")  # reads past a bad table, or a cut end
            version = true_version(damaged)
            migrate(copy, version)
            with suppress(*SQLITE_ERRORS):
                _mend_tables(damaged, copy)
            copied = [_copy_table(damaged, copy, table) for table in _tables(copy)]
            complete = version > 0 and all(copied)
        migrate(copy)
        copy.execute("UPDATE games SET analysed = 0")  # their skills may not have come along
        unmatched = """SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM plays)
            - 2 * (SELECT count(*) FROM games JOIN plays ON id = game)"""
        complete = complete and not copy.execute(unmatched).fetchone()[0]
        copy.execute("COMMIT")
        return complete


def _mend_tables(damaged: sqlite3.Connection, model: sqlite3.Connection) -> None:
    """Give each table its proper definition again, since one bad letter hides all its rows."""
    mend = """UPDATE sqlite_master SET type = 'table', name = :name, tbl_name = :name, sql = :sql
        WHERE name = :name OR sql = :sql"""
    tables = model.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'")
    damaged.executemany(mend, map(dict, tables))
    damaged.execute("PRAGMA writable_schema = RESET")  # which reads the definitions again
    damaged.execute("PRAGMA writable_schema = ON")


def _copy_table(damaged: sqlite3.Connection, copy: sqlite3.Connection, table: str) -> bool:
    """Copy the rows that can be read. True if that was all of them."""
    marks = ", ".join("?" for _ in copy.execute(f"PRAGMA table_info({table})"))
    insert = f"INSERT INTO {table} VALUES ({marks})"
    with suppress(*SQLITE_ERRORS):
        copy.executemany(insert, damaged.execute(f"SELECT * FROM {table}"))
        return True
    # A scan ends at the first bad page. Asking for one row at a time gets past it.
    next_row = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1"
    try:
        damaged.execute(f"SELECT rowid FROM {table} LIMIT 0")
    except SQLITE_ERRORS:
        return False  # the table itself cannot be found
    last = bad_rows = 0
    while bad_rows < _MOST_BAD_ROWS:
        try:
            row = damaged.execute(next_row, (last,)).fetchone()
        except SQLITE_ERRORS:
            last, bad_rows = last + 1, bad_rows + 1
            continue
        if row is None or row[0] <= last:
            break
        last, bad_rows = row[0], 0
        with suppress(*SQLITE_ERRORS):
            copy.execute(insert, row[1:])
    return False


def _add_newer_rows(connection: sqlite3.Connection, newer: str, complete: bool) -> None:
    connection.execute("ATTACH ? AS newer", (newer,))
    connection.execute("BEGIN")
    migrate(connection)
    if complete:  # so a game that only the backup has was deleted, as by an earlier release
        delete_rows(connection, [game["id"] for game in connection.execute(_DELETED_GAMES)])
    connection.execute(_DROP_NEEDLESS_GAMES)
    connection.execute("DELETE FROM newer.plays WHERE game NOT IN (SELECT id FROM newer.games)")
    for table in _tables(connection):
        has_rows = connection.execute(f"SELECT 1 FROM newer.{table}").fetchone()
        if (complete and table in _SHRINKING) or (has_rows and table in _ONE_ROW):
            connection.execute(f"DELETE FROM main.{table}")
        connection.execute(f"REPLACE INTO main.{table} SELECT * FROM newer.{table}")
    connection.execute("COMMIT")


def _tables(connection: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table'"
    return [row["name"] for row in connection.execute(query)]
