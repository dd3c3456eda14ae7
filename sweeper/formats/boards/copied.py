"""Reads what other programs copy: Metasweeper's `.board` text, and a ZiNi calculator's link.

A link is only read, never opened.
"""

import re
from itertools import islice

from sweeper.formats.binary import FormatError, check_playable, check_sides, truncated
from sweeper.formats.text import (
    Line,
    check_rows,
    extra_row,
    filled_lines,
    key_and_value,
    too_few_rows,
)
from sweeper.locale import gettext
from sweeper.model.grid import grid_of
from sweeper.model.layout import Layout
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FLAG

_TITLE = re.compile(r"MINESWEEPER-BOARD v[0-9]", re.IGNORECASE)
_SECTION = re.compile(r"\[([a-z_]+)\]", re.IGNORECASE)
_NOT_CELLS = re.compile("[\\s\ufe0e\ufe0f\u20e3]")  # the last three make a digit a keycap
_MOST_LINES = 2000
_NUMBERS = {str(number): number for number in range(9)}
_REAL = dict.fromkeys(_NUMBERS, 0) | dict.fromkeys("*💣", 1)
_VIEW = _NUMBERS | dict.fromkeys("U?X@⬜❓💥💣", COVERED) | dict.fromkeys("F#🚩❌", FLAG)

_SIZE = re.compile(r"(?:^|[?&#;])b=([0-9]+)")
_MINES = re.compile(r"(?:^|[?&#;])m=([0-9a-z]*)", re.IGNORECASE)
_LEVELS = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_LONGEST_SIZE = 6
_CELLS_PER_DIGIT = 5


def is_metasweeper(text: str) -> bool:
    return bool(_TITLE.search(text))


def parse_metasweeper(text: str, prefer_layout: bool = False) -> Layout | Position:
    """Read the mines or the view. Of a text with both, the view is taken if play has begun."""
    sections = _sections(text)
    values = dict(key_and_value(line.text) for line in sections[""])
    width, height, total = (_number(values.get(key, "")) for key in ("columns", "rows", "mines"))
    if width is None or height is None or sections.keys().isdisjoint(("real", "view")):
        raise truncated()
    check_sides(width, height)
    mined, tiles = (
        _cells(sections[name], meanings, width, height) if name in sections else b""
        for name, meanings in (("real", _REAL), ("view", _VIEW))
    )
    if mined and (prefer_layout or min(tiles, default=COVERED) >= COVERED):
        return check_playable(Layout(grid_of(width, height), mined))
    return Position.of(width, height, sum(mined) if mined else total, tiles)


def _sections(text: str) -> dict[str, list[Line]]:
    """Each section's lines, its title first. The lines before any title are under ""."""
    lines: list[Line] = []
    sections = {"": lines}
    for line in islice(filled_lines(text), _MOST_LINES):
        if title := _SECTION.fullmatch(line.text):
            lines = sections[title[1].lower()] = []
        lines.append(line)
    return sections


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch("[0-9]{1,5}", text) else None


def _cells(section: list[Line], meanings: dict[str, int], width: int, height: int) -> bytes:
    title, *lines = section
    rows: list[Line] = []
    for number, text, _ in lines:
        cells = _NOT_CELLS.sub("", text)
        is_row = len(cells) == width and set(cells) <= meanings.keys()
        if len(rows) == height:
            if is_row and cells.strip("#"):
                raise extra_row(number, height)
        elif is_row or not text.startswith("#"):  # which begins a remark, or is a wrong flag
            rows.append(Line(number, cells))
    advice = gettext("Line {line} has the unknown character {character}; copy the board again.")
    check_rows(rows, meanings, width, advice)
    if len(rows) < height:
        raise too_few_rows([title, *rows][-1].number, height)
    return bytes(meanings[character] for row in rows for character in row.text)


def is_link(text: str) -> bool:
    return bool(_SIZE.search(text) and _MINES.search(text))


def parse_link(text: str) -> Layout:
    size, mines = _SIZE.search(text), _MINES.search(text)
    if not size or not mines:
        raise _incomplete()
    width, height = _sides(size[1])
    check_sides(width, height)
    cells, digits = width * height, mines[1].lower()
    if len(digits) != -(-cells // _CELLS_PER_DIGIT) or max(digits) > "v":
        raise _incomplete()
    bits = "".join(f"{int(digit, 32):05b}" for digit in digits)
    return check_playable(Layout(grid_of(width, height), bytes(map(int, bits[:cells]))))


def _sides(size: str) -> tuple[int, int]:
    """A level's number, or the width and then the height, which has at least as many digits."""
    if size in _LEVELS:
        return _LEVELS[size]
    if not 2 <= len(size) <= _LONGEST_SIZE:
        raise _incomplete()
    middle = len(size) // 2
    return int(size[:middle]), int(size[middle:])


def _incomplete() -> FormatError:
    return FormatError(gettext("That link is incomplete or mistyped; copy all of it again."))
