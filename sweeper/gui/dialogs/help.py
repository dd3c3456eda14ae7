"""How to play, the keys, and about."""

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from sweeper.gui.dialogs.dialog import Dialog, DialogHost
from sweeper.gui.look.sheets import TILE_SIZES, nearest
from sweeper.gui.look.sprites import Look, Sprites
from sweeper.gui.look.theme import BOLD, LARGE
from sweeper.gui.menus.key_lists import KeyList
from sweeper.locale import N_, gettext
from sweeper.version import VERSION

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


def show_keys(host: DialogHost, lists: Sequence[KeyList]) -> None:
    dialog = Dialog(host, "keys", gettext("Keys"))
    playing, replay, commands = lists
    left, right = ttk.Frame(dialog.body), ttk.Frame(dialog.body)
    left.pack(side="left", fill="y")
    right.pack(side="left", fill="y", padx=(host.theme.px(32), 0))
    _add_table(left, host, *playing)
    _add_table(left, host, *replay)
    _add_table(right, host, *commands)
    dialog.finish()


def _add_table(
    frame: tk.Widget, host: DialogHost, heading: str, rows: Sequence[tuple[str, str]]
) -> None:
    px, first = host.theme.px, frame.grid_size()[1]
    title = ttk.Label(frame, text=heading, font=BOLD)
    title.grid(row=first, sticky="w", pady=(px(12) if first else 0, px(4)))
    for row, (name, key) in enumerate(rows, first + 1):
        ttk.Label(frame, text=name).grid(row=row, column=0, sticky="nw", padx=(0, px(16)))
        label = ttk.Label(frame, text=key, style="Faint.TLabel", wraplength=px(230))
        label.grid(row=row, column=1, sticky="nw")
        frame.rowconfigure(row, weight=1)  # the shorter column spreads out to the other's height


def show_about(host: DialogHost, folder: str) -> None:
    dialog, px = Dialog(host, "about", gettext("About Sweeper")), host.theme.px
    ttk.Label(dialog.body, text=f"Sweeper {VERSION}", font=LARGE).pack(anchor="w")
    text = gettext("Minesweeper that explains, reviews and trains, and never has to force a guess.")
    ttk.Label(dialog.body, text=text, wraplength=px(360)).pack(anchor="w", pady=px(10))
    where = gettext("Your games and settings are in {folder}").format(folder=folder)
    ttk.Label(dialog.body, text=where, wraplength=px(360), style="Faint.TLabel").pack(anchor="w")
    dialog.finish()
