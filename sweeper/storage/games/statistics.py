"""What the history adds up to. A `player` of None means the games played in Sweeper."""

import sqlite3
from itertools import accumulate
from typing import Any, NamedTuple

from sweeper.model.options import NAMED_SHAPES, Level
from sweeper.model.standing import Standing
from sweeper.storage.database import Database
from sweeper.storage.games import rows
from sweeper.storage.games.rows import OF_LEVEL, RANKED_WIN, SELECT_GAMES, SOUND, GameRow

BEST_TIMES = 5
_CHARTED_WINS = 300
# A game that is still open neither extends a streak nor ends it.
_ENDS_STREAK = f"""(result = 'lost' OR result = 'unfinished' AND resumable IS NULL)
    AND {rows.having(Standing.RANKED, Standing.ASSISTED, Standing.INTERRUPTED)}"""


class _Ranking(NamedTuple):
    """An order of wins, and the index that holds them in it."""

    index_name: str
    order: str
    condition: str = "1"


_FASTEST = _Ranking("wins", "ms, id")  # among equal times, the first one stands
_FASTEST_FLAGLESS = _Ranking("flagless_wins", "ms, id", "flagless = 1")
_LATEST = _Ranking("by_level", "started DESC, id DESC")


class LevelStatistics(NamedTuple):
    """One player's figures on one level. All but the counts cover ranked games alone."""

    level: Level
    played: int = 0
    won: int = 0
    lost: int = 0
    bad_luck: int = 0
    mistakes: int = 0
    best_speed: float | None = None
    mean_speed: float | None = None
    mean_efficiency: float | None = None
    streak: int = 0
    best_streak: int = 0
    best: tuple[GameRow, ...] = ()
    best_flagless: tuple[GameRow, ...] = ()
    recent_wins: tuple[GameRow, ...] = ()  # oldest first
    earlier_best_ms: int | None = None  # the record that stood before those

    @property
    def record_line(self) -> list[int]:
        """The best time as it stood after each recent win."""
        times = (game.figures.ms for game in self.recent_wins)
        earlier = rows.LONGEST_MS if self.earlier_best_ms is None else self.earlier_best_ms
        return list(accumulate(times, min, initial=earlier))[1:]

    @property
    def trend(self) -> list[int]:
        """For each recent win, the median of the times around it."""
        times = [game.figures.ms for game in self.recent_wins]
        reach = max(2, len(times) // 10)
        around = (sorted(times[max(0, at - reach) : at + reach + 1]) for at in range(len(times)))
        return [window[len(window) // 2] for window in around]


def imported_players(database: Database) -> list[str]:
    query = "SELECT DISTINCT player FROM games WHERE player >= '' AND typeof(player) = 'text'"
    return sorted((name for (name,) in database.rows(query)), key=str.casefold)


def levels_played(database: Database, player: str | None = None) -> list[Level]:
    """The named levels in their order, then the custom boards by size."""
    query = f"""SELECT {rows.LEVEL_COLUMNS} FROM
        (SELECT DISTINCT player, {rows.LEVEL_COLUMNS} FROM games WHERE player IS ? LIMIT -1)
        WHERE {rows.SOUND_LEVEL}"""
    return sorted((rows.level_of(row) for row in database.rows(query, player)), key=_level_order)


def _level_order(level: Level) -> tuple[Any, ...]:
    named = list(NAMED_SHAPES.values())
    place = named.index(level.shape) if level.shape in named else len(named)
    return place, level.shape, level.mode.value, level.grade.rank if level.grade else -1


def level_statistics(
    database: Database, level: Level, player: str | None = None
) -> LevelStatistics:
    key = (player, *rows.level_values(level))

    def gather(connection: sqlite3.Connection) -> LevelStatistics:
        speed = f"CASE WHEN {RANKED_WIN} THEN 1000.0 * bbbv / ms END"
        *totals, outcomes = connection.execute(
            f"""SELECT count(*), count(CASE result WHEN 'won' THEN 1 END),
                count(CASE result WHEN 'lost' THEN 1 END),
                count(CASE loss WHEN 'luck' THEN 1 END), count(CASE loss WHEN 'mistake' THEN 1 END),
                max({speed}), avg({speed}),
                avg(CASE WHEN {RANKED_WIN} THEN 1.0 * bbbv / (lefts + rights + chords) END),
                group_concat(CASE WHEN {RANKED_WIN} THEN 'w' WHEN {_ENDS_STREAK} THEN ' ' END, '')
            FROM games INDEXED BY by_level WHERE {OF_LEVEL} AND {SOUND}""",  # in order of play
            key,
        ).fetchone()
        streaks = list(map(len, (outcomes or "").split(" ")))
        recent = _wins(connection, key, _LATEST, _CHARTED_WINS)[::-1]
        before = _FASTEST._replace(condition=f"started < {recent[0].started if recent else 0}")
        earlier = _wins(connection, key, before, 1)
        return LevelStatistics._make(
            (
                *(level, *totals, streaks[-1], max(streaks)),
                _wins(connection, key, _FASTEST, BEST_TIMES),
                _wins(connection, key, _FASTEST_FLAGLESS, BEST_TIMES),
                recent,
                earlier[0].figures.ms if earlier else None,
            )
        )

    return database.read(gather)


def best_games(
    database: Database, level: Level, player: str | None, flagless: bool, count: int
) -> tuple[GameRow, ...]:
    key, ranking = (player, *rows.level_values(level)), _FASTEST_FLAGLESS if flagless else _FASTEST
    return database.read(lambda connection: _wins(connection, key, ranking, count))


def _wins(
    connection: sqlite3.Connection, key: tuple[object, ...], ranking: _Ranking, count: int
) -> tuple[GameRow, ...]:
    index, order, condition = ranking
    query = f"""{SELECT_GAMES} AND id IN (SELECT id FROM games INDEXED BY {index}
        WHERE {OF_LEVEL} AND {RANKED_WIN} AND {condition} AND {SOUND} ORDER BY {order} LIMIT ?)
        ORDER BY {order}"""
    return tuple(rows.game_rows(connection.execute(query, (*key, count))))
