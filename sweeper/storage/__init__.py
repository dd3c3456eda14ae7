"""Settings and the history of games, in one SQLite database."""
