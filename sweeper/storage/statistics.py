"""What the history adds up to."""

import sqlite3
from collections.abc import Iterable
from typing import Any, NamedTuple

from sweeper.model.metrics import Figures
from sweeper.model.options import LEVELS, Mode, Shape
from sweeper.storage.database import Database

_LEVEL = "width = ? AND height = ? AND mines = ? AND mode = ?"
_RECORD = "result = 'won' AND fresh AND NOT assisted"
_OWN_WIN = "result = 'won' AND NOT assisted"
_ROW = """SELECT id, started, width, height, mines, mode, assisted, fresh, loss,
    result, ms, bbbv, solved, lefts, rights, chords FROM games"""
_BEST_TIMES = 5
_CHARTED_TIMES = 100


class GameRow(NamedTuple):
    id: int
    started: int
    shape: Shape
    mode: str
    assisted: bool
    fresh: bool
    loss: str | None
    figures: Figures


class LevelStatistics(NamedTuple):
    shape: Shape
    mode: str
    played: int
    won: int
    lost: int
    bad_luck: int
    mistakes: int
    best_speed: float | None  # among records
    mean_speed: float | None  # among unassisted wins
    mean_efficiency: float | None
    streak: int
    best_streak: int
    best: list[GameRow]
    recent_ms: list[int]  # unassisted wins, oldest first

    @classmethod
    def empty(cls, shape: Shape, mode: str) -> "LevelStatistics":
        return cls(shape, mode, 0, 0, 0, 0, 0, None, None, None, 0, 0, [], [])

    def lines(self) -> list[tuple[str, str]]:
        """Each figure's name and its text."""

        def shown(value: float | None, style: str) -> str:
            return "-" if value is None else format(value, style)

        best_speed = f" (best {self.best_speed:.2f})" if self.best_speed else ""
        causes = f"{self.bad_luck} by bad luck, {self.mistakes} by mistake"
        return [
            ("Played", str(self.played)),
            ("Won", f"{self.won} ({self.won / max(1, self.played):.0%})"),
            ("Lost", f"{self.lost} ({causes})"),
            ("Unfinished", str(self.played - self.won - self.lost)),
            ("Streak", f"{self.streak} (best {self.best_streak})"),
            ("Best time", f"{self.best[0].figures.ms / 1000:.3f} s" if self.best else "-"),
            ("3BV/s", shown(self.mean_speed, ".2f") + best_speed),
            ("Efficiency", shown(self.mean_efficiency, ".0%")),
        ]


def levels_played(database: Database) -> list[tuple[Shape, str]]:
    """The named levels in their order, then the custom boards by size."""
    rows = database.rows("SELECT DISTINCT width, height, mines, mode FROM games")
    named = list(LEVELS.values())
    return sorted(
        ((Shape(*row[:3]), row[3]) for row in rows),
        key=lambda level: (named.index(level[0]) if level[0] in named else len(named), level),
    )


def level_statistics(database: Database, shape: Shape, mode: str) -> LevelStatistics:
    level = (*shape, mode)

    def gather(connection: sqlite3.Connection) -> LevelStatistics:
        totals = connection.execute(
            f"""SELECT count(*), count(CASE result WHEN 'won' THEN 1 END),
                count(CASE result WHEN 'lost' THEN 1 END),
                count(CASE loss WHEN 'luck' THEN 1 END), count(CASE loss WHEN 'mistake' THEN 1 END),
                max(CASE WHEN {_RECORD} THEN 1000.0 * bbbv / ms END),
                avg(CASE WHEN {_OWN_WIN} THEN 1000.0 * bbbv / ms END),
                avg(CASE WHEN {_OWN_WIN} THEN 1.0 * bbbv / (lefts + rights + chords) END)
            FROM games WHERE {_LEVEL}""",
            level,
        ).fetchone()
        best = connection.execute(
            f"{_ROW} WHERE {_LEVEL} AND {_RECORD} ORDER BY ms LIMIT {_BEST_TIMES}", level
        )
        recent = connection.execute(
            f"SELECT ms FROM games WHERE {_LEVEL} AND {_OWN_WIN} ORDER BY id DESC LIMIT ?",
            (*level, _CHARTED_TIMES),
        )
        times = [ms for (ms,) in recent][::-1]
        streaks = _streaks(connection, level)
        return LevelStatistics._make((shape, mode, *totals, *streaks, _rows(best), times))

    return database.read(gather, LevelStatistics.empty(shape, mode))


def _streaks(connection: sqlite3.Connection, level: tuple[object, ...]) -> tuple[int, int]:
    """An assisted win, or a game that is still open, neither extends a streak nor ends it."""
    streak = best = 0
    for (won,) in connection.execute(
        f"""SELECT result = 'won' FROM games WHERE {_LEVEL} AND NOT (result = 'won' AND assisted)
            AND NOT (result = 'unfinished' AND resumable IS NOT NULL) ORDER BY id""",
        level,
    ):
        streak = streak + 1 if won else 0
        if streak > best:
            best = streak
    return streak, best


def may_be_record(database: Database, game: int) -> bool:
    return bool(database.rows(f"SELECT 1 FROM games WHERE id = ? AND {_RECORD}", game))


def best_other_time(database: Database, shape: Shape, mode: Mode, game: int) -> int | None:
    query = f"SELECT ms FROM games WHERE {_LEVEL} AND {_RECORD} AND id != ? ORDER BY ms LIMIT 1"
    return next((ms for (ms,) in database.rows(query, *shape, mode.value, game)), None)


def games_before(database: Database, game: int | None, count: int) -> list[GameRow]:
    """A page of the history, newest first. A count of -1 means all."""
    query = f"{_ROW} WHERE id < ? ORDER BY id DESC LIMIT ?"
    before = 2**63 - 1 if game is None else game
    return _rows(database.rows(query, before, count))


def _rows(rows: Iterable[Any]) -> list[GameRow]:
    return [
        GameRow(
            game, started, Shape(w, h, mines), mode, bool(aided), bool(fresh), loss, Figures(*rest)
        )
        for game, started, w, h, mines, mode, aided, fresh, loss, *rest in rows
    ]
