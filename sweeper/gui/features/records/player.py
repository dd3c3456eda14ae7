"""The dialog that renames, merges or deletes an imported player, or marks it "This is me"."""

from collections.abc import Callable
from functools import partial
from tkinter import ttk

from sweeper.controller.core import labels
from sweeper.controller.core.history.players import PlayerEdit, Players
from sweeper.gui.kit.dialogs import Dialog, DialogHost, Offer
from sweeper.gui.kit.fonts import SMALL
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError

_WIDTH = 400


class PlayerDialog(Dialog):
    """Asks for the change, and hands it to `edit` or `delete` once it is confirmed."""

    def __init__(
        self,
        host: DialogHost,
        players: Players,
        player: str,
        edit: Callable[[PlayerEdit], object],
        delete: Callable[[str], object],
    ) -> None:
        super().__init__(host, "player", gettext("Player"))
        self._players, self._player, self._edit, self._delete = players, player, edit, delete
        ttk.Label(self.body, text=gettext("Name")).pack(anchor="w")
        others = [name for name in players.names if name and name != player]
        self.name = ttk.Combobox(self.body, values=others)
        self.name.set(player)
        self.name.selection_range(0, "end")
        self.name.icursor("end")
        self.name.pack(fill="x", pady=(self.theme.px(4), 0))
        self.remark = self._explain(
            gettext("Later imports follow the new name. Choose another player to merge the two.")
        )
        self.own = ttk.Checkbutton(self.body, text=gettext("This is me"))
        self.own.state(["!alternate", "selected" if player in players.own else "!selected"])
        self.own.pack(anchor="w", pady=(self.theme.px(14), 0))
        self._explain(gettext("These games count as yours, in Records and in My Skills."))
        self.finish(
            Offer(gettext("Delete Player…"), self._ask_to_delete),
            Offer(gettext("Cancel"), self.close),
            Offer(gettext("OK"), self._accept),
            focus=self.name,
        )

    def _explain(self, text: str) -> ttk.Label:
        label = ttk.Label(self.body, text=text, font=SMALL, style="Faint.TLabel")
        label.configure(wraplength=self.theme.px(_WIDTH))
        label.pack(anchor="w", pady=(self.theme.px(4), 0))
        return label

    def _accept(self) -> None:
        own = self.own.instate(["selected"])
        try:
            edit = self._players.plan_edit(self._player, self.name.get(), own)
        except SweeperError as error:
            self.remark.configure(text=str(error), style="Bad.TLabel")
            return
        self.close()
        if edit.merges:
            question = gettext(
                "Add the games of {name} to those of {other}? This cannot be undone."
            )
            names = {"name": labels.player_name(edit.old), "other": labels.player_name(edit.new)}
            merge = Offer(gettext("Merge"), partial(self._edit, edit))
            self.host.confirm(gettext("Player"), question.format(**names), merge)
        else:
            self._edit(edit)

    def _ask_to_delete(self) -> None:
        self.close()
        question = gettext("Delete all the games of {name}? Their files are not touched.")
        question = question.format(name=labels.player_name(self._player))
        delete = Offer(gettext("Delete"), partial(self._delete, self._player))
        self.host.confirm(gettext("Player"), question, delete)
