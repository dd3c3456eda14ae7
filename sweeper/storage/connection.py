"""Connects to a database file, and brings its tables up to date."""

import sqlite3
from collections.abc import Sequence

from sweeper.model.text import plain_name
from sweeper.storage.schema import MIGRATIONS

LOCK_WAIT_SECONDS = 3.0
# What SQLite can raise. A garbled name can end up in its message, which Python then fails to
# decode, and a garbled length can make it ask for more memory than exists.
SQLITE_ERRORS = (sqlite3.Error, UnicodeDecodeError, MemoryError)


def connect(path: str, wait: float = LOCK_WAIT_SECONDS) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=wait, isolation_level=None)
    connection.text_factory = _decode
    connection.row_factory = sqlite3.Row
    return connection


def is_locked(error: BaseException) -> bool:
    return "is locked" in str(error)


def schema_version(connection: sqlite3.Connection) -> int:
    """The number of migration steps that the file has had. A new file has had none."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return max(0, version)


def migrate(connection: sqlite3.Connection, target: int | None = None) -> None:
    """Run the steps that are missing, up to the `target` version or else the latest."""
    for version in range(schema_version(connection), len(MIGRATIONS[:target])):
        connection.create_function("plain_name", 1, lambda raw: plain_name(_decode(raw or b"")))
        for statement in MIGRATIONS[version]:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version + 1}")


def delete_rows(connection: sqlite3.Connection, games: Sequence[int]) -> None:
    """Delete games, and the rows that refer to them, from a file of any version."""
    connection.execute("PRAGMA secure_delete = ON")  # or their bytes would stay in the file
    links = connection.execute(
        """SELECT tables.name, link."from" FROM main.sqlite_master AS tables,
            pragma_foreign_key_list(tables.name) AS link WHERE link."table" = 'games'"""
    ).fetchall()
    for table, column in (*links, ("games", "id")):
        connection.executemany(f"DELETE FROM {table} WHERE {column} = ?", zip(games))


def _decode(raw: bytes) -> str:
    return raw.decode(errors="replace")  # garbled text costs only itself
