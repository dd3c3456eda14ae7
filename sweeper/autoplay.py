"""Plays whole games with the coach's advice, to measure how often it wins."""

import multiprocessing
import signal
from collections.abc import Iterator
from functools import partial
from math import sqrt

from sweeper.dealing.dealer import SeededDealer
from sweeper.model.errors import SweeperError
from sweeper.model.game import Board, Game, Status
from sweeper.solver.odds import Solver
from sweeper.solver.player import first_click, next_moves

_Z_95 = 1.959964


def play(game: Game) -> bool:
    solver = Solver()
    start = game.marked_start
    game.open(first_click(game.shape, game.dealer.mode) if start is None else start)
    while not game.over:
        for cell in next_moves(game.position(), solver).cells:
            game.open(cell)
    return game.status is Status.WON


def play_nth(source: SeededDealer | Board, index: int) -> bool:
    return play(Game(source.nth(index) if isinstance(source, SeededDealer) else source))


def play_series(source: SeededDealer | Board, games: int, jobs: int) -> Iterator[bool]:
    """Whether each game was won. A game depends on its index alone, never on its process."""
    jobs = min(jobs, games)
    if jobs == 1:
        yield from (play_nth(source, index) for index in range(games))
        return
    size = max(1, min(8, games // (8 * jobs)))
    batches = (range(games)[start : start + size] for start in range(0, games, size))
    others = set(multiprocessing.active_children())
    # Spawning works alike on every system and in the executable.
    with multiprocessing.get_context("spawn").Pool(jobs, _leave_ctrl_c_to_the_parent) as pool:
        workers = set(multiprocessing.active_children()) - others
        results = pool.imap(partial(_play_batch, source), batches)
        while True:
            try:
                yield from results.next(timeout=1)
            except StopIteration:
                return
            except multiprocessing.TimeoutError:
                # A pool would wait for ever for the games of a worker that was killed.
                if not all(worker.is_alive() for worker in workers):
                    raise SweeperError("A worker process was ended; try fewer --jobs.") from None


def _play_batch(source: SeededDealer | Board, indexes: range) -> list[bool]:
    return [play_nth(source, index) for index in indexes]


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def interval_95(won: int, games: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest at 0% and 100%."""
    squared = _Z_95**2
    centre = (won + squared / 2) / (games + squared)
    margin = _Z_95 * sqrt(won * (games - won) / games + squared / 4) / (games + squared)
    return centre - margin if won else 0.0, centre + margin if won < games else 1.0
