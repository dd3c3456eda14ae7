"""Opens the window: builds the shell, and sets each feature up."""

import ctypes
import sys
import tkinter as tk
from contextlib import closing

from sweeper.controller.core.games.sources import Request
from sweeper.controller.core.session import Session
from sweeper.gui.features import (
    daily,
    help,
    learn,
    play,
    preferences,
    records,
    review,
    speed,
    study,
)
from sweeper.gui.kit.platform import bypass_input_method
from sweeper.gui.shell.quitting import quit_with_the_system
from sweeper.gui.shell.shell import Shell

# Their entries stand in this order within a section of the menus.
FEATURES = (play, daily, review, study, records, learn, speed, preferences, help)
_SWITCH_SECONDS = 0.0005  # how long a worker may keep a click waiting; Python's default is 5 ms


def run_window(document: object = None) -> str | None:
    """Show a document, or the unfinished game, until the window closes.

    If Tk cannot start, return its complaint instead.
    """
    if sys.platform == "win32":  # before Tk starts, or Windows blurs the window
        ctypes.windll.user32.SetProcessDPIAware()
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        root = tk.Tk(baseName="sweeper", className="Sweeper")
    except tk.TclError as error:
        return str(error)
    with closing(Session(root)) as session:
        quit_with_the_system(root, session, open_shell(root, session, document).close)
        root.mainloop()
    for notice in session.store.notices.take() if sys.stderr else ():
        print(notice, file=sys.stderr)
    return None


def open_shell(root: tk.Tk, session: Session, document: object = None) -> Shell:
    """Build the window with every feature, on a document or else on the unfinished game."""
    if isinstance(document, Request):  # before the window is made, which is sized for the board
        session.games.start(document)
    else:
        session.games.resume()
    shell = Shell(root, session)
    for feature in FEATURES:
        feature.setup(shell)
    shell.open()
    bypass_input_method(root)
    if document and not isinstance(document, Request):
        session.documents.show(document)
    return shell
