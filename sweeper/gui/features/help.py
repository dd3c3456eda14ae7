"""The Help menu: how to play, every key, and about."""

from collections.abc import Sequence
from math import ceil
from tkinter import ttk
from typing import NamedTuple

from sweeper.gui.board.input.keyboard import SCREENFULS
from sweeper.gui.board.input.keys import action_label, key_list
from sweeper.gui.features.play.difficulty import LEVEL_KEYS
from sweeper.gui.features.review.playback import REPLAY_KEYS
from sweeper.gui.kit.artwork.sprites import Sprites
from sweeper.gui.kit.artwork.stencils import TILE_SIZES, nearest
from sweeper.gui.kit.artwork.tiles import Look
from sweeper.gui.kit.dialogs import Dialog, DialogHost
from sweeper.gui.kit.fonts import BOLD, LARGE
from sweeper.gui.kit.widgets import Tabs
from sweeper.gui.shell.menus import Shortcut
from sweeper.locale import N_, gettext
from sweeper.storage.settings import Keys
from sweeper.version import VERSION

Rows = Sequence[tuple[str, str]]  # what is done, and the keys that do it
_MOST_ROWS = 15  # in a column of keys
_RULES: tuple[tuple[Look | str, str, str], ...] = (
    (
        "covered",
        N_("Open every cell that is not a mine"),
        N_("Click a cell to open it. The first click is always safe."),
    ),
    (
        "2",
        N_("Read the numbers"),
        N_("A number says how many of the eight cells around it are mines."),
    ),
    (
        "flag",
        N_("Flag the mines you find"),
        N_("Right-click or Ctrl-click a cell to flag it. A flag protects it from clicks."),
    ),
    (
        "1",
        N_("Chord to go faster"),
        N_(
            "When a number has all its flags, click it to open its other neighbours. "
            "The middle button, both buttons or Shift-click do the same."
        ),
    ),
    (
        Look("covered", ("tick",)),
        N_("Ask the coach"),
        N_(
            "Hint says where to look, then explains why. "
            "After a game, Review tells bad luck from mistakes."
        ),
    ),
    (
        Look("covered", ("start",)),
        N_("Never guess"),
        N_("In Difficulty, choose No-Guess, and logic alone clears every board."),
    ),
)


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


class HowToPlayDialog(Dialog):
    """The rules on one page, each with a tile."""

    def __init__(self, host: DialogHost) -> None:
        super().__init__(host, "rules", gettext("How to Play"))
        px, body = self.theme.px, self.body
        self._sprites: Sprites | None = None
        self._pictures = [ttk.Label(body) for _ in _RULES]
        for row, (_, heading, text) in enumerate(_RULES):
            self._pictures[row].grid(row=2 * row, column=0, rowspan=2, sticky="n", padx=(0, px(12)))
            ttk.Label(body, text=gettext(heading), font=BOLD).grid(
                row=2 * row, column=1, sticky="w"
            )
            words = ttk.Label(body, text=gettext(text), wraplength=px(440))
            words.grid(row=2 * row + 1, column=1, sticky="w", pady=(0, px(12)))
        self._draw()
        body.bind("<<ThemeChanged>>", lambda event: self._draw())
        self.finish()

    def destroy(self) -> None:
        super().destroy()
        self._discard()

    def _draw(self) -> None:
        self._discard()
        self._sprites = Sprites(self, self.theme.name, nearest(TILE_SIZES, self.theme.px(36)))
        for picture, (look, _, _) in zip(self._pictures, _RULES, strict=True):
            picture.configure(image=self._sprites.image(look))

    def _discard(self) -> None:
        if self._sprites:
            self._sprites.discard()
            self._sprites = None


class KeysDialog(Dialog):
    """A tab for each list of keys."""

    def __init__(self, host: DialogHost, lists: Sequence[KeyList]) -> None:
        super().__init__(host, "keys", gettext("Keys"))
        self.panels = {each.heading: self._panel(each.rows) for each in lists}
        self.tabs = Tabs(self.body, self.theme, {name: name for name in self.panels}, self._show)
        self.tabs.grid(row=0, column=0, sticky="w", pady=(0, self.theme.px(8)))
        self._show(lists[0].heading)
        self.finish(focus=self.tabs)

    def _show(self, heading: str) -> None:
        self.tabs.show(heading)
        self.panels[heading].lift()

    def _panel(self, rows: Rows) -> ttk.Frame:
        px = self.theme.px
        panel = ttk.Frame(self.body, style="Panel.TFrame", padding=(px(16), px(12)))
        panel.grid(row=1, column=0, sticky="nsew")
        columns = ceil(len(rows) / _MOST_ROWS)
        for index, (name, keys) in enumerate(rows):
            column, row = divmod(index, ceil(len(rows) / columns))
            action = ttk.Label(panel, text=name, style="Card.TLabel")
            action.grid(row=row, column=2 * column, sticky="w", pady=px(3))
            action.grid(padx=(px(32) if column else 0, px(20)))
            label = ttk.Label(panel, text=keys, style="Card.TLabel", font=BOLD)
            label.grid(row=row, column=2 * column + 1, sticky="w")
        return panel


def show_about(host: DialogHost, folder: str) -> None:
    dialog, px = Dialog(host, "about", gettext("About Sweeper")), host.theme.px
    ttk.Label(dialog.body, text=f"Sweeper {VERSION}", font=LARGE).pack(anchor="w")
    text = gettext("Minesweeper that explains, reviews and trains, and never has to force a guess.")
    ttk.Label(dialog.body, text=text, wraplength=px(360)).pack(anchor="w", pady=px(10))
    where = gettext("Your games and settings are in {folder}").format(folder=folder)
    ttk.Label(dialog.body, text=where, wraplength=px(360), style="Faint.TLabel").pack(anchor="w")
    dialog.finish()
