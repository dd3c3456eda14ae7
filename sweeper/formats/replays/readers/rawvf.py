"""Reads RAWVF, the replay as text that browser games save."""

import re
from collections.abc import Callable
from typing import NamedTuple

from sweeper.formats.binary import FormatError, check_playable, check_sides, damaged, truncated
from sweeper.formats.replays import evf
from sweeper.formats.replays.evf import Code
from sweeper.formats.replays.names import read_name, written_time
from sweeper.formats.replays.playing import play
from sweeper.formats.replays.trace import Replay, Trace, Track
from sweeper.formats.text import Line, decode_text, filled_lines, key_and_value
from sweeper.locale import gettext
from sweeper.model.grid import grid_of
from sweeper.model.input.pointer import CELL_PIXELS
from sweeper.model.layout import Layout

_HEADER_BYTES = 8192
_LARGEST_CELL = 255
_TIMER_SLACK_MS = 10
_CODES = {
    "mv": Code.MOVE,
    "lc": Code.LEFT_DOWN,
    "lr": Code.LEFT_UP,
    "rc": Code.RIGHT_DOWN,
    "rr": Code.RIGHT_UP,
    "mc": Code.MIDDLE_DOWN,
    "mr": Code.MIDDLE_UP,
    "sc": Code.SHIFT_LEFT_DOWN,
    "mt": Code.SWITCH_QUESTION_MARKS,
}
_MODES = {
    "classic": evf.STANDARD,
    "classic ng": evf.NO_GUESS,
    **dict.fromkeys(("no guess", "noguess", "no guessing", "ng"), evf.NO_GUESS),
    "density": evf.DENSITY,
    "upk": evf.KNOWN_BOARD,
}
_KEY = re.compile(r"\b(rawvf_version|width|height|board) *:", re.IGNORECASE)
_SECONDS = re.compile(r"-?[0-9]{1,7}(?:[.,][0-9]+)?")
_ROW = re.compile(r"[*0-8]+")
_EVENT = re.compile(r"-?[0-9]{1,7}(?:[.,][0-9]+)?\s+[a-z]", re.IGNORECASE)
_CLICK = re.compile(r"[0-9] +l[cr] +[-0-9(]", re.IGNORECASE)
_PIXELS = re.compile(r"\(\s*(-?[0-9]{1,9})(?:\.[0-9]+)?\s+(-?[0-9]{1,9})(?:\.[0-9]+)?\s*\)")
_PLAYER = re.compile(rb"(?<![^\r\n])[> \t]*Player *:([^\r\n]*)", re.IGNORECASE)


class _Event(NamedTuple):
    """One line of the mouse's record."""

    code: Code
    ms: int
    x: int
    y: int


def is_rawvf(head: bytes) -> bool:
    """Whether it has RAWVF's keys. Some programs leave out the line with the version."""
    keys = {key.lower() for key in _KEY.findall(decode_text(head[:_HEADER_BYTES]))}
    if "rawvf_version" in keys:
        return True
    return keys >= {"width", "height"} and ("board" in keys or _has_events(head))


def has_rawvf_title(head: bytes) -> bool:
    """Whether it is surely a replay, and not other text that speaks of widths and boards."""
    text = decode_text(head[:_HEADER_BYTES]).lstrip().lower()
    return text.startswith("rawvf_version") or (is_rawvf(head) and _has_events(head))


def _has_events(head: bytes) -> bool:
    text = decode_text(head)
    return "\nevents:" in text.lower() or bool(_CLICK.search(text))


def read_rawvf(data: bytes) -> Replay:
    header, rows, lines = _sections(decode_text(data))
    layout, events = _read_layout(header, rows), _read_events(lines)
    pixels = _whole_number(header.get("squaresize", str(CELL_PIXELS)))
    if pixels > _LARGEST_CELL:
        raise damaged()
    clicks = [(index, event) for index, event in enumerate(events) if event.code != Code.MOVE]
    # Programs count the stated time in several ways. It is believed when the last click agrees.
    stated, last = _milliseconds(header.get("time", "")), clicks[-1][1].ms if clicks else 0
    on_game_clock = stated is not None and abs(stated - last) <= _TIMER_SLACK_MS
    zero = 0 if on_game_clock else min((event.ms for event in events), default=0)
    track = Track.of(
        (max(0, event.ms - zero) for event in events),
        (event.x for event in events),
        (event.y for event in events),
        pixels,
    )
    # Converters copy a name's bytes from an older replay, in whatever code page it had.
    name = _PLAYER.search(data)
    trace = Trace(
        layout=layout,
        track=track,
        button_events=track.button_events(
            layout.grid, [(index, event.code) for index, event in clicks]
        ),
        ms=stated if stated and on_game_clock else 0,
        player=read_name(name[1] if name else header.get("player", "").encode(), likely_utf8=True),
        started=written_time(header.get("timestamp", "")),
        mode=_mode(header.get("mode", "classic").lower()),
        question_marks=_is_on(header, "marks") or _is_on(header, "questionmarks"),
        click_chords=_is_on(header, "superclick"),
        on_game_clock=on_game_clock,
    )
    return play(trace)


def _sections(text: str) -> tuple[dict[str, str], list[Line], list[Line]]:
    """The values by their keys in lower case, the board's lines and the events' lines.

    Some programs leave out the title of a section, which then begins at its first line.
    """
    lines = list(filled_lines(text))
    board = _start_of(lines, "board:", _ROW.fullmatch)
    events = board + _start_of(lines[board:], "events:", _EVENT.match)
    header = dict(key_and_value(line.text) for line in lines[:board])
    rows = [line for line in lines[board:events] if line.text.lower() != "board:"]
    return header, rows, lines[events:]


def _start_of(lines: list[Line], title: str, belongs: Callable[[str], object]) -> int:
    texts = [line.text.lower() for line in lines]
    if title in texts:
        return texts.index(title)
    for index, text in enumerate(texts):
        if belongs(text):
            return index
    raise truncated()


def _read_layout(header: dict[str, str], rows: list[Line]) -> Layout:
    width, height = (_whole_number(header.get(key, "")) for key in ("width", "height"))
    check_sides(width, height)
    for number, text, _ in rows:
        if len(text) != width or text.strip("*012345678"):
            raise _faulty(number)
    mined = bytes(cell == "*" for row in rows for cell in row.text)
    if len(rows) != height or _whole_number(header.get("mines", str(sum(mined)))) != sum(mined):
        raise damaged()
    return check_playable(Layout(grid_of(width, height), mined))


def _read_events(lines: list[Line]) -> list[_Event]:
    """The mouse's events. Other lines tell what the board showed, which follows from these."""
    events, x, y = [], 0, 0
    for number, text, _ in lines:
        words = text.lower().split()
        if len(words) < 2 or words[1] not in _CODES:
            continue
        ms, code, place = _milliseconds(words[0]), _CODES[words[1]], _PIXELS.search(text)
        if ms is None or not (place or code is Code.SWITCH_QUESTION_MARKS):
            raise _faulty(number)
        if place:
            x, y = int(place[1]), int(place[2])
        events.append(_Event(code, ms, x, y))
    return events


def _mode(name: str) -> int:
    name = " ".join(re.findall("[a-z]+", name))
    return evf.CHEAT if name.startswith(("cheat", "lucky")) else _MODES.get(name, evf.NO_RULES)


def _is_on(header: dict[str, str], key: str) -> bool:
    return header.get(key, "").lower() == "on"


def _milliseconds(seconds: str) -> int | None:
    return round(1000 * float(seconds.replace(",", "."))) if _SECONDS.fullmatch(seconds) else None


def _whole_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise damaged()
    return int(text)


def _faulty(line: int) -> FormatError:
    message = gettext("Line {line} is damaged or incomplete; get a good copy.")
    return FormatError(message.format(line=line))
