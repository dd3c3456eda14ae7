"""Opens the window, or falls back to the console."""

import sys

from sweeper.cli.language import follow_terminal
from sweeper.cli.streams import prepare_streams
from sweeper.console.menu import run_console
from sweeper.controller.core.games.sources import Request
from sweeper.locale import N_, gettext, join_sentences

Obstacle = tuple[str, str]  # a sentence that is yet to be translated, and its cause
# Translators: {cause} is a message from the system, in English.
_TK_FAILED = N_("The window cannot open: {cause}.")
_LONGEST_CAUSE = 300


def launch(request: Request | None) -> int:
    if obstacle := open_window(request):
        explain(obstacle, N_("Sweeper starts in the console instead."), interactive=True)
        run_console(request)
    return 0


def open_window(document: object) -> Obstacle | None:
    """Run the window until it closes. If it cannot open, return the reason for `explain`."""
    try:
        from sweeper.gui.app import run_window  # a Python without Tk must still run commands
    except ImportError as error:
        if "tk" not in f"{error.name} {error}".lower():
            raise
        if isinstance(error, ModuleNotFoundError):
            return N_("This Python has no Tk (tkinter)."), ""
        return _TK_FAILED, str(error)
    complaint = run_window(document)
    if complaint is None:
        return None
    if complaint.startswith("no display name"):
        return N_("There is no display to open a window on."), ""
    return _TK_FAILED, complaint


def explain(obstacle: Obstacle, way_out: str, interactive: bool = False) -> None:
    """Say why there is no window, and what happens instead, in the terminal's language."""
    prepare_streams(interactive)
    follow_terminal()
    sentence, cause = obstacle
    reason = gettext(sentence).format(cause=" ".join(cause.split())[:_LONGEST_CAUSE].rstrip("."))
    print(join_sentences(reason, gettext(way_out)), file=sys.stderr)
