"""Draws boards, tables and progress as ASCII, with colour only where it is welcome."""

import os
import shutil
import sys
import textwrap
import time
from collections.abc import Callable, Sequence
from unicodedata import east_asian_width

from sweeper.locale import gettext
from sweeper.model.grid import Grid
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, EXPLODED, FLAG, MINE, PEEKED, QUESTION, WRONG_FLAG
from sweeper.solver.odds import Odds, percent

_SYMBOLS = {number: str(number) for number in range(1, 9)} | {
    0: ".",
    COVERED: "#",
    FLAG: "F",
    QUESTION: "?",
    MINE: "*",
    PEEKED: "*",
    EXPLODED: "X",
    WRONG_FLAG: "!",
}
_COLOURS = {
    **{"1": "94", "2": "32", "3": "91", "4": "35", "5": "33", "6": "36", "7": "1", "8": "1"},
    **{".": "2", "F": "1;91", "*": "1", "X": "1;97;41", "!": "1;33", "0%": "1;32", "100%": "91"},
}
_BAR_DELAY_SECONDS, _BAR_REDRAW_SECONDS, _BAR_WIDTH = 0.3, 0.1, 30


def say(text: str) -> None:
    """Print text. On a terminal it breaks between words, except in an indented drawing."""
    if sys.stdout.isatty():
        width = (shutil.get_terminal_size().columns or 80) - 1  # Python 3.10 can answer 0
        text = "\n".join(_wrapped(line, width) for line in text.split("\n"))
    print(text)


def _wrapped(line: str, width: int) -> str:
    if line.startswith(" ") or _places(line) > len(line):  # Chinese may break anywhere
        return line
    return textwrap.fill(line, max(width, 1), break_long_words=False, break_on_hyphens=False)


def _places(text: str) -> int:
    """The columns that a text fills in a terminal. A Chinese character takes two."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def wants_colour() -> bool:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    # The classic Windows console shows colour codes as text; Windows Terminal understands them.
    return sys.platform != "win32" or "WT_SESSION" in os.environ


def draw_tiles(grid: Grid, tile_at: Callable[[int], int]) -> str:
    return _draw(grid, [_SYMBOLS[tile_at(cell)] for cell in range(grid.size)])


def draw_odds(position: Position, odds: Odds) -> str:
    """Draw each covered cell's chance. A part of a board is drawn with its margin."""
    position = position.with_margin()
    texts = [
        _SYMBOLS[tile] if chance is None else f"{percent(chance)}%"
        for tile, chance in zip(position.tiles, odds.table(), strict=True)
    ]
    if odds.exact:
        caption = gettext("The exact chance of a mine in each covered cell:")
    elif position.assumed_total:
        caption = gettext(
            "The mine total is only assumed: 0% and 100% are certain, the rest is an estimate."
        )
    elif odds.partial:
        caption = gettext(
            "The mines cannot be counted here: 0% and 100% are certain, the rest is an estimate."
        )
    else:
        caption = gettext("Too tangled to count: 0% and 100% are certain, the rest is an estimate.")
    lines = [caption, _draw(position.grid, texts)]
    if position.cut:
        lines.append(gettext("The outermost cells at a cut edge lie past it, out of view."))
    return "\n".join(lines)


def _draw(grid: Grid, texts: Sequence[str]) -> str:
    margin = len(str(grid.height))
    width = max(len(str(grid.width)), *map(len, texts))
    colours = _COLOURS if wants_colour() else {}

    def paint(text: str) -> str:
        padding = " " * (1 + width - len(text))
        return padding + (f"\x1b[{colours[text]}m{text}\x1b[0m" if text in colours else text)

    first_row, first_column = grid.first
    columns = range(first_column, first_column + grid.width)
    lines = [" " * (margin + 1) + "".join(f" {n:>{width}}" for n in columns)]
    for row in range(grid.height):
        cells = texts[row * grid.width : (row + 1) * grid.width]
        lines.append(f"{first_row + row:>{margin}} " + "".join(map(paint, cells)))
    return "\n".join(lines)


def draw_table(rows: Sequence[Sequence[str]]) -> str:
    """Draw rows of texts in columns."""
    widths = [2 + max(map(_places, column)) for column in zip(*rows, strict=True)]

    def draw_row(row: Sequence[str]) -> str:
        cells = zip(row[:-1], widths, strict=False)
        return "".join(text + " " * (width - _places(text)) for text, width in cells) + row[-1]

    return "\n".join(f"  {draw_row(row)}" for row in rows)


class ProgressBar:
    """Draws the share of work that is done, on a terminal and after more than a blink."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._next = time.monotonic() + _BAR_DELAY_SECONDS
        self._drawn = 0

    def __call__(self, done: float) -> None:
        if time.monotonic() >= self._next and sys.stderr.isatty():
            self._next = time.monotonic() + _BAR_REDRAW_SECONDS
            bar = ("#" * round(_BAR_WIDTH * done)).ljust(_BAR_WIDTH, "-")
            line = f"{self._label} [{bar}] {done:4.0%}  " + gettext("Ctrl-C cancels")
            self._drawn = len(line.encode())  # at least its width, in any script
            print("\r" + line, end="", file=sys.stderr, flush=True)

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *exception: object) -> None:
        if self._drawn:
            print("\r" + " " * self._drawn + "\r", end="", file=sys.stderr, flush=True)
