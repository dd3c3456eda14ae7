"""How long a player waits for a puzzle, and how long one takes to make."""

import os
import time
from contextlib import closing
from statistics import median

from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.learn.trainer import Trainer
from sweeper.solver.odds import Solver
from sweeper.storage.database import Database
from sweeper.storage.saver import Saver
from sweeper.training.puzzles.making import make_puzzle
from tests.bench.timing import timed
from tests.sessions import Timers

LIMIT_MS = 100
_SITTINGS, _PUZZLES_PER_SITTING = 6, 2
_SECONDS_PER_PUZZLE = 2
_SEEDS = 21


def waiting():
    """The longest wait of a new player who solves every puzzle, and so climbs from 800 to 2400.

    The program starts afresh for every second puzzle. The first of each sitting counts too.
    """
    loop, waits = Timers(), []
    for _ in range(_SITTINGS):
        database = Database(os.environ["SWEEPER_HOME"])
        trainer = Trainer(database, Jobs(loop), Saver(database, print))
        with closing(trainer.saver):
            waits += _waits_in_a_sitting(trainer, loop)
    assert trainer.progress.now.rating.now > 2400
    return max(waits), LIMIT_MS


def _waits_in_a_sitting(trainer, loop):
    def wait_for(start):
        began = time.perf_counter()
        run = start()
        loop.until(lambda: run.takes_moves)
        waits.append(1000 * (time.perf_counter() - began))
        return run

    def solve():
        later = time.monotonic() + _SECONDS_PER_PUZZLE
        loop.until(lambda: time.monotonic() > later)
        while run.takes_moves:
            run.open(min(Solver().odds(run.field.position()).safe))

    waits = []
    loop.until(lambda: trainer.progress.loaded)
    with closing(wait_for(trainer.puzzles)) as run:
        for _ in range(_PUZZLES_PER_SITTING - 1):
            solve()
            wait_for(lambda: run.go_on() or run)
        solve()
    return waits


def making():
    """The median time to make one from nothing, at the slowest rating in steps of 200."""

    def at(rating):
        return median(timed(make_puzzle, rating, seed, Solver()) for seed in range(_SEEDS))

    return max(map(at, range(600, 2401, 200))), LIMIT_MS
