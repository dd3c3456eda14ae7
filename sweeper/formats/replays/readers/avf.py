"""AVF replays, from Minesweeper Arbiter and FreeSweeper."""

import re

from sweeper.formats.binary import Reader, truncated
from sweeper.formats.boards.mbf import lay_out
from sweeper.formats.replays import evf
from sweeper.formats.replays.evf import Code
from sweeper.formats.replays.names import arbiter_time, read_name
from sweeper.formats.replays.playing import play
from sweeper.formats.replays.trace import (
    MiddleButton,
    Replay,
    Trace,
    Track,
    button_codes,
    unknown_event,
)
from sweeper.model.input.columns import from_planes, weighted_sum
from sweeper.model.layout import Layout

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_FREESWEEPER, _LUCKY = 0, 0x01
_QUESTION_MARKS_ON = 17
_SUMMARY = re.compile(rb"\[[0-3]\|[ -\\^-~]{4,255}\]")
_FIRST_EVENT = re.compile(rb".[\x00\x01]\x01", re.DOTALL)
_EVENT_BYTES = 8
_TIMER_START_MS = 1000
_CHECKSUM_MARK, _CHECKSUM_BYTES = b"cs=", 16
_CODES = {
    1: Code.MOVE,
    3: Code.LEFT_DOWN,
    11: Code.SHIFT_LEFT_DOWN,
    **dict.fromkeys((5, 21), Code.LEFT_UP),
    9: Code.RIGHT_DOWN,
    **dict.fromkeys((17, 145), Code.RIGHT_UP),
    33: Code.MIDDLE_DOWN,
    **dict.fromkeys((65, 193), Code.MIDDLE_UP),
}
_TO_EVF = bytes(_CODES.get(code, Code.END) for code in range(256))


def is_avf(head: bytes) -> bool:
    return len(head) > 5 and head[5] in (*_LEVELS, _CUSTOM) and bool(_SUMMARY.search(head))


def read_avf(data: bytes) -> Replay:
    reader = Reader(data)
    version, _, options, _, level = reader.unpack("BBBHB")
    layout = _read_layout(reader, level)
    summary = _SUMMARY.search(data, reader.at)
    first = summary and _FIRST_EVENT.search(data, summary.end())
    if not summary or not first:
        raise truncated()
    events = _events(data[first.start() :])
    mark = data.find(_CHECKSUM_MARK, first.start() + len(events))
    if mark < 0:
        raise truncated()
    reader.at = mark + len(_CHECKSUM_MARK)
    codes = events[::_EVENT_BYTES].translate(_TO_EVF)
    if Code.END in codes:
        raise unknown_event(events[_EVENT_BYTES * codes.index(Code.END)])
    freesweeper = version == _FREESWEEPER
    track = _track(events, reader.take(len(codes)) if freesweeper else b"")
    trace = Trace(
        layout=layout,
        track=track,
        button_events=track.button_events(layout.grid, button_codes(codes)),
        ms=track.ms[-1],
        player=read_name(_player(data[reader.at + _CHECKSUM_BYTES :])),
        started=arbiter_time(summary[0]),
        mode=evf.CHEAT if freesweeper and options & _LUCKY else evf.STANDARD,
        question_marks=data[summary.start() - 2] == _QUESTION_MARKS_ON,
        middle=MiddleButton.ALWAYS_CHORDS,
    )
    return play(trace)


def _read_layout(reader: Reader, level: int) -> Layout:
    if level == _CUSTOM:
        last_column, last_row, mines = reader.unpack("BBH")
        width, height = last_column + 1, last_row + 1
    else:
        width, height, mines = _LEVELS[level]
    return lay_out(width, height, ((column, row) for row, column in reader.pairs(mines)), first=1)


def _events(records: bytes) -> bytes:
    """The records before the closing one, whose seconds are 0."""
    low, high = records[2::_EVENT_BYTES], records[6::_EVENT_BYTES]
    count = low.find(0)
    while 0 <= count < len(high):
        if not high[count]:
            return records[: _EVENT_BYTES * count]
        count = low.find(0, count + 1)
    raise truncated()


def _track(events: bytes, thousandths: bytes) -> Track:
    x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low = (
        events[place::_EVENT_BYTES] for place in range(1, _EVENT_BYTES)
    )
    terms = [
        (1000, from_planes("I", seconds_low, seconds_high)),
        (10, from_planes("I", hundredths)),
    ]
    if thousandths:
        terms.append((1, from_planes("I", bytes(byte & 0x0F for byte in thousandths))))
    ms = weighted_sum(terms, -_TIMER_START_MS)  # a loop over the events would slow imports by 25%
    return Track(ms, from_planes("h", x_low, x_high), from_planes("h", y_low, y_high))


def _player(text: bytes) -> bytes:
    """Find the name, on the last line but one. An earlier line there means a cut file."""
    lines = text.rsplit(b"\r", 2)
    if len(lines) < 3 or lines[1].startswith((b"RealTime: ", b"Skin: ")):
        raise truncated()
    return lines[1].partition(b"<")[0]
