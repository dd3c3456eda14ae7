"""Reads when a game began, in milliseconds since 1970. A time with no zone is taken as local."""

import re
from datetime import datetime

_ARBITER_DATE = re.compile(
    rb"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)(?:[:.]\d(\d{1,3}))?"
)
_MOST_DIGITS_OF_SECONDS, _MOST_DIGITS_OF_MS = 11, 14
_DAY_MS = 86_400_000
_BELIEVABLE_MS = range(365 * _DAY_MS, 1000 * 365 * _DAY_MS)  # every system can show these


def believable(epoch_ms: int) -> int:
    """The same time, or 0 for one that no game can have."""
    return epoch_ms if epoch_ms in _BELIEVABLE_MS else 0


def local_time(
    year: int, month: int, day: int, hour: int, minute: int, second: int, ms: int = 0
) -> int:
    try:
        seconds = datetime(year, month, day, hour, minute, second).timestamp()
    except (ValueError, OverflowError, OSError):
        return 0
    return believable(1000 * int(seconds) + ms)


def arbiter_time(text: bytes) -> int:
    """The first whole date in Arbiter's notation. Its oldest versions give no month or year."""
    found = _ARBITER_DATE.search(text)
    if not found:
        return 0
    day, month, year, hour, minute, second, ms = map(int, found.groups(b"0"))
    return local_time(year, month, day, hour, minute, second, ms)


def written_time(text: str) -> int:
    """A time as digits since 1970, in ISO 8601 or in Arbiter's notation. 0 for anything else."""
    text = text[:40]
    if re.fullmatch("[0-9]+", text):
        if len(text) <= _MOST_DIGITS_OF_SECONDS:
            return believable(int(text) * 1000)
        return believable(int(text) if len(text) <= _MOST_DIGITS_OF_MS else int(text) // 1000)
    try:
        seconds = datetime.fromisoformat(text.replace("Z", "+00:00")).timestamp()
    except (ValueError, OverflowError, OSError):
        return arbiter_time(text.encode(errors="replace"))
    return believable(round(1000 * seconds))
