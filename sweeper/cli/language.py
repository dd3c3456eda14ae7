"""Chooses a command's language. What a program may be reading stays English unless asked."""

import sys
from collections.abc import Sequence
from contextlib import suppress

from sweeper.cli.parser import Parser, UsageError
from sweeper.locale import choice, gettext
from sweeper.storage.errors import StorageError
from sweeper.storage.peeking import peek
from sweeper.storage.settings import read_settings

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
        chosen = ""
        with suppress(StorageError):  # a command that needs the history will say what is wrong
            chosen = peek(read_settings).language
        choice.follow(chosen)
