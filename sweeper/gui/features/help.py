"""The Help menu: how to play, every key, and about."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from tkinter import ttk

from sweeper.gui.board.input.keyboard import SCREENFULS
from sweeper.gui.board.input.keys import KEYS, Keys, action_label, key_list
from sweeper.gui.kit.artwork.sprites import Sprites
from sweeper.gui.kit.artwork.stencils import TILE_SIZES, nearest
from sweeper.gui.kit.artwork.tiles import Look
from sweeper.gui.kit.dialogs import Dialog, DialogHost
from sweeper.gui.kit.fonts import BOLD, LARGE
from sweeper.gui.shell.menus import Entry, Item, Section
from sweeper.gui.shell.shell import KeyList, Shell
from sweeper.locale import N_, gettext
from sweeper.version import VERSION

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
        Look("covered", ("what-if-mine",)),
        N_("Try out a what-if"),
        N_(
            "With Shift, a click pencils a covered cell as safe, and a right click as a mine. "
            "Shift and a right click on an open cell wipes them all."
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
        N_(
            "In Difficulty, choose No-Guess, and logic alone clears every board. "
            "In Fair, a guess that you have to make is safe, and any other is a mine."
        ),
    ),
)


def setup(shell: Shell) -> None:
    dialogs, menus = shell.dialogs, shell.menus
    show_rules = partial(HowToPlayDialog, dialogs)
    about = partial(_show_about, dialogs, shell.session.store.database.folder)

    def show_keys() -> None:
        keys = shell.session.settings[KEYS]
        KeysDialog(dialogs, key_lists(keys, shell.key_lists, menus.listed))

    def menu_entries() -> list[Entry]:
        return [Item(gettext("How to Play"), show_rules, "F1"), Item(gettext("Keys"), show_keys)]

    menus.add(Section.HELP, menu_entries)
    menus.add(Section.ABOUT, lambda: [Item(gettext("About Sweeper"), about)])
    shell.answer_macos("ShowHelp", show_rules)


def key_lists(
    keys: Keys, added: Sequence[Callable[[], KeyList]], commands: Sequence[tuple[str, str]]
) -> list[KeyList]:
    """List every key, from the bindings: the play keys, those that features added, the menus'."""
    playing = [(action_label(action), key_list(names)) for action, names in keys.items() if names]
    playing.append((gettext("Move a screenful"), key_list(tuple(SCREENFULS))))
    playing.append((gettext("Put away or go back"), key_list(("Escape",))))
    return [
        KeyList(gettext("Playing"), playing),
        *(make() for make in added),
        KeyList(gettext("Commands"), commands),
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
        self.tabs = ttk.Notebook(self.body)
        for each in lists:
            self.tabs.add(self._panel(each.rows), text=each.heading)
        self.tabs.pack()
        self.finish(focus=self.tabs)

    def _panel(self, rows: Sequence[tuple[str, str]]) -> ttk.Frame:
        px = self.theme.px
        panel = ttk.Frame(self.tabs, style="Panel.TFrame", padding=(px(16), px(12)))
        columns = ceil(len(rows) / _MOST_ROWS)
        for index, (name, keys) in enumerate(rows):
            column, row = divmod(index, ceil(len(rows) / columns))
            action = ttk.Label(panel, text=name, style="Card.TLabel")
            action.grid(row=row, column=2 * column, sticky="w", pady=px(3))
            action.grid(padx=(px(32) if column else 0, px(20)))
            label = ttk.Label(panel, text=keys, style="Card.TLabel", font=BOLD)
            label.grid(row=row, column=2 * column + 1, sticky="w")
        return panel


def _show_about(host: DialogHost, folder: str) -> None:
    dialog, px = Dialog(host, "about", gettext("About Sweeper")), host.theme.px
    ttk.Label(dialog.body, text=f"Sweeper {VERSION}", font=LARGE).pack(anchor="w")
    text = gettext("Minesweeper that explains, reviews and trains, and never has to force a guess.")
    ttk.Label(dialog.body, text=text, wraplength=px(360)).pack(anchor="w", pady=px(10))
    where = gettext("Your games and settings are in {folder}").format(folder=folder)
    ttk.Label(dialog.body, text=where, wraplength=px(360), style="Faint.TLabel").pack(anchor="w")
    dialog.finish()
