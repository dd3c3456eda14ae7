"""Turns boards, positions and replays into files. Saving one is no help, though studying it is."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from sweeper.controller.core import labels
from sweeper.controller.core.jobs import Job, Jobs
from sweeper.controller.core.settings import Setting
from sweeper.formats.boards.mbf import write_mbf
from sweeper.formats.boards.mine import write_mine
from sweeper.formats.files import about_file, write_file
from sweeper.formats.replays.evf_writer import check_expressible, write_evf
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.played.recording import Recording
from sweeper.model.position import Position

PLAYER_NAME = Setting("player_name", "", str)  # for saved replays


@dataclass(frozen=True)
class Export:
    """A file that is ready to be saved."""

    name: str  # a suggestion, with its ending
    contents: Callable[[], bytes]
    omission: str = ""  # a sentence on what the format cannot hold

    def save(
        self,
        path: str,
        jobs: Jobs,
        done: Callable[[], object],
        failed: Callable[[SweeperError], object],
    ) -> None:
        def write(job: Job) -> None:
            with about_file(path):
                write_file(path, self.contents())

        jobs.start(f"save {path}", write, lambda nothing: done(), failed=failed)


def board_export(recording: Recording) -> Export:
    layout = recording.deal.layout
    return Export("board.mbf", lambda: write_mbf(layout))


def position_export(position: Position) -> Export:
    return Export("position.mine", lambda: write_mine(position))


def replay_export(recording: Recording, own_name: str = "") -> Export:
    """Make an EVF file. The user's games get `own_name`; an imported one keeps its player."""
    check_expressible(recording)
    if recording.player is None:
        recording = replace(recording, player=own_name)
    parts = [recording.deal.shape.name.replace("/", "-"), f"{recording.ms / 1000:.3f}s"]
    if recording.started:
        parts.append(labels.date(recording.started))
    cut = recording.deal.forgiving and recording.game().mistakes
    omission = gettext("The replay ends at the first mine.") if cut else ""
    name = "_".join(parts) + ".evf"
    return Export(name, lambda: write_evf(recording), omission)
