"""Brings replay files into the history. Nothing here touches the window, so a worker may run it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from sweeper.controller.core.games.standing import standing_of
from sweeper.controller.core.notices import explain_trouble
from sweeper.formats.binary import FormatError
from sweeper.formats.replays.names import ASSUMED_ENCODINGS, Name
from sweeper.formats.replays.recognise import read_replay, split_games
from sweeper.formats.replays.trace import Replay
from sweeper.formats.search import Candidate, Refusal, find_replays
from sweeper.locale import N_, gettext, join_sentences, ngettext
from sweeper.model.moves import Action
from sweeper.model.progress import OnProgress
from sweeper.model.text import printable
from sweeper.storage.database import Database
from sweeper.storage.errors import StorageError
from sweeper.storage.games.imports import ImportedGame, store_imported

# A batch is one transaction. A small one keeps the game in the window from waiting to be saved.
_BATCH_GAMES, _BATCH_MOVES = 100, 10_000
_MOST_NAMES_SHOWN = 12
# The Windows code pages that a name may be in. Translators: each is a kind of writing.
CODE_PAGES = {
    "utf-8": N_("Unicode"),
    "cp1252": N_("Western"),
    "cp1250": N_("Central European"),
    "cp1251": N_("Cyrillic"),
    "gbk": N_("Simplified Chinese"),
    "cp950": N_("Traditional Chinese"),
    "cp932": N_("Japanese"),
    "cp949": N_("Korean"),
    "cp1253": N_("Greek"),
    "cp1254": N_("Turkish"),
    "cp1257": N_("Baltic"),
    "cp1255": N_("Hebrew"),
    "cp1256": N_("Arabic"),
    "cp874": N_("Thai"),
    "cp1258": N_("Vietnamese"),
}


@dataclass(frozen=True)
class ImportReport:
    """What became of the games and files that an import found."""

    imported: int
    duplicates: int
    refused: list[Refusal]
    trouble: str = ""  # why it stopped early, if the history could not be saved
    assumed: dict[str, set[Name]] = field(default_factory=dict)  # by the code page that they got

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


def describe_code_page(encoding: str) -> str:
    # Translators: such as "Cyrillic (cp1251)".
    text = gettext("{writing} ({code_page})")
    return text.format(writing=gettext(CODE_PAGES[encoding]), code_page=encoding)


def list_names(names: Iterable[Name], encoding: str) -> str:
    """Some names as they read in a code page, for a person to judge."""
    texts = sorted(printable(name.read_as(encoding)) for name in names)
    if len(texts) > _MOST_NAMES_SHOWN:
        texts[_MOST_NAMES_SHOWN:] = ["…"]
    return ", ".join(texts)


def import_replays(
    database: Database,
    paths: Sequence[str],
    progress: OnProgress,
    encoding: str | None = None,
    instead_of: str | None = None,
) -> ImportReport:
    """Store the games in files, folders and zip files.

    `encoding` is the code page of the names whose files give none, and corrects games that are
    already stored. With `instead_of`, it is only for the names that would be read in that one.
    `progress` may raise CancelledError. The games that were stored by then stay.
    """
    imported = duplicates = 0
    refused: list[Refusal] = []
    assumed: dict[str, set[Name]] = {}

    def with_name_settled(replay: Replay) -> ImportedGame:
        name = replay.name
        if encoding and instead_of in (None, name.encoding):
            return to_store(replay, encoding)
        if name.assumed:
            assumed.setdefault(name.encoding, set()).add(name)
        return to_store(replay)

    for batch in in_batches(map(with_name_settled, read_games(paths, progress, encoding, refused))):
        try:
            new = store_imported(database, batch)
        except StorageError as error:
            advice = gettext("Import the same files again to finish.")
            trouble = join_sentences(explain_trouble(error), advice)
            return ImportReport(imported, duplicates, refused, trouble, assumed)
        imported += new
        duplicates += len(batch) - new
    return ImportReport(imported, duplicates, refused, assumed=assumed)


def to_store(replay: Replay, encoding: str | None = None) -> ImportedGame:
    """Make a replay ready for the history. `encoding` replaces a code page that was assumed."""
    recording, figures, name = replay
    standing = standing_of(recording.origin, recording.assisted)
    if not name.assumed:
        return ImportedGame(recording, figures, standing)
    readings = [name.text, *map(name.read_as, ASSUMED_ENCODINGS)]
    recording = replace(recording, player=name.read_as(encoding or name.encoding))
    return ImportedGame(recording, figures, standing, readings, name_stated=bool(encoding))


def read_games(
    paths: Sequence[str],
    progress: OnProgress,
    encoding: str | None,
    refused: list[Refusal],
) -> Iterator[Replay]:
    """Read every game in the paths, and add each file that cannot be read to `refused`."""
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
        for game in _games(finding):
            progress(done)  # one file can hold thousands of games
            if isinstance(game, FormatError):
                reason = reason or str(game)
            else:
                read_any = True
                yield game
        if reason and (finding.certain or read_any):
            refused.append(Refusal(finding.name, reason))


def _games(file: Candidate) -> Iterator[Replay | FormatError]:
    """Read each game of a file. A bad one among several costs only itself."""
    try:
        for data in split_games(file.data):
            try:
                yield _read(data)
            except FormatError as error:
                yield error
    except FormatError as error:
        yield error


def _read(data: bytes) -> Replay:
    replay = read_replay(data)
    if not any(move.action is Action.OPEN for move in replay.recording.moves):
        raise FormatError(gettext("No cell is opened in this replay, so there is no game to keep."))
    return replay


def in_batches(replays: Iterator[ImportedGame]) -> Iterator[list[ImportedGame]]:
    batch, moves = list[ImportedGame](), 0
    for replay in replays:
        batch.append(replay)
        moves += len(replay.recording.moves)
        if len(batch) >= _BATCH_GAMES or moves >= _BATCH_MOVES:
            yield batch
            batch, moves = [], 0
    if batch:
        yield batch
