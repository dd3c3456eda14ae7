"""Puts the window's parts together, with the places where a feature can add its own."""

import tkinter as tk
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.notices import report_fault
from sweeper.controller.core.observable import Observable
from sweeper.controller.core.session import Session
from sweeper.controller.core.settings import LANGUAGE, Setting
from sweeper.gui.board.input.keyboard import Keyboard
from sweeper.gui.board.input.pointer import Pointer
from sweeper.gui.kit.artwork.stencils import ICON_SIZES, art_path
from sweeper.gui.kit.dialogs import DialogHost
from sweeper.gui.kit.platform import prefers_dark
from sweeper.gui.shell.card import Message
from sweeper.gui.shell.menus import Entry, Item, MenuBar, Section
from sweeper.gui.shell.quitting import quit_when_saved
from sweeper.gui.shell.stage import Stage
from sweeper.gui.shell.window import DARK_DESKTOP, THEME, Window
from sweeper.locale import choice, current_language, gettext

_NOTICE_DELAY_MS = 300  # a window that is about to tell them itself goes first


class Panel(Enum):
    """A panel of the Preferences dialog."""

    APPEARANCE = auto()
    CONTROLS = auto()


@dataclass(frozen=True)
class Preference:
    """A setting for the Preferences dialog: a switch, or a name to type."""

    panel: Panel
    label: str  # marked with `N_`, and translated when it is shown
    setting: Setting[bool] | Setting[str]


@dataclass(frozen=True)
class KeyList:
    """The keys for one purpose, for Help and the manual."""

    heading: str
    rows: Sequence[tuple[str, str]]  # what is done, and the keys that do it


class Shell:
    """What each feature's `setup` is handed. It hands its own parts only what they use.

    Once the features are set up, and one has put the game on the stage, `open` brings it to life.
    """

    def __init__(self, root: tk.Tk, session: Session) -> None:
        settings, games = session.settings, session.games
        choice.follow(settings[LANGUAGE])
        self.session = session
        self.jobs = session.jobs.separate()
        self.window = window = Window(root, settings, games.game)
        self.dialogs = DialogHost(root, window.theme, session.clock.hold, self.jobs.separate())
        self.stage = Stage(window, session.documents, self.jobs.separate())
        self.menus = MenuBar(window.menu_bar, window.theme)
        self.housekeeping = Housekeeping(games, settings, self.jobs, lambda: self.stage.scene.timed)
        self.preferences: list[Preference] = []
        self.key_lists: list[Callable[[], KeyList]] = []
        self.greeters: list[Callable[[], Message | None]] = []  # for a board that is not yet begun
        self.page_panels: list[Callable[[tk.Misc], tk.Widget]] = []  # for the side of a page
        self.closing = Observable()
        self._language = current_language()
        root.report_callback_exception = lambda kind, error, trace: self._report(error)

    def open(self) -> None:
        """Fill the menus, and begin to take input and to follow the settings."""
        self.menus.add(Section.QUIT, self._quit_entries)
        self.menus.build()
        self._take_input()
        self._follow_session()
        self._answer_system()
        self._set_icon()
        self._ask_desktop()
        self.stage.scene.draw()

    def answer_macos(self, name: str, command: Callable[..., object]) -> None:
        """Define what Tk calls for one of a Mac's own menu items, or for the Finder or the Dock."""
        if self.window.theme.platform.mac:
            self.window.root.createcommand(f"::tk::mac::{name}", command)

    def choose_language(self, code: str) -> None:
        """Speak a language that the player has just chosen, which outranks `--language`."""
        choice.follow(code, anew=True)
        self.session.settings[LANGUAGE] = code
        self._follow_language()

    def quit(self) -> None:
        quit_when_saved(self.dialogs, self.session.games, self.close)

    def close(self) -> None:
        self.window.sizing.remember()
        self.closing.notify()
        self.dialogs.close()
        self.stage.close()
        self.jobs.cancel_all()
        self.window.root.destroy()
        # The session's timers are still set, and would call commands that went with the window.
        tcl = self.window.root.tk
        for timer in tcl.splitlist(tcl.call("after", "info")):
            tcl.call("after", "cancel", timer)

    def _quit_entries(self) -> list[Entry]:
        if self.window.theme.platform.mac:  # the system supplies Quit
            return [Item(gettext("Close"), self.quit, "w")]
        return [Item(gettext("Quit"), self.quit, "q")]

    def _take_input(self) -> None:
        window, stage = self.window, self.stage
        settings, clock = self.session.settings, self.session.clock
        Keyboard(window.area, settings, clock, lambda: stage.scene, self.menus.shortcuts)
        self.pointer = pointer = Pointer(
            window.area, window.double_clicks, settings, clock, stage.scene
        )
        pointer.pressed.subscribe(self.housekeeping.postpone)
        stage.entered.subscribe(lambda: pointer.follow(stage.scene))

    def _follow_session(self) -> None:
        session, stage = self.session, self.stage
        session.settings.watch(self._follow_language, LANGUAGE)
        session.settings.watch(self._ask_desktop, THEME)
        for unsubscribe in (
            session.settings.subscribe(lambda: stage.scene.on_change()),
            session.clock.subscribe(lambda: stage.scene.on_change()),
            session.store.notices.subscribe(self._tell_notices_soon),
        ):
            self.closing.subscribe(unsubscribe)
        stage.subscribe(self.menus.refresh)
        stage.subscribe(self.housekeeping.reconsider)

    def _answer_system(self) -> None:
        root = self.window.root
        root.protocol("WM_DELETE_WINDOW", self.quit)
        root.bind("<Unmap>", self._pause_if_minimised)
        root.bind("<FocusIn>", lambda event: self._ask_desktop())
        self.answer_macos("Quit", self.quit)
        self.answer_macos("ReopenApplication", root.deiconify)

    def _set_icon(self) -> None:
        if not self.window.theme.platform.mac:  # there the bundle has one
            call = self.window.root.tk.call
            paths = (art_path("icon", size) for size in ICON_SIZES)
            icons = [call("image", "create", "photo", "-file", path) for path in paths]
            call("wm", "iconphoto", ".", "-default", *icons)
            call("wm", "iconphoto", ".", *icons)  # on Windows, the default is for later windows

    def _follow_language(self) -> None:
        choice.follow(self.session.settings[LANGUAGE])
        if current_language() != self._language:
            self._language = current_language()
            self.dialogs.close_all()
            self.window.theme.use(self.window.theme.name)
            self.menus.build()
            self.stage.retranslate()

    def _ask_desktop(self) -> None:
        settings = self.session.settings

        def take(dark: bool | None) -> None:
            if bool(dark) != settings[DARK_DESKTOP]:
                settings[DARK_DESKTOP] = bool(dark)

        if settings[THEME] == "system" and not self.jobs.busy("desktop"):
            self.jobs.start("desktop", lambda job: prefers_dark(), take)

    def _pause_if_minimised(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self.window.root:
            self.session.clock.pause()

    def _tell_notices_soon(self) -> None:
        if not self.jobs.busy("notices"):
            self.jobs.later("notices", _NOTICE_DELAY_MS, self._tell_notices)

    def _tell_notices(self) -> None:
        if notices := self.session.store.notices.take():
            self.dialogs.tell(gettext("Saved Games"), "\n\n".join(notices))

    def _report(self, error: BaseException) -> None:
        if isinstance(error, KeyboardInterrupt):
            self.close()
            return
        details = report_fault(error)
        comfort = gettext("Your game is kept, and you can play on.")
        self.dialogs.tell(gettext("Something Went Wrong"), f"{details}\n\n{comfort}")
