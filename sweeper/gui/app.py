"""Puts the window's parts together, and keeps them in step with the settings."""

import sys
import tkinter as tk
from contextlib import closing
from functools import partial

from sweeper.controller.core.games.sources import Request, Subject
from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.session import Session
from sweeper.controller.core.store import report_fault
from sweeper.gui.board.input.keyboard import Keyboard
from sweeper.gui.board.motion.animator import Animator
from sweeper.gui.features.play.sharing import Sharing
from sweeper.gui.features.study.opener import Opener
from sweeper.gui.kit.artwork.stencils import ICON_SIZES, art_path
from sweeper.gui.kit.dialogs import DialogHost
from sweeper.gui.kit.platform import prefers_dark
from sweeper.gui.shell.commands import Menus
from sweeper.gui.shell.context import Context
from sweeper.gui.shell.quitting import quit_when_saved
from sweeper.gui.shell.stage import Stage
from sweeper.gui.shell.window import Window
from sweeper.locale import choice, current_language, gettext

_NOTICE_DELAY_MS = 700
_MOVE_DELAY_MS = 400


def run_app(root: tk.Tk, window: Window | None, subject: Subject) -> None:
    """Open a session on the subject, or on the unfinished game, and run until the window closes."""
    with closing(Session()) as session:
        choice.follow(session.settings.language)
        if isinstance(subject, Request):
            subject.start(session)
        else:
            session.resume()
        if window:
            window.apply(session.settings)  # a migration or a recovery may have changed them
        else:
            window = Window(root, session.settings, session.game)
            root.update()
        app = App(window, session)
        if subject and not isinstance(subject, Request):
            app.stage.present(subject)
        root.mainloop()
    for notice in session.notices.take() if sys.stderr else ():
        print(notice, file=sys.stderr)


class App:
    """Makes each part and hands it what it uses. No part is handed the App."""

    def __init__(self, window: Window, session: Session) -> None:
        root = window.root
        self.window = window
        self.session = session
        self.jobs = Jobs(root, session.notices)
        self.dialogs = DialogHost(root, window.theme, session.hold, self.jobs.separate())
        root.report_callback_exception = lambda kind, error, trace: self._report(error)
        self.housekeeping = Housekeeping(session, self.jobs, lambda: self.stage.scene.drilling)
        self.stage: Stage = Stage(window, session, self.dialogs, self.housekeeping)
        self.sharing = Sharing(window, session, self.stage, self.dialogs, self.housekeeping)
        self.opener = Opener(self.stage, self.dialogs)
        parts = Context(
            window, session, self.stage, self.dialogs, self.sharing, self.opener, self.housekeeping
        )
        self.menus = Menus(parts, self.quit)
        self._settings, self._language = session.settings, current_language()
        Keyboard(window, session, lambda: self.stage.scene, self.menus.bar.shortcuts)
        self.motion = Animator(window, session, self.stage, self.jobs)
        self.stage.pointer.on_press = self._note_press
        self.stage.subscribe(self._after_drawing)
        session.subscribe(self._apply_settings)
        window.sizing.on_moved = partial(
            self.jobs.later, "moved", _MOVE_DELAY_MS, self._remember_place
        )
        window.header.face.configure(command=session.new_game)
        root.protocol("WM_DELETE_WINDOW", self.quit)
        root.bind("<Unmap>", self._pause_if_minimised)
        root.bind("<FocusIn>", lambda event: self._ask_desktop())
        self._set_icon()
        self._ask_desktop()
        self._after_drawing()

    def quit(self) -> None:
        quit_when_saved(self.dialogs, self.session, self.close)

    def close(self) -> None:
        self._remember_place()
        self.dialogs.close()
        self.stage.close()
        self.jobs.cancel_all()
        self.window.root.destroy()

    def _note_press(self) -> None:
        self.motion.end()
        self.housekeeping.postpone()

    def _set_icon(self) -> None:
        if not self.window.theme.platform.mac:  # there the bundle has one
            call = self.window.root.tk.call
            paths = (art_path("icon", size) for size in ICON_SIZES)
            icons = [call("image", "create", "photo", "-file", path) for path in paths]
            call("wm", "iconphoto", ".", "-default", *icons)
            call("wm", "iconphoto", ".", *icons)  # on Windows, the default is for later windows

    def _apply_settings(self) -> None:
        old, settings = self._settings, self.session.settings
        if settings is old:
            return
        self._settings = settings
        self.window.apply(settings)
        if settings.theme != old.theme:
            self._ask_desktop()
        if settings.language != old.language:
            choice.follow(settings.language)
        if current_language() != self._language:
            self._language = current_language()
            self.dialogs.close_all()
            self.window.theme.use(self.window.theme.name)
            self.menus.build()
            self.stage.retranslate()

    def _ask_desktop(self) -> None:
        def take(dark: bool | None) -> None:
            if bool(dark) != self.session.settings.dark_desktop:
                self.session.change_settings(dark_desktop=bool(dark))

        if self.session.settings.theme == "system" and not self.jobs.busy("desktop"):
            self.jobs.start("desktop", lambda job: prefers_dark(), take)

    def _remember_place(self) -> None:
        if changes := self.window.sizing.changed_settings(self.session.settings):
            self.session.change_settings(**changes)

    def _pause_if_minimised(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self.window.root:
            self.session.pause()

    def _after_drawing(self) -> None:
        self.menus.bar.refresh()
        self.housekeeping.reconsider()
        self._watch_for_notices()

    def _watch_for_notices(self) -> None:
        if not self.jobs.busy("notices"):
            self.jobs.later("notices", _NOTICE_DELAY_MS, self._tell_notices)

    def _tell_notices(self) -> None:
        if self.session.saver.behind or not self.session.loaded:
            self._watch_for_notices()
        if notices := self.session.notices.take():
            self.dialogs.tell(gettext("Saved Games"), "\n\n".join(notices))

    def _report(self, error: BaseException) -> None:
        if isinstance(error, KeyboardInterrupt):
            self.close()
            return
        details = report_fault(error)
        comfort = gettext("Your game is kept, and you can play on.")
        self.dialogs.tell(gettext("Something Went Wrong"), f"{details}\n\n{comfort}")
