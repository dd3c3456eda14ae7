"""Opens the history for a command."""

import sys

from sweeper.controller.history.players import find_player
from sweeper.controller.notices import explain_recovery
from sweeper.model.text import printable
from sweeper.storage.database import Database
from sweeper.storage.folder import data_folder


def open_history(player: str | None = None) -> Database:
    """The database, whose recovery is told on standard error. Refuses a player with no games."""
    database = Database(data_folder(), lambda recovery: warn(explain_recovery(recovery)))
    find_player(database, player)
    return database


def warn(sentence: str) -> None:
    print(printable(sentence), file=sys.stderr)
