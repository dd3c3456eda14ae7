"""The worst cases: a long history and a tangled position, each beside its limit."""

import os

from sweeper.model.options import LEVELS, Mode
from sweeper.solver.hints import find_hint
from sweeper.solver.odds import Solver
from sweeper.storage.database import Database
from sweeper.storage.statistics import level_statistics, levels_played
from tests.bench.timing import medians, timed
from tests.solver.positions import scattered

GAMES = 100_000
NOTICEABLE_MS = 300
TANGLE_MS = 2000


def long_history(folder):
    """All on one level, which is the slowest case for the statistics."""

    def fill(connection):
        connection.executemany(
            """INSERT INTO games VALUES
                (?1, ?1, 30, 16, 99, 'opening', ?2, ?3, 170, 170, 90, 50, 60, 0, 1, ?4, NULL, 0)""",
            (
                (
                    game,
                    "lost" if game % 3 else "won",
                    60_000 + game * 7919 % 90_000,
                    "luck" if game % 3 else None,
                )
                for game in range(GAMES)
            ),
        )
        connection.execute(
            "INSERT INTO plays SELECT id, 0, zeroblob(60), zeroblob(1400) FROM games"
        )
        return True

    database = Database(folder)
    assert database.write(fill)
    return database


def statistics():
    def open_statistics():
        assert level_statistics(database, LEVELS["expert"], Mode.OPENING.value).played == GAMES
        levels_played(database)

    database = long_history(os.environ["SWEEPER_HOME"])
    return medians(7, lambda _: timed(open_statistics), lambda _: NOTICEABLE_MS)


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
