"""The commands that copy a board code, save files and import replays."""

from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.session import Session
from sweeper.controller.features.play import sharing
from sweeper.controller.features.play.sharing import Export
from sweeper.formats.documents import REPLAY_ENDINGS
from sweeper.gui.features.records.importing import ImportDialog
from sweeper.gui.kit import file_dialogs
from sweeper.gui.kit.dialogs import DialogHost
from sweeper.gui.shell.stage import Stage
from sweeper.gui.shell.window import Window
from sweeper.locale import gettext, join_sentences
from sweeper.model.errors import SweeperError
from sweeper.model.standing import Standing


class Sharing:
    """Asks where things should go, and confirms in the strip that they went."""

    def __init__(
        self,
        window: Window,
        session: Session,
        stage: Stage,
        dialogs: DialogHost,
        housekeeping: Housekeeping,
    ) -> None:
        self._copy = window.copy
        self._strip = window.strip
        self._session = session
        self._stage = stage
        self._dialogs = dialogs
        self._housekeeping = housekeeping

    def copy_code(self) -> None:
        recording, before = self._stage.scene.recording(), self._session.kept.standing
        if not recording:
            text = gettext("There is no board yet; the first click deals it.")
            self._dialogs.tell(gettext("Copy Board Code"), text)
            return
        self._copy(sharing.share_code(self._session, recording))
        self._confirm(gettext("Board code copied."), before)

    def import_files(self) -> None:
        self._import(file_dialogs.ask_for_several(self._dialogs, (*REPLAY_ENDINGS, ".zip")))

    def import_folder(self) -> None:
        self._import(list(filter(None, [file_dialogs.ask_for_folder(self._dialogs)])))

    def save_board(self) -> None:
        if recording := self._stage.scene.recording():
            self._save(sharing.board_export(recording))

    def save_position(self) -> None:
        self._save(sharing.position_export(self._stage.scene.field.position()))

    def save_replay(self) -> None:
        try:
            if recording := self._stage.scene.recording():
                self._save(sharing.replay_export(recording, self._session.settings.player_name))
        except SweeperError as error:
            self._dialogs.tell(gettext("Save"), str(error))

    def _import(self, paths: list[str]) -> None:
        if paths:
            ImportDialog(self._dialogs, self._session, paths, self._housekeeping.hurry)

    def _save(self, export: Export) -> None:
        if path := file_dialogs.ask_to_save(self._dialogs, export.name):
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
