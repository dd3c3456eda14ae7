"""The worst cases: a long history and a tangled position, each beside its limit."""

import os
from contextlib import closing
from dataclasses import replace
from functools import partial
from statistics import median

from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.session import Session
from sweeper.controller.features.records.records import Records
from sweeper.model.options import Level
from sweeper.model.played.metrics import Metric, Result
from sweeper.solver.hints import find_hint
from sweeper.solver.odds import Solver
from sweeper.storage.database import Database
from sweeper.storage.games.browsing import Order, Selection
from sweeper.storage.games.rankings import RANKED_METRICS, Wins, ranking
from sweeper.storage.games.statistics import level_statistics, levels_played, levels_won
from tests.bench.timing import timed
from tests.solver.positions import scattered
from tests.support import EXPERT

GAMES = 100_000
PAGE = 200  # the rows that History loads at a time
NOTICEABLE_MS = 300
TANGLE_MS = 2000


def make_history(folder, games=GAMES):
    """A returning player's games. All are on one level, the slowest case for the statistics."""

    def row(game):
        lost, bbbv = game % 3, 120 + game * 31 % 110
        ms, solved = 60_000 + game * 7919 % 90_000, bbbv // 2 if lost else bbbv
        return game, "lost" if lost else "won", ms, bbbv, solved, "luck" if lost else None

    def fill(connection):
        connection.executemany(
            """INSERT INTO games (id, started, result, ms, bbbv, solved, loss, width, height, mines,
                    mode, lefts, rights, chords, assisted, fresh, revision, analysed)
                VALUES (?1, ?1, ?2, ?3, ?4, ?5, ?6, 30, 16, 99, 'opening', 90, 50, 60, 0, 1, 0, 1)
            """,
            map(row, range(games)),
        )
        connection.execute(
            """INSERT INTO plays (game, start, layout, moves)
            SELECT id, 0, zeroblob(60), zeroblob(1400) FROM games"""
        )
        connection.execute("INSERT INTO settings VALUES ('newcomer', 'off')")
        return True

    database = Database(folder)
    assert database.write(fill)
    return database


def statistics():
    """The slowest of the Statistics page and the rankings."""

    def open_ranking(metric):
        assert ranking(database, Wins(Level(EXPERT)), metric)
        levels_played(database), levels_won(database)

    def open_statistics():
        assert level_statistics(database, Level(EXPERT)).played == GAMES
        levels_played(database), levels_won(database)

    database = make_history(os.environ["SWEEPER_HOME"])
    pages = [partial(open_ranking, metric) for metric in (*RANKED_METRICS, Metric.BBBV)]
    times = (median(timed(page) for _ in range(7)) for page in (open_statistics, *pages))
    return max(times), NOTICEABLE_MS


def history():
    """The first page in the slowest order, of all games or of one level's losses."""

    def first_page(selection):
        rows = []
        records.select(selection, lambda found: records.games(found.ids[:PAGE], rows.extend))
        assert len(rows) == PAGE

    make_history(os.environ["SWEEPER_HOME"])
    filters = (Selection(), Selection(level=Level(EXPERT), result=Result.LOST))
    orders = (*Order, Metric.BBBV, *RANKED_METRICS)
    selections = [replace(each, order=order) for each in filters for order in orders]
    with closing(Session()) as session:
        records = Records(session.games, Jobs())
        times = [median(timed(first_page, each) for _ in range(3)) for each in selections]
    return max(times), NOTICEABLE_MS


def tangle():
    """The slowest odds and hint among boards whose safe cells are opened at random."""

    def analyze(position):
        solver = Solver()
        find_hint(position, solver.odds(position), solver)

    positions = (
        scattered(side, side, int(density * side**2), opened, seed=1)[1]
        for side in (40, 100, 255)
        for density in (0.2, 0.35)
        for opened in (0.15, 0.3, 0.5)
    )
    return max(timed(analyze, position) for position in positions), TANGLE_MS
