"""The rows of games that are in play, or wait to be resumed."""

import sqlite3
import time
from dataclasses import dataclass

from sweeper.model.game import Deal
from sweeper.storage.database import Database
from sweeper.storage.errors import failures_as_errors
from sweeper.storage.games.claims import is_claimed
from sweeper.storage.games.history import read_recording

_PASSED_OVER = 0  # as `resumable`: damaged, so not offered again, but not abandoned either


@dataclass(frozen=True)
class Resumable:
    """An unfinished game that has not been given up."""

    id: int
    started: int
    shown: bool  # its layout was given away while it waited


def resumable_games(connection: sqlite3.Connection) -> list[Resumable]:
    """List the unfinished games, the one that was saved last first."""
    query = """SELECT id, CAST(started AS INTEGER) AS started, shown FROM games
        WHERE resumable != ? ORDER BY resumable DESC"""
    rows = connection.execute(query, (_PASSED_OVER,))
    return [Resumable(row["id"], row["started"], bool(row["shown"])) for row in rows]


def claimed_games(database: Database) -> set[int]:
    """The games that a running copy of Sweeper owns, this one included."""
    games = database.read(resumable_games)
    with failures_as_errors(database.path):
        return {game.id for game in games if is_claimed(database.folder, game.started)}


def was_shown(connection: sqlite3.Connection, game: int | None, started: int) -> bool | None:
    """Whether a game's layout was given away while it waited. None if it has no row."""
    query = "SELECT shown FROM games WHERE id = ? AND started = ?"
    row = connection.execute(query, (game, started)).fetchone()
    return None if row is None else bool(row["shown"])


def store_clock(connection: sqlite3.Connection, game: int, ms: int, resumable: bool) -> None:
    """Store a game's time, and whether it may be resumed."""
    saved_at = time.time_ns() // 1000 if resumable else None
    connection.execute("UPDATE games SET ms = ?, resumable = ? WHERE id = ?", (ms, saved_at, game))


def pass_over(connection: sqlite3.Connection, game: int) -> None:
    """Stop offering a damaged game to be resumed."""
    connection.execute("UPDATE games SET resumable = ? WHERE id = ?", (_PASSED_OVER, game))


def waiting_deals(connection: sqlite3.Connection) -> dict[int, Deal]:
    """The deal of each game that can be resumed, by its id."""
    games = {game.id: read_recording(connection, game.id) for game in resumable_games(connection)}
    return {game: recording.deal for game, recording in games.items() if recording}


def mark_shown(connection: sqlite3.Connection, game: int) -> None:
    connection.execute("UPDATE games SET shown = 1 WHERE id = ?", (game,))
