"""Stores the player's first attempt at each daily board."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from sweeper.model.played.metrics import Result


@dataclass(frozen=True)
class Attempt:
    """A day's first game. One that is not begun only notes help that came before it."""

    day: date
    helped: bool = False
    started: int | None = None  # as in the game's recording, which tells it from any other game
    played_on: date | None = None  # the player's date at the first click
    result: Result | None = None
    ms: int = 0


def read_attempts(connection: sqlite3.Connection, day: date | None = None) -> dict[date, Attempt]:
    """Read the attempts of all days, or of one. A damaged row is passed over."""
    query = "SELECT * FROM days WHERE day = coalesce(?, day)"
    attempts = {}
    for row in connection.execute(query, (day and day.isoformat(),)):
        with suppress(ValueError, TypeError):
            attempt = _attempt(row)
            attempts[attempt.day] = attempt
    return attempts


def _attempt(row: sqlite3.Row) -> Attempt:
    day, helped = date.fromisoformat(row["day"]), bool(row["helped"])
    if row["started"] is None:
        return Attempt(day, helped)
    played_on = date.fromisoformat(row["played_on"])
    return Attempt(
        day, helped, int(row["started"]), played_on, Result(row["result"]), int(row["ms"])
    )


def store_attempt(connection: sqlite3.Connection, attempt: Attempt) -> None:
    connection.execute(
        "REPLACE INTO days (day, helped, started, played_on, result, ms) VALUES (?, ?, ?, ?, ?, ?)",
        (
            attempt.day.isoformat(),
            attempt.helped,
            attempt.started,
            attempt.played_on and attempt.played_on.isoformat(),
            attempt.result and attempt.result.value,
            attempt.ms,
        ),
    )
