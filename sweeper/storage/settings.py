"""The player's choices. A stored value that makes no sense gives way to its default."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from sweeper.model.options import LEVELS, Mode, Shape, custom_shape
from sweeper.storage.database import Database

PLAY_KEYS = {
    "up": ("Up", "w", "k"),
    "down": ("Down", "s", "j"),
    "left": ("Left", "a", "h"),
    "right": ("Right", "d", "l"),
    "open": ("space", "Return"),
    "flag": ("f",),
    "chord": ("c",),
}
Keys = dict[str, tuple[str, ...]]


class Settings(NamedTuple):
    level: Shape = LEVELS["beginner"]
    mode: Mode = Mode.OPENING
    theme: str = "light"
    zoom: int = 0  # a cell's side in pixels, or 0 to fit the screen
    click_chords: bool = True
    question_marks: bool = False
    keys: Keys = PLAY_KEYS


def _parse_keys(text: str) -> Keys:
    stored = dict(entry.split("=") for entry in text.split(";"))
    return {
        action: tuple(stored[action].split()) if action in stored else default
        for action, default in PLAY_KEYS.items()
    }


def _format_keys(keys: Keys) -> str:
    return ";".join(f"{action}={' '.join(names)}" for action, names in keys.items())


_SWITCH = ({"on": True, "off": False}.__getitem__, lambda on: "on" if on else "off")
_CODECS: dict[str, tuple[Callable[[str], Any], Callable[[Any], str]]] = {
    "level": (
        lambda text: custom_shape(*map(int, text.split("x"))),
        lambda shape: "x".join(map(str, shape)),
    ),
    "mode": (Mode, lambda mode: mode.value),
    "theme": (str, str),
    "zoom": (int, str),
    "click_chords": _SWITCH,
    "question_marks": _SWITCH,
    "keys": (_parse_keys, _format_keys),
}


def load_settings(database: Database) -> Settings:
    rows = database.rows("SELECT name, value FROM settings")
    values = {}
    for name, text in rows:
        with suppress(KeyError, ValueError, TypeError):
            values[name] = _CODECS[name][0](str(text))
    return Settings(**values)


def store_setting(connection: sqlite3.Connection, name: str, value: object) -> None:
    """One at a time, so that two copies of the game keep each other's choices."""
    connection.execute("REPLACE INTO settings VALUES (?, ?)", (name, _CODECS[name][1](value)))
