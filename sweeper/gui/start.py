"""Gets the board on the screen first, and only then loads the rest of the program."""

import sys
import tkinter as tk
from contextlib import closing

from sweeper.controller.request import Request
from sweeper.controller.session import Session
from sweeper.gui.platform import declare_dpi_awareness
from sweeper.gui.window import Window
from sweeper.model.position import Position
from sweeper.model.recording import Recording

Subject = Request | Position | Recording | None
_SWITCH_SECONDS = 0.0005  # how long a worker may keep a click waiting; Python's default is 5 ms


def run_window(subject: Subject) -> bool:
    """Runs until the window closes. False if there is no display."""
    declare_dpi_awareness()
    try:
        root = tk.Tk(baseName="sweeper", className="Sweeper")
    except tk.TclError:
        return False
    sys.setswitchinterval(_SWITCH_SECONDS)
    with closing(Session()) as session:
        if isinstance(subject, Request):
            subject.start(session)
        else:
            session.resume()
        window = Window(root, session.settings, session.game)
        root.update()

        from sweeper.gui.app import App
        from sweeper.gui.menus import install_menus

        app = App(window, session)
        install_menus(app)
        if isinstance(subject, Position | Recording):
            app.present(subject)
        root.mainloop()
    return True
