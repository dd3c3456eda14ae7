"""The one error that storage raises."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

from sweeper.storage.connection import SQLITE_ERRORS, is_locked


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
