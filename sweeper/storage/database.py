"""Opens the database and stands between its troubles and the game."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from typing import Any, TypeVar

from sweeper.storage.schema import MIGRATIONS

T = TypeVar("T")
_LOCK_WAIT_SECONDS = 3


class _TooNewError(Exception):
    pass


class Database:
    """Each transaction has a connection of its own, so any thread may run one."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.path = os.path.join(folder, "sweeper.db")
        self.unreadable = False  # the last read failed, so its default says nothing
        self._told: set[str] = set()
        self._notices: list[str] = []

    def take_notices(self) -> list[str]:
        """Sentences for the player. Each kind of trouble is told once."""
        return [self._notices.pop(0) for _ in range(len(self._notices))]

    def notify(self, kind: str, sentence: str) -> None:
        if kind not in self._told:
            self._told.add(kind)
            self._notices.append(sentence)

    def read(self, query: Callable[[sqlite3.Connection], T], default: T) -> T:
        self.unreadable = False
        return self._run(query, default, writing=False) if os.path.exists(self.path) else default

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.read(lambda connection: connection.execute(query, values).fetchall(), [])

    def write(self, change: Callable[[sqlite3.Connection], T]) -> T | None:
        """None if it could not be saved."""
        return self._run(change, None, writing=True)

    def _run(self, work: Callable[[sqlite3.Connection], T], default: T, writing: bool) -> T:
        try:
            try:
                return self._transact(work, writing)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
                self._set_aside()
                return self._transact(work, writing)
        except _TooNewError:
            self.notify(
                "newer",
                f"{self.path} is from a newer version of Sweeper and is left untouched, "
                "so this version cannot save; update Sweeper to use it.",
            )
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            fix = "set SWEEPER_HOME to a writable folder with free space"
            if "locked" in str(error):
                fix = "close the other program that has sweeper.db open"
            self.notify(
                "unwritable",
                f"Sweeper cannot save in {self.folder} ({cause}); you can play on, or {fix}.",
            )
        self.unreadable = not writing
        return default

    def _transact(self, work: Callable[[sqlite3.Connection], T], writing: bool) -> T:
        os.makedirs(self.folder, exist_ok=True)
        connection = sqlite3.connect(self.path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
        with closing(connection):  # which rolls back whatever was not committed
            outdated = _version(connection) < len(MIGRATIONS)
            connection.execute("BEGIN IMMEDIATE" if writing or outdated else "BEGIN")
            for version in range(_version(connection), len(MIGRATIONS)):
                for statement in MIGRATIONS[version]:
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {version + 1}")
            result = work(connection)
            connection.execute("COMMIT")
            return result

    def _set_aside(self) -> None:
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        kept = os.path.join(self.folder, f"sweeper-damaged-{stamp}.db")
        for suffix in ("-journal", ""):
            if os.path.exists(self.path + suffix):
                os.rename(self.path + suffix, kept + suffix)
        self.notify(kept, f"The history was damaged, so it was set aside as {kept} and begun anew.")


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise _TooNewError
    return max(0, version)


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    # Corruption raises the base class itself; Python 3.10 has no error codes to ask for.
    signs = ("no such ", "no column", "already exists", "unsupported file format", "not decode")
    return type(error) is sqlite3.DatabaseError or any(sign in str(error) for sign in signs)
