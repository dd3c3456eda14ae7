"""Reads EVF replays, versions 0 to 4."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from sweeper.formats.binary import (
    FormatError,
    Reader,
    check_playable,
    check_sides,
    damaged,
    truncated,
)
from sweeper.formats.replays import evf
from sweeper.formats.replays.evf import Code
from sweeper.formats.replays.names import believable, read_name, written_time
from sweeper.formats.replays.playing import play
from sweeper.formats.replays.trace import (
    Replay,
    Trace,
    Track,
    button_codes,
    unknown_event,
)
from sweeper.model.grid import Grid, grid_of
from sweeper.model.input.columns import from_planes
from sweeper.model.layout import Layout, bitmap_length
from sweeper.model.played.metrics import Result

_NEWEST = 4
_UNUSED_CLAIMS = 0x07
_GAME_STATES = {81, 82, 83, 99}
_CELL_DISPLAYS = {*range(100, 109), 110, 111, 114, 115, 116, 118, 120, 121}
_NUMBER_METRIC, _TEXT_METRIC = 200, 201
_MOUSE_RUN = re.compile(rb"(?:[\x01-\x0c].{5})*", re.DOTALL)
_MOUSE_CODES = bytes(range(Code.MOVE, Code.MIDDLE_CHANGES + 1))
_OLD_END_WITHOUT_CHECKSUM, _OLD_CHECKSUM_BYTES = 0xFF, 32
_EVFS_VERSION = 0
_LONGEST_GAME = 2**24  # in EVFS; the same bytes of an EVF version 0 file make a larger number


class _Header(NamedTuple):
    """The fields that every version starts with."""

    version: int
    claims: int
    options: int
    height: int
    width: int
    mines: int
    pixels: int
    mode: int


def is_evf(head: bytes) -> bool:
    """Whether the header makes sense as EVF's. There is no signature to go by."""
    try:
        header = _read_header(Reader(head))
    except FormatError:
        return False
    return (
        header.version <= _NEWEST
        and not header.claims & _UNUSED_CLAIMS
        and header.mines < header.width * header.height
        and header.pixels > 0
        and (header.mode < evf.RECURSIVE_MODES.stop or header.mode == evf.NO_RULES)
    )


def read_evf(data: bytes) -> Replay:
    reader = Reader(data)
    header = _read_header(reader)
    trace = (_read_version_0 if header.version == 0 else _read_trace)(reader, header)
    replay = play(trace)
    # The bit for question marks cannot be trusted, so they are tried only if a win needs them.
    lacks_win = header.claims & evf.WON and replay.figures.result is not Result.WON
    if lacks_win and not header.options & evf.NO_QUESTION_MARKS:
        second_try = play(replace(trace, question_marks=True))
        if second_try.figures.result is Result.WON:
            return second_try
    return replay


def _read_header(reader: Reader) -> _Header:
    version = reader.number(1)
    claims, options = reader.number(1), reader.number(1) if version >= 3 else 0
    return _Header(version, claims, options, *reader.unpack("BBHBH2x"))


def _read_version_0(reader: Reader, header: _Header) -> Trace:
    """Read a file as version 0 or else 2, since ms_toollib numbers its version 2 files 0."""
    for version in (0, 2):
        attempt = Reader(reader.data, reader.at)
        with suppress(FormatError):
            trace = _read_trace(attempt, header._replace(version=version))
            if attempt.finished:
                return trace
    return _read_trace(reader, header)


def _read_trace(reader: Reader, header: _Header) -> Trace:
    check_sides(header.width, header.height)
    newest = header.version == _NEWEST
    ms, program, name, started = (_read_details if newest else _read_old_details)(reader, header)
    grid = grid_of(header.width, header.height)
    layout = check_playable(Layout.from_bitmap(grid, reader.take(bitmap_length(grid))))
    if layout.shape.mines != header.mines:
        raise damaged()
    codes, track = (_read_events if newest else _read_old_events)(reader, header.pixels)
    clicks = track.button_events(grid, button_codes(codes))
    _stay_put_off_board(track, grid)
    return Trace(
        layout=layout,
        track=track,
        button_events=clicks,
        ms=ms,
        player=read_name(name, likely_utf8=True),
        started=started,
        mode=header.mode,
        fair=bool(header.claims & evf.FAIR or not header.claims & evf.WON),  # only a win can say
        fair_mode=program.endswith(evf.FAIR_MODE_TAG.encode()),
        on_game_clock=False,
    )


def _read_details(reader: Reader, header: _Header) -> tuple[int, bytes, bytes, int]:
    """The game time, the program, the player's name and the start."""
    ms, started = reader.unpack("I2xQ8x")
    strings = 6 if header.claims & evf.CONVERTED else 4
    program, *_, name, _, _ = (reader.string() for _ in range(strings))
    reader.take(reader.number(2))
    return ms, program, name, believable(started // 1000)


def _read_old_details(reader: Reader, header: _Header) -> tuple[int, bytes, bytes, int]:
    ms = reader.number(3)
    strings = 8 if header.version >= 2 else 7
    program, name, _, _, start, *_ = (reader.string() for _ in range(strings))
    # A converted file may keep its source's notation.
    return ms, program, name, written_time(start.decode(errors="replace"))


def _read_events(reader: Reader, pixels: int) -> tuple[bytes, Track]:
    for _ in range(reader.number(2)):
        reader.string()  # the name of a metric
    events, steps, waited = bytearray(), list[int](), 0
    while True:
        run = _MOUSE_RUN.match(reader.data, reader.at)
        if run and run[0]:
            events += reader.take(len(run[0]))
            first_step, *later_steps = run[0][1::6]
            steps += [waited + first_step, *later_steps]
            waited = 0
        if (code := reader.number(1)) == Code.END:
            break
        waited += _skip_event(reader, code)
    reader.take(reader.number(2))  # the checksum
    whole = bytes(events)
    dx, dy = from_planes("h", whole[3::6], whole[2::6]), from_planes("h", whole[5::6], whole[4::6])
    times, xs, ys = (list(accumulate(column)) for column in (steps, dx, dy))
    return whole[::6], Track.of(times, xs, ys, pixels)


def _skip_event(reader: Reader, code: int) -> int:
    """Step over an event that is not the mouse's, and return the time that it takes."""
    ms = reader.number(2 if code == Code.GAP else 1)
    if code in _CELL_DISPLAYS:
        reader.take(2)
    elif code == _NUMBER_METRIC:
        reader.take(10)
    elif code == _TEXT_METRIC:
        reader.take(2)
        reader.string()
    elif code in _MOUSE_CODES:  # a whole one would have been part of the run
        raise truncated()
    elif code != Code.GAP and code not in _GAME_STATES:
        raise unknown_event(code)
    return ms


def _read_old_events(reader: Reader, pixels: int) -> tuple[bytes, Track]:
    codes = reader.data[reader.at :: 8]
    events = reader.take(8 * (len(codes) - len(codes.lstrip(_MOUSE_CODES))))
    end = reader.number(1)
    if end == Code.END:
        reader.take(_OLD_CHECKSUM_BYTES)
    elif end != _OLD_END_WITHOUT_CHECKSUM:
        raise unknown_event(end)
    times = from_planes("I", events[3::8], events[2::8], events[1::8])
    x, y = (
        from_planes("h", events[5::8], events[4::8]),
        from_planes("h", events[7::8], events[6::8]),
    )
    return events[::8], Track(times, x, y, pixels)


def _stay_put_off_board(track: Track, grid: Grid) -> None:
    """Keep the pointer in its last place while it is off the board.

    EVF has one point for everywhere off the board, and the pointer never went to that corner.
    """
    _, x, y, pixels = track
    corner_x, corner_y, event = grid.width * pixels, grid.height * pixels, 0
    with suppress(ValueError):  # no later event is at the corner's x
        while True:
            event = x.index(corner_x, event + 1)
            if y[event] == corner_y:
                x[event], y[event] = x[event - 1], y[event - 1]


def is_evfs(head: bytes) -> bool:
    reader = Reader(head, 3)
    try:
        reader.string()
        length = reader.number(4)
    except FormatError:
        return False
    first_game = head[reader.at :][:length]
    return head[0] == _EVFS_VERSION and length < _LONGEST_GAME and is_evf(first_game)


def split_evfs(data: bytes) -> Iterator[bytes]:
    """Yield each game's bytes, which are an EVF file."""
    reader = Reader(data, 1)
    checksum_length = reader.number(2)
    while not reader.finished:
        reader.string()  # a file name
        game = reader.take(reader.number(4))
        reader.take(checksum_length)
        yield game
