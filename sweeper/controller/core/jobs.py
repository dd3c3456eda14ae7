"""Slow work off the main thread. Workers touch no view: their results are fetched by a timer."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeVar

from sweeper.controller.core.notices import Notices, explain_trouble
from sweeper.model.errors import CancelledError, SweeperError
from sweeper.solver.odds import Solver
from sweeper.storage.errors import StorageError

T = TypeVar("T")
_BLINK_SECONDS = 0.15
_QUICK_POLL_MS, _SLOW_POLL_MS = 2, 40


class Timers(Protocol):
    """Calls back on the main thread. Any Tk widget does."""

    def after(self, ms: int, action: Callable[[], object], /) -> str: ...

    def after_cancel(self, timer: str, /) -> None: ...


class Job:
    """The worker's side of a piece of work."""

    def __init__(self, on_progress: Callable[[float], object] | None = None) -> None:
        self.cancelled = False
        self.done = 0.0
        self.solver = Solver(lambda: self.cancelled)
        self.result: Any = None
        self.error: Exception | None = None
        self._on_progress = on_progress

    def progress(self, done: float) -> None:
        if self.cancelled:
            raise CancelledError
        self.done = done
        if self._on_progress:
            self._on_progress(done)

    def run(self, work: Callable[["Job"], object]) -> None:
        try:
            self.result = work(self)
        except Exception as error:  # raised again on the main thread
            self.error = error
        del self.solver  # its cache would otherwise wait for the garbage collector


@dataclass(frozen=True)
class _Running:
    """A job on its thread, and whom to tell."""

    job: Job
    thread: threading.Thread
    began: float
    done: Callable[[Any], object]
    slow: Callable[[float], object] | None
    failed: Callable[[SweeperError], object] | None


class Jobs:
    """Named jobs and timers. Starting one cancels the last of that name.

    Without `timers`, as in the console, work is done at once and no timer ever fires.
    A job's `SweeperError` or `StorageError` goes to its `failed`, as a sentence for the player.
    Without a `failed`, a `StorageError` goes to `notices`. Any other error is raised again.
    """

    def __init__(self, timers: Timers | None = None, notices: Notices | None = None) -> None:
        self._notices = notices
        self._source = timers
        self._jobs: dict[str, Job] = {}
        self._timers: dict[str, str] = {}

    @property
    def in_background(self) -> bool:
        return self._source is not None

    def separate(self) -> "Jobs":
        """Make another set of jobs, with names of its own."""
        return Jobs(self._source, self._notices)

    def start(
        self,
        name: str,
        work: Callable[[Job], T],
        done: Callable[[T], object],
        slow: Callable[[float], object] | None = None,
        failed: Callable[[SweeperError], object] | None = None,
        wait: float = 0,
    ) -> None:
        """Do `work` on a thread, and hand its result to `done`.

        `slow` is told the progress once the work takes more than a blink. With `wait`, a result
        that comes within that many seconds is delivered before the next event.
        """
        if self._source is None:
            job = Job(slow)
            job.run(work)
            self._deliver(job, done, failed)
            return
        self.cancel(name)
        job = self._jobs[name] = Job()
        thread = threading.Thread(target=job.run, args=(work,), name=name, daemon=True)
        began = time.monotonic()

        poll = partial(self._poll, name, _Running(job, thread, began, done, slow, failed))
        thread.start()
        if wait:
            thread.join(wait)
            poll()
        else:
            self._set_timer(name, _QUICK_POLL_MS, poll)

    def later(self, name: str, ms: int, action: Callable[[], object]) -> None:
        self.cancel(name)
        self._set_timer(name, ms, action)

    def busy(self, name: str) -> bool:
        return name in self._jobs or name in self._timers

    def cancel(self, *names: str) -> None:
        for name in names:
            self._stop_timer(name)
            if job := self._jobs.pop(name, None):
                job.cancelled = True

    def cancel_all(self) -> None:
        self.cancel(*self._jobs, *self._timers)

    def _deliver(
        self,
        job: Job,
        done: Callable[[Any], object],
        failed: Callable[[SweeperError], object] | None,
    ) -> None:
        error = job.error
        if error is None:
            done(job.result)
        elif failed and isinstance(error, SweeperError):
            failed(error)
        elif failed and isinstance(error, StorageError):
            failed(SweeperError(explain_trouble(error)))
        elif self._notices and isinstance(error, StorageError):
            self._notices.add_error(error)
        else:
            raise error
        if self._notices:
            self._notices.announce()

    def _poll(self, name: str, running: _Running) -> None:
        if not running.thread.is_alive():
            del self._jobs[name]
            self._deliver(running.job, running.done, running.failed)
            return
        late = time.monotonic() - running.began > _BLINK_SECONDS
        again = partial(self._poll, name, running)
        self._set_timer(name, _SLOW_POLL_MS if late else _QUICK_POLL_MS, again)
        if late and running.slow:
            running.slow(running.job.done)

    def _set_timer(self, name: str, ms: int, action: Callable[[], object]) -> None:
        def fire() -> None:
            del self._timers[name]
            action()

        if self._source:
            self._timers[name] = self._source.after(ms, fire)

    def _stop_timer(self, name: str) -> None:
        if self._source and (timer := self._timers.pop(name, None)):
            self._source.after_cancel(timer)
