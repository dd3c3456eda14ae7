"""Reads a grid with no header, as people type it and as chat bots post it.

A grid that shows mines is a board to play. One with covered cells is a position to study. Where a
sign could be either, nothing is guessed: the complaint names it.
"""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NamedTuple

from sweeper.formats.binary import FormatError, check_playable, check_sides
from sweeper.formats.text import Line, cut_edges, filled_lines, too_many_mines, wrong_width
from sweeper.locale import gettext
from sweeper.model.game import Deal
from sweeper.model.grid import grid_of
from sweeper.model.layout import Layout
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FLAG, MINE

_NUMBER_NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
_DOTS = {".", "·", "␣"}  # the last stands for nothing between two bars
_SQUARES = {
    *"⬜⬛🟦🟩🟫◻◼🔲🔳□■☐█▓▒口",
    *(":white_large_square:", ":black_large_square:", ":blue_square:", ":green_square:"),
}
_CROSSES = set("xX×\u0445\u0425")  # Latin and Cyrillic. To some writers a cross is a mine
SIGNS: dict[str, int] = {
    **{str(number): number for number in range(9)},
    **{f":{name}:": number for number, name in enumerate(_NUMBER_NAMES)},
    **dict.fromkeys(_DOTS, 0),
    **dict.fromkeys([*"HhU#?❓", ":question:", *_CROSSES, *_SQUARES, "10"], COVERED),
    **dict.fromkeys([*"Ff🚩⚑", ":triangular_flag_on_post:", "11"], FLAG),
    **dict.fromkeys([*"*💣💥", ":bomb:", ":boom:", "-1"], MINE),
}
_DASHES = {"_", "-"}  # covered to some writers, and blank to others

_SPOILER = "||"
# Between signs there may be spaces, bars, markup, and the characters that make a digit an emoji.
_SIGN = re.compile(r":[a-z_]{3,30}:|[^\s|│,;`'\"\\\[\]\ufe0e\ufe0f\u20e3\u200b]")
_EMPTY_CELL = re.compile(r"(?<!\|)(\|)\s+(?=\|(?!\|))|(\[|\|\|`)\s+(?=\]|`\|\|)")
_FORUM_TAG = re.compile(r"\[/?(code|pre|quote)\]", re.IGNORECASE)
_NESTED_LIST = re.compile(r"\[(?:\s*\[[^][]*\](?:\s*,)?)+\s*\]")
_TABLE_RULE = re.compile(r"(?=.*[-=─])[-=+:|\s\u2500-\u257f]+")
_LABEL = re.compile(r"[|\s]*([0-9])[\s|:)]")
_TOTAL = re.compile(r"[1-9][0-9]{0,4}")
# A rule, a size, a decimal or a date.
_NO_ROW = re.compile(r"([#.?*_])\1*|\d+\s*[x×]\s*\d+|\d+\.\d+|\d{4}-\d\d-\d\d")
_MOST_LINES = 2000


@dataclass(frozen=True)
class _Row:
    """A line of text as a sign for each cell."""

    line: Line
    signs: list[str]

    @property
    def known(self) -> int:
        return sum(sign in SIGNS or sign in _DASHES for sign in self.signs)

    @property
    def is_rule(self) -> bool:
        return bool(_TABLE_RULE.fullmatch(self.line.text))

    @property
    def mostly_known(self) -> bool:
        return len(self.signs) > 1 and 2 * self.known > len(self.signs) and not self.is_rule

    @property
    def spaced(self) -> bool:
        return self.line.text != "".join(self.signs)


class _Found(NamedTuple):
    """The rows of a grid, and the line on either side of them."""

    rows: list[_Row]
    above: _Row | None = None
    below: _Row | None = None


def signs_in(text: str) -> list[str]:
    """Split a row into its cells' signs."""
    return _SIGN.findall(_EMPTY_CELL.sub(r"\1\2␣", unicodedata.normalize("NFKC", text)))


def find_grid(text: str) -> Deal | Position | None:
    """Read the grid in a text, and pass over the words around it. None if there is no grid."""
    reddit_spoilers = re.sub(">!|!<", _SPOILER, _FORUM_TAG.sub("", text))
    lines = list(islice(filled_lines(reddit_spoilers), _MOST_LINES + 1))
    if len(lines) > _MOST_LINES:
        return None
    rows, above, below = _rows_in_lists(lines) or _rows_in_lines(lines)
    used = {sign for row in rows for sign in row.signs}
    if not any(map(_may_cover, used)) or used <= _DOTS:
        return None
    if _are_numbered(rows):
        message = gettext("The first column may be the rows' numbers; leave any numbering out.")
        raise FormatError(message)
    _check_rows(rows, above, below)
    if mines := {sign for sign in used if SIGNS[sign] == MINE}:
        return _read_board(rows, mines)
    if sum(row.line.text.count(_SPOILER) for row in rows) > len(rows) * len(rows[0].signs):
        # Each cell has a spoiler of its own, and a position would show what they hide.
        if used.isdisjoint(_CROSSES):
            raise _unclear(min(filter(_may_cover, used)), rows)
        return _read_board(rows, used & _CROSSES)
    return _read_position(rows, above, lines)


def _may_cover(sign: str) -> bool:
    """Whether a sign may be other than a number, as it is in no table of figures."""
    if sign in SIGNS:
        return SIGNS[sign] >= COVERED or sign in _DOTS
    return sign in _DASHES or unicodedata.category(sign[0]) in ("Lu", "So")


def _rows_in_lists(lines: list[Line]) -> _Found | None:
    """The rows of nested lists such as `[[10, 1], [10, 1]]`, if there are any."""
    text = "\n".join(line.text for line in lines)
    found = _NESTED_LIST.search(text)
    if not found or not re.search(r"[0-9.'\"][,\s]", found[0]):
        return None
    at = text.count("\n", 0, found.start())
    whole_numbers = re.sub(r"(?<=[0-9])\.0*(?![0-9])", "", found[0])
    lists = re.findall(r"\[([^][]*)\]", whole_numbers)
    rows = [_Row(lines[at], re.findall(r"[^\s,'\"]+", row)) for row in lists]
    return _Found(rows, _Row(lines[at - 1], []) if at else None)


def _rows_in_lines(lines: list[Line]) -> _Found:
    """The lines that make the grid: most of their signs are known, and they have one width."""
    every = [_Row(line, signs_in(line.text)) for line in lines]
    widths = Counter(len(row.signs) for row in every if row.mostly_known)
    if widths.total() < 2:
        return _Found([])
    width = max(widths, key=lambda width: (widths[width], width))
    dashes = ("-" * width, " ".join("-" * width))  # such a rule may be a row
    every = [row for row in every if not row.is_rule or row.line.text in dashes]
    places = [at for at, row in enumerate(every) if row.mostly_known and len(row.signs) == width]
    first, end = places[0], places[-1] + 1
    if _TOTAL.fullmatch(every[first].line.text) and every[end - 1].spaced:
        first += 1  # a total with as many digits as the grid has columns
    above, below = every[first - 1] if first else None, every[end] if end < len(every) else None
    return _Found(every[first:end], above, below)


def _are_numbered(rows: list[_Row]) -> bool:
    """Whether the rows begin 1, 2, 3 and so on, all the way down or up."""
    labels = "".join(found[1] if (found := _LABEL.match(row.line.text)) else "?" for row in rows)
    counts = (way.removeprefix("0")[:9] for way in (labels, labels[::-1]))
    return any(len(count) > 2 and "123456789".startswith(count) for count in counts)


def _usual_step(rows: list[_Row]) -> int:
    """The lines from one row to the next. Some programs put a blank line after each."""
    return min((row.line.number - before.line.number for before, row in pairwise(rows)), default=1)


def _stated_total(above: _Row | None, rows: list[_Row]) -> int | None:
    """The number alone on the line just above a grid. One farther off may be a post's votes."""
    if not above or not _TOTAL.fullmatch(above.line.text):
        return None
    if rows[0].line.number - above.line.number > max(1, _usual_step(rows)):  # lists share a line
        return None
    if above.line.indent > rows[0].line.indent:
        raise _unclear(" ", [above])  # it may be a row, with spaces for its blanks
    return int(above.line.text)


def _check_rows(rows: list[_Row], above: _Row | None, below: _Row | None) -> None:
    """Refuse rows that do not make one rectangle of known signs. No row may be lost in silence."""
    width = len(rows[0].signs)
    usual_step = _usual_step(rows)
    for before, row in pairwise(rows):
        step = row.line.number - before.line.number
        in_table = row.line.text[0] in "|│" and _SPOILER not in row.line.text  # rules part its rows
        if (step > usual_step and not in_table) or not row.known:
            message = gettext("The grid breaks off before line {line}; give one grid, unbroken.")
            raise FormatError(message.format(line=row.line.number))
    strays = [
        row
        for row, edge in ((above, rows[0]), (below, rows[-1]))
        if row and abs(row.line.number - edge.line.number) <= usual_step and _is_stray(row, edge)
    ]
    if above in strays and above and _TOTAL.fullmatch(above.line.text):
        strays.remove(above)
    for row in rows + strays:
        for sign in row.signs:
            if sign not in SIGNS:
                raise _unclear(sign, [row])
        if len(row.signs) != width:
            raise wrong_width(row.line.number, len(row.signs), width)
        words = row.line.text.split()
        if len(words) > 1 and "".join(words) == "".join(row.signs) and len(words) != width:
            raise _unclear(" ", [row])  # it may be a blank cell
    check_sides(width, len(rows))


def _is_stray(row: _Row, edge: _Row) -> bool:
    """Whether a line beside the grid's `edge` row is another row, with a slip or a remark in it."""
    width, count = len(edge.signs), len(row.signs)
    if _NO_ROW.fullmatch(row.line.text):
        return abs(count - width) == 1 and len(set(row.signs)) == 1 and not edge.spaced
    has_digit = any(sign.isdigit() for sign in row.signs)
    words, length = row.line.text.split(), len(edge.line.text.split())
    if count == width:
        return has_digit or 2 * row.known >= width or len(words) == length == width
    if row.known == count:  # spaces may have stood for its blanks
        return count > width / 2 or (has_digit and not "".join(row.signs).isdigit())
    ends = [" ".join(end) for end in (words[:length], words[-length:])]
    return any(
        len(signs := signs_in(end)) == width > 2 and SIGNS.keys() >= set(signs)
        for end in ends
        if not _NO_ROW.fullmatch(end)
    )


def _read_board(rows: list[_Row], mines: set[str]) -> Deal:
    """Read a grid that shows its mines. Any numbers in it must be the ones that they give."""
    signs = [sign for row in rows for sign in row.signs]
    mine = next(sign for sign in signs if sign in mines)
    if any(SIGNS[sign] in (COVERED, FLAG) for sign in set(signs) - _SQUARES - mines):
        raise _unclear(mine, rows)
    grid = grid_of(len(rows[0].signs), len(rows))
    layout = check_playable(Layout(grid, bytes(sign in mines for sign in signs)))
    numbers = layout.numbers()
    if any(0 < SIGNS[sign] < COVERED for sign in signs):
        for sign, number in zip(signs, numbers, strict=True):
            if sign not in mines and number != (0 if sign in _SQUARES else SIGNS[sign]):
                raise _unclear(sign if sign in _DOTS | _SQUARES else mine, rows)
    # A bot leaves one cell out of its spoilers, as the place to start.
    in_sight = [cell for cell, hidden in enumerate(_under_spoilers(rows)) if not hidden]
    starts = [cell for cell in in_sight if numbers[cell] != MINE and len(in_sight) < grid.size]
    return Deal(layout, min(starts, key=numbers.__getitem__, default=None))


def _under_spoilers(rows: list[_Row]) -> list[bool]:
    """Whether each cell is between spoiler bars. Empty unless that can be told of them all."""
    hidden = [
        index % 2 == 1
        for row in rows
        for index, part in enumerate(row.line.text.split(_SPOILER))
        for _ in signs_in(part)
    ]
    return hidden if any(hidden) and len(hidden) == len(rows) * len(rows[0].signs) else []


def _read_position(rows: list[_Row], above: _Row | None, lines: list[Line]) -> Position:
    signs = [sign for row in rows for sign in row.signs]
    tiles = bytes(SIGNS[sign] for sign in signs)
    total = _stated_total(above, rows)
    cut = {edge for line in lines for edge in cut_edges(line)}
    if above and total and total > len(tiles) and not cut:
        raise too_many_mines(above.line.number)
    position = Position.of(len(rows[0].signs), len(rows), total, tiles, cut)
    if sign := _doubtful_sign(signs, position):
        raise _unclear(sign, rows)
    return position


def _doubtful_sign(signs: list[str], position: Position) -> str | None:
    """Find a sign of a position that its writer may have meant otherwise."""
    used, tiles = set(signs), position.tiles
    covering = sorted(sign for sign in used if SIGNS[sign] == COVERED)
    dot = min(used & _DOTS, default=None)
    if len(used & _SQUARES) > 1:
        return max(used & _SQUARES)  # one of the two is probably a blank
    if used & _CROSSES and not _CROSSES.issuperset(covering):
        return min(used & _CROSSES)
    if dot is None:
        return None
    if not covering or ("0" in used and used.isdisjoint("Hh#")):
        return dot
    if not any(0 < tile < COVERED for tile in tiles):
        return covering[0]  # among dots alone, it may be a mine
    short_of_room = (
        sum(tiles[other] >= COVERED for other in position.grid.neighbours(cell)) < tile < COVERED
        for cell, tile in enumerate(tiles)
    )
    return dot if not position.cut and any(short_of_room) else None


def _unclear(sign: str, rows: list[_Row]) -> FormatError:
    line = next((row for row in rows if sign in row.signs), rows[0]).line
    message = gettext(
        "It is unclear what {sign} in line {line} stands for; write a position with 0 to 8, "
        "H for a covered cell and F for a flag, or a board with * for a mine and dots for the rest."
    )
    return FormatError(message.format(sign=repr(sign), line=line.number))
