"""The player's choices. A stored value that makes no sense gives way to its default."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from sweeper.model.options import STANDARD_SHAPES, Grade, Mode, Shape, custom_shape

PLAY_KEYS = {
    "up": ("Up", "w", "k"),
    "down": ("Down", "s", "j"),
    "left": ("Left", "a", "h"),
    "right": ("Right", "d", "l"),
    "open": ("space", "Return"),
    "flag": ("f",),
    "chord": ("c",),
    "why": ("y",),
    "next": ("n",),
    "back": ("b",),
    "new": (),
}
Keys = dict[str, tuple[str, ...]]
Pair = tuple[int, int]
Sizes = tuple[tuple[Pair, Pair], ...]
_MOST_PIXELS = 32_000


@dataclass(frozen=True)
class Settings:
    """What the player has chosen. A field that was changed is a row of the settings table."""

    level: Shape = STANDARD_SHAPES["beginner"]
    mode: Mode = Mode.OPENING
    grade: Grade | None = None
    theme: str = "system"
    dark_desktop: bool = False  # when last asked, since asking is too slow for the start
    language: str = ""  # the system's, if empty
    zoom: int = 0  # a cell's side in pixels, or 0 to fit the window
    coach: bool = True
    counters: bool = False
    timer: bool = True  # whether it shows while a game runs
    animations: bool = True
    click_chords: bool = True
    hold_flags: bool = False  # holding the left button flags, for touch screens
    question_marks: bool = False
    keys: Keys = field(default_factory=PLAY_KEYS.copy)
    player_name: str = ""  # for saved replays
    newcomer: bool = True  # the first lesson is still on offer
    window_place: Pair | None = None
    left_sizes: Sizes = ()  # a board's sides, and the size at which its window was left
    window_sizes: Sizes = ()  # only read: earlier releases stored the size of the board's area
    window_state: str = "normal"  # or maximised, or fullscreen


def _parse_keys(text: str) -> Keys:
    entries = (entry.split("=") for entry in text.split(";"))
    stored = {action: tuple(names.split()) for action, names in entries}
    taken = {name for names in stored.values() for name in names}
    return {
        action: stored.get(action, tuple(name for name in default if name not in taken))
        for action, default in PLAY_KEYS.items()
    }


def _format_keys(keys: Keys) -> str:
    return ";".join(f"{action}={' '.join(names)}" for action, names in keys.items())


def _parse_pixels(text: str) -> int:
    if abs(int(text)) > _MOST_PIXELS:
        raise ValueError(text)
    return int(text)


def _parse_pair(text: str) -> Pair:
    first, second = map(_parse_pixels, text.split("x"))
    return first, second


def _format_numbers(numbers: tuple[int, ...]) -> str:
    return "x".join(map(str, numbers))


def _parse_sizes(text: str) -> Sizes:
    entries = (entry.split("=") for entry in text.split())
    return tuple((_parse_pair(board), _parse_pair(window)) for board, window in entries)


def _format_sizes(sizes: Sizes) -> str:
    return " ".join("=".join(map(_format_numbers, entry)) for entry in sizes)


_SWITCH = ({"on": True, "off": False}.__getitem__, lambda on: "on" if on else "off")
_CODECS: dict[str, tuple[Callable[[str], Any], Callable[[Any], str]]] = {
    "level": (lambda text: custom_shape(*map(int, text.split("x"))), _format_numbers),
    "mode": (Mode, lambda mode: mode.value),
    "grade": (Grade, lambda grade: grade.value if grade else ""),
    "zoom": (_parse_pixels, str),
    "keys": (_parse_keys, _format_keys),
    "window_place": (_parse_pair, _format_numbers),
    **dict.fromkeys(("left_sizes", "window_sizes"), (_parse_sizes, _format_sizes)),
    **dict.fromkeys(("theme", "language", "player_name", "window_state"), (str, str)),
    **dict.fromkeys(("dark_desktop", "coach", "counters", "newcomer"), _SWITCH),
    **dict.fromkeys(
        ("timer", "animations", "click_chords", "hold_flags", "question_marks"), _SWITCH
    ),
}


def read_settings(connection: sqlite3.Connection) -> Settings:
    values = {}
    for name, text in connection.execute("SELECT name, value FROM settings"):
        if isinstance(text, str) and text.isprintable() and "\ufffd" not in text:
            with suppress(KeyError, ValueError, TypeError):
                values[name] = _CODECS[name][0](text)
    return Settings(**values)


def store_setting(connection: sqlite3.Connection, name: str, value: object) -> None:
    """Write one setting alone, so that two running copies keep each other's choices."""
    connection.execute("REPLACE INTO settings VALUES (?, ?)", (name, _CODECS[name][1](value)))
