"""Brings in a file or what was pasted, ready to be shown. A worker may run all of this."""

from sweeper.controller.jobs import Job
from sweeper.controller.study.screenshots import BoardNotFoundError, Screenshot, read_screenshot
from sweeper.formats.documents import Document, Picture, UnknownContentError, read_text
from sweeper.formats.files import about_file, complaint_about, read_document
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.game import Deal
from sweeper.model.played.recording import Recording
from sweeper.model.position import Position
from sweeper.pictures import grab_clipboard

Opened = Deal | Position | Screenshot | list[Recording]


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
        return _with_picture_read(document, job)
    except SweeperError as error:
        complaint = complaint_about(path, str(error))
        if isinstance(error, BoardNotFoundError):
            raise BoardNotFoundError(complaint, error.data) from None
        raise SweeperError(complaint) from None


def load_pasted(text: str, job: Job) -> Opened:
    """Read the clipboard's `text` or, if that is no board, its picture or its first file."""
    try:
        return _with_picture_read(read_text(text), job)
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
    return (
        load_file(content[0], job) if isinstance(content, list) else read_screenshot(content, job)
    )


def _with_picture_read(document: Document, job: Job) -> Opened:
    return read_screenshot(document.data, job) if isinstance(document, Picture) else document
