"""Every key and what it does, read from the bindings. Help and the manual both list these."""

from collections.abc import Sequence
from typing import NamedTuple

from sweeper.gui.input.keyboard import SCREENFULS
from sweeper.gui.input.keys import action_label, key_list
from sweeper.gui.menus.bar import Shortcut
from sweeper.gui.menus.choices import LEVEL_KEYS
from sweeper.gui.scenes.playback import REPLAY_KEYS
from sweeper.locale import gettext
from sweeper.storage.settings import Keys

Rows = Sequence[tuple[str, str]]  # what is done, and the keys that do it


class KeyList(NamedTuple):
    """The keys for one purpose."""

    heading: str
    rows: Rows


def key_lists(keys: Keys, shortcuts: Sequence[Shortcut]) -> list[KeyList]:
    playing = [(action_label(action), key_list(names)) for action, names in keys.items() if names]
    playing.append((gettext("Move a screenful"), key_list(tuple(SCREENFULS))))
    playing.append((gettext("Put away or go back"), key_list(("Escape",))))
    replay = [(gettext(key.label), key_list(tuple(key.actions))) for key in REPLAY_KEYS]
    return [
        KeyList(gettext("Playing"), playing),
        KeyList(gettext("In a replay"), replay),
        KeyList(gettext("Commands"), [(each.label, each.shown) for each in shortcuts]),
    ]


def fold_levels(shortcuts: Sequence[Shortcut]) -> list[Shortcut]:
    """Give the levels and Custom one row, which keeps the dialog small."""
    first, *others = LEVEL_KEYS
    return [
        Shortcut(first, gettext("Difficulty"), f"{each.shown}…{others[-1]}")
        if each.key == first
        else each
        for each in shortcuts
        if each.key not in others
    ]
