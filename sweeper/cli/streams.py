"""The standard streams, which no character may break, and what several commands say on them."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

from sweeper.controller.core.notices import explain_recovery
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.text import printable
from sweeper.storage.database import Database
from sweeper.storage.folder import data_folder

_prepared = False
_own_console = False


def prepare_streams(interactive: bool = False) -> None:
    """Set the streams up, once. A windowed Windows program has none, and needs a console."""
    global _prepared, _own_console
    if _prepared:
        return
    _prepared = True
    devices = {"r": os.devnull, "w": os.devnull}
    if sys.platform == "win32" and (sys.stdout is None or (interactive and sys.stdin is None)):
        from sweeper.cli import windows_console

        # The shell does not wait for a windowed program, and would compete for the keyboard.
        attached = not interactive and windows_console.attach()
        _own_console = not attached and windows_console.create()
        if attached or _own_console:
            devices = {"r": "CONIN$", "w": "CONOUT$"}
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, _open(devices[mode], mode))
        stream = getattr(sys, name)
        if not isinstance(stream, io.TextIOWrapper):
            continue
        if mode == "r":
            stream.reconfigure(errors="replace", newline=None)  # any system's line breaks
        else:
            # A file or a pipe on Windows would get a code page that lacks most names' letters.
            redirected = sys.platform == "win32" and not stream.isatty()
            stream.reconfigure(encoding="utf-8" if redirected else None, errors="backslashreplace")


def _open(device: str, mode: str) -> object:
    with suppress(OSError):
        return open(device, mode, buffering=1, encoding="utf-8")
    return open(os.devnull, mode, encoding="utf-8")


def complain(error: SweeperError) -> None:
    prepare_streams()
    print(f"sweeper: {printable(str(error))}", file=sys.stderr)


def for_each_file(paths: Sequence[str], handle: Callable[[str], object]) -> int:
    """Handle each file and return the exit status. One bad file does not stop the others."""
    status = 0
    for path in paths:
        try:
            handle(path)
        except SweeperError as error:
            complain(error)
            status = 1
    return status


def hold_own_console() -> None:
    """Wait for Enter if we opened the console, since it vanishes with us."""
    if _own_console:
        with suppress(EOFError, KeyboardInterrupt, OSError):
            input(gettext("Press Enter to close this window."))


def open_history() -> Database:
    """Open the database. If it has to be recovered, that is told on standard error."""
    return Database(data_folder(), lambda recovery: warn(explain_recovery(recovery)))


def print_imported_players(players: Sequence[str]) -> None:
    if players:
        names = ", ".join(printable(name) or '""' for name in players)
        print("\n" + gettext("Imported players, for --player: {names}").format(names=names))


def warn(sentence: str) -> None:
    print(printable(sentence), file=sys.stderr)
