"""Deals hard boards ahead of the first click, so that nobody waits for one."""

import threading
import time
from functools import partial

from sweeper.controller.core.games.sources import Request
from sweeper.controller.core.jobs import Job, Jobs
from sweeper.dealing.dealer import SeededDealer
from sweeper.dealing.dice import Dice, fresh_seed
from sweeper.dealing.hard import moments_wanted
from sweeper.model.errors import SweeperError
from sweeper.model.layout import Layout
from sweeper.model.progress import OnProgress, ignore_progress

_DELAY_MS = 30  # lets the new board be drawn first
# A busy thread makes each call to Tk wait its turn. This one works for about a tenth of the time.
_REST_SECONDS = 0.004
_POLL_SECONDS = 0.02


class MarkedDealer(SeededDealer):
    """Deals a random board from a start of its own choosing, so it need not wait for a click."""

    start: int

    def __init__(self, request: Request) -> None:
        shape, mode, grade = request.level
        super().__init__(shape, mode, fresh_seed(), grade, request.bbbv)
        self.request = request
        self.in_play = False
        dice = Dice(self.seed, "start")
        row, column = (side // 4 + dice.below(side // 2) for side in (shape.height, shape.width))
        self.start = shape.grid.cell(row, column)
        self._dealing = threading.Lock()
        self._done = 0.0

    def lay_mines(self, start: int, progress: OnProgress = ignore_progress) -> Layout:
        """Deal from its own start, or wait for the worker that has already begun to."""

        def report(done: float) -> None:
            self._done = done
            progress(done)

        while not self._dealing.acquire(timeout=_POLL_SECONDS):
            progress(self._done)
        try:
            return super().lay_mines(self.start, report)
        finally:
            self._dealing.release()


class Deck:
    """Holds the next hard board of the kind that was last asked for."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._next: MarkedDealer | None = None

    def take(self, request: Request) -> MarkedDealer | None:
        """Give a dealer for a random hard board. None for any other, or with no window to mark."""
        shape, _, grade = request.level
        is_random = request.seed is None and request.deal is None
        if not (is_random and moments_wanted(shape, grade) and self._jobs.in_background):
            return None
        dealer = self._next
        if dealer is None or dealer.request != request:
            self._jobs.cancel("deal ahead")
            dealer = MarkedDealer(request)
        dealer.in_play, self._next = True, None
        self._jobs.later("deal in hand", _DELAY_MS, partial(self._deal_in_hand, dealer))
        return dealer

    def _deal_in_hand(self, dealer: MarkedDealer) -> None:
        self._jobs.start(
            "deal in hand",
            lambda job: dealer.lay_mines(dealer.start, job.progress),
            lambda layout: self._deal_next(dealer.request),
            failed=_leave_to_first_click,
        )

    def _deal_next(self, request: Request) -> None:
        dealer = self._next = MarkedDealer(request)

        def gently(job: Job) -> Layout:
            def rest(done: float) -> None:
                job.progress(done)
                if not dealer.in_play:
                    time.sleep(_REST_SECONDS)

            return dealer.lay_mines(dealer.start, rest)

        self._jobs.start("deal ahead", gently, lambda layout: None, failed=_leave_to_first_click)


def _leave_to_first_click(refusal: SweeperError) -> None:
    """Say nothing yet: the first click meets the same refusal, and offers an ordinary board."""
