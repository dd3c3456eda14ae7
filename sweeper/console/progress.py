"""A progress bar for a terminal."""

import sys
import time

from sweeper.locale import gettext

_DELAY_SECONDS = 0.3
_REDRAW_SECONDS = 0.1
_WIDTH = 30


class ProgressBar:
    """Draws the share of work that is done, on a terminal and after more than a blink."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._next = time.monotonic() + _DELAY_SECONDS
        self._drawn = 0

    def __call__(self, done: float) -> None:
        if time.monotonic() >= self._next and sys.stderr.isatty():
            self._next = time.monotonic() + _REDRAW_SECONDS
            bar = ("#" * round(_WIDTH * done)).ljust(_WIDTH, "-")
            line = f"{self._label} [{bar}] {done:4.0%}  " + gettext("Ctrl-C cancels")
            self._drawn = len(line.encode())  # at least its width, in any script
            print("\r" + line, end="", file=sys.stderr, flush=True)

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *exception: object) -> None:
        if self._drawn:
            print("\r" + " " * self._drawn + "\r", end="", file=sys.stderr, flush=True)
