"""`.mine` positions: a line with the size, then a character for each cell."""

import codecs
import re
from collections.abc import Iterator
from itertools import islice, takewhile

from sweeper.formats.binary import FormatError, check_sides
from sweeper.locale import gettext
from sweeper.model.position import Edge, Position
from sweeper.model.tiles import COVERED, FLAG

_HEADER = re.compile(r"([0-9]{1,9})\s*[x×]\s*([0-9]{1,9})\s*[x×]\s*([0-9]{1,9}|\?)", re.IGNORECASE)
_CUT = re.compile(r"cut\s*:(.*)", re.IGNORECASE)
_LINE_BREAKS = ("\r\r\n", "\r\n", "\r")
_FILLED_LINE = re.compile(r"\S.*")
_MOST_LINES = 1000  # far past the last row of any board
_JAVA_FOOTER = "game created by"
_TILES = (
    {str(number): number for number in range(9)}
    | {".": 0}
    | dict.fromkeys("HhMmIi?#", COVERED)
    | dict.fromkeys("FfOo", FLAG)
)
_CHARACTERS = bytes.maketrans(bytes(range(FLAG + 1)), b"012345678HF")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

_Line = tuple[int, str]  # its number and its text


def is_mine(data: bytes) -> bool:
    return bool(_HEADER.match(_decode(data[:1024]).lstrip()))


def read_mine(data: bytes) -> Position:
    lines = list(islice(_lines(_decode(data).rstrip("\x1a")), _MOST_LINES))
    if not lines:
        raise FormatError(
            gettext("The file is empty; a position starts with a line such as 9x9x10.")
        )
    (first, header), *rest = lines
    width, height, total = _read_header(first, header)
    cut = {edge for line in rest for edge in _cut_edges(line)}
    if total is not None and total > width * height and not cut:
        message = gettext("Line {line} gives more mines than the board has cells.")
        raise FormatError(message.format(line=first))
    rest = [line for line in rest if not _CUT.match(line[1])]
    body = list(takewhile(lambda line: not line[1].lower().startswith(_JAVA_FOOTER), rest))
    rows = [(number, "".join(text.split())) for number, text in body]
    rows, notes = rows[:height], rows[height:]
    meanings = _meanings(rows, signed_by_java=len(body) < len(rest))
    tiles = b"".join(_read_row(row, meanings, width) for row in rows)
    if len(rows) < height:
        message = gettext("The board ends at line {line}, but its height is given as {height}.")
        raise FormatError(message.format(line=lines[len(rows)][0], height=height))
    for number, text in notes:
        if _is_row(text, width):
            message = gettext(
                "The board has an extra row at line {line}, but its height is given as {height}."
            )
            raise FormatError(message.format(line=number, height=height))
    return Position.of(width, height, total, tiles, cut)


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    return data.decode(encoding or "utf-8", errors="replace").lstrip("\ufeff")


def _lines(text: str) -> Iterator[_Line]:
    """Those that are not blank."""
    for line_break in _LINE_BREAKS:
        text = text.replace(line_break, "\n")
    number, counted = 1, 0
    for line in _FILLED_LINE.finditer(text):
        number += text.count("\n", counted, line.start())
        counted = line.end()
        yield number, line[0].rstrip()


def _read_header(number: int, line: str) -> tuple[int, int, int | None]:
    match = _HEADER.fullmatch(line)
    if not match:
        message = gettext("Line {line} should be COLUMNSxROWSxMINES, such as 9x9x10.")
        raise FormatError(message.format(line=number))
    width, height = int(match[1]), int(match[2])
    check_sides(width, height)
    return width, height, None if match[3] == "?" else int(match[3])


def _cut_edges(line: _Line) -> list[Edge]:
    """The edges that a line such as `cut: top left` names. Any other line names none."""
    number, text = line
    match = _CUT.match(text)
    try:
        return list(map(Edge, match[1].lower().replace(",", " ").split())) if match else []
    except ValueError:
        # Translators: leave the four English words as they are, since the file needs them.
        message = gettext("Line {line} may name only these cut edges: top bottom left right.")
        raise FormatError(message.format(line=number)) from None


def _meanings(rows: list[_Line], signed_by_java: bool) -> dict[str, int]:
    """Two characters mean different things to different writers."""
    used, meanings = set().union(*(text for _, text in rows)), dict(_TILES)
    if signed_by_java or ("h" in used and used.isdisjoint("HFf")):
        meanings["M"] = FLAG  # in JSMinesweeper's files it is a covered mine
    if "0" in used and used.isdisjoint("Hh#"):
        del meanings["."]  # it may well stand for a covered cell here
    return meanings


def _read_row(row: _Line, meanings: dict[str, int], width: int) -> bytes:
    number, text = row
    if unknown := next((character for character in text if character not in meanings), None):
        message = gettext(
            "Line {line} has the unknown character {character}; "
            "use 0 to 8, H for a covered cell and F for a flag."
        )
        raise FormatError(message.format(line=number, character=ascii(unknown)))
    if len(text) != width:
        message = gettext("Line {line} has a width of {found}, but the board's is {width}.")
        raise FormatError(message.format(line=number, found=len(text), width=width))
    return bytes(map(meanings.__getitem__, text))


def _is_row(text: str, width: int) -> bool:
    """Cells, perhaps with one slip, as opposed to a remark below the board."""
    slips = sum(character not in _TILES for character in text)
    return slips == 0 or (slips == 1 and len(text) == width > 2)


def write_mine(position: Position) -> bytes:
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
