"""Stores the player's progress in the course: lessons, drills and their runs, and puzzles.

A row whose values are damaged is passed over.
"""

import sqlite3
from collections.abc import Iterable
from dataclasses import asdict

from sweeper.storage.database import Database
from sweeper.storage.training import whole
from sweeper.training.progress import Progress, Run
from sweeper.training.puzzles.player import PuzzleAttempt
from sweeper.training.puzzles.rating import HIGHEST

_LATEST_RUNS = 1000
_LATEST_MS = 2**44  # the year 2527, which every system can still turn into a date


def load_progress(database: Database) -> Progress:
    runs = database.rows(
        f"""SELECT finished, subject, drills, solved, ms FROM drill_runs
        WHERE {_whole("finished", "drills", "solved", "ms")} AND drills > 0 AND solved <= drills
        ORDER BY id DESC LIMIT ?""",
        _LATEST_RUNS,
    )
    begun = database.rows(
        f"SELECT name, step FROM lessons_begun WHERE {_whole('step')} ORDER BY rowid"
    )
    solved = database.rows(f"SELECT subject, solved FROM drills_solved WHERE {_whole('solved')}")
    declined = database.rows("SELECT day FROM offers_declined")
    next_puzzle = database.rows("SELECT code FROM next_puzzle WHERE typeof(code) = 'text'")
    return Progress(
        finished=finished_lessons(database),
        begun={row["name"]: row["step"] for row in begun},
        solved={row["subject"]: row["solved"] for row in solved},
        runs=tuple(Run(**row) for row in reversed(runs)),
        declined=frozenset(row["day"] for row in declined),
        attempts=load_attempts(database),
        reliable=frozenset(row["name"] for row in database.rows("SELECT name FROM reliable_stars")),
        next_puzzle=next_puzzle[0]["code"] if next_puzzle else "",
    )


def load_attempts(database: Database) -> dict[str, PuzzleAttempt]:
    rows = database.rows(
        f"""SELECT code, rating, missed, solved FROM puzzles
        WHERE {whole("rating", most=HIGHEST)} ORDER BY rowid"""
    )
    return {
        code: PuzzleAttempt(rating, bool(missed), bool(solved))
        for code, rating, missed, solved in rows
    }


def finished_lessons(database: Database) -> frozenset[str]:
    return frozenset(row["name"] for row in database.rows("SELECT name FROM lessons"))


def store_step(connection: sqlite3.Connection, name: str, step: int, now: int) -> None:
    """Store the step as the last row, so that the order does not depend on the clock."""
    _forget_step(connection, name)
    change = "INSERT INTO lessons_begun (name, step, touched) VALUES (?, ?, ?)"
    connection.execute(change, (name, step, now))


def _forget_step(connection: sqlite3.Connection, name: str) -> None:
    connection.execute("DELETE FROM lessons_begun WHERE name = ?", (name,))


def store_finished(connection: sqlite3.Connection, name: str, now: int) -> None:
    _forget_step(connection, name)
    connection.execute("INSERT OR IGNORE INTO lessons (name, finished) VALUES (?, ?)", (name, now))


def store_solved(connection: sqlite3.Connection, name: str) -> None:
    connection.execute("INSERT OR IGNORE INTO drills_solved VALUES (?, 0)", (name,))
    connection.execute("UPDATE drills_solved SET solved = solved + 1 WHERE subject = ?", (name,))


def store_run(connection: sqlite3.Connection, run: Run) -> None:
    connection.execute(
        """INSERT INTO drill_runs (finished, subject, drills, solved, ms)
        VALUES (:finished, :subject, :drills, :solved, :ms)""",
        asdict(run),
    )


def store_attempt(connection: sqlite3.Connection, code: str, attempt: PuzzleAttempt) -> None:
    """Store an attempt. Of a later one at the same puzzle, only that it was solved is kept."""
    connection.execute(
        """INSERT INTO puzzles (code, rating, missed, solved)
        VALUES (:code, :rating, :missed, :solved)
        ON CONFLICT (code) DO UPDATE SET solved = solved OR excluded.solved""",
        {"code": code, **asdict(attempt)},
    )


def store_next_puzzle(connection: sqlite3.Connection, code: str) -> None:
    connection.execute("DELETE FROM next_puzzle")
    connection.execute("INSERT INTO next_puzzle VALUES (?)", (code,))


def store_reliable(connection: sqlite3.Connection, names: Iterable[str]) -> None:
    change = "INSERT OR IGNORE INTO reliable_stars VALUES (?)"
    connection.executemany(change, [(name,) for name in names])


def store_declined(connection: sqlite3.Connection, days: Iterable[int]) -> None:
    connection.execute("DELETE FROM offers_declined")
    connection.executemany("INSERT INTO offers_declined VALUES (?)", [(day,) for day in days])


def _whole(*columns: str) -> str:
    return whole(*columns, most=_LATEST_MS)
