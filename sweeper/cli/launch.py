"""Chooses the language, and opens the window or falls back to the console.

What a program may be reading stays English unless another language is asked for.
"""

import sys
from collections.abc import Sequence
from contextlib import suppress

from sweeper.cli.parser import Parser, UsageError
from sweeper.cli.streams import prepare_streams
from sweeper.console.menu import run_console
from sweeper.controller.core.games.sources import Request
from sweeper.controller.core.settings import LANGUAGE
from sweeper.locale import N_, choice, gettext, join_sentences
from sweeper.storage.database import Database
from sweeper.storage.errors import StorageError
from sweeper.storage.folder import data_folder
from sweeper.storage.settings import read_settings

Obstacle = tuple[str, str]  # a sentence that is yet to be translated, and its cause
# Translators: {cause} is a message from the system, in English.
_TK_FAILED = N_("The window cannot open: {cause}.")
_LONGEST_CAUSE = 300
_WAIT_SECONDS = 0.05  # for a lock
_FOR_PROGRAMS = {"--json", "--csv"}


def launch(request: Request | None) -> int:
    if obstacle := open_window(request):
        explain(obstacle, N_("Sweeper starts in the console instead."), interactive=True)
        run_console(request)
    return 0


def open_window(document: object) -> Obstacle | None:
    """Run the window until it closes. If it cannot open, return the reason for `explain`."""
    try:
        from sweeper.gui.app import run_window  # a Python without Tk must still run commands
    except ImportError as error:
        if "tk" not in f"{error.name} {error}".lower():
            raise
        if isinstance(error, ModuleNotFoundError):
            return N_("This Python has no Tk (tkinter)."), ""
        return _TK_FAILED, str(error)
    complaint = run_window(document)
    if complaint is None:
        return None
    if complaint.startswith("no display name"):
        return N_("There is no display to open a window on."), ""
    return _TK_FAILED, complaint


def explain(obstacle: Obstacle, way_out: str, interactive: bool = False) -> None:
    """Say why there is no window, and what happens instead, in the terminal's language."""
    prepare_streams(interactive)
    follow_terminal()
    sentence, cause = obstacle
    reason = gettext(sentence).format(cause=" ".join(cause.split())[:_LONGEST_CAUSE].rstrip("."))
    print(join_sentences(reason, gettext(way_out)), file=sys.stderr)


def choose_language(words: Sequence[str]) -> list[str]:
    """Set the language before the parser words its help and errors. Returns the other words."""
    if _FOR_PROGRAMS.isdisjoint(words):
        follow_terminal()
    parser = Parser(prog="sweeper")
    parser.add_argument("--language")
    asked, others = parser.parse_known_args(words)
    if asked.language is not None:
        code = choice.match_language(asked.language)
        if code is None:
            text = gettext("There is no language {name!r}; choose from {choices}.")
            raise UsageError(
                text.format(name=asked.language, choices=", ".join(choice.languages()))
            )
        choice.insist_on(code)
    return others


def follow_terminal() -> None:
    """Speak the player's language if a person reads the output, and not a program."""
    if sys.stdout is None or sys.stdout.isatty():  # a windowed Windows program has no stream yet
        chosen, database = "", Database(data_folder(), recovers=False)
        with suppress(StorageError):  # a command that needs the history will say what is wrong
            chosen = LANGUAGE.value_in(database.read(read_settings, _WAIT_SECONDS))
        choice.follow(chosen)
