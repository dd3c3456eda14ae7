"""Imported players: their names, their earlier names, and which of them are the user."""

from sweeper.storage.database import Database

# A condition on `games`: played in Sweeper, or by a player who is marked "This is me".
MINE = "(player IS NULL OR player IN (SELECT player FROM own_players))"


def whose(player: str | None) -> tuple[str, tuple[str, ...]]:
    """A condition on `games` with its values: one imported player's games, or for None, `MINE`."""
    return (MINE, ()) if player is None else ("player = ?", (player,))


def imported_players(database: Database) -> list[str]:
    query = "SELECT DISTINCT player FROM games WHERE player >= '' AND typeof(player) = 'text'"
    return sorted((name for (name,) in database.rows(query)), key=str.casefold)


def own_players(database: Database) -> list[str]:
    """The imported players who are marked "This is me"."""
    query = "SELECT player FROM own_players WHERE typeof(player) = 'text'"
    return [name for (name,) in database.rows(query)]
