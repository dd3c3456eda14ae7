"""Reads the board in a picture, and keeps the picture for the player to compare."""

from dataclasses import dataclass

from sweeper.controller.jobs import Job
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.pictures import Box, NoBoardError, Reading, read_picture

_MOST_LISTED = 12


@dataclass(frozen=True)
class Screenshot:
    """A picture file, and what was read from it."""

    data: bytes
    reading: Reading


class BoardNotFoundError(SweeperError):
    """No board was found. The picture is kept, so that the player can point the board out."""

    def __init__(self, message: str, data: bytes) -> None:
        super().__init__(message)
        self.data = data


def read_screenshot(data: bytes, job: Job, box: Box | None = None) -> Screenshot:
    """Read a picture, or a `box` in it."""
    try:
        reading = read_picture(data, job.progress, box)
    except NoBoardError as error:
        in_box = gettext("No board was found in that box; try again, or take a sharper screenshot.")
        raise BoardNotFoundError(in_box if box else str(error), data) from None
    return Screenshot(data, reading)


def cautions(reading: Reading) -> list[str]:
    """Sentences on what should be checked, for where the reading cannot be seen."""
    position, sentences = reading.position, []
    if reading.total_assumed:
        text = gettext("The total of {mines} mines is assumed from the board's size.")
        sentences.append(text.format(mines=position.total))
    if reading.doubtful:
        labels = [position.grid.label(cell) for cell in sorted(reading.doubtful)]
        if len(labels) > _MOST_LISTED:
            labels[_MOST_LISTED:] = ["…"]
        text = gettext("Check these cells, which may be misread: {cells}")
        sentences.append(text.format(cells=" ".join(labels)))
    return sentences
