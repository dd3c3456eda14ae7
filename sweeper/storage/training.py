"""Stores what training knows of the player: skills, drills that are to come back, and lessons.

A row whose values are damaged is passed over.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sweeper.solver.techniques import Technique
from sweeper.storage.database import Database
from sweeper.training.mistakes import Mistake
from sweeper.training.report import TIMED_GAMES, AgedCount, SkillCounts
from sweeper.training.schedule import LONGEST_GAP, Repetition
from sweeper.training.skills import Analysis

_TECHNIQUES = {technique.value: technique for technique in Technique}


def _whole(*columns: str) -> str:
    return " AND ".join(
        f"typeof({column}) = 'integer' AND {column} BETWEEN 0 AND {2**31}" for column in columns
    )


class WaitingGame(NamedTuple):
    """A game that is over or given up, and not yet analysed."""

    id: int
    revision: object  # changes when the game is played on


class AnalysedGame(NamedTuple):
    """What was found in a waiting game."""

    game: WaitingGame
    analysis: Analysis
    flagless: bool | None  # None if the game could not be read


class StoredDrill(NamedTuple):
    """A mistake in a stored game. Its drill is cut when it is due."""

    game: int
    mistake: Mistake
    repetition: Repetition


def waiting_games(database: Database, player: str | None) -> list[WaitingGame]:
    """A player's games that wait for analysis, the newest first, since they say the most."""
    query = """SELECT id, revision FROM games
        WHERE analysed = 0 AND resumable IS NULL AND +player IS ? ORDER BY started DESC, id DESC"""
    return [WaitingGame(row["id"], row["revision"]) for row in database.rows(query, player)]


def store_analyses(database: Database, games: Sequence[AnalysedGame]) -> int:
    """Store what was found, and return how many of the games were still waiting."""
    return database.write(lambda connection: sum(_store(connection, *game) for game in games))


def _store(
    connection: sqlite3.Connection, game: WaitingGame, analysis: Analysis, flagless: bool | None
) -> int:
    claimed = connection.execute(
        """UPDATE games SET analysed = 1, flagless = coalesce(?, flagless)
        WHERE id = ? AND revision IS ? AND analysed = 0 AND resumable IS NULL""",
        (flagless, *game),
    )
    if claimed.rowcount:
        connection.execute("DELETE FROM skills WHERE game = ?", (game.id,))
        connection.executemany(
            "INSERT INTO skills (game, technique, met, missed, times) VALUES (?, ?, ?, ?, ?)",
            [
                (game.id, technique.value, *skill_count)
                for technique, skill_count in analysis.counts.items()
            ],
        )
        connection.executemany(
            "INSERT OR IGNORE INTO drills (game, move, cell, technique) VALUES (?, ?, ?, ?)",
            [(game.id, move, cell, technique.value) for move, cell, technique in analysis.mistakes],
        )
    return claimed.rowcount


def load_counts(database: Database, player: str | None) -> SkillCounts:
    sound = f"""{_whole("met", "missed")} AND missed <= met
        AND typeof(times) = 'blob' AND length(times) % 2 = 0"""

    def read(connection: sqlite3.Connection) -> SkillCounts:
        newest_first = connection.execute(
            """SELECT id FROM games WHERE player IS ? AND id IN (SELECT game FROM skills)
            ORDER BY started DESC, id DESC""",
            (player,),
        ).fetchall()
        ages = {game: age for age, (game,) in enumerate(newest_first[:TIMED_GAMES])}
        timed = ", ".join(f"{game:d}" for game in ages)  # too many for parameters in an old SQLite
        by_name: defaultdict[object, list[AgedCount]] = defaultdict(list)
        for game, name, *skill_count in connection.execute(
            f"""SELECT game, technique, met, missed, times FROM skills
            WHERE game IN ({timed}) AND {sound}"""
        ):
            by_name[name].append(AgedCount(ages[game], *skill_count))
        for name, met, missed in connection.execute(
            f"""SELECT technique, sum(met), sum(missed) FROM skills
            WHERE game IN (SELECT id FROM games WHERE player IS ? AND id NOT IN ({timed}))
                AND {sound} GROUP BY technique""",
            (player,),
        ):
            by_name[name].append(AgedCount(TIMED_GAMES, met, missed, b""))
        return SkillCounts(len(newest_first), {each: by_name[each.value] for each in Technique})

    return database.read(read)


def due_drills(
    database: Database, player: str | None, now: int, most: int, only: Technique | None = None
) -> list[StoredDrill]:
    """The drills that are due: those that are being learnt, and then the newest mistakes.

    One that is due later than any gap could make it was answered while the clock was ahead.
    """
    names = [only.value] if only else _TECHNIQUES
    rows = database.rows(
        f"""SELECT game, move, cell, technique, tries, streak, due
        FROM drills JOIN games ON id = game
        WHERE player IS ? AND (due <= ? OR due > ?)
            AND {_whole("move", "cell", "tries", "streak")}
            AND cell < width * height AND technique IN ({", ".join(map(repr, names))})
        ORDER BY tries = 0, due, started DESC, game DESC, move DESC LIMIT ?""",
        player,
        now,
        now + LONGEST_GAP,
        most,
    )
    return [
        StoredDrill(game, Mistake(move, cell, _TECHNIQUES[name]), Repetition(*repetition))
        for game, move, cell, name, *repetition in rows
    ]


def store_repetition(connection: sqlite3.Connection, drill: StoredDrill) -> None:
    change = "UPDATE drills SET tries = ?, streak = ?, due = ? WHERE game = ? AND move = ?"
    connection.execute(change, (*drill.repetition, drill.game, drill.mistake.move))


def finished_lessons(database: Database) -> set[str]:
    return {name for (name,) in database.rows("SELECT name FROM lessons")}


def store_lesson(connection: sqlite3.Connection, name: str, now: int) -> None:
    connection.execute("INSERT OR IGNORE INTO lessons (name, finished) VALUES (?, ?)", (name, now))
