"""Keeps the details of unexpected errors."""

import os
import sys
import time
import traceback

from sweeper.storage.folder import data_folder
from sweeper.version import VERSION

_MOST_BYTES = 1_000_000


def log_path() -> str:
    return os.path.join(data_folder(), "errors.log")


def log_exception(error: BaseException) -> None:
    """Add the error's traceback to the log. Raises OSError if that cannot be written."""
    path = log_path()
    os.makedirs(os.path.dirname(path), exist_ok=True)
    if os.path.exists(path) and os.path.getsize(path) > _MOST_BYTES:
        os.replace(path, path + ".old")
    with open(path, "a", encoding="utf-8", errors="backslashreplace") as log:
        log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Sweeper {VERSION} on {sys.platform}\n")
        traceback.print_exception(error, file=log)
