"""Finds the replay files that are new in a folder, at almost no cost while nothing happens."""

import os
from collections.abc import Mapping
from heapq import nlargest

from sweeper.controller.core.games.clock import now_ms
from sweeper.formats.documents import REPLAY_ENDINGS
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.progress import OnProgress
from sweeper.storage.following import Stamp

MOST_FILES, MOST_FOLDERS = 100_000, 1000
SETTLED_MS = 1000  # a file that changed more lately may still be being written
_NEWEST_FILES = 10
_LOOKS_BETWEEN_SWEEPS = 30


def stamp_of(path: str) -> Stamp | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return Stamp(status.st_size, status.st_mtime_ns // 1_000_000)


def age_ms(stamp: Stamp) -> int:
    """How far a change is from now. A network drive's clock may be ahead."""
    return abs(now_ms() - stamp.modified)


class FolderWatch:
    """Compares a folder and its subfolders with the files that are known. It only reads.

    A look costs one `stat` for each folder and for the newest few files, which may still grow.
    Only when one of those has changed, or now and then, does it sweep through all the files.
    """

    def __init__(self, folder: str, known: Mapping[str, Stamp]) -> None:
        self.folder = folder
        self.known = dict(known)
        self._watched: dict[str, Stamp | None] = {}
        self._looks_to_sweep = 0

    def sweep_next_time(self) -> None:
        self._looks_to_sweep = 0

    def look(self, progress: OnProgress) -> dict[str, Stamp]:
        """The files that are new or changed and have come to rest, the newest first."""
        self._looks_to_sweep -= 1
        unchanged = (stamp_of(path) == stamp for path, stamp in self._watched.items())
        if self._looks_to_sweep >= 0 and all(unchanged):
            return {}
        folders, files = self._sweep(progress)
        newest = nlargest(_NEWEST_FILES, files, key=lambda path: files[path].modified)
        self._watched = folders | {path: files[path] for path in newest}
        # Some drives keep times to two seconds, so a second change so soon might not show.
        busy = any(stamp and age_ms(stamp) < 2 * SETTLED_MS for stamp in self._watched.values())
        self._looks_to_sweep = 0 if busy else _LOOKS_BETWEEN_SWEEPS
        new = [path for path, stamp in files.items() if self.known.get(path) != stamp]
        new.sort(key=lambda path: files[path].modified, reverse=True)
        return {path: files[path] for path in new if age_ms(files[path]) >= SETTLED_MS}

    def _sweep(self, progress: OnProgress) -> tuple[dict[str, Stamp | None], dict[str, Stamp]]:
        folders: dict[str, Stamp | None] = {}
        files: dict[str, Stamp] = {}
        to_list, entries = [self.folder], 0
        for folder in to_list:
            folders[folder] = stamp_of(folder)  # before the listing, so that nothing falls between
            for entry in self._list(folder):
                progress(0)
                entries += 1
                if entry.is_dir(follow_symlinks=False):
                    to_list.append(entry.path)
                elif entry.name.lower().endswith(REPLAY_ENDINGS) and (
                    stamp := stamp_of(entry.path)
                ):
                    files[entry.path] = stamp
            if entries > MOST_FILES or len(to_list) > MOST_FOLDERS:
                raise FolderTooLargeError
        return folders, files

    def _list(self, folder: str) -> list[os.DirEntry[str]]:
        try:
            return list(os.scandir(folder))
        except OSError:
            if folder != self.folder:
                return []
        text = gettext("The folder cannot be read just now. Sweeper goes on when it is back.")
        raise SweeperError(text)


class FolderTooLargeError(SweeperError):
    """There is no point in looking again."""

    def __init__(self) -> None:
        text = gettext(
            "This folder has over {files} files or {folders} subfolders; "
            "choose the one that holds only your replays."
        )
        super().__init__(text.format(files=MOST_FILES, folders=MOST_FOLDERS))
