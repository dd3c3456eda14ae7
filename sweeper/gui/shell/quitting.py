"""Quitting, by the player or by the system, and what can be done for games that are not saved."""

import ctypes
import os
import signal
import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import suppress
from tkinter import ttk

from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.quitting import (
    on_shutdown,
    save_elsewhere,
    unsaved_games,
    unsaved_warning,
)
from sweeper.controller.core.session import Session
from sweeper.gui.kit.dialogs import Dialog, DialogHost, Offer
from sweeper.gui.kit.file_dialogs import ask_for_folder
from sweeper.gui.kit.platform import Platform
from sweeper.locale import gettext
from sweeper.model.played.recording import Recording

_WAIT_SECONDS = 1  # only another program's lock takes longer, and the window stays alive meanwhile
_EARLIEST_SHUTDOWN = 0x3FF  # of the levels that Windows leaves to programs
_x_handlers: list[object] = []  # so that they outlive their call


def quit_with_the_system(root: tk.Tk, session: Session, close: Callable[[], None]) -> None:
    """Keep the game at a shutdown, a logout or a lost display, as Quit does. A Mac sends Quit."""

    def pause_and_save() -> None:
        """Make ready for the end of a Windows session, which another program may yet call off."""
        session.clock.pause()
        session.store.saver.flush()

    on_shutdown(lambda: root.after(0, close))
    if sys.platform == "win32":
        root.protocol("WM_SAVE_YOURSELF", pause_and_save)
        # The executable's launcher ends this process once it is told itself, so be told first.
        ctypes.windll.kernel32.SetProcessShutdownParameters(_EARLIEST_SHUTDOWN, 0)
    else:
        # Python handles a signal only when it next runs, and an idle window runs no Python.
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer)
        root.tk.createfilehandler(reader, tk.READABLE, lambda *details: os.read(reader, 1))
    if Platform.of(root).system == "x11":
        _close_when_display_is_lost(session)


def _close_when_display_is_lost(session: Session) -> None:
    """Replace Xlib's own reaction, which ends the process at once. Ours may not return either."""

    def handle(display: int) -> None:
        try:
            session.close()
        finally:
            os._exit(1)

    _x_handlers.append(ctypes.CFUNCTYPE(None, ctypes.c_void_p)(handle))
    with suppress(OSError):  # a Python may have Xlib built in
        ctypes.CDLL("libX11.so.6").XSetIOErrorHandler(_x_handlers[-1])


def quit_when_saved(host: DialogHost, games: Games, quit: Callable[[], None]) -> None:
    """Quit at once if every game is saved, and otherwise ask the player."""

    def decide(unsaved: Sequence[Recording]) -> None:
        if unsaved:
            UnsavedDialog(host, games, unsaved, quit)
        else:
            quit()

    games.clock.pause()
    host.jobs.start(
        "quit", lambda job: unsaved_games(games.store.saver), decide, wait=_WAIT_SECONDS
    )


class UnsavedDialog(Dialog):
    """Offers to try again, save elsewhere or quit. Escape goes back to the game."""

    def __init__(
        self,
        host: DialogHost,
        games: Games,
        unsaved: Sequence[Recording],
        quit: Callable[[], None],
    ) -> None:
        super().__init__(host, "unsaved", gettext("Saved Games"))
        self._unsaved = unsaved
        text = "\n\n".join([unsaved_warning(unsaved), *games.store.notices.take()])
        self.label = ttk.Label(self.body, text=text, wraplength=self.theme.px(440))
        self.label.pack(anchor="w")
        self.finish(
            Offer(gettext("Quit"), quit),
            Offer(gettext("Save Elsewhere…"), self._save_elsewhere),
            Offer(gettext("Try Again"), lambda: quit_when_saved(host, games, quit)),
        )

    def _save_elsewhere(self) -> None:
        if folder := ask_for_folder(self.host, gettext("Save")):
            self.jobs.start(
                "save",
                lambda job: save_elsewhere(self._unsaved, folder),
                self._tell_saved,
                failed=lambda error: self.label.configure(text=str(error)),
            )

    def _tell_saved(self, sentence: str) -> None:
        self.label["text"] = sentence
        for button in self.buttons[1:]:
            button.pack_forget()
        self.buttons[0].focus_set()
