"""Stores the drills that come from the player's mistakes, and when each is to come back.

A row whose values are damaged is passed over.
"""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from sweeper.solver.techniques import Technique
from sweeper.storage.database import Database
from sweeper.storage.games.players import whose
from sweeper.training.mistakes import LONGEST_GAP, Mistake, Repetition

TECHNIQUES = {technique.value: technique for technique in Technique}


def whole(*columns: str, most: int = 2**31) -> str:
    """A condition that these columns hold whole numbers from 0 to `most`."""
    return " AND ".join(
        f"typeof({column}) = 'integer' AND {column} BETWEEN 0 AND {most}" for column in columns
    )


class StoredDrill(NamedTuple):
    """A mistake in a stored game. Its drill is cut when it is due."""

    game: int
    mistake: Mistake
    repetition: Repetition


def replace_drills(connection: sqlite3.Connection, game: int, mistakes: Sequence[Mistake]) -> None:
    """Make a game's drills those of these mistakes. One that was there keeps its progress."""
    moves = ", ".join(f"{mistake.move:d}" for mistake in mistakes)
    connection.execute(f"DELETE FROM drills WHERE game = ? AND move NOT IN ({moves})", (game,))
    connection.executemany(
        """INSERT INTO drills (game, move, cell, technique) VALUES (?, ?, ?, ?)
        ON CONFLICT (game, move)
        DO UPDATE SET cell = excluded.cell, technique = excluded.technique""",
        [(game, move, cell, technique.value) for move, cell, technique in mistakes],
    )


def due_drills(
    database: Database, player: str | None, now: int, most: int, only: Technique | None = None
) -> list[StoredDrill]:
    """The drills that are due: those that are being learnt, and then the newest mistakes.

    One that is due later than any gap could make it was answered while the clock was ahead.
    """
    games, values = whose(player)
    names = [only.value] if only else TECHNIQUES
    rows = database.rows(
        f"""SELECT game, move, cell, technique, tries, streak, due
        FROM drills JOIN games ON id = game
        WHERE {games} AND analysed = 1 AND (due <= ? OR due > ?)
            AND {whole("move", "cell", "tries", "streak")}
            AND cell < width * height AND technique IN ({", ".join(map(repr, names))})
        ORDER BY tries = 0, due, started DESC, game DESC, move DESC LIMIT ?""",
        *values,
        now,
        now + LONGEST_GAP,
        most,
    )
    return [
        StoredDrill(
            row["game"],
            Mistake(row["move"], row["cell"], TECHNIQUES[row["technique"]]),
            Repetition(row["tries"], row["streak"], row["due"]),
        )
        for row in rows
    ]


def store_repetition(connection: sqlite3.Connection, drill: StoredDrill) -> None:
    change = "UPDATE drills SET tries = ?, streak = ?, due = ? WHERE game = ? AND move = ?"
    connection.execute(change, (*drill.repetition, drill.game, drill.mistake.move))
