"""The game's clock."""

import ctypes
import sys
import time
from collections.abc import Callable

Clock = Callable[[], float]  # monotonic seconds
_SHORTEST_SLEEP_SECONDS = 1


class AwakeClock:
    """A precise clock that runs on through sleep, less what a coarse one says was slept."""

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
    """Time asleep is not play time. Only on Windows does `perf_counter` count it."""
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
