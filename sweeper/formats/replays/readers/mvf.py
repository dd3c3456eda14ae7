"""MVF replays, from Minesweeper Clone. They hold snapshots of the mouse, not events."""

import struct
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import cos, sin, sqrt

from sweeper.formats.binary import Reader, damaged, truncated
from sweeper.formats.boards.mbf import read_mine_list
from sweeper.formats.replays import evf
from sweeper.formats.replays.evf import Code
from sweeper.formats.replays.names import Name, local_time, read_name
from sweeper.formats.replays.playing import play
from sweeper.formats.replays.trace import MiddleButton, Replay, Trace, Track
from sweeper.model.layout import Layout
from sweeper.model.played.metrics import Result

_TITLE, _NO_TITLE = b"\x11Minesweeper Clone", bytes(3)
_YEAR_DIGIT = slice(27, 28)
_DATA_STARTS = {b"5": 74, b"6": 71, b"7": 71, b"8": 74}
_UNTITLED_DATA_START = 7
_DATE_BYTES = 7
_LATER_YEARS, _ALTERED_YEAR = (b"6", b"7"), b"8"
_LEVELS = range(1, 5)
_MODES = {1: evf.STANDARD, 2: evf.DENSITY, 3: evf.KNOWN_BOARD, 4: evf.CHEAT}
_CHECKSUM_BYTES = 32
_LATER_MARGIN = 32
_LEFT, _MIDDLE, _RIGHT = 1, 2, 4
_PRESSES = ((_LEFT, Code.LEFT_DOWN), (_RIGHT, Code.RIGHT_DOWN), (_MIDDLE, Code.MIDDLE_DOWN))
_RELEASES = ((_LEFT, Code.LEFT_UP), (_RIGHT, Code.RIGHT_UP), (_MIDDLE, Code.MIDDLE_UP))

_OLD_SIZES = (b"\x08\x08", b"\x10\x10", b"\x1e\x10")
_OLD_SNAPSHOT = struct.Struct(">BBBhhx")
_OLD_NAME_BYTES = 100
_OLD_SLACK_MS = 1000


def has_mvf_title(head: bytes) -> bool:
    return head.startswith(_TITLE)


def is_mvf(head: bytes) -> bool:
    if not head.startswith(_NO_TITLE):
        return has_mvf_title(head)
    # Many other files start with zeros, so the level and the mode must fit too.
    level, mode = head[_UNTITLED_DATA_START + _DATE_BYTES :][:2].ljust(2, b"\0")
    return level in _LEVELS and mode in _MODES


def is_old_mvf(head: bytes) -> bool:
    mines = int.from_bytes(head[2:4], "big")
    return head.startswith(_OLD_SIZES) and mines < head[0] * head[1] and len(head) > 4 + 2 * mines


def read_mvf(data: bytes) -> Replay:
    """Read versions 0.97, 2006 and 2007."""
    year_digit = data[_YEAR_DIGIT] if has_mvf_title(data) else None
    if year_digit is not None and year_digit not in _DATA_STARTS:
        raise damaged() if year_digit else truncated()
    later = year_digit in _LATER_YEARS
    reader = Reader(data, _DATA_STARTS[year_digit] if year_digit else _UNTITLED_DATA_START)
    month, day, year, hour, minute, second, _, mode = reader.unpack("BBHBBBBB")
    reader.take(3 if later else 13)  # the time and Clone's own counts
    question_marks = bool(reader.number(1))
    layout = read_mine_list(reader, first=1)
    name = read_name(reader.take(reader.number(1)))
    order = _bit_order(reader.number(2), later)
    snapshots = reader.take(reader.number(3) * len(order) // 8)
    reader.take(_CHECKSUM_BYTES)
    track, buttons = _unshuffle(snapshots, order, later)
    trace = replace(
        _trace(layout, track, buttons, name, question_marks),
        started=local_time(year, month, day, hour, minute, second),
        mode=evf.KNOWN_BOARD if year_digit == _ALTERED_YEAR else _MODES.get(mode, evf.NO_RULES),
    )
    return play(trace)


def read_old_mvf(data: bytes) -> Replay:
    """Read versions up to 0.96."""
    reader = Reader(data)
    layout = read_mine_list(reader)
    question_marks, _ = reader.unpack("BB")
    trailer_length = _old_trailer_length(data)
    count = (len(data) - trailer_length - reader.at) // _OLD_SNAPSHOT.size
    if count < 1:
        raise truncated()
    trailer = Reader(data[-trailer_length:])
    seconds, hundredths = trailer.unpack("HB")
    game_ms = 1000 * seconds + 10 * hundredths
    named = trailer_length > _OLD_NAME_BYTES
    name = read_name(trailer.take(_OLD_NAME_BYTES) if named else b"")
    snapshots = [(0, 0, 0, 0)]
    for seconds, hundredths, held, x, y in _OLD_SNAPSHOT.iter_unpack(
        reader.take(count * _OLD_SNAPSHOT.size)
    ):
        ms = 1000 * seconds + 10 * hundredths
        if not snapshots[-1][0] <= ms <= game_ms:
            break
        snapshots.append((ms, x, y, held))
    snapshots.append((*snapshots[-1][:3], 0))  # the last release may be missing
    times, xs, ys, buttons = zip(*snapshots[1:], strict=True)
    replay = play(_trace(layout, Track.of(times, xs, ys), buttons, name, bool(question_marks)))
    # Nothing marks the end of the snapshots, so a cut shows only as a game that stops short.
    if replay.figures.result is Result.UNFINISHED or game_ms - replay.figures.ms > _OLD_SLACK_MS:
        raise truncated()
    return replay


def _old_trailer_length(data: bytes) -> int:
    """The bytes of the time, the name and the checksum, which was in digits before version 0.8."""
    if not (data[-1:].isdigit() or data[-22:-21].isdigit()):
        return 125
    ends_in_a_padded_name = data[-13:-10] == b"   "
    return 113 if ends_in_a_padded_name else 13


def _trace(
    layout: Layout, track: Track, buttons: Sequence[int], name: Name, question_marks: bool
) -> Trace:
    return Trace(
        layout=layout,
        track=track,
        button_events=track.button_events(layout.grid, _button_changes(buttons)),
        ms=track.ms[-1] if buttons else 0,
        player=name,
        started=0,
        question_marks=question_marks,
        middle=MiddleButton.BLOCKS_OTHERS,
    )


def _button_changes(buttons: Sequence[int]) -> Iterator[tuple[int, int]]:
    before = 0
    for snapshot, held in enumerate(buttons):
        if held != before:
            yield from ((snapshot, code) for button, code in _PRESSES if button & held & ~before)
            yield from ((snapshot, code) for button, code in _RELEASES if button & before & ~held)
            before = held


def _bit_order(key: int, later: bool) -> list[int]:
    """Where each bit of a snapshot is stored."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    waves = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d)]
    if later:
        waves.append(sin(d))
    digits = "".join(f"{round(abs(wave) * 10**8):08}"[-8:] for wave in waves)
    return sorted(range(len(digits)), key=digits.__getitem__)


def _unshuffle(snapshots: bytes, order: list[int], later: bool) -> tuple[Track, Sequence[int]]:
    """The pointer's track, and the buttons that are held in each snapshot."""
    size = len(order) // 8
    # For each byte of a snapshot and each value that it can have, the true bits that it holds.
    tables = [
        [
            sum(1 << order.index(8 * place + bit) for bit in range(8) if byte >> bit & 1)
            for byte in range(256)
        ]
        for place in range(size)
    ]
    values = [
        sum(table[byte] for table, byte in zip(tables, snapshots[at : at + size], strict=True))
        for at in range(0, len(snapshots), size)
    ]

    def field(first_bit: int, bits: int) -> list[int]:
        return [(value >> first_bit) % 2**bits for value in values]

    flags = zip(field(0, 1), field(1, 1), field(2, 1), strict=True)
    buttons = [_RIGHT * right + _MIDDLE * middle + _LEFT * left for right, middle, left in flags]
    if later:
        y, x = ([at - _LATER_MARGIN for at in field(first_bit, 11)] for first_bit in (3, 14))
        return Track.of(field(25, 22), x, y), buttons
    parts = zip(field(28, 10), field(21, 7), strict=True)
    times = [1000 * seconds + 10 * hundredths for seconds, hundredths in parts]
    return Track.of(times, field(12, 9), field(3, 9)), buttons
