"""The tables, as the steps that build them. `PRAGMA user_version` counts the steps taken.

A released step never changes. A new version appends one, and adds a file to `tests/fixtures/` that
must keep opening whole. The steps run in one transaction, after a backup.

Dates are milliseconds since the Unix epoch, a cell is `row * width + column` from 0, and blobs are
big-endian. A column that its name does not explain:

    games   result      An undo does not erase a loss.
            fresh       Left to chance: not from a seed, a code, a file, Restart or a 3BV range.
            standing    What the game counts for, as `controller/core/games/standing.py` decided.
            shown       Its layout was given away while it waited, so it goes on as assisted.
            loss        `luck` or `mistake` for the first mine hit; null until that is judged.
            resumable   When it was last saved, in microseconds. Null once it is finished or
                        abandoned, and 0 if it was found damaged.
            revision    Changes with the moves, so that an analysis can tell that it is stale.
            player      Null unless it was imported. It may be empty.
            effective   The clicks that opened cells or flagged a mine; 0 until they are counted.
            fingerprint A hash that finds an imported game's duplicates.
            precedes_deleted_loss  A game that came next, and ended the streak, has been deleted.
    plays   layout      A bit for each cell, the first cell in the first byte's highest bit.
            moves       7 bytes each: milliseconds (4), `Action` (1) and cell (2, FFFF for none).
            hints       For each hint, the number of moves made by then (4 bytes).
            helped_since  The number of moves made by the first other help.
            path        The pointer's events, as `model/input/pointer.py` packs them.
            to_beat     The milliseconds of a rival who shared the board.
            forgiving   A mine that is opened is counted, and play goes on.
            seed        Of the layouts that Fair mode draws. `layout` is the last of them.
            mines_shown Cheat has shown the mines, so Fair mode no longer moves them.
            what_ifs    3 bytes for each what-if mark: cell (2) and `WhatIf` (1).
    skills  times       The milliseconds that each move took (2 bytes).
    drills  due         Null once the drill is learnt.

Each other table is described by the one module that reads and writes it.
"""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress

from sweeper.model.text import plain_name
from sweeper.storage.folder import SQLITE_ERRORS, connect, decode_stored

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            started INTEGER NOT NULL,
            width INTEGER NOT NULL,
            height INTEGER NOT NULL,
            mines INTEGER NOT NULL,
            mode TEXT NOT NULL,
            result TEXT NOT NULL,
            ms INTEGER NOT NULL,
            bbbv INTEGER NOT NULL,
            solved INTEGER NOT NULL,
            lefts INTEGER NOT NULL,
            rights INTEGER NOT NULL,
            chords INTEGER NOT NULL,
            assisted INTEGER NOT NULL,
            fresh INTEGER NOT NULL,
            loss TEXT,
            resumable INTEGER,
            revision INTEGER NOT NULL
        )""",
        """CREATE TABLE plays (
            game INTEGER PRIMARY KEY REFERENCES games,
            start INTEGER,
            layout BLOB NOT NULL,
            moves BLOB NOT NULL
        )""",
        "CREATE INDEX by_level ON games (width, height, mines, mode)",
        "CREATE INDEX to_resume ON games (resumable) WHERE resumable IS NOT NULL",
        """CREATE INDEX records ON games (width, height, mines, mode, ms)
            WHERE result = 'won' AND fresh AND NOT assisted""",
    ),
    (
        "ALTER TABLE games ADD COLUMN grade TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN paused INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN flagless INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN shown INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN in_view INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN analysed INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN player TEXT",
        "ALTER TABLE games ADD COLUMN fingerprint INTEGER",
        "UPDATE games SET flagless = 1 WHERE rights = 0",
        "ALTER TABLE plays ADD COLUMN hints BLOB",
        "ALTER TABLE plays ADD COLUMN helped_since INTEGER",
        "ALTER TABLE plays ADD COLUMN path BLOB",
        "DROP INDEX IF EXISTS by_level",
        "DROP INDEX IF EXISTS records",
        "CREATE INDEX by_level ON games (player, width, height, mines, mode, grade, started)",
        """CREATE INDEX wins ON games (player, width, height, mines, mode, grade, ms)
            WHERE result = 'won'""",
        """CREATE INDEX flagless_wins ON games (player, width, height, mines, mode, grade, ms)
            WHERE result = 'won' AND flagless = 1""",
        "CREATE UNIQUE INDEX imported ON games (fingerprint) WHERE fingerprint IS NOT NULL",
        "CREATE INDEX to_judge ON games (player) WHERE result = 'lost' AND loss IS NULL",
        "CREATE INDEX to_analyse ON games (id) WHERE analysed = 0",
        """CREATE TABLE skills (
            game INTEGER NOT NULL REFERENCES games,
            technique TEXT NOT NULL,
            met INTEGER NOT NULL,
            missed INTEGER NOT NULL,
            times BLOB NOT NULL,
            PRIMARY KEY (game, technique)
        ) WITHOUT ROWID""",
        """CREATE TABLE drills (
            game INTEGER NOT NULL REFERENCES games,
            move INTEGER NOT NULL,
            cell INTEGER NOT NULL,
            technique TEXT NOT NULL,
            tries INTEGER NOT NULL DEFAULT 0,
            streak INTEGER NOT NULL DEFAULT 0,
            due INTEGER DEFAULT 0,
            PRIMARY KEY (game, move)
        )""",
        "CREATE TABLE lessons (name TEXT PRIMARY KEY, finished INTEGER NOT NULL)",
        # Someone who has played before keeps the light theme, and is no newcomer.
        """INSERT OR IGNORE INTO settings
            SELECT * FROM (SELECT 'theme', 'light' UNION SELECT 'newcomer', 'off')
            WHERE EXISTS (SELECT 1 FROM games) OR EXISTS (SELECT 1 FROM settings)""",
    ),
    (
        "ALTER TABLE games ADD COLUMN standing TEXT NOT NULL DEFAULT 'ranked'",
        """UPDATE games SET standing = CASE WHEN fresh THEN 'assisted' ELSE 'unranked' END
            WHERE assisted OR NOT fresh""",
        "UPDATE games SET shown = 1, in_view = 0 WHERE in_view",  # `in_view` is no longer used
        "UPDATE games SET player = plain_name(CAST(player AS BLOB)) WHERE typeof(player) = 'text'",
        # Mistakes have causes now, so each game is analysed and each such loss judged again.
        "UPDATE games SET analysed = 0, loss = nullif(loss, 'mistake')",
        "DELETE FROM skills",  # drills stay until their game's turn, to keep their progress
        """CREATE TABLE accounts (
            game INTEGER PRIMARY KEY REFERENCES games,
            stalls INTEGER NOT NULL,
            no_effect INTEGER NOT NULL,
            idle_flags INTEGER NOT NULL,
            jumps INTEGER NOT NULL,
            work INTEGER NOT NULL,
            lost_to TEXT
        )""",
        """CREATE TABLE stalls (
            game INTEGER NOT NULL REFERENCES games,
            move INTEGER NOT NULL,
            cell INTEGER NOT NULL,
            technique TEXT NOT NULL,
            ms INTEGER NOT NULL,
            PRIMARY KEY (game, move)
        ) WITHOUT ROWID""",
        "ALTER TABLE plays ADD COLUMN to_beat INTEGER",
        "CREATE TABLE renamed_players (old TEXT PRIMARY KEY, player TEXT NOT NULL)",
        "CREATE TABLE own_players (player TEXT PRIMARY KEY)",
        """CREATE TABLE lessons_begun (
            name TEXT PRIMARY KEY, step INTEGER NOT NULL, touched INTEGER NOT NULL
        )""",
        """CREATE TABLE drill_runs (
            id INTEGER PRIMARY KEY,
            finished INTEGER NOT NULL,
            subject TEXT NOT NULL,
            drills INTEGER NOT NULL,
            solved INTEGER NOT NULL,
            ms INTEGER NOT NULL
        )""",
        "CREATE TABLE drills_solved (subject TEXT PRIMARY KEY, solved INTEGER NOT NULL)",
        "CREATE TABLE offers_declined (day INTEGER PRIMARY KEY)",
        """CREATE TABLE routes (
            width INTEGER NOT NULL,
            height INTEGER NOT NULL,
            layout BLOB NOT NULL,
            steps BLOB NOT NULL,
            PRIMARY KEY (width, height, layout)
        )""",
        """CREATE TABLE days (
            day TEXT PRIMARY KEY,
            helped INTEGER NOT NULL,
            started INTEGER,
            played_on TEXT,
            result TEXT,
            ms INTEGER
        )""",
    ),
    (
        # A deleted loss still ends a streak.
        "ALTER TABLE games ADD COLUMN precedes_deleted_loss INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE plays ADD COLUMN forgiving INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE days ADD COLUMN mistakes INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE plays ADD COLUMN seed INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE plays ADD COLUMN mines_shown INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE plays ADD COLUMN what_ifs BLOB",
        "ALTER TABLE plays ADD COLUMN flagged_by_number INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN effective INTEGER NOT NULL DEFAULT 0",
        "UPDATE games SET analysed = 0 WHERE result = 'won'",  # which counts their effective clicks
        """CREATE TABLE advice_given (
            game INTEGER NOT NULL REFERENCES games,
            topic TEXT NOT NULL,
            PRIMARY KEY (game, topic)
        )""",
        "CREATE TABLE followed_folder (path BLOB PRIMARY KEY)",
        """CREATE TABLE followed_files (
            path BLOB PRIMARY KEY, size INTEGER NOT NULL, modified INTEGER NOT NULL
        )""",
        """CREATE TABLE puzzles (
            code TEXT PRIMARY KEY,
            rating INTEGER NOT NULL,
            missed INTEGER NOT NULL,
            solved INTEGER NOT NULL
        )""",
        "CREATE TABLE next_puzzle (code TEXT NOT NULL)",
        "CREATE TABLE reliable_stars (name TEXT PRIMARY KEY)",
    ),
)


def schema_version(connection: sqlite3.Connection) -> int:
    """The number of migration steps that the file has had. A new file has had none."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return max(0, version)


def true_version(connection: sqlite3.Connection) -> int:
    """The file's version, going by its tables if its own number is certainly damaged.

    A newer release need not change any table, so a number that one could have is believed. None
    is over 65,535, or a multiple of 256 steps on, which is what damage to an upper byte gives.
    """
    stated = schema_version(connection)
    with suppress(*SQLITE_ERRORS):  # a newer release's tables may be beyond this SQLite
        found = definitions(connection)
        fitting = [v for v in range(1, len(MIGRATIONS) + 1) if definitions_at(v) == found]
        could_be_newer = len(MIGRATIONS) < stated <= 0xFFFF and stated % 256 not in fitting
        if fitting and stated not in fitting and not could_be_newer:
            return fitting[0]
    return stated


def definitions(connection: sqlite3.Connection) -> set[bytes]:
    """The statements that made the file's tables and indexes."""
    query = "SELECT CAST(sql AS BLOB) FROM sqlite_master WHERE sql IS NOT NULL"
    return {sql for (sql,) in connection.execute(query)}


def definitions_at(version: int) -> set[bytes]:
    with closing(connect(":memory:")) as model:
        migrate(model, version)
        return definitions(model)


def migrate(connection: sqlite3.Connection, target: int | None = None) -> None:
    """Run the steps that are missing, up to the `target` version or else the latest."""
    for version in range(schema_version(connection), len(MIGRATIONS[:target])):
        connection.create_function("plain_name", 1, _plain_name)
        for statement in MIGRATIONS[version]:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version + 1}")


def delete_rows(connection: sqlite3.Connection, games: Sequence[int]) -> None:
    """Delete games, and the rows that refer to them, from a file of any version."""
    connection.execute("PRAGMA secure_delete = ON")  # or their bytes would stay in the file
    links = connection.execute(
        """SELECT tables.name, link."from" FROM main.sqlite_master AS tables,
            pragma_foreign_key_list(tables.name) AS link WHERE link."table" = 'games'"""
    ).fetchall()
    for table, column in (*links, ("games", "id")):
        connection.executemany(f"DELETE FROM {table} WHERE {column} = ?", zip(games))


def _plain_name(raw: bytes | None) -> str:
    return plain_name(decode_stored(raw or b""))
