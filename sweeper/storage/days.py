"""Stores the player's first attempt at each daily board."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from sweeper.model.played.metrics import Result
from sweeper.storage.games.unfinished import store_clock


@dataclass(frozen=True)
class Attempt:
    """A day's first game. One that is not begun only notes help that came before it."""

    day: date
    helped: bool = False
    started: int | None = None  # as in the game's recording, which tells it from any other game
    played_on: date | None = None  # the player's date at the first click
    result: Result | None = None
    ms: int = 0
    mistakes: int = 0

    @property
    def cleared(self) -> bool:
        return self.result is not None and self.result.cleared

    @property
    def flawless(self) -> bool:
        """Whether the board was cleared without a mistake and without help."""
        return self.result is Result.WON and not self.helped


def read_attempts(connection: sqlite3.Connection, day: date | None = None) -> dict[date, Attempt]:
    """Read the attempts of all days, or of one. A damaged row is passed over."""
    query = """SELECT day, helped, started, played_on, result, ms, mistakes FROM days
        WHERE day = coalesce(?, day)"""
    attempts = {}
    for row in connection.execute(query, (day and day.isoformat(),)):
        with suppress(ValueError, TypeError, OverflowError):
            attempt = _attempt(row)
            attempts[attempt.day] = attempt
    return attempts


def _attempt(row: sqlite3.Row) -> Attempt:
    day, helped = date.fromisoformat(row["day"]), bool(row["helped"])
    if row["started"] is None:
        return Attempt(day, helped)
    return Attempt(
        day,
        helped,
        started=int(row["started"]),
        played_on=date.fromisoformat(row["played_on"]),
        result=Result(row["result"]),
        ms=int(row["ms"]),
        mistakes=int(row["mistakes"]),
    )


def store_attempt(connection: sqlite3.Connection, attempt: Attempt) -> None:
    connection.execute(
        """REPLACE INTO days (day, helped, started, played_on, result, ms, mistakes)
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (
            attempt.day.isoformat(),
            attempt.helped,
            attempt.started,
            attempt.played_on and attempt.played_on.isoformat(),
            attempt.result and attempt.result.value,
            attempt.ms,
            attempt.mistakes,
        ),
    )


def reopen_attempt(connection: sqlite3.Connection, attempt: Attempt) -> bool:
    """Let an unfinished attempt's game be resumed, though it was left for another.

    If the game has been deleted, the day is free for a new attempt, with help. Then return False.
    """
    query = "SELECT id, ms, result, resumable FROM games WHERE started = ? AND player IS NULL"
    game = connection.execute(query, (attempt.started,)).fetchone()
    if game is None:
        store_attempt(connection, Attempt(attempt.day, helped=True))
    elif game["resumable"] is None and game["result"] == Result.UNFINISHED:
        store_clock(connection, game["id"], game["ms"], resumable=True)
    return game is not None
