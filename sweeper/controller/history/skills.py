"""Finds the player's skills in the stored games, and sums them up. Both belong on a worker."""

import time
from collections.abc import Callable

from sweeper.solver.odds import Solver
from sweeper.storage import training
from sweeper.storage.database import Database
from sweeper.storage.games.history import load_game
from sweeper.training.report import SkillsReport, report_on
from sweeper.training.skills import Analysis, analyse

_BATCH_SECONDS = 0.5  # of analysis for each transaction


def analyse_waiting(
    database: Database, progress: Callable[[float], object], player: str | None = None
) -> int:
    """Analyse a player's waiting games, and return how many. `progress` cancels by raising."""
    waiting = training.waiting_games(database, player)
    batch: list[training.AnalysedGame] = []
    done, share = 0, 0.0
    batch_began = time.monotonic()

    def tell() -> bool:
        progress(share)
        return False

    solver = Solver(tell)  # so that even one huge game can be cancelled
    for index, game in enumerate(waiting):
        share = index / len(waiting)
        progress(share)
        if recording := load_game(database, game.id):
            flagless = not recording.game().ever_flagged
            batch.append(training.AnalysedGame(game, analyse(recording, solver), flagless))
        else:  # damaged, and so never to be tried again
            batch.append(training.AnalysedGame(game, Analysis({}, []), None))
        if game is waiting[-1] or time.monotonic() - batch_began > _BATCH_SECONDS:
            stored = training.store_analyses(database, batch)
            done, batch, batch_began = done + stored, [], time.monotonic()
    return done


def skills_report(database: Database, player: str | None = None) -> SkillsReport:
    """From the games analysed so far: those played here, or those of an imported player."""
    return report_on(training.load_counts(database, player))
