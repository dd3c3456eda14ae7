"""What the history adds up to. A `player` of None means the user."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sweeper.dealing.daily import WEEK
from sweeper.model.options import NAMED_SHAPES, Level
from sweeper.model.played.metrics import Metric
from sweeper.storage.database import Database
from sweeper.storage.games import rows
from sweeper.storage.games.players import whose_in_order
from sweeper.storage.games.rankings import Wins, read_best
from sweeper.storage.games.rows import OF_LEVEL, RANKED_WIN, SELECT_GAMES, SOUND, GameRow, in_sql

BEST_TIMES = 5
_CHARTED_WINS = 300


@dataclass(frozen=True)
class LevelStatistics:
    """One player's figures on one level. Streaks, means and bests are of ranked games."""

    level: Level
    player: str | None = None
    daily: bool = False  # every game is a daily board
    played: int = 0
    won: int = 0
    imported: int = 0  # of those played
    # The games that the win rate and the streaks go by. Other programs keep few of their losses,
    # so the user's are those played in Sweeper, and an archive of wins has none.
    rated: int = 0
    rated_wins: int = 0
    unranked: int = 0  # of those won
    cleared: int = 0  # with mistakes, so neither won nor lost
    lost: int = 0
    bad_luck: int = 0
    mistakes: int = 0
    best_speed: float | None = None
    mean_speed: float | None = None
    mean_efficiency: float | None = None
    streak: int = 0
    best_streak: int = 0
    best: Sequence[GameRow] = ()
    best_flagless: Sequence[GameRow] = ()
    recent_wins: Sequence[GameRow] = ()  # oldest first
    earlier_best_ms: int | None = None  # the record that stood before those
    # Until a win is ranked, the others stand in: the recent ones, and the fastest.
    other_wins: Sequence[GameRow] = ()
    best_other: Sequence[GameRow] = ()

    @property
    def unfinished(self) -> int:
        return self.played - self.won - self.cleared - self.lost

    @property
    def only_wins(self) -> bool:
        """Whether this is an archive whose losses were not kept, so it has no rate or streak."""
        return self.won == self.played == self.imported > 0

    @property
    def has_rate(self) -> bool:
        """Whether a win rate and a streak mean anything."""
        return self.rated > 0 or not self.imported


def levels_played(database: Database, player: str | None = None) -> list[Level]:
    """List the named levels in their order, and then the custom boards by size."""
    owner, names = database.read(lambda connection: whose_in_order(connection, player))
    query = f"""SELECT DISTINCT {rows.LEVEL_COLUMNS} FROM
        (SELECT DISTINCT player, {rows.LEVEL_COLUMNS} FROM games WHERE {owner} LIMIT -1)
        WHERE {rows.SOUND_LEVEL}"""
    return sorted(map(rows.level_of, database.rows(query, *names)), key=_level_order)


def levels_won(database: Database, player: str | None = None) -> list[Level]:
    """List the levels that have a cleared board, the one with the most first."""
    owner, names = database.read(lambda connection: whose_in_order(connection, player))
    query = f"""SELECT {rows.LEVEL_COLUMNS} FROM
        (SELECT player, {rows.LEVEL_COLUMNS}, count(*) AS wins FROM games
            WHERE {owner} AND result IN ('won', 'cleared')
            GROUP BY {rows.LEVEL_COLUMNS} LIMIT -1)
        WHERE {rows.SOUND_LEVEL} ORDER BY wins DESC"""
    return [rows.level_of(row) for row in database.rows(query, *names)]


def daily_levels(database: Database, player: str | None = None) -> frozenset[Level]:
    """The levels on which a player has daily boards and nothing else."""
    return database.read(
        lambda connection: frozenset(each for each in WEEK if _is_daily(connection, each, player))
    )


def _is_daily(connection: sqlite3.Connection, level: Level, player: str | None) -> bool:
    if level not in WEEK:
        return False
    query = f"SELECT min({rows.DAILY}) FROM games WHERE player IS ? AND {OF_LEVEL}"
    return bool(connection.execute(query, (player, *rows.level_values(level))).fetchone()[0])


def _level_order(level: Level) -> tuple[Any, ...]:
    named = list(NAMED_SHAPES.values())
    place = named.index(level.shape) if level.shape in named else len(named)
    return place, level.shape, level.mode.value, level.grade.rank if level.grade else -1


def level_statistics(
    database: Database, level: Level, player: str | None = None, since: int = 0
) -> LevelStatistics:
    """Sum up the games that were begun from the date `since`."""
    values, wins = (*rows.level_values(level), since), Wins(level, player, since=since)

    def gather(connection: sqlite3.Connection) -> LevelStatistics:
        owner, names = whose_in_order(connection, player)
        rated = totals = dict(connection.execute(_totals_query(owner), names + values).fetchone())
        if player is None and totals["imported"]:
            rated = dict(connection.execute(_totals_query("player IS NULL"), values).fetchone())
        streaks = [len(run) for run in (rated["outcomes"] or "").split(" ")]
        ranked_wins = (totals.pop("outcomes") or "").count("w")
        archive = rated["won"] == rated["imported"] == rated["played"]
        recent = _recent_wins(connection, wins)
        others = None if recent else replace(wins, ranked=False)
        before = Wins(level, player, before=recent[0].started if recent else 0)
        earlier = read_best(connection, before, 1) if recent else []
        return LevelStatistics(
            level,
            player,
            **totals,
            daily=_is_daily(connection, level, player),
            rated=0 if archive else rated["played"],
            rated_wins=0 if archive else rated["won"],
            unranked=totals["won"] - ranked_wins,
            streak=streaks[-1],
            best_streak=max(streaks),
            best=read_best(connection, wins, BEST_TIMES),
            best_flagless=read_best(connection, replace(wins, flagless=True), BEST_TIMES),
            recent_wins=recent,
            earlier_best_ms=earlier[0].figures.ms if earlier else None,
            other_wins=_recent_wins(connection, others) if others else [],
            best_other=read_best(connection, others, 1) if others else [],
        )

    return database.read(gather)


def _totals_query(owner: str) -> str:
    """The index holds one player's games on a level in the order of play, as the streaks need."""
    speed = f"CASE WHEN {RANKED_WIN} THEN {in_sql(Metric.SPEED)} END"
    efficiency = f"CASE WHEN {RANKED_WIN} THEN {in_sql(Metric.EFFICIENCY)} END"
    outcome = f"""CASE WHEN precedes_deleted_loss THEN CASE WHEN {RANKED_WIN} THEN 'w ' ELSE ' ' END
        WHEN {RANKED_WIN} THEN 'w' WHEN {rows.ENDS_STREAK} THEN ' ' END"""
    return f"""SELECT count(*) AS played, count(player) AS imported,
        count(CASE result WHEN 'won' THEN 1 END) AS won,
        count(CASE result WHEN 'cleared' THEN 1 END) AS cleared,
        count(CASE result WHEN 'lost' THEN 1 END) AS lost,
        count(CASE loss WHEN 'luck' THEN 1 END) AS bad_luck,
        count(CASE loss WHEN 'mistake' THEN 1 END) AS mistakes,
        max({speed}) AS best_speed,
        avg({speed}) AS mean_speed,
        avg({efficiency}) AS mean_efficiency,
        group_concat({outcome}, '') AS outcomes
        FROM games INDEXED BY by_level WHERE {owner} AND {OF_LEVEL} AND started >= ? AND {SOUND}"""


def _recent_wins(connection: sqlite3.Connection, wins: Wins) -> list[GameRow]:
    source, values = wins.source(connection)
    latest = f"SELECT id FROM {source} ORDER BY started DESC, id DESC LIMIT ?"
    query = f"{SELECT_GAMES} AND id IN ({latest}) ORDER BY started, id"
    return rows.game_rows(connection.execute(query, (*values, _CHARTED_WINS)))
