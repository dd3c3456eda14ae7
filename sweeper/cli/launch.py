"""Opens the window, or falls back to the console."""

from __future__ import annotations

import sys

from sweeper.cli.streams import prepare_streams

TYPE_CHECKING = False  # the window loads these itself, and `typing` too, while Tk starts
if TYPE_CHECKING:
    from sweeper.controller.request import Request, Subject


def launch(request: Request | None) -> int:
    if obstacle := open_window(request):
        prepare_streams(interactive=True)
        print(f"{obstacle}, so Sweeper starts in the console.", file=sys.stderr)
        play_in_console(request)
    return 0


def open_window(subject: Subject) -> str | None:
    """Runs until the window closes. If it cannot open, returns the reason."""
    try:
        from sweeper.gui.start import run_window
    except ImportError as error:
        if "tk" not in f"{error.name} {error}".lower():
            raise
        return "This Python has no Tk (tkinter)"
    return None if run_window(subject) else "There is no display to open a window on"


def play_in_console(request: Request | None) -> None:
    from sweeper.console.menu import run_console

    prepare_streams(interactive=True)
    run_console(request)
