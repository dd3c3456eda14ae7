"""Reads a file, a screenshot or what was pasted, ready to be shown. A worker may run all of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from sweeper.controller.core.documents import ReplayFiles, Replays
from sweeper.controller.core.jobs import Job
from sweeper.formats.boards.puzzle_code import PuzzleBoard
from sweeper.formats.documents import Document, Picture, UnknownContentError, read_text
from sweeper.formats.files import about_file, complaint_about, read_document
from sweeper.formats.search import is_collection
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.game import Deal
from sweeper.model.position import Position
from sweeper.pictures import Box, NoBoardError, Reading, grab_clipboard, read_picture
from sweeper.training.puzzles.puzzle import RatedPuzzle, rate_board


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


Opened = Deal | Position | RatedPuzzle | Screenshot | Replays


class NothingToPasteError(SweeperError):
    """The clipboard holds nothing that Sweeper can read."""

    def __init__(self) -> None:
        super().__init__(
            gettext(
                "The clipboard holds no board; "
                "copy a screenshot, a board code, a position or a replay first."
            )
        )


def load_file(path: str, job: Job, expected: str = "") -> Opened:
    """Read a file of any kind. `expected` is as for `read_document`."""
    with about_file(path):
        document = read_document(path, expected)
    try:
        return _ready_to_show(document, job)
    except SweeperError as error:
        complaint = complaint_about(path, str(error))
        if isinstance(error, BoardNotFoundError):
            raise BoardNotFoundError(complaint, error.data) from None
        raise SweeperError(complaint) from None


def load_files(paths: Sequence[str], job: Job) -> Opened | ReplayFiles:
    """Take files that were dropped or copied: a collection is imported, or else the first opens."""
    return ReplayFiles(paths) if is_collection(paths) else load_file(paths[0], job)


def load_pasted(text: str, job: Job) -> Opened | ReplayFiles:
    """Read the clipboard's `text` or, if that is no board, its picture or its files."""
    try:
        return _ready_to_show(read_text(text), job)
    except UnknownContentError:
        pass
    try:
        content = grab_clipboard()
    except SweeperError:
        if not text:
            raise
        content = None  # whoever pastes words is not told about Pillow
    if not content:
        raise NothingToPasteError
    return load_files(content, job) if isinstance(content, list) else read_screenshot(content, job)


def _ready_to_show(document: Document, job: Job) -> Opened:
    if isinstance(document, PuzzleBoard):
        return rate_board(document, job.solver)
    if isinstance(document, Picture):
        return read_screenshot(document.data, job)
    return Replays(document) if isinstance(document, list) else document
