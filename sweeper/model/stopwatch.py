"""The game's clock."""

from collections.abc import Callable

Clock = Callable[[], float]  # monotonic seconds


class Stopwatch:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._banked = 0
        self._since: float | None = None

    @property
    def ms(self) -> int:
        if self._since is None:
            return self._banked
        return self._banked + round(1000 * (self._clock() - self._since))

    def start(self) -> None:
        if self._since is None:
            self._since = self._clock()

    def stop_at(self, ms: int) -> None:
        self._banked = ms
        self._since = None
