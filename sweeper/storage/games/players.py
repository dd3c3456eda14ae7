"""Imported players: their names, their earlier names, and which of them are the user."""

import sqlite3

from sweeper.model.text import plain_name
from sweeper.storage.database import Database

# What "My games" means everywhere: played in Sweeper, or by a player who is marked "This is me".
# A replay that Sweeper saved starts in the same millisecond as its game, and is not counted again.
MINE = """(player IS NULL OR player IN (SELECT player FROM own_players)
    AND started NOT IN (SELECT started FROM games WHERE player IS NULL AND started > 0))"""
# A fingerprint is a mark of the play, times this, plus a mark of the name in the file.
NAME_MARKS = 1 << 16


def whose(player: str | None) -> tuple[str, tuple[str, ...]]:
    """A condition on `games` with its values: one imported player's games, or for None, `MINE`."""
    return (MINE, ()) if player is None else ("player = ?", (player,))


def whose_in_order(
    connection: sqlite3.Connection, player: str | None
) -> tuple[str, tuple[str | None, ...]]:
    """The same games as `whose`. If they are under one name, an index has them in order."""
    if player is None and connection.execute("SELECT 1 FROM own_players").fetchone():
        return whose(player)
    return "player IS ?", (player,)


def owner_of(database: Database, name: str | None) -> str | None:
    """The player whom a replay with this name in it belongs to. None is the user."""
    if name is None:
        return None
    player = plain_name(name)
    if player not in imported_players(database):
        player = database.read(lambda connection: present_name(connection, plain_name(name)))
    return None if player in own_players(database) else player


def imported_players(database: Database) -> list[str]:
    query = "SELECT DISTINCT player FROM games WHERE player >= '' AND typeof(player) = 'text'"
    return sorted((row["player"] for row in database.rows(query)), key=str.casefold)


def first_to_show(database: Database) -> str | None:
    """Whose games a page opens on: the user's if one is won, or else whoever has most wins."""
    if database.rows(f"SELECT 1 FROM games WHERE {MINE} AND result = 'won' LIMIT 1"):
        return None
    query = """SELECT player FROM games WHERE result = 'won' AND typeof(player) = 'text'
        GROUP BY player ORDER BY count(*) DESC"""
    return next((row["player"] for row in database.rows(query)), None)


def own_players(database: Database) -> list[str]:
    """The imported players who are marked "This is me"."""
    query = "SELECT player FROM own_players WHERE typeof(player) = 'text'"
    return [row["player"] for row in database.rows(query)]


def present_name(connection: sqlite3.Connection, name: str) -> str:
    """What the player who has this name in a replay file is called now."""
    query = "SELECT player FROM renamed_players WHERE old = ? AND typeof(player) = 'text'"
    row = connection.execute(query, (name,)).fetchone()
    return row["player"] if row else name


def edit_player(database: Database, old: str, new: str, own: bool) -> None:
    """Rename a player, and mark it as the user or not. A name that is taken merges the two."""

    def edit(connection: sqlite3.Connection) -> None:
        connection.execute("DELETE FROM own_players WHERE player IN (?, ?)", (old, new))
        if own:
            connection.execute("INSERT INTO own_players (player) VALUES (?)", (new,))
        if new != old:
            _rename(connection, old, new)

    if new != old and (twice := _imported_by_both(database, old, new)):
        database.erase(twice, edit)
    else:
        database.write(edit)


def delete_player(database: Database, player: str) -> None:
    """Delete a player's games, earlier names and mark."""

    def forget_names(connection: sqlite3.Connection) -> None:
        for table in ("renamed_players", "own_players"):
            connection.execute(f"DELETE FROM {table} WHERE player = ?", (player,))

    games = database.rows("SELECT id FROM games WHERE player = ?", player)
    database.erase([game["id"] for game in games], forget_names)


def _imported_by_both(database: Database, old: str, new: str) -> list[int]:
    """The games of player `old` that were also imported under the name `new`."""
    query = f"""SELECT id FROM games WHERE player = ? AND fingerprint & -{NAME_MARKS} IN
        (SELECT fingerprint & -{NAME_MARKS} FROM games WHERE player = ?)"""
    return [game["id"] for game in database.rows(query, old, new)]


def _rename(connection: sqlite3.Connection, old: str, new: str) -> None:
    for table in ("games", "renamed_players"):
        connection.execute(f"UPDATE {table} SET player = ? WHERE player = ?", (new, old))
    # If files with the name `old` already lead to somebody else, they go on doing so.
    connection.execute(
        "INSERT OR IGNORE INTO renamed_players (old, player) VALUES (?, ?)", (old, new)
    )
