"""Opens the history for a command."""

import sys

from sweeper.controller.notices import explain_recovery
from sweeper.model.text import printable
from sweeper.storage.database import Database
from sweeper.storage.folder import data_folder


def open_history() -> Database:
    """Open the database. If it has to be recovered, that is told on standard error."""
    return Database(data_folder(), lambda recovery: warn(explain_recovery(recovery)))


def warn(sentence: str) -> None:
    print(printable(sentence), file=sys.stderr)
