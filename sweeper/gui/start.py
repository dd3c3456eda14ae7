"""Starts the window. The order here is what makes it appear quickly."""

from __future__ import annotations

import gc
import sys
import threading
import tkinter as tk
from contextlib import closing, suppress

TYPE_CHECKING = False  # `typing` is among the imports that wait for the loader
if TYPE_CHECKING:
    from sweeper.controller.request import Subject

_SWITCH_SECONDS = 0.0005  # how long a worker may keep a click waiting; Python's default is 5 ms
# Tk's first font and first image cost hundreds of round trips to an X server. Python is free
# meanwhile, and loads the program. The label stays, because Tk would drop the image's colours.
_WARM_UP = "label .warm_up -image [image create photo -width 1 -height 1]"


def run_window(subject: Subject) -> bool:
    """Runs until the window closes. False if there is no display."""
    _declare_dpi_awareness()
    try:
        root = tk.Tk(baseName="sweeper", className="Sweeper")
    except tk.TclError:
        return False
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.disable()  # until the first paint: loading makes many objects and no garbage
    loader = threading.Thread(target=_load_window)
    loader.start()
    root.tk.eval(_WARM_UP)
    loader.join()
    _run(root, subject)
    return True


def _declare_dpi_awareness() -> None:
    """Before Tk starts, or Windows blurs the window. The executable's manifest does the same."""
    if sys.platform == "win32":
        import ctypes

        with suppress(AttributeError, OSError):
            ctypes.windll.user32.SetProcessDPIAware()


def _load_window() -> None:
    import sweeper.controller.request
    import sweeper.gui.window  # noqa: F401


def _run(root: tk.Tk, subject: Subject) -> None:
    from sweeper.controller.request import Request
    from sweeper.controller.session import Session
    from sweeper.gui.window import Window
    from sweeper.locale import choice

    with closing(Session()) as session:
        choice.follow(session.settings.language)
        if isinstance(subject, Request):
            subject.start(session)
        else:
            session.resume()
        window = Window(root, session.settings, session.game)
        root.update()  # the board is painted before the coach and the dialogs are loaded
        gc.enable()

        from sweeper.gui.app import App

        app = App(window, session)
        if subject and not isinstance(subject, Request):
            app.stage.present(subject)
        root.mainloop()
    for notice in session.notices.take() if sys.stderr else ():
        print(notice, file=sys.stderr)
