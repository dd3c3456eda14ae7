"""Board codes on the clipboard, and opening, saving and importing files."""

import tkinter as tk

from sweeper.controller import sharing
from sweeper.controller.history.housekeeping import Housekeeping
from sweeper.controller.session import Session
from sweeper.controller.sharing import Export
from sweeper.formats.boards.code import read_code
from sweeper.formats.documents import BOARD_ENDINGS, POSITION_ENDING, REPLAY_ENDINGS, Document
from sweeper.gui.dialogs import files
from sweeper.gui.dialogs.base import DialogHost, ProgressDialog
from sweeper.gui.stage import Stage
from sweeper.gui.window import Window
from sweeper.locale import gettext, join_sentences
from sweeper.model.errors import SweeperError
from sweeper.model.standing import Standing


class Sharing:
    """The Share menu's commands, and those that bring files in."""

    def __init__(
        self,
        window: Window,
        session: Session,
        stage: Stage,
        dialogs: DialogHost,
        housekeeping: Housekeeping,
    ) -> None:
        self._root = window.root
        self._strip = window.strip
        self._session = session
        self._stage = stage
        self._dialogs = dialogs
        self._housekeeping = housekeeping
        self._progress: ProgressDialog | None = None

    def copy_code(self) -> None:
        recording, before = self._stage.scene.recording(), self._session.kept.standing
        if not recording:
            text = gettext("There is no board yet; the first click deals it.")
            self._dialogs.tell(gettext("Copy Board Code"), text)
            return
        self._root.clipboard_clear()
        self._root.clipboard_append(sharing.share_code(self._session, recording))
        self._confirm(gettext("Board code copied."), before)

    def paste_code(self) -> None:
        try:
            text = self._root.clipboard_get()
        except tk.TclError:
            text = ""
        try:
            self._stage.present(read_code(text))
        except SweeperError as error:
            self._dialogs.tell(gettext("Paste Board Code"), str(error))

    def open_file(self) -> None:
        endings = (*BOARD_ENDINGS, POSITION_ENDING, *REPLAY_ENDINGS)
        if path := files.ask_to_open(self._dialogs, endings):
            self.load(path)

    def load(self, path: str) -> None:
        dialogs = self._dialogs

        def show_progress(done: float) -> None:
            text = gettext("Opening the file…")
            self._progress = self._progress or ProgressDialog(dialogs, text, stop)

        def stop() -> None:
            dialogs.jobs.cancel("load")
            if self._progress:
                self._progress.destroy()
                self._progress = None

        def loaded(document: Document) -> None:
            stop()
            self._stage.present(document)

        def failed(error: SweeperError) -> None:
            stop()
            dialogs.tell(gettext("Open File"), str(error))

        dialogs.jobs.start(
            "load",
            lambda job: sharing.load_document(path, job.solver),
            loaded,
            show_progress,
            failed,
        )

    def import_files(self) -> None:
        self._import(files.ask_for_several(self._dialogs, (*REPLAY_ENDINGS, ".zip")))

    def import_folder(self) -> None:
        self._import(list(filter(None, [files.ask_for_folder(self._dialogs)])))

    def save_board(self) -> None:
        if recording := self._stage.scene.recording():
            self._save(sharing.board_export(recording))

    def save_position(self) -> None:
        self._save(sharing.position_export(self._stage.scene.field.position()))

    def save_replay(self) -> None:
        try:
            if recording := self._stage.scene.recording():
                self._save(sharing.replay_export(recording))
        except SweeperError as error:
            self._dialogs.tell(gettext("Save"), str(error))

    def _import(self, paths: list[str]) -> None:
        from sweeper.gui.dialogs.importing import ImportDialog  # brings in zipfile

        if paths:
            ImportDialog(self._dialogs, self._session, paths, self._housekeeping.hurry)

    def _save(self, export: Export) -> None:
        if path := files.ask_to_save(self._dialogs, export.name):
            before = self._session.kept.standing
            export.save(
                path,
                self._session,
                self._dialogs.jobs,
                done=lambda: self._confirm(gettext("The file was saved."), before),
                failed=lambda error: self._dialogs.tell(gettext("Save"), str(error)),
            )

    def _confirm(self, text: str, before: Standing) -> None:
        if before is Standing.RANKED and self._session.kept.standing is Standing.ASSISTED:
            text = join_sentences(text, gettext("This game now counts as assisted."))
        self._strip.confirm(text)
