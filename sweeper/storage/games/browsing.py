"""The history as a list: filtered, sorted, read a page at a time, and pruned."""

import sqlite3
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from sweeper.model.options import Mode, Shape
from sweeper.model.played.metrics import Result
from sweeper.storage.database import Database
from sweeper.storage.games import rows
from sweeper.storage.games.rows import SELECT_GAMES, GameRow


class Order(Enum):
    """What the list can be sorted by. Each value is the SQL for it."""

    DATE = "started"
    LEVEL = "(width * height * 65536 + mines) * 256 + width, mode, grade"  # fewer keys sort faster
    RESULT = "result, assisted, loss"
    TIME = "ms"
    BBBV = "bbbv"
    SPEED = "1.0 * solved / ms"


class Selection(NamedTuple):
    """Which games to list, and how. None leaves a filter off, but for `player`."""

    player: str | None = None
    shape: Shape | None = None
    mode: Mode | None = None
    result: Result | None = None
    order: Order = Order.DATE
    descending: bool = True


def select_games(database: Database, selection: Selection) -> list[int]:
    """Their ids, in order."""
    player, shape, mode, result, order, descending = selection
    wanted: dict[str, object] = {"player": player, **(shape._asdict() if shape else {})}
    wanted |= {name: each.value for name, each in (("mode", mode), ("result", result)) if each}
    conditions = " AND ".join(f"+{column} IS ?" for column in wanted)  # + forgoes the indexes
    # As one text, since a row for each of a long history's games takes longer than the sorting.
    query = f"""SELECT group_concat(id, ' ') FROM (SELECT id FROM games
        WHERE {conditions} AND {rows.SOUND} AND {rows.SOUND_LEVEL} ORDER BY {order.value}, id)"""
    found = database.rows(query, *wanted.values())
    ids = [int(game) for (text,) in found if text for game in text.split()]
    return ids[::-1] if descending else ids  # SQLite sorts upwards more quickly


def games_with_ids(database: Database, ids: Sequence[int]) -> list[GameRow]:
    """In the order given, without those that are gone or damaged."""
    query = f"{SELECT_GAMES} AND id IN ({', '.join('?' * len(ids))})"
    found = {game.id: game for game in rows.game_rows(database.rows(query, *ids))}
    return [found[game] for game in ids if game in found]


def all_games(database: Database, player: str | None = None) -> list[GameRow]:
    return rows.game_rows(database.rows(f"{SELECT_GAMES} AND +player IS ? ORDER BY id", player))


def delete_games(database: Database, ids: Sequence[int]) -> None:
    """Delete games, with all that was learnt from them."""

    def delete(connection: sqlite3.Connection) -> None:
        for table in ("plays", "skills", "drills"):
            connection.executemany(f"DELETE FROM {table} WHERE game = ?", zip(ids))
        connection.executemany("DELETE FROM games WHERE id = ?", zip(ids))

    database.write(delete)


def delete_player(database: Database, player: str) -> None:
    rows = database.rows("SELECT id FROM games WHERE player = ?", player)
    delete_games(database, [row["id"] for row in rows])
