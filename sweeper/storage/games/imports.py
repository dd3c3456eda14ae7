"""Stores games from replay files, each once."""

import sqlite3
import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b

from sweeper.model.moves import Action
from sweeper.model.played.metrics import Figures
from sweeper.model.played.recording import Recording
from sweeper.model.standing import Standing
from sweeper.model.text import plain_name
from sweeper.storage.database import Database
from sweeper.storage.games.history import insert_game
from sweeper.storage.games.players import NAME_MARKS, present_name

# A fingerprint's high bits stand for the play. Its low bits stand for the name in the file, or are
# 0 if it has none: a conversion often drops the name, and is still the same game.
_PLAY_BYTES = 6
_NO_CELL = 0xFFFF
_OPENING_ACTIONS = (Action.OPEN, Action.CHORD)


@dataclass(frozen=True)
class ImportedGame:
    """A game from a replay file."""

    recording: Recording
    figures: Figures
    standing: Standing
    # If the file gives no code page: the name in the assumed one, then in each that an earlier
    # release may have assumed.
    readings: Sequence[str] = ()
    name_stated: bool = False  # the recording's name is in a code page that the user gave


def store_imported(database: Database, games: Sequence[ImportedGame]) -> int:
    """Store the games that are new, and count them. A stated code page corrects a stored name."""
    return database.write(lambda connection: sum(_store(connection, game) for game in games))


def _store(connection: sqlite3.Connection, game: ImportedGame) -> bool:
    """Store one game unless the history has it, and say whether it was new."""
    name = plain_name(game.recording.player or "")
    readings = game.readings or [name]
    unnamed = _play_mark(game.recording) * NAME_MARKS
    fingerprints = [unnamed + _name_mark(reading) for reading in readings]
    fingerprint, player = fingerprints[0], present_name(connection, name)
    # Players are compared too, since older fingerprints hold a name with its white space.
    players = (player, present_name(connection, readings[0]))
    query = "SELECT id, fingerprint, player FROM games WHERE fingerprint BETWEEN ? AND ?"
    plays = connection.execute(query, (unnamed, unnamed + NAME_MARKS - 1)).fetchall()
    same = [row for row in plays if row["fingerprint"] in fingerprints or row["player"] in players]
    if same and game.name_stated:
        connection.execute("UPDATE games SET player = ? WHERE id = ?", (player, same[0]["id"]))
        connection.execute(
            "INSERT OR IGNORE INTO own_players (player) SELECT ? FROM own_players WHERE player = ?",
            (player, same[0]["player"]),
        )
    if same or (plays and not name):
        return False
    if any(row["fingerprint"] == unnamed for row in plays):
        change = "UPDATE games SET player = ?, fingerprint = ? WHERE fingerprint = ?"
        connection.execute(change, (player, fingerprint, unnamed))
        return False
    recording = replace(game.recording, player=player)
    insert_game(connection, recording, game.figures, game.standing, fingerprint)
    return True


def _play_mark(recording: Recording) -> int:
    """Hash the layout and the clicks that open. Formats differ over question marks and dates."""
    layout = recording.deal.layout
    clicks = [
        ms << 16 | (_NO_CELL if cell is None else cell)
        for ms, action, cell in recording.moves
        if action in _OPENING_ACTIONS
    ]
    size = (layout.shape.width, layout.shape.height)
    play = struct.pack(f">BB{len(clicks)}Q", *size, *clicks) + layout.mined
    return int.from_bytes(blake2b(play, digest_size=_PLAY_BYTES).digest(), "big", signed=True)


def _name_mark(name: str) -> int:
    return 1 + zlib.crc32(name.encode()) % (NAME_MARKS - 1) if name else 0
