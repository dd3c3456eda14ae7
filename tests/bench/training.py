"""Graded boards, drills and skills, each beside its limit or beside ms_toollib."""

import os
import tempfile
import time
from dataclasses import replace
from statistics import median

import ms_toollib

from sweeper.controller.core.history.analysis import analyse_waiting, skills_report
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.learn.trainer import Trainer
from sweeper.dealing.bbbv_range import BbbvRange
from sweeper.dealing.dealer import SeededDealer
from sweeper.formats.replays.evf_writer import write_evf
from sweeper.model.options import STANDARD_SHAPES, Grade, Mode
from sweeper.model.progress import ignore_progress
from sweeper.model.standing import Origin
from sweeper.solver.hints import first_click
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique
from sweeper.storage.database import Database
from sweeper.storage.saver import Saver
from sweeper.training.skills import analyse
from tests.bench.timing import medians, timed
from tests.sessions import Timers
from tests.support import EXPERT
from tests.training.players import simulated_game, store

GAMES = 10_000
NOTICEABLE_MS = 300
NEXT_DRILL_MS = 100
FIENDISH_MS = 2000


def grades():
    """The median deal of the slowest level and grade below fiendish."""
    easier = Grade.EASY, Grade.MEDIUM, Grade.HARD
    kinds = [(shape, grade) for shape in STANDARD_SHAPES.values() for grade in easier]
    return max(_median_deal(*kind) for kind in kinds), NOTICEABLE_MS


def fiendish():
    """The median deal of a fiendish Expert board."""
    return _median_deal(STANDARD_SHAPES["expert"], Grade.FIENDISH), FIENDISH_MS


def by_3bv():
    """The median deal of an Expert board with a 3BV of 120 to 135."""
    wanted = BbbvRange(120, 135)
    return _median_deal(STANDARD_SHAPES["expert"], None, Mode.OPENING, wanted), NOTICEABLE_MS


def _median_deal(shape, grade, mode=Mode.NO_GUESS, bbbv=None):
    dealers = (SeededDealer(shape, mode, seed, grade, bbbv) for seed in range(21))
    return median(timed(dealer.lay_mines, first_click(shape, mode)) for dealer in dealers)


def drill():
    """The longest wait for the next drill, in any technique, after a second's thought on each."""

    def answer(run, cell):
        run.open(cell)
        run.go_on()  # the right answer would stay for a moment
        loop.until(lambda: run.takes_moves)

    loop, waits = Timers(), []
    database = Database(os.environ["SWEEPER_HOME"])
    trainer = Trainer(database, Jobs(loop), Saver(database, print))
    for technique in Technique:
        run = trainer.drills(technique, seed=1)
        loop.until(lambda run=run: run.takes_moves)
        for _ in range(3):
            cell, later = min(Solver().odds(run.field.position()).safe), time.monotonic() + 1
            loop.until(lambda later=later: time.monotonic() > later)
            waits.append(timed(answer, run, cell))
        run.close()
    return max(waits), NEXT_DRILL_MS


def skills():
    """The report on a history of Expert wins, which have the most moves."""

    def copy(connection):
        for table, key in (("games", "id"), ("skills", "game"), ("accounts", "game")):
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(f"{key} + ?1" if name == key else name for name in columns)
            connection.executemany(
                f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} <= {len(games)}",
                [(offset,) for offset in range(len(games), GAMES, len(games))],
            )

    database, games = Database(os.environ["SWEEPER_HOME"]), _expert_wins()
    store(database, *(replace(game, origin=Origin.FRESH) for game in games))
    analyse_waiting(database, ignore_progress)
    database.write(copy)
    assert skills_report(database).games == GAMES
    return medians(7, lambda _: timed(skills_report, database), lambda _: NOTICEABLE_MS)


def analysis():
    """One Expert win. ms_toollib's reading of the file is not timed."""

    def peer(index):
        with tempfile.TemporaryDirectory() as folder:
            path = os.path.join(folder, "game.evf")
            with open(path, "wb") as file:
                file.write(write_evf(games[index]))
            video = ms_toollib.EvfVideo(path)
            video.parse()
            video.analyse()
            return timed(video.analyse_for_features, ["pluck"])

    games = _expert_wins()
    return medians(len(games), lambda index: timed(analyse, games[index], Solver()), peer)


def _expert_wins():
    return [simulated_game(seed, shape=EXPERT, grade=None) for seed in range(10)]
