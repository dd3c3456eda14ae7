"""Reads and writes whole files, within limits, and names the file in any complaint."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO

from sweeper.formats.binary import FormatError, empty
from sweeper.formats.documents import (
    BOARD_ENDINGS,
    POSITION_ENDING,
    REPLAY_ENDINGS,
    Document,
    read_content,
)
from sweeper.formats.replays.readers.evf_reader import is_evfs
from sweeper.formats.replays.recognise import HEAD_BYTES
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.played.recording import Recording
from sweeper.model.text import printable
from sweeper.pictures import MOST_PICTURE_MEGABYTES, is_picture

MEGABYTE = 1024 * 1024
MOST_MEGABYTES = 4
MOST_EVFS_MEGABYTES = 64
STANDARD_INPUT = "-"
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)  # seconds, between tries at a file that is in use


def read_document(path: str, expected: str = "") -> Document:
    """Read a file in any format, or standard input for `-`.

    `expected` is the ending of the kind of file that the caller hopes for. It chooses the
    complaint when neither the content nor the name says what the file is.
    """
    ending = ending_of(path)
    if ending not in (*BOARD_ENDINGS, POSITION_ENDING, *REPLAY_ENDINGS):
        ending = expected
    return read_content(read_bytes(path), ending, prefer_board=expected in BOARD_ENDINGS)


def read_bytes(path: str) -> bytes:
    """Read a whole file, or standard input for `-`."""
    try:
        if path == STANDARD_INPUT:
            return read_limited(sys.stdin.buffer)
        with open(path, "rb") as file:
            return read_limited(file)
    except OSError as error:
        if os.path.isdir(path):
            raise FormatError(gettext("It is a folder; choose a file in it.")) from None
        raise unreadable(error) from None


def read_replays(path: str) -> list[Recording]:
    """Read the one game of a replay file, or all those of an EVFS file."""
    document = read_document(path, REPLAY_ENDINGS[0])
    if not isinstance(document, list):
        raise FormatError(gettext("This file holds no moves; choose a replay."))
    return document


def ending_of(name: str) -> str:
    return os.path.splitext(name)[1].lower()


def read_limited(file: IO[bytes], head: bytes = b"") -> bytes:
    """Read all of a file, of which `head` has been read already, up to its format's limit."""
    head = head or file.read(HEAD_BYTES)
    if not head:
        raise empty()
    if is_picture(head):
        return read_rest(file, head, MOST_PICTURE_MEGABYTES)
    return read_rest(file, head, MOST_EVFS_MEGABYTES if is_evfs(head) else MOST_MEGABYTES)


def read_rest(file: IO[bytes], head: bytes, most_megabytes: int) -> bytes:
    if len(head) < HEAD_BYTES:
        return head  # that was all, and a terminal would wait if it were read again
    pieces, length = [head], len(head)
    while piece := file.read(MEGABYTE):
        pieces.append(piece)
        length += len(piece)
        if length > most_megabytes * MEGABYTE:
            raise FormatError(
                gettext("The file is too large: the limit is {megabytes} MB.").format(
                    megabytes=most_megabytes
                )
            )
    return b"".join(pieces)


def unreadable(error: OSError) -> FormatError:
    # Translators: {cause} is the system's own message, such as "Permission denied".
    message = gettext("{cause}; check the name and try again.")
    return FormatError(message.format(cause=error.strerror or error))


def write_file(path: str, data: bytes) -> None:
    """Write a whole file. A failure leaves any older file as it was."""
    draft = f"{path}.{os.getpid()}.part"
    try:
        with open(draft, "wb") as file:
            file.write(data)
        patiently(os.replace, draft, path)
    except OSError as error:
        with suppress(OSError):
            patiently(os.remove, draft)
        message = gettext("It cannot be saved ({cause}); choose another place.")
        raise FormatError(message.format(cause=error.strerror)) from None


def patiently(change: Callable[..., object], *paths: str) -> None:
    """Rename or delete a file, and try again for a moment if that is denied.

    Windows denies both while a virus scanner or its indexer has the file open.
    """
    for pause in _PAUSES:
        with suppress(PermissionError):
            change(*paths)
            return
        time.sleep(pause)
    change(*paths)


def name_of(path: str) -> str:
    return gettext("standard input") if path == STANDARD_INPUT else path


def complaint_about(name: str, reason: str) -> str:
    # Translators: {reason} is a whole sentence about the file.
    return gettext("{file}: {reason}").format(file=printable(name_of(name)), reason=reason)


@contextmanager
def about_file(name: str) -> Iterator[None]:
    """Puts a file's name in front of any complaint about it."""
    try:
        yield
    except SweeperError as error:
        raise FormatError(complaint_about(name, str(error))) from None
