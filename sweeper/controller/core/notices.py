"""Words the troubles of storage and unexpected faults, and tells each once."""

import os
import threading
import time

from sweeper.controller.core.observable import Observable
from sweeper.locale import gettext, join_sentences, ngettext
from sweeper.storage.errors import StorageError, Trouble
from sweeper.storage.folder import log_exception, log_path
from sweeper.storage.safety.recovery import Recovery


class Notices(Observable):
    """Sentences that wait for a view to show them. Any thread may add one."""

    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.Lock()
        self._told: set[str] = set()
        self._waiting: list[str] = []

    def add(self, sentence: str) -> None:
        """Add a sentence, unless it has been added before."""
        with self._lock:
            if sentence not in self._told:
                self._told.add(sentence)
                self._waiting.append(sentence)

    def add_error(self, error: Exception) -> None:
        if isinstance(error, StorageError):
            self.add(explain_trouble(error))
        else:
            self.add(report_fault(error))

    def add_recovery(self, recovery: Recovery) -> None:
        self.add(explain_recovery(recovery))

    def announce(self) -> None:
        """Notify if any are waiting. Call it on the main thread, after another has worked."""
        if self._waiting:
            self.notify()

    def take(self) -> list[str]:
        with self._lock:
            waiting, self._waiting = self._waiting, []
        return waiting


def explain_trouble(error: StorageError) -> str:
    match error.trouble:
        case Trouble.NEWER:
            text = gettext(
                "{path} is marked as from a newer version of Sweeper and is left untouched, "
                "so this version cannot save; update Sweeper, or if you have never used a later "
                "one, rename the file to go on from its backup."
            )
        case Trouble.LOCKED:
            text = gettext(
                "Sweeper cannot save in {folder} ({cause}); you can play on, "
                "or close the other program that has sweeper.db open."
            )
        case Trouble.UNUSABLE:
            text = gettext(
                "Sweeper cannot save in {folder} ({cause}); you can play on, "
                "or set SWEEPER_HOME to a writable folder with free space."
            )
    return text.format(path=error.path, folder=os.path.dirname(error.path), cause=error.cause)


def explain_recovery(recovery: Recovery) -> str:
    damaged = gettext("The history was damaged, so it was set aside as {path}.")
    games = ngettext("{count} game was recovered.", "{count} games were recovered.", recovery.games)
    if recovery.complete:
        lost = gettext("Nothing was lost.")
    elif recovery.backup_time is None:
        lost = gettext("There was no backup to restore, so what could not be read is lost.")
    else:
        lost = gettext("What was saved after the backup of {date} and could not be read is lost.")
        date = time.strftime("%Y-%m-%d %H:%M", time.localtime(recovery.backup_time))
        lost = lost.format(date=date)
    return join_sentences(
        damaged.format(path=recovery.damaged_path), games.format(count=recovery.games), lost
    )


def report_fault(error: BaseException) -> str:
    """Log an unexpected error, and return a sentence that says where its details are."""
    try:
        log_exception(error)
    except OSError:
        text = gettext("Something went wrong ({error}), and {path} could not be written.")
        return text.format(error=repr(error), path=log_path())
    text = gettext("Something went wrong ({error}); the details are in {path}")
    return text.format(error=type(error).__name__, path=log_path())
