"""Lets the player rebind the play keys."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from sweeper.controller.session import Session
from sweeper.gui.dialogs.dialog import Dialog, DialogHost
from sweeper.gui.input.keyboard import RESERVED_KEYS
from sweeper.gui.input.keys import action_label, is_function_key, key_list, key_names
from sweeper.gui.widgets.card import Offer
from sweeper.locale import gettext
from sweeper.storage.settings import PLAY_KEYS, Keys, with_key


class PlayKeysDialog(Dialog):
    """A button for each action, which then waits for its new key."""

    def __init__(self, host: DialogHost, session: Session) -> None:
        super().__init__(host, "play_keys", gettext("Play Keys"))
        self._session = session
        self._waiting: str | None = None
        px = self.theme.px
        self.choices: dict[str, ttk.Button] = {}
        for row, action in enumerate(PLAY_KEYS):
            ttk.Label(self.body, text=action_label(action)).grid(row=row, column=0, sticky="w")
            button = ttk.Button(self.body, width=22, command=partial(self._await_key, action))
            button.grid(row=row, column=1, padx=(px(12), 0), pady=px(2), sticky="e")
            button.bind("<Key>", self._take_key)
            self.choices[action] = button
        self.body.columnconfigure(0, minsize=px(150))
        self.note = ttk.Label(self.body, style="Faint.TLabel", wraplength=px(340), width=1)
        self.note.grid(columnspan=2, sticky="new", pady=(px(10), 0))
        self.body.rowconfigure(len(PLAY_KEYS), minsize=px(48))
        self._show()
        restore = Offer(gettext("Restore Defaults"), lambda: self._use(PLAY_KEYS))
        self.finish(restore, Offer(gettext("Close"), self.close), focus=self.choices["up"])

    def _await_key(self, action: str) -> None:
        self._waiting = action
        self.choices[action].focus_set()
        self._show(gettext("Esc leaves it as it is."))

    def _take_key(self, event: "tk.Event[tk.Misc]") -> str | None:
        action, names = self._waiting, key_names(event.keysym, event.keycode, self.theme.platform)
        if action is None:
            return None
        key = names[-1] if names else None  # its Latin name, so that it works on any layout
        if key == "Escape":
            self._waiting = None
            self._show()
        elif key and (key in RESERVED_KEYS or is_function_key(key)):
            self._show(gettext("That key has a fixed use; press another."))
        elif key:
            self._bind_key(action, key)
        return "break"

    def _bind_key(self, action: str, key: str) -> None:
        keys = with_key(self._session.settings.keys, action, key)
        # New Game starts with no key, so it has none to give in exchange.
        if any(PLAY_KEYS[other] and not keys[other] for other in keys):
            self._show(gettext("Another action has only that key; press another."))
        else:
            self._use(keys)

    def _use(self, keys: Keys) -> None:
        self._waiting = None
        self._session.change_settings(keys=keys)
        self._show()

    def _show(self, note: str = "") -> None:
        self.note["text"] = note or gettext("Choose an action, then press its new key.")
        for action, keys in self._session.settings.keys.items():
            waiting = action == self._waiting
            self.choices[action]["text"] = gettext("Press a key…") if waiting else key_list(keys)
