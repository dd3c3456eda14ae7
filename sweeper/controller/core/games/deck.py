"""Deals hard boards ahead of the first click, so that nobody waits for one."""

import threading
import time
from functools import partial

from sweeper.controller.core.jobs import Job, Jobs
from sweeper.dealing.dealer import SeededDealer
from sweeper.dealing.dice import Dice, fresh_seed
from sweeper.dealing.hard import moments_wanted
from sweeper.model.errors import SweeperError
from sweeper.model.game import level_dealt_by
from sweeper.model.layout import Layout
from sweeper.model.progress import OnProgress, ignore_progress

_DELAY_MS = 30  # lets the new board be drawn first
# A busy thread makes each call to Tk wait its turn. This one works for about a tenth of the time.
_REST_SECONDS = 0.004
_POLL_SECONDS = 0.02


class MarkedDealer(SeededDealer):
    """Chooses the start for another dealer, which then need not wait for a click."""

    start: int

    def __init__(self, dealer: SeededDealer) -> None:
        super().__init__(dealer.shape, dealer.mode, dealer.seed, dealer.grade, dealer.bbbv)
        self.in_play = False
        self._dealer = dealer
        shape, dice = dealer.shape, Dice(self.seed, "start")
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
            return self._dealer.lay_mines(self.start, report)
        finally:
            self._dealing.release()


class Deck:
    """Holds the next hard board of the kind that was last asked for."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._next: MarkedDealer | None = None

    def take(self, dealer: SeededDealer) -> SeededDealer:
        """Swap a random dealer for the one that has dealt ahead, if that is of the same kind."""
        if self._next and _deal_alike(self._next, dealer):
            return self._put_in_play(self._next)
        return self.deal_now(dealer)

    def deal_now(self, dealer: SeededDealer) -> SeededDealer:
        """Have a hard board dealt at once, from a marked start. The console cannot deal ahead."""
        if not moments_wanted(dealer.shape, dealer.grade) or not self._jobs.in_background:
            return dealer
        self._jobs.cancel("deal ahead")
        return self._put_in_play(MarkedDealer(dealer))

    def stop(self) -> None:
        """Stop dealing, since the player has gone on to another kind of board."""
        self._jobs.cancel("deal in hand", "deal ahead")

    def _put_in_play(self, dealer: MarkedDealer) -> MarkedDealer:
        dealer.in_play, self._next = True, None
        self._jobs.later("deal in hand", _DELAY_MS, partial(self._deal_in_hand, dealer))
        return dealer

    def _deal_in_hand(self, dealer: MarkedDealer) -> None:
        self._jobs.start(
            "deal in hand",
            lambda job: dealer.lay_mines(dealer.start, job.progress),
            lambda layout: self._deal_next(dealer),
            failed=_leave_to_first_click,
        )

    def _deal_next(self, in_hand: MarkedDealer) -> None:
        alike = SeededDealer(in_hand.shape, in_hand.mode, fresh_seed(), in_hand.grade, in_hand.bbbv)
        dealer = self._next = MarkedDealer(alike)

        def gently(job: Job) -> Layout:
            def rest(done: float) -> None:
                job.progress(done)
                if not dealer.in_play:
                    time.sleep(_REST_SECONDS)

            return dealer.lay_mines(dealer.start, rest)

        self._jobs.start("deal ahead", gently, lambda layout: None, failed=_leave_to_first_click)


def _deal_alike(one: SeededDealer, other: SeededDealer) -> bool:
    return (level_dealt_by(one), one.bbbv) == (level_dealt_by(other), other.bbbv)


def _leave_to_first_click(refusal: SweeperError) -> None:
    """Say nothing yet: the first click meets the same refusal, and offers an ordinary board."""
