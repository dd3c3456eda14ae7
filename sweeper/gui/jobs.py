"""Slow work off Tk's thread. Workers never touch Tk: their results are fetched with `after`."""

import threading
import time
import tkinter as tk
from collections.abc import Callable
from typing import Any, TypeVar

from sweeper.model.errors import CancelledError, SweeperError
from sweeper.solver.odds import Solver

T = TypeVar("T")
_BLINK_SECONDS = 0.15
_QUICK_POLL_MS, _SLOW_POLL_MS = 2, 40


class Job:
    """The worker's side of a piece of work."""

    def __init__(self) -> None:
        self.cancelled = False
        self.done = 0.0
        self.solver = Solver(lambda: self.cancelled)
        self.result: Any = None
        self.error: Exception | None = None

    def progress(self, done: float) -> None:
        if self.cancelled:
            raise CancelledError
        self.done = done

    def run(self, work: Callable[["Job"], object]) -> None:
        try:
            self.result = work(self)
        except Exception as error:  # raised again on Tk's thread
            self.error = error


class Jobs:
    """Named jobs and timers. Starting one cancels the last of that name."""

    def __init__(self, widget: tk.Misc) -> None:
        self._widget = widget
        self._jobs: dict[str, Job] = {}
        self._timers: dict[str, str] = {}

    def start(
        self,
        name: str,
        work: Callable[[Job], T],
        done: Callable[[T], object],
        slow: Callable[[float], object] | None = None,
        failed: Callable[[SweeperError], object] | None = None,
        wait: float = 0,
    ) -> None:
        """`slow` is told the progress once the work takes more than a blink. With `wait`,
        a result that comes within that many seconds is delivered before the next event."""
        self.cancel(name)
        job = self._jobs[name] = Job()
        thread = threading.Thread(target=job.run, args=(work,), name=name, daemon=True)
        began = time.monotonic()

        def poll() -> None:
            if thread.is_alive():
                late = time.monotonic() - began > _BLINK_SECONDS
                self.later(name, _SLOW_POLL_MS if late else _QUICK_POLL_MS, poll)
                if late and slow:
                    slow(job.done)
                return
            del self._jobs[name]
            if job.error is None:
                done(job.result)
            elif failed and isinstance(job.error, SweeperError):
                failed(job.error)
            else:
                raise job.error

        thread.start()
        if wait:
            thread.join(wait)
            poll()
        else:
            self.later(name, _QUICK_POLL_MS, poll)

    def later(self, name: str, ms: int, action: Callable[[], object]) -> None:
        def fire() -> None:
            del self._timers[name]
            action()

        self._stop_timer(name)
        self._timers[name] = self._widget.after(ms, fire)

    def busy(self, name: str) -> bool:
        return name in self._jobs or name in self._timers

    def cancel(self, *names: str) -> None:
        for name in names:
            self._stop_timer(name)
            if job := self._jobs.pop(name, None):
                job.cancelled = True

    def cancel_all(self) -> None:
        self.cancel(*self._jobs, *self._timers)

    def _stop_timer(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            self._widget.after_cancel(timer)
