"""Brings replay files into the history. Nothing here touches the window, so a worker may run it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sweeper.controller.core.games.standing import standing_of
from sweeper.controller.core.notices import explain_trouble
from sweeper.formats.binary import FormatError
from sweeper.formats.replays.recognise import read_replay, split_games
from sweeper.formats.search import Candidate, Refusal, find_replays
from sweeper.locale import gettext, join_sentences, ngettext
from sweeper.model.moves import Action
from sweeper.model.progress import OnProgress
from sweeper.storage.database import Database
from sweeper.storage.errors import StorageError
from sweeper.storage.games.imports import ImportedGame, store_imported

# A batch is one transaction. A small one keeps the game in the window from waiting to be saved.
_BATCH_GAMES, _BATCH_MOVES = 100, 10_000


@dataclass(frozen=True)
class ImportReport:
    """What became of the games and files that an import found."""

    imported: int
    duplicates: int
    refused: list[Refusal]
    trouble: str = ""  # why it stopped early, if the history could not be saved

    @property
    def summary(self) -> str:
        if not (self.imported or self.duplicates or self.refused or self.trouble):
            return gettext("No replays were found.")
        imported = ngettext(
            "{count} game was imported.", "{count} games were imported.", self.imported
        )
        duplicates = ngettext(
            "{count} game was already in the history.",
            "{count} games were already in the history.",
            self.duplicates,
        )
        refused = ngettext(
            "{count} file was refused.", "{count} files were refused.", len(self.refused)
        )
        return join_sentences(
            imported.format(count=self.imported),
            duplicates.format(count=self.duplicates) if self.duplicates else "",
            refused.format(count=len(self.refused)) if self.refused else "",
            self.trouble,
        )


def import_replays(
    database: Database,
    paths: Sequence[str],
    progress: OnProgress,
    encoding: str | None = None,
) -> ImportReport:
    """Store the games in files, folders and zip files.

    `encoding` is the code page of the players' names, and corrects those of games already stored.
    `progress` may raise CancelledError. The games that were stored by then stay.
    """
    imported = duplicates = 0
    refused: list[Refusal] = []
    for batch in _batches(_replays(paths, progress, encoding, refused)):
        try:
            new = store_imported(database, batch)
        except StorageError as error:
            advice = gettext("Import the same files again to finish.")
            trouble = join_sentences(explain_trouble(error), advice)
            return ImportReport(imported, duplicates, refused, trouble)
        imported += new
        duplicates += len(batch) - new
    return ImportReport(imported, duplicates, refused)


def _replays(
    paths: Sequence[str],
    progress: OnProgress,
    encoding: str | None,
    refused: list[Refusal],
) -> Iterator[ImportedGame]:
    done = 0.0

    def note_progress(now: float) -> None:
        nonlocal done
        done = now
        progress(done)

    for finding in find_replays(paths, note_progress, encoding):
        if isinstance(finding, Refusal):
            refused.append(finding)
            continue
        reason, read_any = "", False
        for game in _games(finding, encoding):
            progress(done)  # one file can hold thousands of games
            if isinstance(game, FormatError):
                reason = reason or str(game)
            else:
                read_any = True
                yield game
        if reason and (finding.certain or read_any):
            refused.append(Refusal(finding.name, reason))


def _games(file: Candidate, encoding: str | None) -> Iterator[ImportedGame | FormatError]:
    """Read each game of a file. A bad one among several costs only itself."""
    try:
        for data in split_games(file.data):
            try:
                yield _read(data, encoding)
            except FormatError as error:
                yield error
    except FormatError as error:
        yield error


def _read(data: bytes, encoding: str | None) -> ImportedGame:
    replay = read_replay(data, encoding)
    recording, guessed_name = replay.recording, None
    if not any(move.action is Action.OPEN for move in recording.moves):
        raise FormatError(gettext("No cell is opened in this replay, so there is no game to keep."))
    if encoding and not (recording.player or "").isascii():
        guessed_name = read_replay(data).recording.player
    standing = standing_of(recording.origin, recording.assisted)
    return ImportedGame(recording, replay.figures, standing, guessed_name)


def _batches(replays: Iterator[ImportedGame]) -> Iterator[list[ImportedGame]]:
    batch, moves = list[ImportedGame](), 0
    for replay in replays:
        batch.append(replay)
        moves += len(replay.recording.moves)
        if len(batch) >= _BATCH_GAMES or moves >= _BATCH_MOVES:
            yield batch
            batch, moves = [], 0
    if batch:
        yield batch
