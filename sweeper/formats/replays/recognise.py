"""Tells the replay formats apart by their first bytes."""

from collections.abc import Callable, Iterator

from sweeper.formats.binary import FormatError
from sweeper.formats.replays.readers.avf import is_avf, read_avf
from sweeper.formats.replays.readers.evf_reader import is_evf, is_evfs, read_evf, split_evfs
from sweeper.formats.replays.readers.mvf import (
    has_mvf_title,
    is_mvf,
    is_old_mvf,
    read_mvf,
    read_old_mvf,
)
from sweeper.formats.replays.readers.rawvf import has_rawvf_title, is_rawvf, read_rawvf
from sweeper.formats.replays.readers.rmv import is_rmv, read_rmv
from sweeper.formats.replays.trace import Replay
from sweeper.locale import gettext

HEAD_BYTES = 140_000  # enough to tell: the longest list of mines comes before AVF's mark

_FORMATS: tuple[tuple[Callable[[bytes], bool], Callable[[bytes], Replay]], ...] = (
    (is_rmv, read_rmv),
    (is_avf, read_avf),
    (is_mvf, read_mvf),
    (is_rawvf, read_rawvf),
    (is_evf, read_evf),
    (is_old_mvf, read_old_mvf),
)


def is_replay(head: bytes) -> bool:
    return is_evfs(head) or any(fits(head) for fits, _ in _FORMATS)


def is_signed(head: bytes) -> bool:
    """Whether it is surely meant as a replay. Other files can pass `is_replay` by chance."""
    return any(fits(head) for fits in (is_rmv, is_avf, has_mvf_title, has_rawvf_title, is_evfs))


def not_a_replay() -> FormatError:
    return FormatError(gettext("The file is truncated, damaged or not a replay; get a good copy."))


def read_replay(data: bytes) -> Replay:
    """Read a file with one game."""
    head = data[:HEAD_BYTES]
    for fits, read in _FORMATS:
        if fits(head):
            return read(data)
    raise not_a_replay()


def split_games(data: bytes) -> Iterator[bytes]:
    """The bytes of each game in a replay file, for `read_replay`."""
    return split_evfs(data) if is_evfs(data[:HEAD_BYTES]) else iter([data])
