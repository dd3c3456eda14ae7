"""A limit on work. It counts steps, not seconds, so a result is the same on every machine."""

from collections.abc import Callable

from sweeper.model.errors import CancelledError


class OutOfWorkError(Exception):
    """A search has spent its budget."""


def never() -> bool:
    return False


class Budget:
    """Counts down the steps that a search may take. One is about a microsecond of Python."""

    def __init__(self, steps: int, cancelled: Callable[[], bool] = never) -> None:
        self.steps = steps
        self._cancelled = cancelled

    def spend(self, steps: int) -> None:
        """Count some steps. Raises an error if they are too many, or the work is cancelled."""
        if self._cancelled():
            raise CancelledError
        self.steps -= steps
        if self.steps < 0:
            raise OutOfWorkError

    def require(self, steps: int) -> None:
        """Give up now on work that is sure to take more than is left."""
        if steps > self.steps:
            self.spend(steps)
