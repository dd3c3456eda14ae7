"""The tables. A released step never changes: a new version appends one to MIGRATIONS."""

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
)
