"""A recorded game laid out in time: its risks, its pace and its pointer."""

from bisect import bisect_right
from collections.abc import Sequence

from sweeper.model.input.pointer import PointerEvent
from sweeper.model.played.recording import Recording
from sweeper.review.judgements import Judgement

_TRAIL_MS = 350


class Timeline:
    """What a replay's time bar shows. A worker adds to `judgements` while it is being read."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.moves = len(recording.moves)
        self.ms = max(recording.ms, recording.moves[-1].ms if recording.moves else 0)
        self.judgements: dict[int, Judgement] = {}  # by their move, for those that opened cells
        self._waits: dict[int, int] = {}
        self._last: int | None = None
        self._travel = recording.path.travel()  # which also unpacks the path

    def add(self, judgement: Judgement) -> None:
        """Take in the next verdict, in the order of play."""
        move = judgement.move
        self.judgements[move] = judgement
        if self._last is not None:
            self._waits[move] = self.time_of(move) - self.time_of(self._last)
        self._last = move

    def in_order(self) -> list[Judgement]:
        return [self.judgements[move] for move in sorted(self.judgements.copy())]

    def risks(self) -> list[Judgement]:
        """The guesses and the mistakes."""
        return [each for each in self.in_order() if each.risk]

    def time_of(self, move: int) -> int:
        return self.recording.moves[move].ms

    def waits(self) -> dict[int, int]:
        """For each move that opened cells, the milliseconds since the last that did."""
        return self._waits.copy()

    def pace(self, slices: int) -> list[int]:
        """For each equal slice of the game, the longest wait that runs through it."""
        longest, per_ms = [0] * slices, slices / (self.ms + 1)
        for move, wait in self.waits().items():
            end = self.time_of(move)
            for index in range(int((end - wait) * per_ms), int(end * per_ms) + 1):
                longest[index] = max(longest[index], wait)
        return longest

    def trail(self, ms: float) -> Sequence[PointerEvent]:
        """The pointer's last moments. The last event is where it is."""
        end = self._events_by(ms)
        return self.recording.path.events[max(0, self._events_by(ms - _TRAIL_MS) - 1) : end]

    def travel(self, ms: float) -> float:
        events = self._events_by(ms)
        return self._travel[events - 1] if events else 0

    def _events_by(self, ms: float) -> int:
        return bisect_right(self.recording.path.events, ms, key=lambda event: event.ms)
