"""Opens the window, and paints its board before the rest of the program is loaded.

Loading takes longer than all else at the start. So this module, and those that run before it,
import at the top only what an empty board needs. The session would delay it by 50 ms, and the
scenes, menus and dialogs by 70 more.
"""

from __future__ import annotations

import ctypes
import sys
import threading
import tkinter as tk
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sweeper.controller.core.games.sources import Subject

_SWITCH_SECONDS = 0.0005  # how long a worker may keep a click waiting; Python's default is 5 ms
# Tk's first font and first image are slow. The label stays, or Tk would drop the image's colours.
_WARM_UP = "label .warm_up -image [image create photo -width 1 -height 1]"


def run_window(subject: Subject) -> str | None:
    """Run until the window closes. If Tk cannot start, return its complaint instead."""
    if sys.platform == "win32":  # before Tk starts, or Windows blurs the window
        ctypes.windll.user32.SetProcessDPIAware()
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        root = _start_tk_while_loading("sweeper.gui.shell.window")
    except tk.TclError as error:
        return str(error)

    from sweeper.gui.shell.window import empty_window

    window = None if subject else empty_window(root)  # a subject may need another board

    from sweeper.gui.app import run_app

    run_app(root, window, subject)
    return None


def _start_tk_while_loading(module: str) -> tk.Tk:
    """Start Tk while another thread imports a module, which saves 45 ms."""
    root = tk.Tk(baseName="sweeper", className="Sweeper", useTk=False)
    loader = threading.Thread(target=import_module, args=(module,))
    loader.start()
    try:
        if not _init_tk_beside_other_threads(root):  # the usual way also says what is wrong
            root = tk.Tk(baseName="sweeper", className="Sweeper")
        root.loadtk()
        root.tk.eval(_WARM_UP)
    finally:
        loader.join()
    return root


def _init_tk_beside_other_threads(root: tk.Tk) -> bool:
    """Make the call of `loadtk`, which would stop every other thread for it. False if it fails."""
    with suppress(AttributeError):  # a Python with Tk built in has no library to call
        if sys.platform == "linux":
            library = ctypes.CDLL(import_module("_tkinter").__file__)
            return not library.Tk_Init(ctypes.c_void_p(root.tk.interpaddr()))
    return True
