"""Board codes: a layout and its start cell as text that survives a chat program."""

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
from sweeper.model.options import Mode, Shape

_VERSION = 1
_PREFIX = f"SW{_VERSION}"
_HEADER = struct.Struct(">BBHHB")
_NO_START = 0xFFFF
_LONGEST = 100_000
_BEGINNING = re.compile(r"(?<![a-z0-9])sw([1-9])", re.IGNORECASE)
_NOISE = re.compile(r"[\s\u00ad\u200b-\u200f\u2010-\u2015\u2060\ufeff`'\"“”‘’>*_.-]")  # noqa: RUF001


def write_code(board: Deal) -> str:
    start = _NO_START if board.start is None else board.start
    body = _HEADER.pack(*board.shape, start, _mode_number(board.mode)) + _pack_gaps(board.layout)
    return f"{_PREFIX}-{_text(body + _checksum(body))}"


def has_code(text: str) -> bool:
    """Whether something in the text begins as a code does."""
    return bool(_BEGINNING.search(text))


def read_code(message: str) -> Deal:
    """Read the first whole code in a message, whatever stands before and after it."""
    if len(message) > _LONGEST:
        text = gettext("That is too long for a board code, which has at most {most} characters.")
        raise FormatError(text.format(most=_LONGEST))
    letters = _NOISE.sub("", message).upper()
    for found in re.finditer(f"{_PREFIX}(?=([A-Z2-7]+))", letters):
        with suppress(ValueError, IndexError, struct.error):
            # A code does not say how long it is, so the words after it are decoded too.
            digits = found[1] + "A" * (-len(found[1]) % 8)
            board = _unpack(base64.b32decode(digits))
            if f"{_PREFIX}-{found[1]}".startswith(write_code(board)):
                return board
    versions = {int(version) for version in _BEGINNING.findall(message)}
    if not versions:
        text = gettext("That is not a board code; a code starts with {prefix}-.")
        raise FormatError(text.format(prefix=_PREFIX))
    if _VERSION not in versions:
        raise FormatError(
            gettext("That board code is from a newer version; update Sweeper to play it.")
        )
    raise FormatError(gettext("That board code is incomplete or mistyped; copy all of it again."))


def _text(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=")


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4, "big")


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


def _unpack(body: bytes) -> Deal:
    width, height, count, start, mode = _HEADER.unpack_from(body)
    if not width or not height:
        raise ValueError
    digits = "".join(format(byte, "08b") for byte in body[_HEADER.size :])
    low, mines, cell, at = _low_bits(Shape(width, height, count)), [], -1, 0
    for _ in range(count):
        stop = digits.index("1", at)
        cell += 1 + (stop - at << low) + int("0" + digits[stop + 1 : stop + 1 + low], 2)
        mines.append(cell)
        at = stop + 1 + low
    layout = check_playable(Layout.of(grid_of(width, height), mines))
    if start != _NO_START and layout.mined[start]:
        raise ValueError
    return Deal(layout, None if start == _NO_START else start, sorted(Mode, key=_mode_number)[mode])


def _mode_number(mode: Mode) -> int:
    """How a code names a mode. The numbers have no gaps, and never change."""
    match mode:
        case Mode.CLASSIC:
            return 0
        case Mode.OPENING:
            return 1
        case Mode.NO_GUESS:
            return 2
