"""What the dialogs on the history share: whose games they show, and opening a replay."""

import tkinter as tk

from sweeper.controller import labels
from sweeper.controller.history.players import Players
from sweeper.controller.history.records import Bookmark, Records
from sweeper.controller.session import Session
from sweeper.gui.dialogs.base import Dialog, DialogHost
from sweeper.gui.widgets.chooser import Chooser
from sweeper.locale import gettext


class RecordsDialog(Dialog):
    """Shows one player's games. The chooser of players appears once any are imported."""

    def __init__(
        self, host: DialogHost, session: Session, bookmark: Bookmark, name: str, title: str
    ) -> None:
        super().__init__(host, name, title)
        self.session = session
        self.bookmark = bookmark
        self.records = Records(session, self.jobs)

    def add_player_chooser(self, row: tk.Misc) -> None:
        """Then `load` is called, now and whenever the player changes."""
        viewed = self.bookmark.player
        self.players = Chooser[str | None](row, labels.player_name, self._choose_player, [viewed])
        self.load_players()

    def load_players(self) -> None:
        self.records.players(self._show_players)

    def load(self) -> None:
        raise NotImplementedError

    def _show_players(self, players: Players) -> None:
        names = players.names
        self.players.offer([None, *names], self.players.value)
        if names:
            self.players.pack(side="right")
        else:
            self.players.pack_forget()
        self._choose_player()
        self.records.check_for_damage(self._tell_damage)

    def _choose_player(self) -> None:
        self.bookmark.player = self.players.value
        self.load()

    def _tell_damage(self, notices: list[str]) -> None:
        if notices:
            self.host.tell(gettext("Saved Games"), "\n\n".join(notices))
