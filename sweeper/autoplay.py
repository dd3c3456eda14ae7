"""Plays whole games with the coach's advice, to measure how often it wins."""

import multiprocessing
import signal
from collections.abc import Generator, Iterator
from contextlib import ExitStack, suppress
from math import sqrt
from multiprocessing.connection import wait
from typing import Any

from sweeper.dealing.dealer import SeededDealer
from sweeper.dealing.rules import start_game
from sweeper.locale import current_language, gettext, use_language
from sweeper.model.errors import SweeperError
from sweeper.model.game import Deal, Game, Status
from sweeper.solver.hints import first_click, next_moves
from sweeper.solver.odds import Solver

_Z_95 = 1.959964


def play(game: Game) -> bool:
    solver = Solver()
    start = game.marked_start
    game.open(first_click(game.shape, game.dealer.mode) if start is None else start)
    while not game.over:
        for cell in next_moves(game.position(), solver).cells:
            game.open(cell)
    return game.status is Status.WON


def play_nth(source: SeededDealer | Deal, index: int) -> bool:
    return play(start_game(source.nth(index) if isinstance(source, SeededDealer) else source))


def play_series(source: SeededDealer | Deal, games: int, jobs: int) -> Generator[bool, None, None]:
    """Yield whether each game was won, in any order. A game depends only on its index."""
    jobs = min(jobs, games)
    if jobs == 1:
        yield from (play_nth(source, index) for index in range(games))
        return
    # Spawning works alike on every system and in the executable. Each worker has a pipe of its
    # own, because a pool's shared locks hang for ever if a worker is killed while it holds one.
    context = multiprocessing.get_context("spawn")
    readers: list[Any] = []
    with ExitStack() as cleanup:
        for job in range(jobs):
            reader, writer = context.Pipe(duplex=False)
            share = (source, range(job, games, jobs), current_language(), writer)
            worker = context.Process(target=_work, args=share)
            worker.start()
            writer.close()
            readers.append(reader)
            for action in (reader.close, worker.join, worker.terminate):  # run in reverse
                cleanup.callback(action)
        yield from _gather(readers)


def _gather(readers: list[Any]) -> Iterator[bool]:
    while readers:
        ready: list[Any] = wait(readers)
        for reader in ready:
            try:
                result = reader.recv()
            except (EOFError, OSError):
                complaint = gettext("A worker process ended early; try fewer --jobs.")
                raise SweeperError(complaint) from None
            if result is None:
                readers.remove(reader)
            elif isinstance(result, Exception):
                raise result
            else:
                yield result


def _work(source: SeededDealer | Deal, indexes: range, language: str, results: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's business
    with suppress(OSError):  # the parent has gone
        try:
            use_language(language)
            for index in indexes:
                results.send(play_nth(source, index))
        except Exception as error:
            results.send(error)
        results.send(None)


def interval_95(won: int, games: int) -> tuple[float, float]:
    """Work out Wilson's 95% interval for a win rate. It stays honest at 0% and 100%."""
    squared = _Z_95**2
    centre = (won + squared / 2) / (games + squared)
    margin = _Z_95 * sqrt(won * (games - won) / games + squared / 4) / (games + squared)
    return centre - margin if won else 0.0, centre + margin if won < games else 1.0
