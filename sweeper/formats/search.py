"""Finds the replays among files, folders and zip files, holding one at a time in memory."""

import io
import os
import stat
import struct
import zipfile
import zlib
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import IO, NamedTuple

from sweeper.formats.binary import FormatError, damaged, empty
from sweeper.formats.documents import REPLAY_ENDINGS
from sweeper.formats.files import (
    MEGABYTE,
    ending_of,
    read_limited,
    read_rest,
    unreadable,
)
from sweeper.formats.replays.names import read_name
from sweeper.formats.replays.recognise import HEAD_BYTES, is_replay, is_signed, not_a_replay
from sweeper.locale import gettext
from sweeper.model.progress import OnProgress

MOST_NESTING = 3  # zip files inside one another, the outermost included
MOST_INNER_ZIP_MEGABYTES = 64
MOST_LISTING_MEGABYTES = 16  # a zip file's list of names, which is about 150,000 of them
# Replays pack to a fifth or so. Only a zip file that is built to waste time goes past this.
MOST_EXPANSION, FREE_MEGABYTES = 100, 64
_LEAST_MEMBER_COST = 4096
_NAMES_AT_ONCE = 1000

_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06", b"PK\x07\x08")
_OTHER_ARCHIVES = (b"Rar!\x1a\x07", b"7z\xbc\xaf\x27\x1c")
_OTHER_ARCHIVE_ENDINGS = (".rar", ".7z")
_APPLE_DOUBLE = b"\x00\x05\x16\x07"  # macOS puts such a `._name.avf` beside each file
_ENCRYPTED, _NAMED_IN_UTF8 = 0x01, 0x800
_SAFE_COMPRESSIONS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others unpack without limit
_ZIP_TROUBLES = (
    *(zipfile.BadZipFile, zlib.error, struct.error),
    *(EOFError, OSError, OverflowError, RuntimeError, ValueError),
)


class Candidate(NamedTuple):
    """A file that may be a replay."""

    name: str
    data: bytes
    certain: bool  # its name or a signature says so, which makes it damaged if it cannot be read


class Refusal(NamedTuple):
    """A file that cannot be read, and the sentence that says why."""

    file: str
    reason: str


Finding = Candidate | Refusal


def is_collection(paths: Sequence[str]) -> bool:
    """Whether some paths are better imported than opened: a folder, an archive, or many replays."""
    endings = [ending_of(path) for path in paths]
    return (
        any(map(os.path.isdir, paths))
        or any(ending in (".zip", *_OTHER_ARCHIVE_ENDINGS) for ending in endings)
        or sum(ending in REPLAY_ENDINGS for ending in endings) > 1
    )


def find_replays(
    paths: Sequence[str], progress: OnProgress, encoding: str | None = None
) -> Iterator[Finding]:
    """Look through files and folders. `encoding` is that of the file names in old zip files."""
    total = 1
    for entry in _walk(paths):
        progress(0.0)
        total += entry.size if isinstance(entry, _File) else 0
    done = 0
    for entry in _walk(paths):
        if isinstance(entry, Refusal):
            yield entry
            continue
        span = (done / total, (done + entry.size) / total)
        search = _Search(entry.size, progress, span, encoding)
        yield from search.in_file(entry.path)
        done += entry.size


class _File(NamedTuple):
    """An ordinary file on the disk."""

    path: str
    size: int


def _walk(paths: Sequence[str]) -> Iterator[_File | Refusal]:
    """List the ordinary files. Links are followed, but no folder is entered twice."""
    folders, entered = deque[str](), set[object]()

    def look_at(path: str, named: bool) -> Iterator[_File | Refusal]:
        try:
            status = os.stat(path)
        except OSError as error:
            if named or ending_of(path) in REPLAY_ENDINGS or not os.path.islink(path):
                yield Refusal(path, str(unreadable(error)))
            return
        if stat.S_ISREG(status.st_mode):
            yield _File(path, status.st_size)
        elif stat.S_ISDIR(status.st_mode):
            # Some network drives number every file 0.
            identity = (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)
            if identity not in entered:
                entered.add(identity)
                folders.append(path)

    for path in paths:
        yield from look_at(path, named=True)
    while folders:
        folder = folders.popleft()
        try:
            with os.scandir(folder) as entries:
                while some := sorted(entry.path for entry in islice(entries, _NAMES_AT_ONCE)):
                    for path in some:
                        yield from look_at(path, named=False)
        except OSError as error:
            yield Refusal(folder, str(unreadable(error)))


class _ZipSource(io.BufferedReader):
    """Refuses a huge list of names, which zipfile would read at one go and keep in memory."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > MOST_LISTING_MEGABYTES * MEGABYTE:
            raise _unpack_first()
        return super().read(size)


class _Search:
    """Looks into one file on the disk, and into any zip files in it."""

    def __init__(
        self,
        size: int,
        progress: OnProgress,
        span: tuple[float, float],
        encoding: str | None,
    ) -> None:
        self._allowance = MOST_EXPANSION * size + FREE_MEGABYTES * MEGABYTE
        self._progress = progress
        self._span = span  # the progress before and after what is being read
        self._encoding = encoding

    def in_file(self, path: str) -> Iterator[Finding]:
        self._progress(min(1.0, self._span[0]))
        try:
            with _ZipSource(io.FileIO(path)) as file:
                yield from self._in_stream(path, file, 0)
        except OSError as error:
            yield Refusal(path, str(unreadable(error)))
        except FormatError as error:
            yield Refusal(path, str(error))

    def _in_stream(self, name: str, file: IO[bytes], depth: int) -> Iterator[Finding]:
        head, ending = file.read(HEAD_BYTES), ending_of(name)
        self._allowance -= max(len(head), _LEAST_MEMBER_COST)
        if head.startswith(_APPLE_DOUBLE):
            return
        if head.startswith(_OTHER_ARCHIVES):
            raise _unpack_first()
        if head.startswith(_ZIP_SIGNATURES):
            source = self._inner_zip(file, head, depth) if depth else file
            yield from self._in_zip(name, source, depth)
        elif is_replay(head):
            certain = ending in REPLAY_ENDINGS or is_signed(head)
            try:
                yield Candidate(name, read_limited(file, head), certain)
            except FormatError:
                if certain:
                    raise
            finally:
                self._allowance -= file.tell() - len(head)
        elif ending == ".zip":
            raise damaged()
        elif ending in _OTHER_ARCHIVE_ENDINGS:
            raise _unpack_first()
        elif ending in REPLAY_ENDINGS:
            raise not_a_replay() if head else empty()

    def _inner_zip(self, file: IO[bytes], head: bytes, depth: int) -> IO[bytes]:
        if depth >= MOST_NESTING:
            message = gettext("Zip files may be nested {depth} deep; unpack the outer one first.")
            raise FormatError(message.format(depth=MOST_NESTING))
        try:
            return _ZipSource(io.BytesIO(read_rest(file, head, MOST_INNER_ZIP_MEGABYTES)))
        finally:
            self._allowance -= file.tell()

    def _in_zip(self, name: str, file: IO[bytes], depth: int) -> Iterator[Finding]:
        try:
            archive = zipfile.ZipFile(file)
        except FormatError:
            raise
        except _ZIP_TROUBLES:
            raise damaged() from None
        (start, end), members = self._span, archive.infolist()
        for index, member in enumerate(members):
            self._span = (
                start + (end - start) * index / len(members),
                start + (end - start) * (index + 1) / len(members),
            )
            self._progress(min(1.0, self._span[0]))
            if self._allowance < 0:
                if depth:
                    return  # the outermost zip file takes the blame
                break
            if not member.filename.endswith("/") and "__MACOSX/" not in member.filename:
                path = f"{name}/{_name_of(member, self._encoding)}"
                yield from self._in_member(path, archive, member, depth + 1)
        if self._allowance < 0 and not depth:
            message = gettext(
                "This zip file unpacks to over {times} times its size, so the rest was not read."
            )
            raise FormatError(message.format(times=MOST_EXPANSION))

    def _in_member(
        self, name: str, archive: zipfile.ZipFile, member: zipfile.ZipInfo, depth: int
    ) -> Iterator[Finding]:
        try:
            if member.flag_bits & _ENCRYPTED or member.compress_type not in _SAFE_COMPRESSIONS:
                self._allowance -= _LEAST_MEMBER_COST
                raise _unpack_first()
            with archive.open(member) as file:
                yield from self._in_stream(name, file, depth)
        except FormatError as error:
            yield Refusal(name, str(error))
        except _ZIP_TROUBLES:
            self._allowance -= HEAD_BYTES
            yield Refusal(name, str(damaged()))


def _unpack_first() -> FormatError:
    return FormatError(
        gettext(
            "Sweeper reads only ordinary zip files, without a password; "
            "unpack this archive first and import the folder."
        )
    )


def _name_of(member: zipfile.ZipInfo, encoding: str | None) -> str:
    """Decode a member's name. Python takes any that is not UTF-8 for code page 437; few are."""
    if member.flag_bits & _NAMED_IN_UTF8:
        return member.filename
    with suppress(UnicodeEncodeError):  # newer Pythons read a second, Unicode name
        name = read_name(member.filename.encode("cp437"))
        return name.read_as(encoding or name.encoding)
    return member.filename
