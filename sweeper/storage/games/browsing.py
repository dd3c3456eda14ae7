"""The history as a list: filtered, sorted, read a page at a time, and pruned."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from sweeper.model.options import Level
from sweeper.model.played.metrics import Metric, Result
from sweeper.storage.database import Database
from sweeper.storage.games import rows
from sweeper.storage.games.players import whose, whose_in_order
from sweeper.storage.games.rows import SELECT_GAMES, GameRow, sort_key

# Left for good after a few clicks or a few seconds, before any flag or chord.
_GIVEN_UP = """(result = 'unfinished' AND resumable IS NULL AND rights = 0 AND chords = 0
    AND (lefts <= 5 OR ms <= 3000))"""


class Order(Enum):
    """What the list can be sorted by, besides a metric. Each value is the SQL for it."""

    DATE = "started"
    LEVEL = "(width * height * 65536 + mines) * 256 + width, mode, grade"  # fewer keys sort faster
    RESULT = "result, assisted, loss"


@dataclass(frozen=True)
class Selection:
    """Which games to list, and in what order."""

    player: str | None = None  # None for the user
    level: Level | None = None  # None for all
    result: Result | None = None
    since: int = 0  # only games begun from this date
    given_up: bool = False  # also the games that were given up in their opening
    order: Order | Metric = Order.DATE
    descending: bool = True


def select_games(database: Database, selection: Selection) -> list[int]:
    """List the ids of the games that match, in order.

    Damaged games are left for `games_with_ids` to drop: checking every row is much slower.
    """
    # A + keeps SQLite from using an index, which is slower than a scan when most games match.
    owner, names = database.read(lambda connection: whose_in_order(connection, selection.player))
    conditions = [f"+{owner}", "started >= ?"]
    values: list[object] = [*names, selection.since]
    if selection.level:
        conditions.append(f"({rows.LEVEL_COLUMNS}) = (?, ?, ?, ?, ?)")
        values += rows.level_values(selection.level)
    if selection.result:
        conditions.append("+result = ?")
        values.append(selection.result.value)
    if not selection.given_up:
        conditions.append(f"NOT {_GIVEN_UP}")
    order = selection.order
    key = sort_key(order) if isinstance(order, Metric) else order.value
    # As one text, since a row for each of a long history's games takes longer than the sorting.
    query = f"""SELECT group_concat(id, ' ') AS ids FROM
        (SELECT id FROM games WHERE {" AND ".join(conditions)} ORDER BY {key}, id)"""
    (found,) = database.rows(query, *values)
    ids = [int(game) for game in (found["ids"] or "").split()]
    return ids[::-1] if selection.descending else ids  # SQLite sorts upwards more quickly


def games_with_ids(database: Database, ids: Sequence[int]) -> list[GameRow]:
    """Read games in the order given, without those that are gone or damaged."""
    query = f"{SELECT_GAMES} AND id IN ({', '.join('?' * len(ids))})"
    found = {game.id: game for game in rows.game_rows(database.rows(query, *ids))}
    return [found[game] for game in ids if game in found]


def all_games(database: Database, player: str | None = None) -> list[GameRow]:
    owner, names = whose(player)
    return rows.game_rows(database.rows(f"{SELECT_GAMES} AND +{owner} ORDER BY id", *names))


def delete_games(database: Database, ids: Sequence[int]) -> None:
    """Delete games for good. A streak that one of them ended stays ended."""
    newest_first = f"""SELECT id FROM games WHERE id IN ({", ".join(map(str, ids))})
        ORDER BY started DESC, id DESC"""
    ended = f"""SELECT player, {rows.LEVEL_COLUMNS}, started, id FROM games
        WHERE id = ? AND (precedes_deleted_loss OR {rows.ENDS_STREAK})"""
    mark_previous = f"""UPDATE games SET precedes_deleted_loss = 1 WHERE id = (
        SELECT id FROM games INDEXED BY by_level
        WHERE player IS ? AND {rows.OF_LEVEL} AND (started, id) < (?, ?)
        ORDER BY started DESC, id DESC LIMIT 1)"""

    def keep_streaks_ended(connection: sqlite3.Connection) -> None:
        # In this order, the mark passes down a row of deleted games to one that stays.
        for (game,) in connection.execute(newest_first).fetchall():
            if place := connection.execute(ended, (game,)).fetchone():
                connection.execute(mark_previous, tuple(place))

    database.erase(ids, keep_streaks_ended)
