"""RMV replays, versions 1 and 2, from Viennasweeper."""

import re
import struct
from itertools import accumulate, islice

from sweeper.formats.binary import Reader, damaged, truncated
from sweeper.formats.boards.mbf import read_mine_list
from sweeper.formats.replays.evf import Code
from sweeper.formats.replays.names import Name, believable, read_name
from sweeper.formats.replays.playing import play
from sweeper.formats.replays.trace import (
    ButtonEvent,
    MiddleButton,
    Replay,
    Trace,
    Track,
    button_codes,
    unknown_event,
    unknown_version,
)
from sweeper.model.grid import Grid
from sweeper.model.input.pointer import CELL_PIXELS

_SIGNATURE = b"*rmv"
_QUESTION_MARKS, _MODE, _UTF8_IN_VERSION_1, _PIXELS_IN_VERSION_2 = 0, 2, 4, 6
_BOARD_CORNER = {1: (12, 56), 2: (0, 0)}
_ENDINGS = (15, 16, 17)
_MOUSE = struct.Struct(">Ixhh")  # the code and the time share the first number
_CELL_DISPLAY = rb"[\x09-\x0e\x12-\x1b].."
_CLOCK_CHANGE = rb"\0...."
_WHOLE_EVENTS, _SHORT_MOVES = rb"(?P<whole>(?:[\1-\7].{8})+)", rb"(?P<short>(?:\x1c..)+)"
# A run of events of one kind, for each version. Playback needs only the kinds with a name.
_RUNS = {
    1: re.compile(b"%b|(?:%b|%b)+" % (_WHOLE_EVENTS, _CELL_DISPLAY, _CLOCK_CHANGE), re.DOTALL),
    2: re.compile(b"%b|%b|(?:%b)+" % (_WHOLE_EVENTS, _SHORT_MOVES, _CELL_DISPLAY), re.DOTALL),
}
_HALF_BYTES = (*range(8), *range(-8, 0))  # in two's complement


def is_rmv(head: bytes) -> bool:
    return head.startswith(_SIGNATURE)


def read_rmv(data: bytes) -> Replay:
    reader = Reader(data, len(_SIGNATURE))
    version = reader.number(2)
    if version not in _RUNS:
        raise unknown_version("RMV", version)
    if version == 1:
        sections = map(reader.take, reader.unpack("4xHHHHHHIH"))
        _, _, names, board, flags, properties, events, _ = sections
    else:
        sections = map(reader.take, reader.unpack("6xHHHHHHIH"))
        _, names, board, flags, properties, _, events, _ = sections
    properties = properties.ljust(_PIXELS_IN_VERSION_2 + 1, b"\0")
    board_reader = Reader(board)
    started, layout = believable(1000 * board_reader.number(4)), read_mine_list(board_reader)
    pixels = CELL_PIXELS if version == 1 else properties[_PIXELS_IN_VERSION_2]
    codes, track, ms = _read_events(events, version, pixels)
    utf8 = version == 2 or properties[_UTF8_IN_VERSION_1] == 1
    trace = Trace(
        layout=layout,
        track=track,
        button_events=_early_flags(flags, layout.grid)
        + track.button_events(layout.grid, button_codes(codes)),
        ms=ms,
        player=Name(_player(names)) if utf8 else read_name(_player(names)),
        started=started,
        mode=properties[_MODE],
        question_marks=bool(properties[_QUESTION_MARKS]),
        middle=MiddleButton.BLOCKS_OTHERS,
    )
    return play(trace)


def _player(section: bytes) -> bytes:
    reader = Reader(section)
    return reader.take(reader.number(1)) if section and reader.number(2) else b""


def _early_flags(section: bytes, grid: Grid) -> list[ButtonEvent]:
    reader = Reader(section)
    places = reader.pairs(reader.number(2)) if section else []
    if not all(grid.contains(row, column) for column, row in places):
        raise damaged()
    return [(0, Code.EARLY_FLAG, grid.cell(row, column)) for column, row in places]


def _read_events(section: bytes, version: int, pixels: int) -> tuple[bytes, Track, int]:
    """The mouse events' codes, their track, and the game time."""
    left, top = _BOARD_CORNER[version]
    codes, times, xs, ys = bytearray(), list[int](), list[int](), list[int]()
    at = 0
    while run := _RUNS[version].match(section, at):
        at = run.end()
        if run.lastgroup == "whole":
            codes += run[0][:: _MOUSE.size]
            for ms, x, y in _MOUSE.iter_unpack(run[0]):
                times.append(ms & 0xFFFFFF)
                xs.append(x - left)
                ys.append(y - top)
        elif run.lastgroup == "short":
            if not codes:
                raise damaged()
            waits, moves = run[0][1::3], run[0][2::3]
            codes += bytes([Code.MOVE]) * len(moves)
            dx = [_HALF_BYTES[move >> 4] for move in moves]
            dy = [_HALF_BYTES[move & 0x0F] for move in moves]
            for column, steps in ((times, waits), (xs, dx), (ys, dy)):
                column += islice(accumulate(steps, initial=column[-1]), 1, None)
    reader = Reader(section, at)
    if (code := reader.number(1)) not in _ENDINGS:
        raise truncated() if len(section) - at < _MOUSE.size else unknown_event(code)
    if not codes:
        raise damaged()
    # The list begins with the release that opens the first cell, so its press is missing.
    first, code = next(button_codes(bytes(codes)), (0, Code.END))
    if code == Code.LEFT_UP:
        codes.insert(first, Code.LEFT_DOWN)
        for column in (times, xs, ys):
            column.insert(first, column[first])
    return bytes(codes), Track.of(times, xs, ys, pixels), reader.number(3)
