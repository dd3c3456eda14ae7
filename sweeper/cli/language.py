"""Chooses a command's language. What a program may be reading stays English unless asked."""

import sys
from collections.abc import Sequence
from contextlib import suppress

from sweeper.cli.parser import Parser, UsageError
from sweeper.controller.core.settings import LANGUAGE
from sweeper.locale import choice, gettext
from sweeper.storage.database import Database
from sweeper.storage.errors import StorageError
from sweeper.storage.folder import data_folder
from sweeper.storage.settings import read_settings

_WAIT_SECONDS = 0.05  # for a lock
_FOR_PROGRAMS = {"--json", "--csv"}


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
