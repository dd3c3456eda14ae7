"""Keeps the player's progress in the course: in memory at once, and on disk soon after."""

from collections.abc import Callable
from functools import partial

from sweeper.controller.jobs import Jobs
from sweeper.controller.observable import Observable
from sweeper.controller.practice.plan import now_ms
from sweeper.storage import course
from sweeper.storage.database import Database
from sweeper.storage.saver import Saver
from sweeper.training.progress import Progress, Run

_Change = Callable[[Progress], Progress]


class KeptProgress(Observable):
    """Holds the progress as it is `now`, and notifies once it is read and after each change."""

    def __init__(self, database: Database, jobs: Jobs, saver: Saver) -> None:
        super().__init__()
        self.now = Progress()
        self.loaded = False
        self._database, self._jobs, self._saver = database, jobs, saver
        self._changed_while_reading = False
        self._start_reading(lambda _: course.load_progress(database))

    def reach(self, name: str, step: int) -> None:
        self._change(lambda progress: progress.with_step(name, step))
        self._saver.save(partial(course.store_step, name=name, step=step, now=now_ms()))

    def abandon(self, name: str) -> None:
        self._change(lambda progress: progress.without_step(name))
        self._saver.save(partial(course.forget_step, name=name))

    def finish(self, name: str) -> None:
        self._change(lambda progress: progress.with_finished(name))
        self._saver.save(partial(course.store_finished, name=name, now=now_ms()))

    def add_solved(self, name: str) -> None:
        self._change(lambda progress: progress.with_solved(name))
        self._saver.save(partial(course.store_solved, name=name))

    def add_run(self, run: Run) -> None:
        self._change(lambda progress: progress.with_run(run))
        self._saver.save(partial(course.store_run, run=run))

    def set_declined(self, days: frozenset[int]) -> None:
        self._change(lambda progress: progress.with_declined(days))
        self._saver.save(partial(course.store_declined, days=days))

    def _change(self, change: _Change) -> None:
        self._changed_while_reading = not self.loaded
        self.now = change(self.now)
        self._notify()

    def _start_reading(self, read: Callable[[object], Progress]) -> None:
        # After a failure the session tells what is wrong.
        self._jobs.start("progress", read, self._take, failed=lambda _: self._settle(self.now))

    def _take(self, stored: Progress) -> None:
        if self._changed_while_reading:  # what was read may or may not hold that change
            self._changed_while_reading = False
            self._start_reading(self._read_once_saved)
        else:
            self._settle(stored)

    def _read_once_saved(self, _: object) -> Progress:
        self._saver.flush()
        return course.load_progress(self._database)

    def _settle(self, progress: Progress) -> None:
        self.now, self.loaded = progress, True
        self._notify()
