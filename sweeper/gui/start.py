"""Opens the window, and runs it until it closes."""

import ctypes
import sys
import tkinter as tk
from contextlib import closing

from sweeper.controller.request import Request, Subject
from sweeper.controller.session import Session
from sweeper.gui.window import Window
from sweeper.locale import choice

_SWITCH_SECONDS = 0.0005  # how long a worker may keep a click waiting; Python's default is 5 ms


def run_window(subject: Subject) -> str | None:
    """Run until the window closes. If Tk cannot start, return its complaint instead."""
    if sys.platform == "win32":  # before Tk starts, or Windows blurs the window
        ctypes.windll.user32.SetProcessDPIAware()
    try:
        root = tk.Tk(baseName="sweeper", className="Sweeper")
    except tk.TclError as error:
        return str(error)
    sys.setswitchinterval(_SWITCH_SECONDS)
    with closing(Session()) as session:
        _play(root, session, subject)
    for notice in session.notices.take() if sys.stderr else ():
        print(notice, file=sys.stderr)
    return None


def _play(root: tk.Tk, session: Session, subject: Subject) -> None:
    choice.follow(session.settings.language)
    if isinstance(subject, Request):
        subject.start(session)
    else:
        session.resume()
    window = Window(root, session.settings, session.game)
    root.update()

    # The board is painted about 70 ms sooner if the scenes, menus and dialogs load after it.
    from sweeper.gui.app import App

    app = App(window, session)
    if subject and not isinstance(subject, Request):
        app.stage.present(subject)
    root.mainloop()
