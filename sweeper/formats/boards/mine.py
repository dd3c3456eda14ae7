"""Reads and writes `.mine` positions: a line with the size, then a character for each cell."""

import re
from itertools import dropwhile, islice, takewhile

from sweeper.formats.binary import FormatError, check_sides
from sweeper.formats.boards.signs import (
    BLANK_OR_COVERED,
    DOTS,
    SIGNS,
    SQUARES,
    Row,
    signs_in,
    tiles_of,
)
from sweeper.formats.text import (
    CUT_LINE,
    Line,
    check_rows,
    cut_edges,
    extra_row,
    filled_lines,
    too_few_rows,
    too_many_mines,
)
from sweeper.locale import gettext
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FLAG

_HEADER = re.compile(r"([0-9]{1,9})\s*[x×]\s*([0-9]{1,9})\s*[x×]\s*([0-9]{1,9}|\?)", re.IGNORECASE)
_SENTENCE = re.compile(_HEADER.pattern + r"[\s,]+[^\W\d]{2}", re.IGNORECASE)
_CROSSED_ROW = re.compile(r"[0-8.xXFf]+")
_CHANCE = re.compile(r"[0-9]{1,3}\.[0-9]+")  # one solver writes its chance of winning last
_MOST_LINES = 1000  # far past the last row of any board
_JAVA_FOOTER = "game created by"
_TILES = {
    **{sign: tile for sign, tile in SIGNS.items() if tile <= FLAG},
    **dict.fromkeys("MmIi", COVERED),
    **dict.fromkeys("Oo", FLAG),
}
_CELLS = _TILES.keys() | DOTS | SQUARES
_CHARACTERS = bytes.maketrans(bytes(range(FLAG + 1)), b"012345678HF")


def is_mine(text: str) -> bool:
    """Whether the text has a line that is a size, or begins with one that starts no sentence."""
    lines = _lines(text)
    header = _HEADER.match(lines[0].text) if lines else None
    if not header or _SENTENCE.match(lines[0].text):
        return False
    return not _is_a_row_of_crosses(lines[0], int(header[1]), text)


def _is_a_row_of_crosses(line: Line, width: int, text: str) -> bool:
    """Whether what looks like a size, such as `1x2x1`, is a row of a grid whose cover is `x`."""
    signs = signs_in(line.text)
    lines = islice(filled_lines(text), _MOST_LINES)
    beside = (signs_in(other.text) for other in lines if 0 < abs(other.number - line.number) <= 2)
    return len(signs) != width and any(
        len(row) == len(signs) and _CROSSED_ROW.fullmatch("".join(row + signs)) for row in beside
    )


def parse_mine(text: str) -> Position:
    """Read a position. Words above and below it are passed over."""
    lines = _lines(text)
    if not lines:
        raise FormatError(
            gettext("The file is empty; a position starts with a line such as 9x9x10.")
        )
    header, *rest = lines
    width, height, total = _read_header(header)
    cut = {edge for line in rest for edge in cut_edges(line)}
    if total is not None and total > width * height and not cut:
        raise too_many_mines(header.number)
    rest = [line for line in rest if not CUT_LINE.match(line.text)]
    body = list(takewhile(lambda line: not line.text.lower().startswith(_JAVA_FOOTER), rest))
    signed_by_java = len(body) < len(rest)
    body = [Line(number, "".join(signs_in(text))) for number, text, _ in body]
    body = [line for line in body if line.text.strip("-+=:")]  # the rules of a table
    if _ends_in_a_chance(body):
        body.pop()
    rows, remarks = body[:height], body[height:]
    used = _characters_in(rows)
    advice = gettext(
        "Line {line} has the unknown character {character}; "
        "use 0 to 8, H for a covered cell and F for a flag."
    )
    check_rows(rows, _TILES.keys() | BLANK_OR_COVERED, width, advice)
    if len(rows) < height:
        raise too_few_rows([header, *rows][-1].number, height)
    for number, remark, _ in remarks:
        if _is_row(remark, width, used):
            raise extra_row(number, height)
    cells = [Row(line, list(line.text)) for line in rows]
    tiles = tiles_of(cells, _meanings(used, signed_by_java), cut)
    return Position.of(width, height, total, tiles, cut)


def _lines(text: str) -> list[Line]:
    """The lines from the one with the size on, or all of them if there is none."""
    lines = list(islice(filled_lines(text), _MOST_LINES))
    return list(dropwhile(lambda line: not _HEADER.fullmatch(line.text), lines)) or lines


def _read_header(line: Line) -> tuple[int, int, int | None]:
    match = _HEADER.fullmatch(line.text)
    if not match:
        message = gettext("Line {line} should be COLUMNSxROWSxMINES, such as 9x9x10.")
        raise FormatError(message.format(line=line.number))
    width, height = int(match[1]), int(match[2])
    check_sides(width, height)
    return width, height, None if match[3] == "?" else int(match[3])


def _characters_in(rows: list[Line]) -> set[str]:
    return {character for row in rows for character in row.text}


def _ends_in_a_chance(body: list[Line]) -> bool:
    """Whether the last line is a decimal, under rows in the Java program's letters."""
    if not body or not _CHANCE.fullmatch(body[-1].text):
        return False
    used = _characters_in(body[:-1])
    return "." not in used and not used.isdisjoint("hm")


def _meanings(used: set[str], signed_by_java: bool) -> dict[str, int]:
    """What each character stands for. Two of them mean different things to different writers."""
    meanings = dict(_TILES)
    if signed_by_java or (not used.isdisjoint("hm") and used.isdisjoint("HFf")):
        meanings["M"] = FLAG  # in JSMinesweeper's files it is a covered mine
    if "0" not in used or not used.isdisjoint("Hh#"):
        meanings["."] = 0  # elsewhere it may well stand for a covered cell
    return meanings


def _is_row(text: str, width: int, used: set[str]) -> bool:
    """Whether a line below the board is cells, perhaps with one slip, and so is no remark."""
    is_rule = set(text) in ({"#"}, {"."}, {"?"}, {"x"}) and (
        len(text) != width or text[0] not in used
    )
    is_number = _CHANCE.fullmatch(text) and (len(text) != width or "." not in used)
    if is_rule or is_number:
        return False
    slips = sum(character not in _CELLS for character in text)
    return slips == 0 or (slips == 1 and len(text) == width > 2)


def write_mine(position: Position) -> bytes:
    position = position.without_margin()
    width, height, _ = position.shape
    lines = [f"{width}x{height}x{'?' if position.total is None else position.total}"]
    lines += rows_of(position)
    if position.cut:
        lines.append(" ".join(["cut:", *position.cut_names()]))
    return "".join(line + "\n" for line in lines).encode()


def rows_of(position: Position) -> list[str]:
    """Each row as a string of `0` to `8`, `H` and `F`."""
    width, cells = position.shape.width, position.tiles.translate(_CHARACTERS).decode()
    return [cells[start : start + width] for start in range(0, len(cells), width)]
