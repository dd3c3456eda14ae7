"""The game's clock."""

import ctypes
import sys
import time
from collections.abc import Callable

Clock = Callable[[], float]  # monotonic seconds
_SHORTEST_SLEEP_SECONDS = 1


class AwakeClock:
    """Tells the time without the time asleep.

    The `precise` clock runs on through sleep, and the coarse `awake` one shows how long that was.
    """

    def __init__(self, precise: Clock, awake: Clock) -> None:
        self._precise, self._awake = precise, awake
        self._lead = precise() - awake()
        self._slept = 0.0

    def __call__(self) -> float:
        now = self._precise()
        lead = now - self._awake()
        if lead - self._lead > _SHORTEST_SLEEP_SECONDS:
            self._slept += lead - self._lead
        self._lead = lead
        return now - self._slept


def system_clock() -> Clock:
    """Choose a clock that stands still during sleep. `perf_counter` does, except on Windows."""
    if sys.platform == "win32":

        def awake() -> float:
            ticks = ctypes.c_ulonglong()
            ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
            return ticks.value / 10_000_000

        return AwakeClock(time.perf_counter, awake)
    return time.perf_counter


class Stopwatch:
    """Adds up the time between each start and stop."""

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
