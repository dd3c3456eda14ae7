"""Opens the history for a command."""

import sys
from collections.abc import Sequence

from sweeper.controller.core.notices import explain_recovery
from sweeper.locale import gettext
from sweeper.model.text import printable
from sweeper.storage.database import Database
from sweeper.storage.folder import data_folder


def open_history() -> Database:
    """Open the database. If it has to be recovered, that is told on standard error."""
    return Database(data_folder(), lambda recovery: warn(explain_recovery(recovery)))


def print_imported_players(players: Sequence[str]) -> None:
    if players:
        names = ", ".join(printable(name) or '""' for name in players)
        print("\n" + gettext("Imported players, for --player: {names}").format(names=names))


def warn(sentence: str) -> None:
    print(printable(sentence), file=sys.stderr)
