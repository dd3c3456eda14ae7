"""Quick looks at the database as it is, with no wait, migration or recovery."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import TypeVar

from sweeper.storage.connection import connect
from sweeper.storage.errors import failures_as_errors
from sweeper.storage.folder import data_folder, database_path

T = TypeVar("T")
_WAIT_SECONDS = 0.05


def peek(query: Callable[[sqlite3.Connection], T]) -> T:
    path = database_path(data_folder())
    with failures_as_errors(path):
        os.stat(path)  # connecting would create it
        with closing(connect(path, _WAIT_SECONDS)) as connection:
            return query(connection)


def has_unfinished_game(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("SELECT 1 FROM games WHERE resumable > 0").fetchone())
