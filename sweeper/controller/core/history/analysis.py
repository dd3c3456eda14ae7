"""Analyses the stored games, and sums them up. All of it is slow, and belongs on a worker."""

import time
from contextlib import suppress

from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.layout import Layout
from sweeper.model.options import Shape
from sweeper.model.played.recording import Recording
from sweeper.model.progress import OnProgress, ignore_progress
from sweeper.review.verdicts import judge_loss
from sweeper.routes.route import Route
from sweeper.routes.search import fewest_clicks
from sweeper.solver.odds import Solver
from sweeper.storage import skills
from sweeper.storage.database import Database
from sweeper.storage.errors import StorageError
from sweeper.storage.games.history import (
    load_game,
    read_route,
    store_loss,
    store_route,
    unjudged_losses,
)
from sweeper.training.report import SkillsReport, report_on
from sweeper.training.skills import analyse

_BATCH_SECONDS = 0.5  # of analysis for each transaction


def stored_route(database: Database, layout: Layout) -> Route | None:
    """Read a layout's route, if it has been worked out before and can be read."""
    with suppress(StorageError):
        return database.read(lambda connection: read_route(connection, layout))
    return None


def route_of(database: Database, layout: Layout, progress: OnProgress = ignore_progress) -> Route:
    """Read a layout's route, or else search for it and store it. Call it from a worker.

    Storage only saves time here, so its troubles are left for the saving of games to tell.
    """
    if stored := stored_route(database, layout):
        return stored
    route = fewest_clicks(layout, progress)
    with suppress(StorageError):
        database.write(lambda connection: store_route(connection, layout, route))
    return route


def analyse_waiting(
    database: Database,
    progress: OnProgress,
    player: str | None = None,
    shape: Shape | None = None,
    most: int | None = None,
) -> int:
    """Analyse a player's waiting games, the newest first, and return how many."""
    waiting = skills.waiting_games(database, player, shape)[:most]
    batch: list[skills.AnalysedGame] = []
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
            batch.append(skills.AnalysedGame(game, analyse(recording, solver)))
        else:  # damaged, and so never to be tried again
            batch.append(skills.AnalysedGame(game))
        if game is waiting[-1] or time.monotonic() - batch_began > _BATCH_SECONDS:
            stored = skills.store_analyses(database, batch)
            done, batch, batch_began = done + stored, [], time.monotonic()
    return done


def skills_report(
    database: Database, player: str | None = None, shape: Shape | None = None
) -> SkillsReport:
    """Sum up the games analysed so far: the user's, or those of an imported player."""
    return report_on(skills.load_past(database, player, shape))


def judge_losses(
    database: Database, player: str | None, solver: Solver, progress: OnProgress
) -> None:
    """File a player's losses as bad luck or mistakes, by the first mine: no undo erases that."""
    waiting = unjudged_losses(database, player)
    for done, game in enumerate(waiting):
        progress(done / len(waiting))
        recording = load_game(database, game)
        if judgement := recording and judge_loss(recording, solver, last=False):
            store_loss(database, game, judgement.mistake)


def load_recording(database: Database, game: int) -> Recording:
    """Read a stored game to be replayed, or refuse with a sentence if it is damaged."""
    if recording := load_game(database, game):
        return recording
    raise SweeperError(gettext("That game's moves are damaged, so it cannot be replayed."))
