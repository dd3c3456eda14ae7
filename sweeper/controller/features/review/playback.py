"""Lays a recording out in time, plays it at any speed, and winds it to any moment."""

import time
from bisect import bisect_right
from collections.abc import Sequence
from functools import partial

from sweeper.controller.core import labels
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable
from sweeper.model.input.pointer import PointerEvent
from sweeper.model.played.metrics import Figures, figures_of
from sweeper.model.played.recording import Recording
from sweeper.model.played.rewind import RewindableGame
from sweeper.review.judgements import Judgement

_TRAIL_MS = 350
SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4, 8)
_FRAME_MS = 16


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


class Playback(Observable):
    """A recording at one moment. At rest it stands just before a move."""

    def __init__(self, timeline: Timeline, game: RewindableGame, jobs: Jobs) -> None:
        super().__init__()
        self.recording = timeline.recording
        self.timeline = timeline
        self.game = game
        self.ms = 0.0
        self.speed: float = 1
        self._jobs = jobs
        self._figures: tuple[int, Figures] | None = None

    @staticmethod
    def of(recording: Recording, jobs: Jobs) -> "Playback":
        return Playback(Timeline(recording), RewindableGame(recording.deal, recording.moves), jobs)

    def close(self) -> None:
        self._jobs.cancel_all()

    @property
    def at(self) -> int:
        return self.game.at

    @property
    def playing(self) -> bool:
        return self._jobs.busy("frame")

    @property
    def next_cell(self) -> int | None:
        moves = self.recording.moves
        return moves[self.at].cell if self.at < len(moves) else None

    @property
    def figures(self) -> Figures:
        """The game's figures as they stand at this moment."""
        if not self._figures or self._figures[0] != self.at:
            self._figures = self.at, figures_of(self.game)
        return self._figures[1].at(int(self.ms))

    @property
    def trail(self) -> Sequence[PointerEvent]:
        return self.timeline.trail(self.ms)

    def counter_lines(self) -> list[tuple[str, str]]:
        return labels.counters(self.figures, self.game.shape, self.timeline.travel(int(self.ms)))

    def seek_move(self, at: int) -> None:
        """Stop before a move, with the clock and the pointer where that move is made."""
        moves = self.recording.moves
        at = max(0, min(at, len(moves)))
        self._stand_at(at, moves[at].ms if at < len(moves) else self.timeline.ms)

    def seek_time(self, ms: float) -> None:
        ms = max(0, min(ms, self.timeline.ms))
        self._stand_at(self._moves_by(ms) if ms else 0, ms)

    def step(self, direction: int) -> None:
        self.seek_move(self.at + direction)

    def jump(self, direction: int) -> None:
        """Go to the next guess or mistake in that direction, or else to the end.

        From the end, where a review opens, the next is the first.
        """
        risky = [judgement.move for judgement in self.timeline.risks()]
        if direction > 0 and self.at == self.timeline.moves:
            self.seek_move(min(risky, default=self.at))
        elif direction > 0:
            self.seek_move(min((at for at in risky if at > self.at), default=self.timeline.moves))
        else:
            self.seek_move(max((at for at in risky if at < self.at), default=0))

    def toggle(self) -> None:
        if self.playing:
            self._stand_at(self.at, self.ms)
            return
        if self.at == self.timeline.moves:
            self.seek_move(0)
        self._leave_moment()
        self._frame(time.monotonic())

    def stop(self) -> None:
        if self.playing:
            self.toggle()

    def change_speed(self, direction: int) -> None:
        """Go one step slower or faster, if there is one."""
        index = SPEEDS.index(self.speed) + direction
        self.speed = SPEEDS[max(0, min(index, len(SPEEDS) - 1))]
        self.notify()

    def cycle_speed(self) -> None:
        """Go one step faster, and from the fastest to the slowest."""
        self.change_speed(-len(SPEEDS) if self.speed == SPEEDS[-1] else 1)

    def _leave_moment(self) -> None:
        """Put away whatever was being said of the moment on show."""

    def _arrive(self) -> None:
        self.notify()

    def _moves_by(self, ms: float) -> int:
        return bisect_right(self.recording.moves, ms, key=lambda move: move.ms)

    def _stand_at(self, at: int, ms: float) -> None:
        self._jobs.cancel("frame")
        self._leave_moment()
        self.game.wind_to(at)
        self.ms = ms
        self._arrive()

    def _frame(self, last: float) -> None:
        now = time.monotonic()
        self.ms = min(self.ms + 1000 * (now - last) * self.speed, self.timeline.ms)
        if (at := self._moves_by(self.ms)) != self.at:
            self.game.wind_to(at)
        if self.at < self.timeline.moves:
            self._jobs.later("frame", _FRAME_MS, partial(self._frame, now))
        else:
            self.ms = self.timeline.ms
        self.notify()
