"""Builds the menus from the items that features add, and takes the shortcuts from the same."""

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any

from sweeper.gui.board.input.keys import accelerator
from sweeper.gui.kit.artwork.sprites import Sprites
from sweeper.gui.kit.artwork.stencils import TILE_SIZES, nearest
from sweeper.gui.kit.artwork.tiles import Look
from sweeper.gui.kit.theme import Theme
from sweeper.gui.shell.menu_titles import menu_name, title_labels, with_mnemonics


@dataclass(frozen=True)
class Item:
    """A command, with its shortcut and its state."""

    label: str
    run: Callable[[], object]
    keys: str = ""  # shortcuts, separated by spaces; the first is shown
    enabled: Callable[[], object] | None = None
    checked: Callable[[], bool] | None = None
    radio: bool = False
    in_menu: bool = True  # without an entry, it is only a shortcut
    in_help: bool = True  # among the commands, unless its feature lists the key itself


Entry = Item | None  # None is a separator


class Section(Enum):
    """A place in the menus. Its entries stand in the order in which they were added."""

    NEW_GAME = auto()
    THIS_GAME = auto()
    HISTORY = auto()
    OPEN = auto()
    SHARE = auto()
    PREFERENCES = auto()
    QUIT = auto()
    DIFFICULTY = auto()
    HINTS = auto()
    AFTER_GAME = auto()
    LEARN = auto()
    CHEAT = auto()
    VIEW = auto()
    HELP = auto()
    ABOUT = auto()  # on a Mac, the first entry of the apple menu


# Each menu's groups of sections, which separators part.
_MENUS = {
    "game": (
        (Section.NEW_GAME, Section.THIS_GAME),
        (Section.HISTORY,),
        (Section.OPEN, Section.SHARE),
        (Section.PREFERENCES, Section.QUIT),
    ),
    "difficulty": ((Section.DIFFICULTY,),),
    "coach": ((Section.HINTS,), (Section.AFTER_GAME,)),
    "learn": ((Section.LEARN,),),
    "cheat": ((Section.CHEAT,),),
    "view": ((Section.VIEW,),),
    "help": ((Section.HELP,), (Section.ABOUT,)),
}


class MenuBar:
    """Fills Tk's menus, and keeps their ticks and greyed items up to date."""

    def __init__(self, bar: tk.Menu, theme: Theme) -> None:
        self.shortcuts: dict[str, Callable[[], object]] = {}  # by the key's name
        self.listed: list[tuple[str, str]] = []  # each command and its first key, for Help
        self._bar = bar
        self._theme = theme
        self._platform = theme.platform
        self._sections: dict[Section, list[Callable[[], Sequence[Entry]]]] = {
            each: [] for each in Section
        }
        self._changing: list[tuple[tk.Menu, int, Item]] = []
        self._states: dict[Item, tuple[bool, bool]] = {}
        self._margin: dict[str, Any] = {}
        self._tick: dict[str, Any] = {}
        self._air = ""
        if self._platform.system == "x11":
            self._air = "  "
            # Tk's own ticks stay tiny on a large screen. An image also gives each row some air.
            sprites = Sprites(bar, "light", nearest(TILE_SIZES, theme.px(24)))
            self._margin = {"image": sprites.image(Look("")), "compound": "left", "hidemargin": 1}
            self._tick = {"selectimage": sprites.image("tick"), "indicatoron": False}

    def add(self, section: Section, entries: Callable[[], Sequence[Entry]]) -> None:
        """Add entries to a section. They are asked for again whenever the language changes."""
        self._sections[section].append(entries)

    def build(self) -> None:
        """Fill the menus in the present language, in place of what was there."""
        for collection in (self.shortcuts, self.listed, self._changing, self._states):
            collection.clear()
        sections = {
            section: [entry for entries in added for entry in entries()]
            for section, added in self._sections.items()
        }
        if self._platform.mac:
            self._fill_apple_menu(sections.pop(Section.ABOUT))
        titles = title_labels(self._theme).items()
        for index, (name, (label, underline)) in enumerate(titles, int(self._platform.mac)):
            self._bar.entryconfigure(index, label=label, underline=underline)
            if name in _MENUS:
                menu = self._empty_menu(menu_name(name, self._platform))
                self._fill(menu, _entries_of(name, sections))
                # A menu that is attached again is cut off from its title on X11: the keyboard can
                # open it, but neither leave it nor put the title out.
                if not str(self._bar.entrycget(index, "menu")):
                    self._bar.entryconfigure(index, menu=menu)
        self.refresh()

    def refresh(self) -> None:
        """Update the ticks and the greyed entries. Tk hears only of changes, for speed."""
        for menu, index, item in self._changing:
            enabled = not item.enabled or bool(item.enabled())
            state = (enabled, bool(item.checked and item.checked()))
            if state != self._states.get(item):
                self._states[item] = state
                menu.entryconfigure(index, state="normal" if enabled else "disabled")
                menu.tk.call("set", _variable(menu, index), int(state[1]))

    def _fill_apple_menu(self, entries: Sequence[Entry]) -> None:
        for about in entries:
            if isinstance(about, Item):
                apple = self._bar.nametowidget("apple")
                apple.entryconfigure(0, label=about.label, command=about.run)

    def _empty_menu(self, name: str) -> tk.Menu:
        menu = self._bar.children.get(name)
        if not isinstance(menu, tk.Menu):
            return tk.Menu(self._bar, name=name, tearoff=False)
        menu.delete(0, "end")
        return menu

    def _fill(self, menu: tk.Menu, entries: Sequence[Entry]) -> None:
        for entry in entries:
            if entry and entry.keys:
                self._add_shortcut(entry)
        entries = [entry for entry in entries if not entry or entry.in_menu]
        named = [entry for entry in entries if entry]
        hints = [entry.keys[:1].lower() for entry in named]
        labels = iter(with_mnemonics([entry.label for entry in named], hints, self._platform.mac))
        for index, entry in enumerate(entries):
            if entry is None:
                menu.add_separator()
                continue
            label, underline = next(labels)
            options: dict[str, Any] = {"label": label, "underline": underline, **self._margin}
            self._add_item(menu, index, entry, options)

    def _add_item(self, menu: tk.Menu, index: int, item: Item, options: dict[str, Any]) -> None:
        shown = accelerator(item.keys.split()[0], self._platform) if item.keys else ""
        options |= {"accelerator": shown + self._air, "command": partial(self._run, item)}
        if item.checked:
            options |= {"variable": _variable(menu, index), **self._tick}
        if item.radio:
            menu.add_radiobutton(value=1, **options)
        else:
            (menu.add_checkbutton if item.checked else menu.add_command)(**options)
        if item.checked or item.enabled:
            self._changing.append((menu, index, item))

    def _add_shortcut(self, item: Item) -> None:
        keys = item.keys.split()
        self.shortcuts |= dict.fromkeys(keys, partial(self._run, item))
        if item.in_help:
            self.listed.append((item.label.rstrip("…"), accelerator(keys[0], self._platform)))

    def _run(self, item: Item) -> None:
        self._states.pop(item, None)  # Tk has flipped its tick, rightly or not
        self.refresh()
        if not item.enabled or item.enabled():
            item.run()


def _entries_of(menu: str, sections: Mapping[Section, Sequence[Entry]]) -> list[Entry]:
    """A menu's entries, with a separator between each two groups that have any."""
    entries: list[Entry] = []
    for group in _MENUS[menu]:
        if found := [entry for section in group for entry in sections.get(section, ())]:
            entries += [None, *found] if entries else found
    return entries


def _variable(menu: tk.Menu, index: int) -> str:
    return f"::checked{menu}.{index}"
