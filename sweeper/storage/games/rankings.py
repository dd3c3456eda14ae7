"""The best wins: by each ranked metric, and for each 3BV. Among equals, the first one stands."""

import sqlite3
from dataclasses import dataclass, replace

from sweeper.model.options import Level
from sweeper.model.played.metrics import Metric
from sweeper.storage.database import Database
from sweeper.storage.games import rows
from sweeper.storage.games.players import whose_in_order
from sweeper.storage.games.rows import OF_LEVEL, RANKED_WIN, SELECT_GAMES, SOUND, GameRow, sort_key

RANKED_METRICS = tuple(metric for metric in Metric if metric.value.ranked)
_PLACES = 100


@dataclass(frozen=True)
class Wins:
    """The wins that compete in a ranking: one player's on one level."""

    level: Level
    player: str | None = None  # None for the user
    flagless: bool = False  # only those without a flag
    since: int = 0  # only those begun from this date
    before: int = rows.LATEST_START + 1
    ranked: bool = True  # if not, those that set no record, such as with help or on a known board

    def source(
        self, connection: sqlite3.Connection, fastest_first: bool = False
    ) -> tuple[str, tuple[object, ...]]:
        """SQL to follow FROM, with its values.

        To read all the wins, the order of play is quicker than that of their times.
        """
        by_time = "flagless_wins" if self.flagless else "wins"
        index = by_time if fastest_first and self.ranked and not self.since else "by_level"
        flags = "AND flagless = 1" if self.flagless else ""
        won = RANKED_WIN if self.ranked else rows.OTHER_WIN
        owner, names = whose_in_order(connection, self.player)
        source = f"""games INDEXED BY {index} WHERE {owner} AND {OF_LEVEL} AND {won} {flags}
            AND started >= ? AND started < ? AND {SOUND}"""
        return source, (*names, *rows.level_values(self.level), self.since, self.before)


def ranking(database: Database, wins: Wins, metric: Metric) -> list[GameRow]:
    """List the best wins by a ranked metric, or for `Metric.BBBV` the fastest at each 3BV."""
    if metric is not Metric.BBBV:
        return database.read(lambda connection: read_best(connection, wins, _PLACES, metric))
    return database.read(lambda connection: _fastest_at_each_bbbv(connection, wins))


def _fastest_at_each_bbbv(connection: sqlite3.Connection, wins: Wins) -> list[GameRow]:
    source, values = wins.source(connection)
    # With min(), SQLite takes the other columns from the first row that has the minimum.
    best = f"SELECT id FROM (SELECT id, min(ms) FROM {source} GROUP BY bbbv)"
    query = f"{SELECT_GAMES} AND id IN ({best}) ORDER BY bbbv"
    return rows.game_rows(connection.execute(query, values))


def ranking_with_others(database: Database, wins: Wins, metric: Metric) -> list[GameRow]:
    """List a ranking, and in the places that it leaves free, the wins that set no record."""
    games = ranking(database, wins, metric)
    if len(games) >= _PLACES:
        return games
    return [*games, *ranking(database, replace(wins, ranked=False), metric)][:_PLACES]


def fastest(database: Database, wins: Wins, count: int = 1) -> list[GameRow]:
    return database.read(lambda connection: read_best(connection, wins, count))


def read_best(
    connection: sqlite3.Connection, wins: Wins, count: int, metric: Metric = Metric.TIME
) -> list[GameRow]:
    source, values = wins.source(connection, fastest_first=metric is Metric.TIME)
    value = sort_key(metric)
    order = f"{value} {'DESC' if metric.value.more_is_better else 'ASC'}, id"
    best = f"SELECT id FROM {source} AND {value} IS NOT NULL ORDER BY {order} LIMIT ?"
    query = f"{SELECT_GAMES} AND id IN ({best}) ORDER BY {order}"
    return rows.game_rows(connection.execute(query, (*values, count)))
