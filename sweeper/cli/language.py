"""Chooses a command's language. What a program may be reading stays English unless asked."""

from collections.abc import Sequence

from sweeper.cli.parser import Parser, UsageError
from sweeper.cli.streams import follow_terminal
from sweeper.locale import choice, gettext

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
