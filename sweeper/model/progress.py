"""How long work says how far it has come."""

from collections.abc import Callable

OnProgress = Callable[[float], object]  # is told the share done, and may raise CancelledError


def ignore_progress(done: float) -> None:
    pass
