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
from sweeper.model.text import plain_name
from sweeper.storage.database import Database
from sweeper.storage.games.history import insert_game
from sweeper.storage.games.players import NAME_MARKS, present_name

# A fingerprint's high bits stand for the play. Its low bits stand for the name in the file, or are
# 0 if it has none: a conversion often drops the name, and is still the same game.
_PLAY_BYTES = 6
_NO_CELL = 0xFFFF
_OPENING_ACTIONS = (Action.OPEN, Action.CHORD)


def store_imported(
    database: Database,
    games: Sequence[tuple[Recording, Figures, Standing]],
    correct_names: bool = False,
) -> int:
    """Store the games that are new, and count them.

    With `correct_names`, a game that is already stored under another name takes the one given now.
    """
    return database.write(
        lambda connection: sum(_store(connection, *game, correct_names) for game in games)
    )


def _store(
    connection: sqlite3.Connection,
    recording: Recording,
    figures: Figures,
    standing: Standing,
    correct_names: bool,
) -> bool:
    written = plain_name(recording.player or "")
    player = present_name(connection, written)
    unnamed = _play_mark(recording) * NAME_MARKS
    fingerprint = unnamed + _name_mark(written)
    query = "SELECT fingerprint, player FROM games WHERE fingerprint BETWEEN ? AND ?"
    found = connection.execute(query, (unnamed, unnamed + NAME_MARKS - 1))
    known = {row["fingerprint"]: row["player"] for row in found}
    # The player is compared too, since older fingerprints hold a name with its white space.
    if fingerprint in known or player in known.values() or (known and not written):
        return False
    if unnamed in known or (known and correct_names):
        connection.execute(
            "UPDATE games SET player = ?, fingerprint = ? WHERE fingerprint = ?",
            (player, fingerprint, min(known)),
        )
        return False
    insert_game(connection, recording._replace(player=player), figures, standing, fingerprint)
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
