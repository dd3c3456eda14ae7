"""One dialog for the theme, the language, the controls and the keys. A change counts at once."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk
from typing import Any

from sweeper.controller.core.settings import LANGUAGE, Setting, Settings
from sweeper.gui.features.preferences.keys import PlayKeys
from sweeper.gui.kit.artwork.palettes import THEMES, theme_label
from sweeper.gui.kit.artwork.sprites import Sprites
from sweeper.gui.kit.artwork.stencils import TILE_SIZES, nearest
from sweeper.gui.kit.dialogs import Dialog, DialogHost
from sweeper.gui.kit.fonts import BOLD
from sweeper.gui.kit.theme import Theme
from sweeper.gui.kit.widgets import Chooser
from sweeper.gui.shell.shell import Panel, Preference
from sweeper.gui.shell.window import THEME
from sweeper.locale import choice, gettext
from sweeper.model.text import plain_name

_LONGEST_NAME = 40
_SAMPLE = (("covered", "flag", "covered"), ("1", "2", "3"))
_TILE = 22


class PreferencesDialog(Dialog):
    """Two panels on the left, and the play keys on the right."""

    def __init__(
        self,
        host: DialogHost,
        settings: Settings,
        preferences: Sequence[Preference],
        choose_language: Callable[[str], object],
    ) -> None:
        super().__init__(host, "preferences", gettext("Preferences"))
        self._settings = settings
        self._choose_language = choose_language
        self._reopen = partial(PreferencesDialog, host, settings, preferences, choose_language)
        self.switches: dict[str, ttk.Checkbutton] = {}
        self.names: dict[str, ttk.Entry] = {}
        panels = {
            Panel.APPEARANCE: self._panel(gettext("Appearance"), row=0),
            Panel.CONTROLS: self._panel(gettext("Controls"), row=1),
        }
        self._add_themes_and_languages(panels[Panel.APPEARANCE])
        for each in sorted(preferences, key=lambda each: isinstance(each.setting.default, bool)):
            add = self._add_switch if isinstance(each.setting.default, bool) else self._add_name
            add(panels[each.panel], gettext(each.label), each.setting)
        keys = self._panel(gettext("Play Keys"), row=0, column=1, rowspan=2)
        self.play_keys = PlayKeys(keys, self.theme, settings)
        self.play_keys.grid(columnspan=2, sticky="nsew")
        keys.rowconfigure(1, weight=1)
        self.finish()

    def _add_themes_and_languages(self, panel: ttk.Frame) -> None:
        def choose_theme(name: str) -> None:
            self._settings[THEME] = name

        self.themes = ThemeRow(panel, self.theme, self._settings[THEME], choose_theme)
        self.themes.grid(columnspan=2, sticky="ew", pady=(0, self.theme.px(8)))
        codes = ["", *choice.languages()]
        self.languages = Chooser(panel, _language_name, self._take_language, codes)
        self.languages.offer(codes, self._settings[LANGUAGE])
        self._add_field(panel, gettext("Language"), self.languages)

    def _take_language(self) -> None:
        """Speak it, and open this dialog anew in it once the list has closed."""
        code = self.languages.value

        def reopen() -> None:
            self._choose_language(code)
            self._reopen().languages.focus_set()

        self.host.jobs.later("language", 0, reopen)

    def _add_switch(self, panel: ttk.Frame, label: str, setting: Setting[Any]) -> None:
        variable, flip = f"::{setting.name}", partial(self._settings.toggle, setting)
        self.tk.call("set", variable, int(self._settings[setting]))
        switch = ttk.Checkbutton(panel, text=label, style="Switch.TCheckbutton", command=flip)
        switch["variable"] = variable
        switch.grid(columnspan=2, sticky="ew", pady=self.theme.px(5))
        self.switches[setting.name] = switch

    def _add_name(self, panel: ttk.Frame, label: str, setting: Setting[Any]) -> None:
        def take(typed: str) -> bool:
            """Keep the name as it is typed. False refuses a change that would make it unusable."""
            name = plain_name(typed)
            usable = len(name) <= _LONGEST_NAME and name.isprintable()
            if usable:
                self._settings[setting] = name
            return usable

        entry = self.names[setting.name] = ttk.Entry(panel)
        entry.insert(0, self._settings[setting])
        entry.configure(validate="key", validatecommand=(self.register(take), "%P"))
        self._add_field(panel, label, entry)

    def _panel(self, heading: str, row: int, column: int = 0, rowspan: int = 1) -> ttk.Frame:
        px = self.theme.px
        panel = ttk.Frame(self.body, style="Panel.TFrame", padding=(px(14), px(10)))
        panel.grid(row=row, column=column, rowspan=rowspan, sticky="nsew")
        panel.grid(padx=(px(10) if column else 0, 0), pady=(px(10) if row else 0, 0))
        panel.columnconfigure(0, weight=1)
        title = ttk.Label(panel, text=heading, style="Card.TLabel", font=BOLD)
        title.grid(sticky="w", pady=(0, px(6)))
        return panel

    def _add_field(self, panel: ttk.Frame, label: str, field: tk.Widget) -> None:
        row, px = panel.grid_size()[1], self.theme.px
        ttk.Label(panel, text=label, style="Card.TLabel").grid(row=row, column=0, sticky="w")
        field.grid(row=row, column=1, sticky="ew", padx=(px(12), 0), pady=px(3))


def _language_name(code: str) -> str:
    return choice.language_name(code) if code else gettext("Same as the System")


class ThemeRow(ttk.Frame):
    """Shows a button for each theme, and tells `choose` the name of the one that is clicked."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, chosen: str, choose: Callable[[str], object]
    ) -> None:
        super().__init__(parent, style="Card.TFrame")
        self._size = nearest(TILE_SIZES, theme.px(_TILE))
        self.choices: dict[str, ttk.Radiobutton] = {}
        self.tk.call("set", "::theme", chosen)
        for column, name in enumerate(THEMES):
            button = self.choices[name] = ttk.Radiobutton(
                self,
                text=theme_label(name).replace(" ", "\n"),
                image=self._sample(name),
                compound="top",
                style="Picture.Choice.Toolbutton",
                takefocus=True,
                value=name,
                command=partial(choose, name),
            )
            button["variable"] = "::theme"
            button.grid(row=0, column=column, sticky="nsew", padx=(theme.px(6) if column else 0, 0))
            self.columnconfigure(column, weight=1)

    def destroy(self) -> None:
        super().destroy()
        self.tk.call("image", "delete", *(f"sample_{name}" for name in THEMES))

    def _sample(self, name: str) -> str:
        """Make a theme's picture. The System theme's is light above and dark below."""
        image, size = f"sample_{name}", self._size
        self.tk.call("image", "create", "photo", image)
        palettes = ("light", "dark") if name == "system" else (name, name)
        for row, (palette, tiles) in enumerate(zip(palettes, _SAMPLE, strict=True)):
            sprites = Sprites(self, palette, size)
            for column, tile in enumerate(tiles):
                self.tk.call(image, "copy", sprites.image(tile), "-to", column * size, row * size)
            sprites.discard()
        return image
