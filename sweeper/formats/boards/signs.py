"""The signs that people write for cells, and what each stands for.

Writers agree on most signs. A dot, a dash, a square or an empty cell is a blank to some and a
covered cell to others, so the rest of the grid has to tell which.
"""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from sweeper.formats.binary import FormatError
from sweeper.formats.text import Line
from sweeper.locale import gettext
from sweeper.model.position import Edge, Position
from sweeper.model.tiles import COVERED, FLAG, MINE

EMPTY = "␣"  # stands for nothing between two bars
DOTS = set(".·・")
CROSSES = set("xX×\u0445\u0425")  # Latin and Cyrillic. To some writers a cross is a mine
SQUARES = {
    *"⬜⬛🟦🟩🟫🟧🟨🟪◻◼◽◾▫▪🔲🔳□■☐█▓▒░口",
    *(f":{colour}_square:" for colour in ("white_large", "black_large", "white", "black")),
    *(f":{colour}_square:" for colour in ("blue", "green", "brown", "orange", "yellow", "purple")),
}
BLANK_OR_COVERED = {*DOTS, *SQUARES, EMPTY, "_", "-", "None", "null"}
_QUESTION_MARKS = {*"?❓❔", ":question:", ":grey_question:"}
_NUMBER_NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
SIGNS: dict[str, int] = {
    **{str(number): number for number in range(9)},
    **{f":{name}:": number for number, name in enumerate(_NUMBER_NAMES)},
    **dict.fromkeys([*"HhU#", *_QUESTION_MARKS, *CROSSES, "10"], COVERED),
    **dict.fromkeys([*"Ff🚩⚑旗", ":triangular_flag_on_post:", "11"], FLAG),
    **dict.fromkeys([*"*💣💥雷", ":bomb:", ":boom:", "-1"], MINE),
}
KNOWN = SIGNS.keys() | BLANK_OR_COVERED

_SIGN = re.compile(
    r"""
    <a?:\w{2,32}:[0-9]+> | :[a-z_]{3,30}:                   # an emoji by its name
    | ^(?:[Rr]ow\ ?)?[0-9A-Z]{1,2}[:)](?=\s)                # a row's label
    | (?<![^\s|,;\[]) (?!^..$) (?:-1|[0-9]{2}) (?![^\s|,;\]])  # a number that stands apart
    | [^\s|,;`'"“”„«»\\\[\]\ufe0e\ufe0f\u20e3\u200b]        # not markup, or a part of a keycap
    """,
    re.VERBOSE,
)
_EMPTY_CELL = re.compile(r"(?<!\|)(\|)\s+(?=\|(?!\|))|(\[|\|\|`)\s+(?=\]|`\|\|)")
_BOLD_CELL = re.compile(r"(?<=\| )\*\*(\w+)\*\*(?= +\|)")
BARS = str.maketrans("│┃║", "|||")


@dataclass(frozen=True)
class Row:
    """A line of text as a sign for each cell."""

    line: Line
    signs: list[str]


def signs_in(text: str) -> list[str]:
    """Split a row into its cells' signs."""
    text = _BOLD_CELL.sub(r"\1", unicodedata.normalize("NFKC", text).translate(BARS))
    return _SIGN.findall(_EMPTY_CELL.sub(rf"\1\2{EMPTY}", text))


def signs_of(rows: Sequence[Row]) -> list[str]:
    return [sign for row in rows for sign in row.signs]


def tiles_of(rows: Sequence[Row], meanings: Mapping[str, int], cut: Collection[Edge]) -> bytes:
    """Read a position's cells. Of the signs that `meanings` lacks, one at most is the blank.

    Each in turn is tried as the blank, with the others covered. One reading must be left that a
    game could show.
    """
    signs = signs_of(rows)
    doubtful = set(signs) - meanings.keys()
    if not doubtful:
        return bytes(meanings[sign] for sign in signs)

    def read(blank: str | None) -> Position:
        tiles = bytes(meanings.get(sign, 0 if sign == blank else COVERED) for sign in signs)
        return Position.of(len(rows[0].signs), len(rows), None, tiles, cut)

    blanks = _possible_blanks(set(signs), meanings)
    fitting = [
        blank
        for blank in blanks
        if _numbers_have_room(read(blank))
        and _could_be_blanks(read(blank), [at for at, sign in enumerate(signs) if sign == blank])
    ]
    if not fitting and None in blanks and doubtful <= SQUARES:
        return read(None).tiles  # the usual meaning. It is for the solver to say what is wrong
    if len(fitting) != 1:
        raise unclear(min(doubtful), rows)
    return read(fitting[0]).tiles


def _possible_blanks(used: set[str], meanings: Mapping[str, int]) -> list[str | None]:
    """The signs that may be the blank, and None if none need be. Nobody has two for one thing."""
    doubtful = used - meanings.keys()
    covering = {sign for sign in used if meanings.get(sign) == COVERED}
    has_zero = any(meanings.get(sign) == 0 for sign in used)
    blanks: list[str | None] = []
    for blank in (None, *doubtful):
        covered = doubtful - {blank}
        # Among squares, a question mark points out the cell that the writer asks about.
        others = covering - _QUESTION_MARKS if covered <= SQUARES else covering
        two_for_covered = bool(covered) and len(covered | others) > 1
        two_for_blank = bool(blank) and has_zero and used.isdisjoint("Hh#")
        if not two_for_covered and not two_for_blank:
            blanks.append(blank)
    return blanks


def _numbers_have_room(position: Position) -> bool:
    """Whether each number has neighbours enough for its mines, and is not forced to have more."""
    position = position.with_margin()
    tiles, neighbours = position.tiles, position.grid.neighbours
    numbers = [
        (tile, {other for other in neighbours(cell) if tiles[other] >= COVERED})
        for cell, tile in enumerate(tiles)
        if 0 < tile < COVERED
    ]
    mines = {cell for number, room in numbers if len(room) == number for cell in room}
    return all(len(room & mines) <= number <= len(room) for number, room in numbers)


def _could_be_blanks(position: Position, cells: list[int]) -> bool:
    """Whether some cells could be blanks, which open all their neighbours and end at numbers."""
    tiles, neighbours = position.tiles, position.grid.neighbours
    around = {tiles[other] for cell in cells for other in neighbours(cell)}
    return not cells or 0 < max(around, default=0) < COVERED


def unclear(sign: str, rows: Sequence[Row]) -> FormatError:
    line = next((row for row in rows if sign in row.signs), rows[0]).line
    message = gettext(
        "It is unclear what {sign} in line {line} stands for; write a position with 0 to 8, "
        "H for a covered cell and F for a flag, or a board with * for a mine and dots for the rest."
    )
    return FormatError(message.format(sign=repr(sign.replace(EMPTY, " ")), line=line.number))
