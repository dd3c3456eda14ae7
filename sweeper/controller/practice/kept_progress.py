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
        self._saver = saver
        self._early: list[_Change] | None = []  # changes made before the stored progress is read
        jobs.start(
            "progress",
            lambda _: course.load_progress(database),
            self._take,
            failed=lambda _: self._take(Progress()),  # the session tells what is wrong
        )

    @property
    def loaded(self) -> bool:
        return self._early is None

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
        if self._early is not None:
            self._early.append(change)
        self.now = change(self.now)
        self._notify()

    def _take(self, stored: Progress) -> None:
        for change in self._early or ():
            stored = change(stored)
        self.now, self._early = stored, None
        self._notify()
