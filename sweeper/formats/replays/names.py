"""Reads who played a replay, and when.

Few formats say which code page a name is in. Times are in milliseconds since 1970, and one with no
zone is taken as local.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.text import plain_name

LONGEST_NAME = 255
ASSUMED_ENCODINGS = ("utf-8", "gbk", "cp1252")
# Common Chinese characters in GBK that are valid UTF-8 too, with no Latin letter among them.
_GBK_LIKE_UTF8 = re.compile(rb"(?:[\xc2-\xdf][\xa1-\xbf]|[^A-Za-z\x80-\xff])+")
_GBK_WITH_TWO_HIGH_BYTES = re.compile(
    rb"(?:[\0-\x7f]|[\x81-\xfe][\x40-\x7f])*[\x81-\xfe][\x80-\xfe]"
)
_ARBITER_DATE = re.compile(
    rb"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)(?:[:.]\d(\d{1,3}))?"
)
_MOST_DIGITS_OF_SECONDS, _MOST_DIGITS_OF_MS = 11, 14
_DAY_MS = 86_400_000
_BELIEVABLE_MS = range(365 * _DAY_MS, 1000 * 365 * _DAY_MS)  # every system can show these


@dataclass(frozen=True)
class Name:
    """A player's name as a file has it."""

    raw: bytes
    encoding: str = "utf-8"
    assumed: bool = False  # the file does not give the encoding, and another would read differently

    @property
    def text(self) -> str:
        return self.read_as(self.encoding)

    def read_as(self, encoding: str) -> str:
        return plain_name(self.raw.decode(encoding, "replace").strip(" \0")[:LONGEST_NAME])


def read_name(raw: bytes, likely_utf8: bool = False) -> Name:
    """Take a name for UTF-8, GBK or else Windows-1252.

    In a format whose names should be UTF-8, a name that is valid UTF-8 is surely that.
    """
    raw = raw[: 4 * LONGEST_NAME]
    if raw.isascii() or (likely_utf8 and _is_valid(raw, "utf-8")):
        return Name(raw)
    if _is_valid(raw, "utf-8") and not _GBK_LIKE_UTF8.fullmatch(raw):
        return Name(raw, "utf-8", assumed=True)
    chinese = _GBK_WITH_TWO_HIGH_BYTES.match(raw) and _is_valid(raw, "gbk")
    return Name(raw, "gbk" if chinese else "cp1252", assumed=True)


def _is_valid(raw: bytes, encoding: str) -> bool:
    with suppress(UnicodeDecodeError):
        raw.decode(encoding)
        return True
    return False


def text_encoding(name: str) -> str:
    """Return the name of an encoding if names can be decoded with it, and otherwise refuse it."""
    try:
        bytes(range(256)).decode(name, "replace")
    except (LookupError, ValueError):
        message = gettext("There is no encoding {name!r}; use one such as cp1252, cp1251 or gbk.")
        raise SweeperError(message.format(name=name)) from None
    return name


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
