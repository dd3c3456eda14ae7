"""The old way to open a review, until its callers use `replay.review.open_review`."""

from sweeper.controller.jobs import Jobs
from sweeper.controller.replay.review import LoadedReplay, Review
from sweeper.storage.database import Database
from sweeper.storage.folder import data_folder

__all__ = ["LoadedReplay", "Playback"]


class Playback(Review):
    """A review on the usual data folder."""

    def __init__(self, replay: LoadedReplay, jobs: Jobs) -> None:
        super().__init__(replay, jobs, Database(data_folder()))
