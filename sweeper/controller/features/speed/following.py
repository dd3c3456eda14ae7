"""Imports the games that appear in the followed folder, as the user's own."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from sweeper.controller.core.games.clock import now_ms
from sweeper.controller.core.history.importing import in_batches, read_games, to_store
from sweeper.controller.core.jobs import Job, Jobs
from sweeper.controller.core.observable import Observable
from sweeper.controller.features.speed.watching import FolderTooLargeError, FolderWatch, age_ms
from sweeper.formats.search import Refusal
from sweeper.model.errors import SweeperError
from sweeper.model.played.metrics import Result
from sweeper.model.progress import OnProgress
from sweeper.storage import following
from sweeper.storage.database import Database
from sweeper.storage.following import Stamp
from sweeper.storage.games.imports import ImportedGame, store_imported

_LOOK_MS = 1500
_FILES_AT_ONCE = 100
_RETRY_MS = 30_000  # a file so young may be unreadable only because its program still holds it
_JUST_PLAYED_MS = 10 * 60_000


@dataclass(frozen=True)
class Imported:
    """What one turn of importing brought."""

    files: int = 0  # that were read
    files_left: int = 0
    arrived: Sequence[int] = ()  # the games that appeared while the folder was being watched
    earlier: int = 0  # how many other games came in
    names: frozenset[str] = frozenset()  # of the players in those files
    refused: Refusal | None = None  # one of the files that could not be read


class FolderImport:
    """Brings a folder's new files into the history, some at each turn. It belongs on a worker."""

    def __init__(self, database: Database, folder: str) -> None:
        self._database = database
        self._watch = FolderWatch(folder, following.known_files(database, folder))
        self._knows_user = bool(self._watch.known)
        self._waiting: dict[str, Stamp] = {}
        self._looked = self._live = False

    def import_next(self, progress: OnProgress) -> Imported:
        if not self._waiting:
            self._waiting = self._watch.look(progress)
            # What was there at the start, or is copied in by the hundred, was not just played.
            self._live = self._looked and len(self._waiting) <= _FILES_AT_ONCE
            self._looked = True
        files = dict(islice(self._waiting.items(), _FILES_AT_ONCE))
        if not files:
            return Imported()
        refused: list[Refusal] = []
        games = {path: _finished_games(path, progress, refused) for path in files}
        found = [game for in_file in games.values() for game in in_file]
        users_names = self._users_names(found)
        first_id = following.newest_id(self._database) + 1
        for batch in in_batches(iter(found)):
            store_imported(self._database, batch)
        new_ids = range(first_id, following.newest_id(self._database) + 1)
        self._note(files, imported={path for path in files if games[path]}, names=users_names)
        return Imported(
            files=len(files),
            files_left=len(self._waiting),
            arrived=new_ids if self._live else (),
            earlier=0 if self._live else len(new_ids),
            names=frozenset(map(_name_on, found)),
            refused=next((each for each in refused if each.file in self._watch.known), None),
        )

    def _note(self, files: dict[str, Stamp], imported: set[str], names: set[str]) -> None:
        """Note what is done. A file with no game is tried again once it changes, or next run."""
        if imported:
            stamps = {path: files[path] for path in imported}
            following.note_files(self._database, stamps, names)
            self._knows_user = True
        for path, stamp in files.items():
            del self._waiting[path]
            if path in imported or age_ms(stamp) > _RETRY_MS:
                self._watch.known[path] = stamp
            else:
                self._watch.sweep_next_time()

    def _users_names(self, games: Sequence[ImportedGame]) -> set[str]:
        """Tell the user from those whose replays they have downloaded.

        A name that is already in the history keeps its mark, which the user may have taken off.
        """
        now = now_ms()
        names = {
            _name_on(game)
            for game in games
            if abs(now - game.recording.started - game.recording.ms) < _JUST_PLAYED_MS
        }
        names = following.new_names(self._database, names)
        if games and not self._knows_user:
            ((commonest, _),) = Counter(map(_name_on, games)).most_common(1)
            names.add(commonest)
        return names


def _finished_games(path: str, progress: OnProgress, refused: list[Refusal]) -> list[ImportedGame]:
    """Read a file's games. One that has no end may only be half written."""
    games = read_games([path], progress, None, refused)
    return [to_store(game) for game in games if game.figures.result is not Result.UNFINISHED]


def _name_on(game: ImportedGame) -> str:
    return game.recording.player or ""


class Follower(Observable):
    """Keeps importing from the followed folder, and notifies when anything here has changed.

    `imported` notifies once new games are stored. It rests while `timing` says that a clock runs.
    """

    def __init__(self, database: Database, jobs: Jobs, timing: Callable[[], bool]) -> None:
        super().__init__()
        self.imported = Observable()
        self.loaded = False
        self._database = database
        self._jobs = jobs.separate()
        self._timing = timing
        self._forget(None)
        self._load()

    def follow(self, folder: str | None) -> None:
        """Follow another folder, or none."""

        def store(job: Job) -> FolderImport | None:
            if folder != following.followed_folder(self._database):
                following.follow_folder(self._database, folder)
            return None if folder is None else FolderImport(self._database, folder)

        self._forget(folder)
        retry = partial(self._retry, partial(self.follow, folder))
        self._jobs.start("turn", store, self._begin, failed=retry)
        self.notify()

    def close(self) -> None:
        self._jobs.cancel_all()

    def _forget(self, folder: str | None) -> None:
        self.folder = folder
        self.files_left = 0
        self.caught_up = 0  # the games that were there before it was watched
        self.arrivals: dict[int, int] = {}  # when each game appeared, by its id
        self.names: set[str] = set()  # of the players whose games have come in
        self.refused: Refusal | None = None  # the latest
        self.trouble = ""

    def _load(self) -> None:
        def take(folder: str | None) -> None:
            self.loaded = True
            if folder is None:
                self.notify()
            else:
                self.follow(folder)

        read, retry = following.followed_folder, partial(self._retry, self._load)
        self._jobs.start("turn", lambda job: read(self._database), take, failed=retry)

    def _retry(self, action: Callable[[], object], error: SweeperError) -> None:
        self._jobs.later("turn", _RETRY_MS, action)
        self._report(error)

    def _begin(self, source: FolderImport | None) -> None:
        self.loaded = True
        if source:
            self._import_next(source)

    def _import_next(self, source: FolderImport) -> None:
        if self._timing():
            self._wait(source)
            return
        self._jobs.start(
            "turn",
            lambda job: source.import_next(job.progress),
            lambda news: self._show_imported(source, news),
            failed=lambda error: self._fail(source, error),
        )

    def _wait(self, source: FolderImport, ms: int = _LOOK_MS) -> None:
        self._jobs.later("turn", ms, lambda: self._import_next(source))

    def _show_imported(self, source: FolderImport, news: Imported) -> None:
        self._wait(source, 0 if news.files_left else _LOOK_MS)
        if news.files or self.trouble:
            self.trouble, self.files_left = "", news.files_left
            self.arrivals |= dict.fromkeys(news.arrived, now_ms())
            self.caught_up += news.earlier
            self.names |= news.names
            self.refused = news.refused or (None if news.arrived else self.refused)
            self.notify()
        if news.names:
            self.imported.notify()

    def _fail(self, source: FolderImport, error: SweeperError) -> None:
        if not isinstance(error, FolderTooLargeError):
            self._wait(source)
        if str(error) != self.trouble:
            self._report(error)

    def _report(self, error: SweeperError) -> None:
        self.trouble, self.loaded = str(error), True
        self.notify()
