"""Stores games from replay files, each once."""

import sqlite3
import struct
import zlib
from collections.abc import Sequence
from hashlib import blake2b

from sweeper.model.moves import Action
from sweeper.model.played.metrics import Figures
from sweeper.model.played.recording import Recording
from sweeper.model.standing import Standing
from sweeper.storage.database import Database
from sweeper.storage.games.history import insert_game

# A fingerprint's high bits stand for the play. Its low bits stand for the player, or are 0 if the
# file names none: a conversion often drops the name, and is still the same game.
_PLAY_BYTES, _PLAYERS = 6, 1 << 16
_NO_CELL = 0xFFFF
_OPENING_ACTIONS = (Action.OPEN, Action.CHORD)


def store_imported(database: Database, games: Sequence[tuple[Recording, Figures, Standing]]) -> int:
    """Store the games that are new, and return how many those were."""
    return database.write(lambda connection: sum(_store(connection, *game) for game in games))


def _store(
    connection: sqlite3.Connection, recording: Recording, figures: Figures, standing: Standing
) -> bool:
    unnamed = _play_mark(recording) * _PLAYERS
    fingerprint = unnamed + _player_mark(recording.player)
    query = "SELECT fingerprint FROM games WHERE fingerprint BETWEEN ? AND ?"
    known = {found for (found,) in connection.execute(query, (unnamed, unnamed + _PLAYERS - 1))}
    if fingerprint in known or (known and not recording.player):
        return False
    if unnamed in known:
        connection.execute(
            "UPDATE games SET player = ?, fingerprint = ? WHERE fingerprint = ?",
            (recording.player, fingerprint, unnamed),
        )
        return False
    insert_game(connection, recording, figures, standing, fingerprint)
    return True


def _play_mark(recording: Recording) -> int:
    """Formats differ over question marks and time zones, so right clicks and dates are left out."""
    layout = recording.deal.layout
    clicks = [
        ms << 16 | (_NO_CELL if cell is None else cell)
        for ms, action, cell in recording.moves
        if action in _OPENING_ACTIONS
    ]
    play = struct.pack(f">BB{len(clicks)}Q", *layout.shape[:2], *clicks) + layout.mined
    return int.from_bytes(blake2b(play, digest_size=_PLAY_BYTES).digest(), "big", signed=True)


def _player_mark(player: str | None) -> int:
    return 1 + zlib.crc32(player.encode()) % (_PLAYERS - 1) if player else 0
