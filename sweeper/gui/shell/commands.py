"""Puts the menu bar together, with what belongs to the program as a whole: Help, Quit and so on."""

from collections.abc import Callable
from functools import partial

from sweeper.gui.features import help as help_pages
from sweeper.gui.features.help import fold_levels, key_lists
from sweeper.gui.features.play.difficulty import difficulty_menu, view_menu
from sweeper.gui.features.play.menus import cheat_menu, coach_menu, game_menu, learn_menu
from sweeper.gui.features.preferences.dialog import PreferencesDialog
from sweeper.gui.shell.context import Context
from sweeper.gui.shell.menus import Entry, Item, MenuBar
from sweeper.locale import gettext


class Menus:
    """Lists each command once, for its label, its shortcut and the Keys dialog."""

    def __init__(self, app: Context, quit: Callable[[], None]) -> None:
        self.bar = MenuBar(app.window.menu_bar, app.window.theme)
        self._app = app
        self._quit = quit
        self._mac = app.window.theme.platform.mac
        self._show_preferences = partial(PreferencesDialog, app.dialogs, app.session)
        self._show_rules = partial(help_pages.HowToPlayDialog, app.dialogs)
        self._show_about = partial(help_pages.show_about, app.dialogs, app.session.database.folder)
        if self._mac:
            self._answer_macos()
        self.build()

    def build(self) -> None:
        """Fill the menus in the present language."""
        app = self._app
        contents: dict[str, list[Entry]] = {
            "game": game_menu(app),
            "difficulty": difficulty_menu(app),
            "coach": coach_menu(app),
            "learn": learn_menu(app),
            "cheat": cheat_menu(app),
            "view": view_menu(app),
            "help": [
                Item(gettext("How to Play"), self._show_rules, "F1"),
                Item(gettext("Keys"), self._show_keys),
            ],
        }
        about = Item(gettext("About Sweeper"), self._show_about)
        if self._mac:  # the system supplies Preferences, Quit and the Window menu
            contents["game"] += [None, Item(gettext("Close"), self._quit, "w")]
            self.bar.name_about(about)
        else:
            preferences = Item(gettext("Preferences…"), self._show_preferences, "comma")
            contents["game"] += [None, preferences, Item(gettext("Quit"), self._quit, "q")]
            contents["help"] += [None, about]
        self.bar.build(contents)

    def _answer_macos(self) -> None:
        """Define what Tk calls for the system's own menu items, the Finder and the Dock."""
        root = self._app.window.root
        hooks: dict[str, Callable[..., object]] = {
            "Quit": self._quit,
            "ShowHelp": self._show_rules,
            "ShowPreferences": self._show_preferences,
            "OpenDocument": lambda *paths: self._app.opener.load(paths[0]),
            "ReopenApplication": root.deiconify,
        }
        for name, command in hooks.items():
            root.createcommand(f"::tk::mac::{name}", command)

    def _show_keys(self) -> None:
        lists = key_lists(self._app.session.settings.keys, fold_levels(self.bar.listed))
        help_pages.KeysDialog(self._app.dialogs, lists)
