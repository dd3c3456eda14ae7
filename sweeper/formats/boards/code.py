"""Board codes: a layout, its start cell and its rules as text that survives a chat program."""

import base64
import re
import struct
import zlib
from contextlib import suppress

from sweeper.formats.binary import FormatError, check_playable
from sweeper.locale import gettext
from sweeper.model.game import Deal
from sweeper.model.grid import grid_of
from sweeper.model.layout import Layout
from sweeper.model.options import Grade, Mode, Shape

_VERSIONS = {1, 2}
_HEADER = struct.Struct(">BBHHB")
_RULES = struct.Struct(">B?")  # only version 2 has them: the grade, and whether it forgives
_GRADES = (None, *Grade)
_NO_START = 0xFFFF
_LONGEST = 100_000
_BEGINNING = re.compile(r"(?<![a-z0-9])sw([1-9])", re.IGNORECASE)
_NOISE = re.compile(r"[\s\u00ad\u200b-\u200f\u2010-\u2015\u2060\ufeff`'\"“”‘’>*_.-]")  # noqa: RUF001


def write_code(board: Deal) -> str:
    """Write version 1, which every release opens, unless that would lose a rule."""
    version = 2 if board.forgiving or board.mode.promise.fair else 1
    start = _NO_START if board.start is None else board.start
    body = _HEADER.pack(*board.shape, start, _mode_number(board.mode))
    if version == 2:
        body += _RULES.pack(_GRADES.index(board.grade), board.forgiving)
    body += _pack_gaps(board.layout)
    return f"SW{version}-{sealed_text(body)}"


def has_code(text: str) -> bool:
    """Whether something in the text begins as a code does."""
    return bool(_BEGINNING.search(text))


def read_code(message: str) -> Deal:
    """Read the first whole code in a message, whatever stands before and after it."""
    if len(message) > _LONGEST:
        text = gettext("That is too long for a board code, which has at most {most} characters.")
        raise FormatError(text.format(most=_LONGEST))
    letters = without_noise(message)
    for found in re.finditer("SW([12])(?=([A-Z2-7]+))", letters):
        with suppress(ValueError, IndexError, struct.error):
            # A code does not say how long it is, so the words after it are decoded too.
            version, digits = found.groups()
            board = _unpack(int(version), bytes_of_text(digits))
            if f"SW{version}-{digits}".startswith(write_code(board)):
                return board
    versions = {int(version) for version in _BEGINNING.findall(message)}
    if not versions:
        raise FormatError(gettext("That is not a board code; a code starts with SW1- or SW2-."))
    if versions.isdisjoint(_VERSIONS):
        raise FormatError(
            gettext("That board code is from a newer version; update Sweeper to play it.")
        )
    raise FormatError(gettext("That board code is incomplete or mistyped; copy all of it again."))


def sealed_text(body: bytes) -> str:
    """Write bytes and their checksum as a code's letters."""
    return base64.b32encode(body + zlib.crc32(body).to_bytes(4, "big")).decode().rstrip("=")


def bytes_of_text(letters: str) -> bytes:
    return base64.b32decode(letters + "A" * (-len(letters) % 8))


def without_noise(message: str) -> str:
    """Take out what a chat program may add to a code, and put the rest in capitals."""
    return _NOISE.sub("", message).upper()


def _low_bits(shape: Shape) -> int:
    """The Rice parameter that suits the mean gap between mines."""
    return max(
        0, ((shape.width * shape.height - shape.mines) // max(1, shape.mines)).bit_length() - 1
    )


def _pack_gaps(layout: Layout) -> bytes:
    low, bits, last = _low_bits(layout.shape), [], -1
    for cell in layout.mines():
        high, rest = divmod(cell - last - 1, 1 << low)
        bits.append("0" * high + format(1 << low | rest, "b"))
        last = cell
    digits = "".join(bits)
    length = (len(digits) + 7) // 8
    return int("0" + digits.ljust(8 * length, "0"), 2).to_bytes(length, "big")


def _unpack(version: int, body: bytes) -> Deal:
    width, height, count, start, mode = _HEADER.unpack_from(body)
    if not width or not height:
        raise ValueError
    body, grade, forgiving = body[_HEADER.size :], 0, False
    if version == 2:
        (grade, forgiving), body = _RULES.unpack_from(body), body[_RULES.size :]
    digits = "".join(format(byte, "08b") for byte in body)
    low, mines, cell, at = _low_bits(Shape(width, height, count)), [], -1, 0
    for _ in range(count):
        stop = digits.index("1", at)
        cell += 1 + (stop - at << low) + int("0" + digits[stop + 1 : stop + 1 + low], 2)
        mines.append(cell)
        at = stop + 1 + low
    layout = check_playable(Layout.of(grid_of(width, height), mines))
    if start != _NO_START and layout.mined[start]:
        raise ValueError
    return Deal(
        layout,
        None if start == _NO_START else start,
        sorted(Mode, key=_mode_number)[mode],
        _GRADES[grade],
        forgiving=forgiving,
    )


def _mode_number(mode: Mode) -> int:
    """How a code names a mode. The numbers have no gaps, and never change."""
    match mode:
        case Mode.CLASSIC:
            return 0
        case Mode.OPENING:
            return 1
        case Mode.NO_GUESS:
            return 2
        case Mode.FAIR:
            return 3
