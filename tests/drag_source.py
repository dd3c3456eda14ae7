"""Stands in for a file manager: drags files over X11, as percent-encoded addresses."""

import sys
import time
import tkinter as tk
from pathlib import Path
from subprocess import Popen

from tkinterdnd2 import COPY, DND_FILES, TkinterDnD

from tests.screen import wait_until
from tests.support import ROOT

_COLOUR, _SIDE = "#fe01fd", 30


def drop_files(screen, paths, point, has_landed):
    """Drag files from the screen's corner to a point, with the real pointer."""
    command = [sys.executable, "-m", "tests.drag_source", *map(str, paths)]
    with Popen(command, cwd=ROOT, env=screen.environment()) as source:
        try:
            screen.wait_for(_COLOUR)
            screen.xdotool("mousemove", 5, 5, "mousedown", 1)
            for x, y in ((20, 20), (25, 25), (point[0] - 2, point[1]), point):
                time.sleep(0.2)  # the two programs exchange messages at each step
                screen.xdotool("mousemove", x, y)
            time.sleep(0.5)
            screen.xdotool("mouseup", 1)
            wait_until(has_landed, pause=0.2)
        finally:
            source.terminate()


if __name__ == "__main__":
    root = TkinterDnD.Tk()
    # tkdnd would send the addresses as 32-bit numbers, all 0.
    root.tk.eval("proc ::tkdnd::xdnd::getFormatForType type {return STRING}")
    root.overrideredirect(True)
    root.geometry("+0+0")
    handle = tk.Frame(root, background=_COLOUR, width=_SIDE, height=_SIDE)
    handle.pack()
    addresses = tuple(Path(path).as_uri() for path in sys.argv[1:])
    handle.drag_source_register(1, DND_FILES)
    handle.dnd_bind("<<DragInitCmd>>", lambda event: (COPY, DND_FILES, addresses))
    root.mainloop()
