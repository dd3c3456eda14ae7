"""Runs transactions on the database, and raises `StorageError` when it cannot."""

import os
import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import TypeVar

from sweeper.storage.errors import (
    StorageError,
    failures_as_errors,
    is_damage,
    known_version,
    require_sound_schema,
)
from sweeper.storage.folder import (
    LOCK_WAIT_SECONDS,
    SQLITE_ERRORS,
    connect,
    database_path,
    is_locked,
)
from sweeper.storage.safety import backups
from sweeper.storage.safety.recovery import Recovery, file_id, recover, remove_recovered
from sweeper.storage.schema import MIGRATIONS, delete_rows, migrate, schema_version

T = TypeVar("T")
Connection = sqlite3.Connection  # for code above storage, which only passes it on


class Database:
    """One file. Each transaction has a connection of its own, so any thread may run one.

    A damaged file is replaced from its backup, and `on_recovery` is then told what came of it.
    A caller that could tell nobody sets `recovers` to False, and gets the error.
    """

    def __init__(
        self,
        folder: str,
        on_recovery: Callable[[Recovery], object] | None = None,
        recovers: bool = True,
    ) -> None:
        self.folder = folder
        self.path = database_path(folder)
        self._on_recovery = on_recovery
        self._recovers = recovers
        self._recovering = threading.Lock()
        self._recoveries = 0
        self._schema_checked = False

    def read(self, query: Callable[[Connection], T], wait: float = LOCK_WAIT_SECONDS) -> T:
        """Run a query. Until something is saved it meets empty tables, and no file is made."""
        if os.path.exists(self.path) or backups.newest_first(self.folder):
            return self._run(lambda: self._transact(query, False, wait))
        with closing(connect(":memory:")) as empty:
            migrate(empty)
            return query(empty)

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        return self.read(lambda connection: connection.execute(query, values).fetchall())

    def write(self, change: Callable[[Connection], T]) -> T:
        """Make a change, whole or not at all."""
        return self._run(lambda: self._transact(change, True, LOCK_WAIT_SECONDS))

    def erase(self, games: Sequence[int], first: Callable[[Connection], object]) -> None:
        """Delete games from the file and its backups, each time after the change `first`."""

        def delete(connection: Connection) -> None:
            first(connection)
            backups.erase(self.folder, games, first)  # if this fails, the history keeps the games
            delete_rows(connection, games)

        self.write(delete)
        remove_recovered(self.folder)
        with suppress(StorageError):  # only for `first`, which a backup of an older version lacks
            self.back_up(closing_down=True)

    def back_up(self, closing_down: bool = False) -> None:
        """Renew the backup, if that is due."""

        def copy(connection: Connection) -> None:
            backups.back_up(connection, self.path, backups.DAILY)

        if backups.is_due(self.path, closing_down):
            self.read(lambda connection: None)  # a migration must be over before the copy begins
            self.read(copy)

    def _run(self, transaction: Callable[[], T]) -> T:
        with failures_as_errors(self.path):
            recoveries, file = self._recoveries, file_id(self.path)
            try:
                return transaction()
            except SQLITE_ERRORS as error:
                if is_locked(error) or not self._recover_from(error, recoveries, file):
                    raise
            return transaction()

    def _transact(self, work: Callable[[Connection], T], writing: bool, wait: float) -> T:
        os.makedirs(self.folder, exist_ok=True)
        with closing(connect(self.path, wait)) as connection:  # closing rolls back the uncommitted
            outdated = known_version(connection, self.path) < len(MIGRATIONS)
            if outdated:
                self._prepare_migration(connection)
            connection.execute("BEGIN IMMEDIATE" if writing or outdated else "BEGIN")
            known_version(connection, self.path)  # another copy may have migrated it meanwhile
            if writing and not self._schema_checked:
                require_sound_schema(connection)
                self._schema_checked = True
            migrate(connection)
            result = work(connection)
            connection.commit()
            return result

    def _prepare_migration(self, connection: Connection) -> None:
        """Back up a file of an earlier version. An empty one that has a backup is damaged."""
        backed_up = backups.newest_first(self.folder)
        connection.execute("BEGIN")
        version = schema_version(connection)
        if 0 < version < len(MIGRATIONS):
            backups.back_up(connection, self.path, backups.BEFORE_UPGRADE)
        elif not version and backed_up:  # to SQLite, a wiped file is just a new one
            raise sqlite3.DatabaseError("the file is empty, though it has a backup")
        connection.commit()

    def _recover_from(self, error: BaseException, recoveries_before: int, file: int | None) -> bool:
        """Replace the file if the error comes from damage, and say whether to try again."""
        with self._recovering:
            if self._recoveries != recoveries_before:
                return True  # another thread has just done it
            now = file_id(self.path)
            if file not in (None, now):
                return True  # or another copy of Sweeper has
            if not self._recovers or not is_damage(error, self.path):
                return False
            recovery = recover(self.path, now)
            self._recoveries += 1
        if recovery and self._on_recovery:
            self._on_recovery(recovery)
        return True
