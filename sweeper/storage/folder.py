"""The data folder: where it is, how a database in it is opened, and its log of errors."""

import os
import sqlite3
import sys
import time
import traceback

from sweeper.version import VERSION

LOCK_WAIT_SECONDS = 3.0
# What SQLite can raise. A garbled name can end up in its message, which Python then fails to
# decode, and a garbled length can make it ask for more memory than exists.
SQLITE_ERRORS = (sqlite3.Error, UnicodeDecodeError, MemoryError)
_MOST_LOG_BYTES = 1_000_000


def data_folder(platform: str = sys.platform) -> str:
    """Find the folder for settings and history: SWEEPER_HOME, or the system's usual place."""
    if chosen := os.environ.get("SWEEPER_HOME"):
        return os.path.abspath(os.path.expanduser(chosen))
    home = os.path.expanduser("~")
    if platform == "win32":
        roaming = os.environ.get("APPDATA") or os.path.join(home, "AppData", "Roaming")
        return os.path.join(roaming, "Sweeper")
    if platform == "darwin":
        return os.path.join(home, "Library", "Application Support", "Sweeper")
    shared = os.environ.get("XDG_DATA_HOME", "")
    if not os.path.isabs(shared):
        shared = os.path.join(home, ".local", "share")
    return os.path.join(shared, "sweeper")


def database_path(folder: str) -> str:
    return os.path.join(folder, "sweeper.db")


def connect(path: str, wait: float = LOCK_WAIT_SECONDS) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=wait, isolation_level=None)
    connection.text_factory = decode_stored
    connection.row_factory = sqlite3.Row
    return connection


def is_locked(error: BaseException) -> bool:
    return "is locked" in str(error)


def decode_stored(raw: bytes) -> str:
    return raw.decode(errors="replace")  # garbled text costs only itself


def log_path() -> str:
    return os.path.join(data_folder(), "errors.log")


def log_exception(error: BaseException) -> None:
    """Add the error's traceback to the log. Raises OSError if that cannot be written."""
    path = log_path()
    os.makedirs(os.path.dirname(path), exist_ok=True)
    if os.path.exists(path) and os.path.getsize(path) > _MOST_LOG_BYTES:
        os.replace(path, path + ".old")
    with open(path, "a", encoding="utf-8", errors="backslashreplace") as log:
        log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Sweeper {VERSION} on {sys.platform}\n")
        traceback.print_exception(error, file=log)
