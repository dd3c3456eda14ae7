"""Splits an EVFS file, which holds several EVF games."""

from collections.abc import Iterator

from sweeper.formats.binary import FormatError, Reader
from sweeper.formats.replays.readers.evf_reader import is_evf

_VERSION = 0
_LONGEST_GAME = 2**24  # the same bytes of an EVF version 0 file make a larger number


def is_evfs(head: bytes) -> bool:
    reader = Reader(head, 3)
    try:
        reader.string()
        length = reader.number(4)
    except FormatError:
        return False
    return head[0] == _VERSION and length < _LONGEST_GAME and is_evf(head[reader.at :][:length])


def split_evfs(data: bytes) -> Iterator[bytes]:
    """Yield each game's bytes, which are an EVF file."""
    reader = Reader(data, 1)
    checksum_length = reader.number(2)
    while not reader.finished:
        reader.string()  # a file name
        game = reader.take(reader.number(4))
        reader.take(checksum_length)
        yield game
