"""The imported players as the user names them: finding, renaming, merging and "This is me"."""

from dataclasses import dataclass, field

from sweeper.controller.core import labels
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.text import plain_name
from sweeper.storage.database import Database
from sweeper.storage.games.players import first_to_show, imported_players, own_players, present_name
from sweeper.storage.games.statistics import levels_played

LONGEST_NAME = 100


@dataclass(frozen=True)
class PlayerEdit:
    """A checked change to an imported player."""

    old: str
    new: str
    own: bool
    merges: bool  # the new name is another player's


@dataclass(frozen=True)
class Players:
    """The imported players, and those of them who are the user."""

    names: list[str] = field(default_factory=list)
    own: list[str] = field(default_factory=list)
    first: str | None = None  # whose games a page opens on, so that it has a win to show
    user_played: bool = False  # the history has a game of the user's

    def label(self, player: str | None) -> str:
        return labels.player_choice(player, player in self.own)

    def plan_edit(self, player: str, typed: str, own: bool) -> PlayerEdit:
        """Check a new name. Whoever is merged into the user becomes the user."""
        new = plain_name(typed)
        if new != player and not 0 < len(new) <= LONGEST_NAME:
            text = gettext("Give the player a name of 1 to {most} characters.")
            raise SweeperError(text.format(most=LONGEST_NAME))
        merges = new != player and new in self.names
        return PlayerEdit(player, new, own or (merges and new in self.own), merges)


def load_players(database: Database) -> Players:
    return Players(
        names=imported_players(database),
        own=own_players(database),
        first=first_to_show(database),
        user_played=bool(levels_played(database)),
    )


def find_player(database: Database, typed: str | None) -> str | None:
    """Find the imported player who has, or once had, a typed name. None stays the user."""
    if typed is None:
        return None
    name, players = plain_name(typed), imported_players(database)
    if name not in players and name.isprintable():  # SQLite refuses undecodable bytes
        name = database.read(lambda connection: present_name(connection, name))
    if name not in players:
        text = gettext("No games of {name!r} were imported; `sweeper stats` lists the players.")
        raise SweeperError(text.format(name=typed))
    return name
