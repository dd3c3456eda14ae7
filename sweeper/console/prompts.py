"""Reads and understands what the player types."""

import re
import sys
from string import ascii_lowercase
from unicodedata import normalize

from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.grid import Grid

QUIT = ("quit", "q", "exit")
_NUMBER = r"([+-]?[0-9]{1,40})"
_PAIR = re.compile(rf"[(\[]?\s*{_NUMBER}(?:\s*,\s*|\s+){_NUMBER}\s*[)\]]?")


def read_line(prompt: str) -> str:
    """Read the next line as it was typed. Raises EOFError at the end of input."""
    print(prompt, end="", flush=True)
    line: str = sys.stdin.readline() if sys.stdin else ""
    if not line or not sys.stdin.isatty():
        print()  # a terminal would have echoed the line break
    if not line:
        raise EOFError
    return line.lstrip("\ufeff").strip()


def ask(prompt: str) -> str:
    """Read the next line in lower case. A Chinese keyboard's full-width digits become plain."""
    return normalize("NFKC", read_line(prompt)).strip().lower()


def at_keyboard() -> bool:
    """Whether a person is typing and reading, rather than a program."""
    return sys.stdin.isatty() and sys.stdout.isatty()


def ask_yes(question: str) -> bool:
    # Translators: the answers that mean yes, in lower case and separated by spaces.
    return ask(question + " ") in ("y", "yes", *gettext("y yes").split())


def ask_number(name: str, least: int, most: int) -> int:
    limits = {"name": name, "least": least, "most": most}
    while True:
        text = ask(gettext("{name} ({least} to {most}):").format(**limits) + " ")
        if text in QUIT:
            raise EOFError
        if re.fullmatch(_NUMBER, text) and least <= int(text) <= most:
            return int(text)
        print(gettext("Type a whole number from {least} to {most}.").format(**limits))


def split_command(line: str) -> tuple[str, str]:
    """Split a line into its first word, which is empty for a bare cell, and the rest."""
    rest = line.lstrip(ascii_lowercase)
    return line.removesuffix(rest), rest


def parse_cell(text: str, grid: Grid) -> int | None:
    """Read `3 4`, `3,4` or `(3, 4)`, counted from 1. None if the text is no pair of numbers."""
    match = _PAIR.fullmatch(text.strip())
    if not match:
        return None
    row, column = map(int, match.groups())
    if not grid.contains(row - 1, column - 1):
        complaint = gettext(
            "({row}, {column}) is outside the board; "
            "rows go from 1 to {height} and columns from 1 to {width}."
        )
        raise SweeperError(
            complaint.format(row=row, column=column, height=grid.height, width=grid.width)
        )
    return grid.cell(row - 1, column - 1)
