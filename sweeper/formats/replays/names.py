"""Decodes players' names. Few replay formats say which encoding they use."""

import re
from contextlib import suppress

from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.text import plain_name

LONGEST_NAME = 255
_FIRST_THREE_BYTE_LETTER = "\u0800"
_GBK_WITH_TWO_HIGH_BYTES = re.compile(
    rb"(?:[\0-\x7f]|[\x81-\xfe][\x40-\x7f])*[\x81-\xfe][\x80-\xfe]"
)


def text_encoding(name: str) -> str:
    """Return the name of an encoding if names can be decoded with it, and otherwise refuse it."""
    try:
        bytes(range(256)).decode(name, "replace")
    except (LookupError, ValueError):
        message = gettext("There is no encoding {name!r}; use one such as cp1252, cp1251 or gbk.")
        raise SweeperError(message.format(name=name)) from None
    return name


def decode_name(name: bytes, encoding: str | None = None, likely_utf8: bool = False) -> str:
    """Decode a name. Without an `encoding`, guess among UTF-8, GBK and Windows-1252.

    In a format whose names should be UTF-8, a name that is valid UTF-8 is read as that.
    """
    name = name[: 4 * LONGEST_NAME]
    text = name.decode(_choose_encoding(name, encoding, likely_utf8), "replace")
    return tidy_name(text)


def tidy_name(name: str) -> str:
    return plain_name(name.strip(" \0")[:LONGEST_NAME])


def _choose_encoding(name: bytes, stated: str | None, likely_utf8: bool) -> str:
    with suppress(UnicodeDecodeError):
        # A short GBK name can pass for two-byte UTF-8, but hardly for three-byte.
        surely_utf8 = max(name.decode(), default="") >= _FIRST_THREE_BYTE_LETTER
        if likely_utf8 or (surely_utf8 and not stated):
            return "utf-8"
    if not stated and _GBK_WITH_TWO_HIGH_BYTES.match(name):
        with suppress(UnicodeDecodeError):
            name.decode("gbk")
            return "gbk"
    return stated or "cp1252"
