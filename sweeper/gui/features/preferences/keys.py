"""The panel of Preferences in which the player rebinds the play keys."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from sweeper.controller.core.settings import Settings
from sweeper.gui.board.input.keyboard import RESERVED_KEYS
from sweeper.gui.board.input.keys import (
    KEYS,
    PLAY_KEYS,
    Keys,
    action_label,
    is_function_key,
    key_list,
    key_names,
    with_key,
)
from sweeper.gui.kit.theme import Theme
from sweeper.locale import gettext

_NOTE_WIDTH = 240


class PlayKeys(ttk.Frame):
    """A button for each action, which then waits for its new key."""

    def __init__(self, parent: tk.Misc, theme: Theme, settings: Settings) -> None:
        super().__init__(parent, style="Card.TFrame")
        self._platform = theme.platform
        self._settings = settings
        self._waiting: str | None = None
        px = theme.px
        self.choices: dict[str, ttk.Button] = {}
        for row, action in enumerate(PLAY_KEYS):
            label = ttk.Label(self, text=action_label(action), style="Card.TLabel")
            label.grid(row=row, column=0, sticky="w")
            button = ttk.Button(self, style="Card.TButton", width=-13, padding=(px(6), px(3)))
            button.configure(command=partial(self._await_key, action))
            button.grid(row=row, column=1, padx=(px(12), 0), pady=px(2), sticky="ew")
            button.bind("<Key>", self._take_key)
            self.choices[action] = button
        self.note = ttk.Label(self, style="Faint.Card.TLabel", wraplength=px(_NOTE_WIDTH), width=1)
        self.note.grid(columnspan=2, sticky="ew")
        self.rowconfigure(len(PLAY_KEYS), minsize=px(50), weight=1)
        ttk.Frame(self, width=px(_NOTE_WIDTH), style="Card.TFrame").grid(columnspan=2)
        self.columnconfigure(0, weight=1)
        self.restore = ttk.Button(self, text=gettext("Restore Defaults"), style="Card.TButton")
        self.restore.configure(command=lambda: self._use(PLAY_KEYS))
        self.restore.grid(columnspan=2, sticky="ew", pady=(0, px(4)))
        self._show()

    def _await_key(self, action: str) -> None:
        self._waiting = action
        self.choices[action].focus_set()
        self._show(gettext("Esc leaves it as it is."))

    def _take_key(self, event: "tk.Event[tk.Misc]") -> str | None:
        action, names = self._waiting, key_names(event.keysym, event.keycode, self._platform)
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
        if keys := with_key(self._settings[KEYS], action, key):
            self._use(keys)
        else:
            self._show(gettext("Another action has only that key; press another."))

    def _use(self, keys: Keys) -> None:
        self._waiting = None
        self._settings[KEYS] = keys
        self._show()

    def _show(self, note: str = "") -> None:
        self.note["text"] = note or gettext("Choose an action, then press its new key.")
        for action, keys in self._settings[KEYS].items():
            waiting = action == self._waiting
            self.choices[action]["text"] = gettext("Press a key…") if waiting else key_list(keys)
