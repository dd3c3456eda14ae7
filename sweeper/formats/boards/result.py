"""The line of a shared result that names the board, and the time to beat on it.

A daily board is named by its date, as in `Sweeper 2026-12-25 | 48.213 s`, and any other by its
code, as in `48.213 s | SW1-…`. The line has no words that are translated, so it reads the same in
every language, and other times in a chat are passed over.
"""

import re
from datetime import date

from sweeper.dealing.daily import daily_deal
from sweeper.formats.binary import FormatError
from sweeper.formats.boards.code import read_code, write_code
from sweeper.locale import gettext
from sweeper.model.game import Deal

_TIME = r"(?<![\d.,])(?P<seconds>[0-9]{1,7})[.,](?P<ms>[0-9]{3})"
# The unit is whatever the sender's language has, and a chat program may wrap or quote the line.
_TIMED_CODE = re.compile(_TIME + r"[^\d|]{0,12}\|[\W_]{0,9}(?=SW)", re.IGNORECASE)
_COMPARED = 40  # of a code's letters, which tell two boards apart
_DASH = r"[-\u2010-\u2015]"
_DATE = rf"(?P<year>[0-9]{{4}}){_DASH}(?P<month>[0-9]{{2}}){_DASH}(?P<day>[0-9]{{2}})(?!\d)"
# Up to release 1.2.0, "Daily board" stood before the date, in the sender's language.
_TIMED_DAY = re.compile(
    rf"(?<![a-z])Sweeper[^\d]{{0,40}}{_DATE}(?:[\W_]{{0,9}}\|[\W_]{{0,9}}{_TIME})?", re.IGNORECASE
)
_DATE_ALONE = re.compile(_DATE)


def write_timed_code(time: str, board: Deal) -> str:
    """Write a board's line. `time` is in seconds with three decimals, as a person reads it."""
    return f"{time} | {write_code(board)}"


def read_timed_code(message: str) -> Deal:
    """Read the first board code in a message, with the best time that stands before that code."""
    board = read_code(message)
    code = _letters(write_code(board))[:_COMPARED]
    times = [
        _ms(found)
        for found in _TIMED_CODE.finditer(message)
        if _letters(message[found.end() : found.end() + 3 * _COMPARED]).startswith(code)
    ]
    return board._replace(to_beat=min(times, default=None))


def write_timed_day(time: str, day: date) -> str:
    return f"Sweeper {day.isoformat()} | {time}"


def has_timed_day(text: str) -> bool:
    """Whether the text holds a daily board's line with a time to beat."""
    return any(line["seconds"] for line in _TIMED_DAY.finditer(text))


def has_day(text: str) -> bool:
    """Whether the text holds a daily board's line, or is only a date."""
    return bool(_DATE_ALONE.fullmatch(text.strip()) or _TIMED_DAY.search(text))


def read_timed_day(message: str) -> Deal:
    """Deal the board of the first day in a message, with the best time that follows that date."""
    if alone := _DATE_ALONE.fullmatch(message.strip()):
        return daily_deal(_date(alone))
    lines = list(_TIMED_DAY.finditer(message))
    same_day = (line for line in lines if line.group(1, 2, 3) == lines[0].group(1, 2, 3))
    times = [_ms(line) for line in same_day if line["seconds"]]
    return daily_deal(_date(lines[0]))._replace(to_beat=min(times, default=None))


def _date(found: re.Match[str]) -> date:
    parts = found.group("year", "month", "day")
    try:
        return date(*map(int, parts))
    except ValueError:
        text = gettext("There is no day {date}; write the year, the month and then the day.")
        raise FormatError(text.format(date="-".join(parts))) from None


def _ms(found: re.Match[str]) -> int:
    return int(found["seconds"] + found["ms"])


def _letters(text: str) -> str:
    return re.sub("[^A-Z0-9]", "", text.upper())
