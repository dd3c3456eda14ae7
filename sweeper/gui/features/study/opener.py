"""Paste, Open File and dropped files, which bring a document in, and Tk's clipboard."""

import os
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from urllib.parse import unquote, urlsplit

from sweeper.controller.core.documents import Documents, ReplayFiles
from sweeper.controller.core.jobs import Job
from sweeper.controller.features.study.opening import (
    BoardNotFoundError,
    NothingToPasteError,
    Opened,
    load_files,
    load_pasted,
    read_screenshot,
)
from sweeper.formats.documents import BOARD_ENDINGS, POSITION_ENDING, REPLAY_ENDINGS, TEXT_ENDINGS
from sweeper.gui.features.study.dialogs import MarkBoardDialog
from sweeper.gui.kit import file_dialogs
from sweeper.gui.kit.dialogs import DialogHost, ProgressDialog
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.pictures import PICTURE_ENDINGS, Box, clipboard_package

try:
    import tkinterdnd2
except ImportError:  # a bare clone does all else without it
    tkinterdnd2 = None

_ENDINGS = (*PICTURE_ENDINGS, *BOARD_ENDINGS, POSITION_ENDING, *REPLAY_ENDINGS, *TEXT_ENDINGS)
_PICTURE_TYPES = ("image/png", "image/jpeg", "image/bmp", "image/gif", "image/webp")


class Opener:
    """Reads on a worker, and has the result shown. A failure leaves the window as it is."""

    def __init__(self, documents: Documents, dialogs: DialogHost) -> None:
        self._documents = documents
        self._dialogs = dialogs
        self._progress: ProgressDialog | None = None

    def open_file(self) -> None:
        if path := file_dialogs.ask_to_open(self._dialogs, _ENDINGS):
            self.load(path)

    def load(self, *paths: str) -> None:
        if paths:
            self._start(gettext("Open File"), partial(load_files, paths))

    def accept_drops(self) -> None:
        """Load the files that are dropped on the window, if tkdnd is there and will load."""
        root = self._dialogs.root

        def dropped(files: str) -> str:
            self.load(*root.tk.splitlist(files))
            return "copy"  # a file manager would delete the files after "move"

        if tkinterdnd2:
            with suppress(RuntimeError, tk.TclError):
                tkinterdnd2.TkinterDnD.require(root)
                root.tk.call("tkdnd::drop_target", "register", root, tkinterdnd2.DND_FILES)
                root.tk.call("bind", root, "<<Drop>>", f"{root.register(dropped)} %D")

    def paste(self) -> None:
        title = gettext("Paste")
        clipboard = Clipboard(self._dialogs.root, self._dialogs.theme.platform.system == "x11")

        def failed(error: SweeperError) -> None:
            # On Linux, Pillow needs xclip or wl-paste. Without them, Tk can often fetch a picture.
            if not (isinstance(error, NothingToPasteError) and clipboard.has_picture):
                self._tell(title, error)
            elif data := clipboard.picture():
                self._start(title, partial(read_screenshot, data))
            else:
                text = gettext(
                    "The picture cannot be fetched from the clipboard; "
                    "install {package}, or save it and use Open File."
                )
                self._dialogs.tell(title, text.format(package=clipboard_package()))

        if paths := clipboard.files:
            self.load(*paths)
        else:
            self._start(title, partial(load_pasted, clipboard.text), failed)

    def _start(
        self,
        title: str,
        work: Callable[[Job], Opened | ReplayFiles],
        failed: Callable[[SweeperError], object] | None = None,
    ) -> None:
        def show(opened: Opened | ReplayFiles) -> None:
            self._stop()
            self._documents.show(opened)

        def fail(error: SweeperError) -> None:
            self._stop()
            (failed or partial(self._tell, title))(error)

        self._stop()
        self._dialogs.jobs.start("load", work, show, self._show_progress, fail)

    def _show_progress(self, done: float) -> None:
        if not self._progress:
            self._progress = ProgressDialog(self._dialogs, gettext("Reading…"), self._stop)
        if done and self._progress.winfo_exists():
            self._progress.show(done)

    def _stop(self) -> None:
        self._dialogs.jobs.cancel("load")
        progress, self._progress = self._progress, None
        if progress and progress.winfo_exists():
            progress.close()

    def _tell(self, title: str, error: SweeperError, boxed: bool = False) -> None:
        if not isinstance(error, BoardNotFoundError):
            self._dialogs.tell(title, str(error))
            return

        def read_in(box: Box) -> None:
            failed = partial(self._tell, title, boxed=True)
            self._start(title, lambda job: read_screenshot(error.data, job, box), failed)

        text = gettext("No board was found; if there is one, drag a box round its cells.")
        dialog = MarkBoardDialog(self._dialogs, error.data, str(error) if boxed else text, read_in)

        def paste_instead(event: object) -> None:
            dialog.close()
            self.paste()

        dialog.bind("<<Paste>>", paste_instead)


class Clipboard:
    """What is on the clipboard at one moment."""

    def __init__(self, root: tk.Tk, x11: bool) -> None:
        self._root = root
        self._types = self._get("TARGETS").split() if x11 else []

    @property
    def text(self) -> str:
        # xclip answers a request for text with whatever it holds, even a picture.
        only_picture = self.has_picture and {"UTF8_STRING", "STRING"}.isdisjoint(self._types)
        return "" if only_picture else self._get()

    @property
    def files(self) -> list[str]:
        """The paths of the files that were copied in a file manager."""
        listed = self._get_bytes("text/uri-list") if "text/uri-list" in self._types else b""
        links = [line for line in os.fsdecode(listed).splitlines() if line.startswith("file:")]
        return [unquote(urlsplit(link).path) for link in links]

    @property
    def has_picture(self) -> bool:
        return not set(_PICTURE_TYPES).isdisjoint(self._types)

    def picture(self) -> bytes:
        """The picture as a file. Empty if its owner sends pieces that are too large for Tk."""
        return self._get_bytes(next(kind for kind in _PICTURE_TYPES if kind in self._types))

    def _get_bytes(self, kind: str) -> bytes:
        """Fetch one type as bytes. Tk spells out as "0x89 0x50" whatever is not a string."""
        answer = self._get(kind)
        if not answer.startswith("0x"):
            return answer.encode(errors="replace")
        return bytes(int(number, 16) % 256 for number in answer.split())

    def _get(self, kind: str | None = None) -> str:
        try:
            return str(self._root.clipboard_get(type=kind) if kind else self._root.clipboard_get())
        except tk.TclError:
            return ""
