"""Stores which folder is followed, and the files in it whose games are in the history.

Paths are stored as the system's bytes, since a file's name need not be text.
"""

import os
import sqlite3
from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import NamedTuple

from sweeper.model.text import plain_name
from sweeper.storage.database import Database
from sweeper.storage.games.players import MINE, present_name
from sweeper.storage.games.rows import SELECT_GAMES, GameRow, game_rows


class Stamp(NamedTuple):
    """What changes when a file does."""

    size: int
    modified: int  # milliseconds since the Unix epoch


def followed_folder(database: Database) -> str | None:
    rows = database.rows("SELECT path FROM followed_folder WHERE typeof(path) = 'blob'")
    return os.fsdecode(rows[0]["path"]) if rows else None


def follow_folder(database: Database, folder: str | None) -> None:
    """Follow this folder from now on, or none.

    The files of the one before stay known, so that no deleted game comes back with its folder.
    """

    def change(connection: sqlite3.Connection) -> None:
        connection.execute("DELETE FROM followed_folder")
        if folder is not None:
            connection.execute("INSERT INTO followed_folder VALUES (?)", (os.fsencode(folder),))

    database.write(change)


def known_files(database: Database, folder: str) -> dict[str, Stamp]:
    query = "SELECT path, size, modified FROM followed_files WHERE typeof(path) = 'blob'"
    files = {os.fsdecode(path): Stamp(*stamp) for path, *stamp in database.rows(query)}
    return {path: stamp for path, stamp in files.items() if PurePath(path).is_relative_to(folder)}


def note_files(database: Database, files: Mapping[str, Stamp], own_names: Iterable[str]) -> None:
    """Note that these files are imported, and mark these players as "This is me"."""

    def change(connection: sqlite3.Connection) -> None:
        rows = [(os.fsencode(path), *stamp) for path, stamp in files.items()]
        connection.executemany("REPLACE INTO followed_files VALUES (?, ?, ?)", rows)
        players = [(present_name(connection, plain_name(name)),) for name in own_names]
        connection.executemany("INSERT OR IGNORE INTO own_players (player) VALUES (?)", players)

    database.write(change)


def new_names(database: Database, names: Iterable[str]) -> set[str]:
    """Those of these names, as replay files have them, that no stored game belongs to."""

    def is_new(connection: sqlite3.Connection, name: str) -> bool:
        player = present_name(connection, plain_name(name))
        return not connection.execute("SELECT 1 FROM games WHERE player = ?", (player,)).fetchone()

    return database.read(lambda connection: {name for name in names if is_new(connection, name)})


def newest_id(database: Database) -> int:
    """The highest id of a game. Any game that is stored later has a higher one."""
    return int(database.rows("SELECT coalesce(max(id), 0) FROM games")[0][0])


def latest_games(database: Database, most: int, first: Iterable[int]) -> list[GameRow]:
    """The user's finished games, from any program: those with these ids, then the newest."""
    ids = ", ".join(f"{game:d}" for game in first)
    query = f"""{SELECT_GAMES} AND {MINE} AND result != 'unfinished'
        ORDER BY id IN ({ids}) DESC, started DESC, id DESC LIMIT ?"""
    return game_rows(database.rows(query, most))
