"""Reads and understands what the player types."""

import re
import sys

from sweeper.model.errors import SweeperError
from sweeper.model.grid import Grid

QUIT = ("quit", "q", "exit")
_NUMBER = r"([+-]?[0-9]{1,40})"
_PAIR = re.compile(rf"[(\[]?\s*{_NUMBER}(?:\s*,\s*|\s+){_NUMBER}\s*[)\]]?")


def ask(prompt: str) -> str:
    """The next line, in lower case. Raises EOFError at the end of input."""
    print(prompt, end="", flush=True)
    line: str = sys.stdin.readline() if sys.stdin else ""
    if not line or not sys.stdin.isatty():
        print()  # a terminal would have echoed the line break
    if not line:
        raise EOFError
    return line.lstrip("\ufeff").strip().lower()


def ask_number(name: str, least: int, most: int) -> int:
    while True:
        text = ask(f"{name} ({least} to {most}): ")
        if text in QUIT:
            raise EOFError
        if re.fullmatch(_NUMBER, text) and least <= int(text) <= most:
            return int(text)
        print(f"{name} must be a whole number from {least} to {most}.")


def parse_cell(text: str, grid: Grid) -> int | None:
    """`3 4`, `3,4` or `(3, 4)`, counted from 1. None if the text is no pair of numbers."""
    match = _PAIR.fullmatch(text.strip())
    if not match:
        return None
    row, column = map(int, match.groups())
    if not grid.contains(row - 1, column - 1):
        raise SweeperError(
            f"({row}, {column}) is outside the board; "
            f"rows go from 1 to {grid.height} and columns from 1 to {grid.width}."
        )
    return grid.cell(row - 1, column - 1)
