"""Writes in the background, so that saving never delays a click."""

import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from math import inf
from typing import Any

from sweeper.storage.database import Connection, Database
from sweeper.storage.errors import StorageError, Trouble

GATHER_SECONDS = 0.25  # a delay that lets changes in quick succession share one write
_RETRY_SECONDS = 5
_FLUSH_SECONDS = 10


@dataclass
class _Task:
    """A write that is waiting."""

    write: Callable[[Connection], Any]
    done: Callable[[Any], object] | None
    repeat: float | None
    error: Exception | None = None  # why its last try failed


class Saver:
    """Makes each write in a transaction of its own, in order, and retries those that fail.

    `on_error` hears of a write's first failure, on the saver's thread. `on_save` hears of each
    write as it is handed over, on the caller's.
    """

    def __init__(
        self,
        database: Database,
        on_error: Callable[[Exception], object],
        on_save: Callable[[], object] = lambda: None,
    ) -> None:
        self.database = database
        self._on_error = on_error
        self._on_save = on_save
        self._changed = threading.Condition()
        self._tasks: dict[Hashable, _Task] = {}
        self._due = inf
        self._asked = self._answered = 0
        self._thread: threading.Thread | None = None

    def save(
        self,
        write: Callable[[Connection], Any],
        *,
        key: Hashable = None,
        delay: float = 0,
        repeat: float | None = None,
        done: Callable[[Any], object] | None = None,
    ) -> None:
        """Make a change within `delay` seconds, in place of any that waits with the same `key`.

        `repeat` makes it again every so many seconds, until it is replaced. `done` gets the
        result once it is on the disk, on the saver's thread.
        """
        with self._changed:
            self._tasks[object() if key is None else key] = _Task(write, done, repeat)
            self._ask(delay)
        self._on_save()

    @property
    def busy(self) -> bool:
        """Whether any write is still to be made, repeated or tried again."""
        return bool(self._tasks)

    def failures(self) -> dict[Hashable, Exception]:
        """The error of each write that failed and still waits, by its key."""
        with self._changed:
            return {key: task.error for key, task in self._tasks.items() if task.error}

    def flush(self) -> None:
        """Wait until everything handed over so far has been tried."""
        with self._changed:
            if self._tasks:
                self._ask(0)
                wanted = self._asked
                self._changed.wait_for(lambda: self._answered >= wanted, _FLUSH_SECONDS)

    def close(self) -> None:
        """Try everything once more, and stop."""
        self.flush()
        with self._changed:
            self._thread = None
            self._changed.notify_all()

    def _ask(self, delay: float) -> None:
        self._asked += 1
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, name="saver", daemon=True)
            self._thread.start()
        self._wake_within(delay)

    def _wake_within(self, seconds: float) -> None:
        if time.monotonic() + seconds < self._due:
            self._due = time.monotonic() + seconds
            self._changed.notify_all()

    def _work(self) -> None:
        while True:
            with self._changed:
                while self._thread is threading.current_thread() and self._due > time.monotonic():
                    self._changed.wait(None if self._due == inf else self._due - time.monotonic())
                if self._thread is not threading.current_thread():
                    return
                tasks, asked, self._due = dict(self._tasks), self._asked, inf
            self._try_all(list(tasks.values()))
            with self._changed:
                for key, task in tasks.items():
                    if again := _RETRY_SECONDS if task.error else task.repeat:
                        self._wake_within(again)
                    elif self._tasks[key] is task:
                        del self._tasks[key]
                self._answered = asked
                self._changed.notify_all()

    def _try_all(self, tasks: list[_Task]) -> None:
        lock: StorageError | None = None  # each further write would only wait for it again
        for task in tasks:
            error = lock or self._try(task)
            if isinstance(error, StorageError) and error.trouble is Trouble.LOCKED:
                lock = error
            if error and not task.error:
                self._on_error(error)
            task.error = error

    def _try(self, task: _Task) -> Exception | None:
        try:
            result = self.database.write(task.write)
        except Exception as error:  # a fault in one write must not end all saving
            return error
        try:
            if task.done:
                task.done(result)
        except Exception as error:  # the write was made, so it is not tried again
            self._on_error(error)
        return None
