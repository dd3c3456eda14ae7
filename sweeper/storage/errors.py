"""The one error that storage raises, and how a damaged file is told from other trouble."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from enum import Enum

from sweeper.storage.folder import SQLITE_ERRORS, connect, is_locked
from sweeper.storage.schema import (
    MIGRATIONS,
    definitions,
    definitions_at,
    schema_version,
    true_version,
)

_MOST_GARBLED_BYTES = 8  # a table that differs by more was changed on purpose
_WRITE_FORMAT = slice(18, 19)  # SQLite refuses to write a file whose byte here is above 2
_TEXT_ENCODING, _UTF_8 = slice(56, 60), b"\0\0\0\1"


class Trouble(Enum):
    """Why the database cannot be used."""

    LOCKED = "locked"  # by another program
    NEWER = "newer"  # than this version of Sweeper
    UNUSABLE = "unusable"  # a full disk, a read-only folder and the like


class StorageError(Exception):
    """A read or a write failed. `cause` is in the words of SQLite or the system."""

    def __init__(self, trouble: Trouble, path: str, cause: str = "") -> None:
        super().__init__(trouble, path, cause)
        self.trouble, self.path, self.cause = trouble, path, cause


@contextmanager
def failures_as_errors(path: str) -> Iterator[None]:
    """Turn what SQLite and the system raise over a file into a `StorageError`."""
    try:
        yield
    except OSError as error:
        raise StorageError(Trouble.UNUSABLE, path, error.strerror or "") from error
    except SQLITE_ERRORS as error:
        trouble = Trouble.LOCKED if is_locked(error) else Trouble.UNUSABLE
        raise StorageError(trouble, path, str(error)) from error


def is_damage(error: BaseException, path: str) -> bool:
    """Whether an error means that the file is corrupt, or describes itself wrongly."""
    if _says_corrupt(error):
        return True
    if not os.path.isfile(path) or "disk" in str(error):  # full or failing
        return False
    return is_damaged(path)


def is_damaged(path: str) -> bool:
    """Check a whole file. One that is locked or cannot be opened is not known to be damaged."""
    try:
        with closing(connect(path)) as connection:
            connection.execute("BEGIN")  # or another copy could upgrade it between two checks
            require_sound(connection)
    except SQLITE_ERRORS as error:
        return _says_corrupt(error)
    with open(path, "rb") as file:  # no connection is open, whose locks closing this would drop
        header = file.read(100)
    return header[_WRITE_FORMAT] > b"\2" or header[_TEXT_ENCODING] > _UTF_8


def known_version(connection: sqlite3.Connection, path: str) -> int:
    """Give the file's version, or raise an error if it is newer than this release."""
    version = schema_version(connection)
    if version <= len(MIGRATIONS):
        return version
    if true_version(connection) != version:
        raise sqlite3.DatabaseError("the version number is garbled")
    raise StorageError(Trouble.NEWER, path)


def require_sound(connection: sqlite3.Connection) -> None:
    """Check the whole file, and raise what SQLite raises for a corrupt one."""
    finding = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
    if finding != "ok":
        raise sqlite3.DatabaseError(finding)
    require_sound_schema(connection)


def require_sound_schema(connection: sqlite3.Connection) -> None:
    """Check the list of tables. A flipped bit can rename a column and leave a valid file."""
    version = schema_version(connection)
    found, expected = definitions(connection), definitions_at(version or 1)
    if (found != expected or version > len(MIGRATIONS)) and true_version(connection) != version:
        raise sqlite3.DatabaseError("the version number is garbled")
    version_wiped = not version and found & expected
    if version_wiped or any(
        len(theirs) == len(ours)
        and sum(a != b for a, b in zip(theirs, ours, strict=True)) <= _MOST_GARBLED_BYTES
        for theirs in found - expected
        for ours in expected - found
    ):
        raise sqlite3.DatabaseError("the list of tables is garbled")


def _says_corrupt(error: BaseException) -> bool:
    if isinstance(error, UnicodeDecodeError):
        return error.object.startswith(b"malformed database")
    # Corruption raises the base class itself; Python 3.10 has no error codes to ask for.
    return type(error) is sqlite3.DatabaseError or "unsupported file format" in str(error)
