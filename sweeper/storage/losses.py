"""Files each loss under bad luck or mistake."""

from functools import partial

from sweeper.model.recording import Recording
from sweeper.review.verdicts import judge_loss
from sweeper.solver.odds import Solver
from sweeper.storage.database import Database
from sweeper.storage.history import Slot, store_loss


def file_loss(database: Database, slot: Slot, recording: Recording) -> None:
    """By the first mine hit, which is the one that an undo cannot erase."""
    if judgement := judge_loss(recording, Solver(), last=False):
        database.write(partial(store_loss, slot=slot, mistake=judgement.avoidable))
