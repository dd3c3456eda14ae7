"""argparse, made to raise its errors and to speak the player's language.

The complaints that argparse words itself, such as "invalid choice", stay English.
"""

import argparse
import re
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from sweeper.cli.streams import prepare_streams
from sweeper.locale import gettext, join_sentences
from sweeper.model.errors import SweeperError
from sweeper.model.text import plain_name


class UsageError(SweeperError):
    """The command line is wrong. The program exits with status 2."""


class Parser(argparse.ArgumentParser):
    """An argument parser. Add to `options`: the title of argparse's own group stays English."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(add_help=False, allow_abbrev=False, **settings)
        self.options = self.add_argument_group(gettext("options"))

    def add_json(self) -> None:
        self.options.add_argument("--json", action="store_true", help=gettext("print JSON"))

    def add_files(self) -> None:
        text = gettext("- is standard input")
        self.options.add_argument("files", nargs="+", metavar="FILE", help=text)

    def add_player(self) -> None:
        text = gettext("use the games of this imported player instead of yours")
        self.options.add_argument("--player", type=plain_name, metavar="NAME", help=text)

    def format_help(self) -> str:
        # Translators: comes before the outline of a command in its help.
        return gettext("usage:") + super().format_help().removeprefix("usage:")

    def error(self, message: str) -> NoReturn:
        advice = gettext("See {command} --help.").format(command=self.prog)
        raise UsageError(join_sentences(message.rstrip(".。") + ".", advice))

    def _print_message(self, message: str, file: Any = None) -> None:
        prepare_streams()
        sys.stdout.write(message)


def whole_number(least: int | None = None, most: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,100}", text.strip()):
            complaint = gettext("{value!r} is not a whole number of up to 100 digits")
        elif least is not None and most is not None and not least <= int(text) <= most:
            complaint = gettext("it must be from {least} to {most}, not {value}")
        else:
            return int(text)
        raise argparse.ArgumentTypeError(complaint.format(value=text, least=least, most=most))

    return parse


COUNT = whole_number(1, 1_000_000_000)


def board_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)
    if not match:
        complaint = gettext("{value!r} is not WIDTHxHEIGHT, such as 30x16")
        raise argparse.ArgumentTypeError(complaint.format(value=text))
    return int(match[1]), int(match[2])
